import pytest

from fitzit.designer.checking import check_pack
from fitzit.designer.playing import size_advice
from fitzit.designer.similar import repeats
from fitzit.packs import load_pack
from support.packs import FORMAT_1, write_pack


def found(path):
    return [(fault.code, fault.card, fault.place.line, fault.warning) for fault in check_pack(path).faults]


@pytest.mark.parametrize("ref", ["es-base", "en-base", FORMAT_1])
def test_shipped_packs_have_no_warnings(ref):
    assert check_pack(ref).faults == []


def test_errors_and_warnings_come_together_in_line_order(tmp_path):
    cards = ["Es rojo", "ES  ROJO", "Es roja.", "a " * 61, "a" * 25, {"text": "Uno", "when": "size > mountain"}]
    path = write_pack(tmp_path / "a.toml", *cards, {"text": "Dos", "when": "metl"})
    assert [(code, line, warning) for code, _, line, warning in found(path)] == [
        ("repeated_text", 8, True),
        ("similar_text", 10, True),
        ("long_text", 12, True),
        ("long_text", 14, True),
        ("nothing_fits", 17, True),
        ("script", 20, False),
    ]


def test_missing_translations_are_listed_at_extends(tmp_path):
    write_pack(tmp_path / "a.toml", "Uno", "Dos", "Tres", "Cuatro")
    cards = [{"id": "uno", "text": "One"}, {"id": "cuatro", "copies": 2}]
    path = write_pack(tmp_path / "b.toml", *cards, language="en", extends="a.toml", leave_out=["tres"])
    assert [fault[:3] for fault in found(path)] == [("untranslated", "dos", 5), ("untranslated", "cuatro", 12)]


def test_a_repeat_of_an_inherited_card_names_it(tmp_path):
    (fault,) = check_pack(write_pack(tmp_path / "a.toml", "es de metal", extends="es-base")).faults
    assert "card «metal» of es-base" in fault.message


@pytest.mark.parametrize(
    ("one", "other", "near"),
    [
        ("Es de metal", "¡Es de metal!", True),
        ("Es de metal", "Está hecho de metal", True),
        ("Es de metal", "Es de metla", True),
        ("Tiene ruedas", "Tiene una rueda", True),
        ("Es transparente", "Es trasparente", True),
        ("Es rojo o azul", "Es azul o rojo", True),
        ("It has wheels", "Has wheel", True),
        ("Es de lana", "Es de lata", False),
        ("Es de metal", "No es de metal", False),
        ("Carta número 100", "Carta número 1000", False),
        ("Carta número 12345", "Carta número 12354", False),
        ("Cabe en un bolsillo", "Cabe en un cajón", False),
    ],
)
def test_near_repeats(one, other, near):
    assert list(repeats([one, other])) == ([(1, 0, False)] if near else [])


@pytest.mark.parametrize(
    ("count", "said"), [(10, "needs 11"), (11, "pile=5"), (30, "need 31"), (31, "need 61"), (60, "need 61")]
)
def test_a_small_pack_is_told_how_to_mix(tmp_path, count, said):
    pack = load_pack(write_pack(tmp_path / "a.toml", {"text": "x", "copies": count}, language="en"))
    reach, mix = size_advice(pack, "my pack.toml")
    assert said in reach
    assert mix.endswith('fitzit run --pack "my pack.toml" --pack en-base')


def test_a_pack_past_a_limit_is_checked_no_further(tmp_path):
    report = check_pack(write_pack(tmp_path / "a.toml", *[{"text": "Uno", "copies": 100, "when": "metl"}] * 101))
    assert [fault.code for fault in report.faults] == ["limit"]
