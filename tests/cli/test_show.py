import re

import pytest

from support.command import fitzit
from support.sitting import run, shown

ON_THE_TABLE = {46, 1}


@pytest.fixture
def game(tmp_path):
    run(tmp_path, "jugar 1 a: taza", "Caro: desafiar 2: no flota", "argumentar: sí")
    return tmp_path / "g.fitzit"


@pytest.mark.parametrize(
    ("flags", "seen"), [([], set()), (["--as", "beto"], set(range(16, 21))), (["--reveal"], set(range(2, 46)))]
)
def test_each_sees_what_they_may_in_every_format(game, flags, seen):
    for format in (["--json"], ["--screen", "terminal"], ["--screen", "linear"]):
        out = fitzit("show", game, *flags, *format).stdout
        assert {int(number) for number in re.findall(r"Carta número (\d+)", out)} == ON_THE_TABLE | seen


def test_json(game):
    table = shown(game, "--reveal")
    assert (table["phase"], table["waiting_for"], table["objects"]) == ("vote", ["Beto"], [])
    assert table["challenge"] == {"side": "Caro", "card": 2, "reason": "no flota", "argument": "sí"}
    assert table["grid"][1] == {"number": 2, "id": "c001", "text": "Carta número 1", "x": 1, "y": 0}
    assert table["sides"][0]["pile"][0] == {"id": "c006", "text": "Carta número 6"}


def test_the_environment_chooses_the_screen_and_a_flag_the_language(game):
    out = fitzit("show", game, "--lang", "en", env={"FITZIT_SCREEN": "linear"}).stdout
    assert "Ana names «taza» for:\n1: Carta número 46\n2, new: Carta número 1" in out


def test_mistakes(game):
    assert "Zoe" in fitzit("show", game, "--as", "Zoe", status=1).stderr
    assert "--reveal" in fitzit("show", game, "--as", "Ana", "--reveal", status=2).stderr
    assert "nope" in fitzit("show", game.with_name("nope"), status=1).stderr
