"""A game of format 1, with nearly every kind of event, opens whole in every later version. Never rewrite it."""

import json
import shutil
from pathlib import Path

import fitzit
from support.command import fitzit as command

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
GAME = FIXTURES / "game.fitzit"


def holds(value, expected):
    """Later versions may add keys."""
    if isinstance(expected, dict):
        return all(key in value and holds(value[key], item) for key, item in expected.items())
    if isinstance(expected, list):
        return len(value) == len(expected) and all(map(holds, value, expected))
    return value == expected


def test_it_stands_as_it_stood():
    expected = json.loads((FIXTURES / "game.json").read_text(encoding="utf-8"))
    assert holds(json.loads(command("show", GAME, "--reveal", "--json").stdout), expected)


def test_it_verifies_replays_and_goes_on_with_its_held_move(tmp_path):
    copy = shutil.copy(GAME, tmp_path)
    command("verify", copy)
    assert "ñandú" in command("replay", copy).stdout
    game = fitzit.open_game(copy)
    game.move("Ana", "aceptar")
    assert game.view().play.object == "tuerca"
