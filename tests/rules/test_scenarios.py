"""Recorded games, named after the rule that they show."""

import json
from pathlib import Path

import pytest

import fitzit
from support.games import numbered_game, play

SCENARIOS = sorted((Path(__file__).parent / "scenarios").glob("*.json"))


def standing(game):
    shown, secrets = fitzit.view_json(game.view()), game.reveal()
    return {
        **{key: shown[key] for key in ("turn", "phase", "waiting_for", "winners", "box", "objects")},
        "grid": sorted([card["number"], card["id"], card["x"], card["y"]] for card in shown["grid"]),
        "hands": {side: [card.id for card in hand] for side, (hand, _) in secrets.items()},
        "piles": {side: [card.id for card in pile] for side, (_, pile) in secrets.items()},
    }


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path, tmp_path):
    scenario = json.loads(path.read_text(encoding="utf-8"))
    game = numbered_game(scenario["players"], scenario["cards"], scenario["rules"], save=tmp_path / "game.fitzit")
    assert play(game, *scenario["lines"]) == scenario["refused"]
    assert standing(game) == scenario["end"]
    assert standing(fitzit.open_game(game.path)) == scenario["end"]
