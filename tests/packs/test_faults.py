from pathlib import Path

import pytest

from fitzit.base.i18n import speaking
from fitzit.packs import examine_pack
from support.packs import HEADER, write_pack


def faults(text):
    Path("a.toml").write_text(text, encoding="utf-8")
    return sorted(examine_pack("a.toml")[1], key=lambda fault: fault.place.line)


def test_every_fault_comes_at_once_with_its_line_and_card():
    cards = (
        '[[cards]]\nid = "one"\ntexto = "Uno"\n'
        '[[cards]]\nid = "one"\ntext = "Dos"\ncopies = 0\n'
        '[[cards]]\ntext = "Tres"\nwhen = "metal and plastik"\n'
        "[[cards]]\ntext = 4\n"
        '[objects.thing]\nyes = "metl"\n'
    )
    found = faults(HEADER.replace('"es"', '"español"') + cards)
    assert [(fault.place.line, fault.card, fault.code) for fault in found] == [
        (4, None, "schema"),
        (7, "one", "schema"),
        (9, "one", "repeated_id"),
        (11, "one", "schema"),
        (14, "«Tres»", "script"),
        (16, "card 4", "schema"),
        (18, None, "lore"),
    ]
    assert str(found[1]) == "a.toml:7: one: The key «texto» is unknown. Did you mean «text»?"
    assert "line 6" in found[2].message
    assert "column 11" in found[4].message
    assert "«plastic»" in found[4].message


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("kind = “color”", "curly quotes"),
        ('kind = "color”', "curly quotes"),
        ("kind = «color»", "curly quotes"),
        ('kind\xa0= "color"', "no-break space"),
        ('\u200bkind = "color"', "U+200B"),
        ("kind = Es rojo", 'kind = "Es rojo"'),
        ('kind: "color"', "equals sign"),
        ('kind = "color', "closing quote"),
        ('kind = "dice "hola" ya"', "quotes inside"),
        ('kind = "a\\c"', "backslash"),
        ('text = "Otra"', "given twice"),
        ("kind =", "no value"),
        ("[cards]", "double brackets"),
        ("[[cards]", "heading"),
        ("// nota", "starts with #"),
        ('guión = "x"', "Did you mean «when»?"),
        ('mi tipo = "x"', "a space"),
        ('kind = "color",', "Delete the «,»"),
        ('kind = "color" copies = 2', "two settings"),
        ("kind = 'it's'", "apostrophe"),
        ("Es de madera", "Each line"),
        ('extends = "es-base"', "belongs under [pack]"),
        ('zzz = "x"', "one of: id, text, kind, when, copies"),
        ('copies = "2"', "whole number"),
        ("copies = true", "whole number"),
        ('kind = ["a"]', "one text"),
        ('id = " "', "is empty"),
    ],
)
def test_near_misses_name_the_cause_in_both_languages(line, said):
    text = f'{HEADER}[[cards]]\ntext = "Uno"\n{line}\n'
    (fault,) = faults(text)
    assert fault.place.line == 7
    assert said in fault.message
    with speaking("es"):
        assert faults(text)[0].message != fault.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{\\rtf1\\ansi [pack]}", "RTF"),
        ("", "[pack] section is missing"),
        (HEADER.replace("[pack]", "[mazo]"), "Did you mean «pack»?"),
        (HEADER.replace("[pack]", "[[pack]]"), "single brackets"),
        (HEADER + '[cards]\ntext = "Uno"', "double brackets"),
        (HEADER + '[[cartas]]\ntext = "Uno"', "Did you mean «cards»?"),
        (HEADER + 'text = "Uno"', "belongs to a card"),
        (HEADER + '[[cards]]\nid = "a"', "«text» is missing"),
        (HEADER.replace("mine", "../mine"), "cannot be a pack's id"),
        (HEADER + 'extends = "es-base"\nleave_out = "metal"', "list of texts"),
        (HEADER + 'leave_out = ["metal"]', "Add «extends»"),
    ],
)
def test_one_slip_is_one_fault(text, said):
    (fault,) = faults(text)
    assert said in fault.message


def test_keys_that_differ_invisibly_do_not_replace_each_other():
    (fault,) = faults(HEADER + '[[cards]]\ntext = "Uno"\n"text " = "Dos"')
    assert (fault.card, fault.code, fault.place.line) == ("«Uno»", "schema", 7)


@pytest.mark.parametrize("card", ["text = 1", 'id = "a"\ntext = "a"'])
def test_an_endless_list_of_faults_says_that_it_stops(card):
    found = faults(HEADER + f"[[cards]]\n{card}\n" * 1200)
    assert len(found) == 1001
    assert "first 1000" in found[0].message


def test_a_scale_that_breaks_inherited_scripts_is_a_fault(tmp_path):
    lore = {"scales": {"size": {"steps": ["small", "big"]}}}
    (fault,) = examine_pack(write_pack(tmp_path / "a.toml", extends="es-base", lore=lore))[1]
    assert "break the inherited card" in fault.message
