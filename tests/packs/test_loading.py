import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from fitzit.model.cards import Card
from fitzit.packs import PackError, limits, load_deck, load_pack
from fitzit.packs.shape import schema_text
from support.packs import FORMAT_1, HEADER, write_pack


def refusal(ref):
    with pytest.raises(PackError) as caught:
        load_pack(ref)
    return str(caught.value)


def test_format_1_always_opens():
    pack = load_pack(FORMAT_1)
    assert (pack.id, pack.name, pack.language) == ("feria", "At the fair", "en")
    assert pack.cards == (
        *[Card("sticky", "It's sticky", "textura", "fair_sticky")] * 2,
        *[Card("ticket", "You need a ticket for it", "use")] * 3,
        Card("it-s-a-thrill", "It's a thrill", "feelings", "thrill >= dizzy and not metal"),
    )
    assert [list(tables) for tables in load_deck([FORMAT_1]).lore] == [["traits", "kinds"], ["scales", "objects"]]
    assert pack.where("ticket") == (str(FORMAT_1 / "pack.toml"), 20)


def test_a_newer_format_says_to_upgrade_and_nothing_else(tmp_path):
    message = refusal(write_pack(tmp_path / "a.toml", {"picture": "x"}, format=3))
    assert message.endswith("a.toml:5: This pack is in format 3, and this fitzit reads up to format 2. Upgrade fitzit.")
    assert "\n" not in message


def test_a_built_in_pack_loads_no_checker_objects_or_plugins():
    code = "import sys, fitzit.packs as p; p.load_deck(['en-base']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"jsonschema", "fitzit.lore", "fitzit.plugin.registry", "fitzit.packs.lines"} & set(loaded)


def test_a_command_that_opens_no_pack_loads_no_parser():
    code = "import sys, fitzit.packs; print('tomli' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_schema_stands_alone_and_agrees_with_the_limits():
    schema = json.loads(schema_text())
    Draft7Validator.check_schema(schema)
    cards = schema["properties"]["cards"]
    assert "$ref" not in schema_text()
    assert (cards["maxItems"], cards["items"]["properties"]["copies"]["maximum"]) == (limits.CARDS, limits.COPIES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_file_loads_the_same(tmp_path, encoding, newline):
    path = tmp_path / "a.toml"
    path.write_bytes((HEADER + '[[cards]]\ntext = "¿Es pequeño?"\n').replace("\n", newline).encode(encoding))
    assert load_pack(path).cards == (Card("es-pequeño", "¿Es pequeño?"),)


def test_all_text_is_cleaned(tmp_path):
    card = {"id": "a\x07", "text": unicodedata.normalize("NFD", " \x1b[2JEstá\n aquí\u202e"), "kind": "k\x00"}
    pack = load_pack(write_pack(tmp_path / "a.toml", card, name="\x1b[31mRojo"))
    assert (pack.name, pack.cards) == ("Rojo", (Card("a", "Está aquí", "k"),))


def test_made_ids_never_take_another_cards(tmp_path):
    path = write_pack(
        tmp_path / "a.toml", "Metal", "Sol", "¡Sol!", "?", {"id": "sol", "text": "Luz"}, extends="es-base"
    )
    pack = load_pack(path)
    assert [card.id for card in pack.cards[265:]] == ["metal-2", "sol-2", "sol-3", "card", "sol"]
    assert pack.entries["metal"].card.text == "Es de metal"


def test_a_pack_is_found_by_folder_or_without_its_ending(tmp_path):
    write_pack(tmp_path / "mi mazo" / "pack.toml", "Uno")
    write_pack(tmp_path / "cocina.toml", "Dos")
    write_pack(tmp_path / "es-base" / "pack.toml", "Tres")
    assert [load_pack(ref).cards[0].text for ref in ("mi mazo", "cocina", "./es-base")] == ["Uno", "Dos", "Tres"]
    assert len(load_pack("ES-Base").cards) == 265


def test_what_is_not_a_pack_says_what_to_do(tmp_path):
    for name in ("a.xlsx", "a.zip", "b.toml.txt"):
        (tmp_path / name).touch()
    (tmp_path / "empty").mkdir()
    assert "Did you mean «es-base»?" in refusal("es-bse")
    assert "Did you mean «b.toml.txt»?" in refusal("b.toml")
    assert "fitzit pack import" in refusal("a.xlsx")
    assert "fitzit pack install" in refusal("a.zip")
    assert "no pack.toml" in refusal("empty")
    assert "no pack.toml" in refusal(".")
    assert "no such" in refusal("x" * 5000)
    assert "no cards" in refusal(write_pack(tmp_path / "c.toml"))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("#" + "x" * 5_000_000, "limit of 5 MB"),
        ('[[cards]]\ntext = "a"\n' * 10_001, "10001 cards, and the limit is 10000"),
        ('[[cards]]\ntext = "a"\ncopies = 100\n' * 101, "10100 cards, and the limit is 10000"),
        (f'[[cards]]\ntext = "{"a" * 501}"', "501 characters, and the limit is 500"),
        ("x = " + "[" * 11 + "]" * 11, "more than 10 deep"),
        ("x = " + "[" * 50_000 + "]" * 50_000, "more than 10 deep"),
        ("x" + ".x" * 50_000 + " = 1", "more than 10 deep"),
        ("x = " + "9" * 5000, "too many digits"),
        ("format = 0x" + "f" * 5000, "too many digits"),
    ],
    ids=lambda value: value[:20],
)
def test_limits(tmp_path, body, said):
    (tmp_path / "a.toml").write_text(HEADER + body, encoding="utf-8")
    assert said in refusal("a.toml")


def test_a_list_is_sent_to_import_and_a_pack_that_notepad_renamed_loads():
    Path("lista.txt").write_text("Es de madera\nFlota\n", encoding="utf-8")
    with pytest.raises(PackError, match=r"fitzit pack import lista\.txt"):
        load_pack("lista.txt")
    assert load_pack(write_pack(Path("mazo.toml.txt"), "Flota", id="mazo")).id == "mazo"
