"""A hint says more when it is asked for again, however the player asks."""

import json

import pytest

import fitzit
from support.command import fitzit as command
from support.games import numbered_game
from support.plugins import plugin


def hint(path, player):
    return json.loads(command("move", path, "--as", player, "--json", "pista").stdout)["outcomes"][0]["message"]


@pytest.mark.parametrize("hosted", [False, True])
def test_move_gives_the_second_hint_second_and_leaves_the_file_alone(tmp_path, hosted):
    path, folder = tmp_path / "g.fitzit", ["--folder", tmp_path / "d"] * hosted
    command("new", path, "--players", "Ana,Beto", "--first", "Ana", "--seed", 1, *folder)
    before, view = path.read_bytes(), fitzit.open_game(path).view("Ana")
    expected = [fitzit.open_game(path).registry.hint(view, level) for level in (1, 2)]
    assert [hint(path, "Ana"), hint(path, "ana")] == expected and len(set(expected)) == 2
    assert path.read_bytes() == before


@pytest.mark.parametrize("kept", ["in memory", "on disk", "nowhere that can be written"])
def test_each_person_has_their_own_count_for_each_question(tmp_path, monkeypatch, kept):
    counting = {"counting": plugin(hint=lambda level: str(level))}
    game = numbered_game(plugins=counting, save=None if kept == "in memory" else tmp_path / "g.fitzit")
    if kept.startswith("nowhere"):
        monkeypatch.setenv("FITZIT_HOME", str(game.path))
    letters = [
        ("Ana", "pista"),
        ("Ana", "decir: hmm"),
        ("Ana", "pista"),
        ("Beto", "pista"),
        ("Ana", "pasar"),
        ("Ana", "pista"),
    ]
    with fitzit.Table(game) as table:
        told = [table.submit(fitzit.Letter(name, (line,))).outcomes[0].message for name, line in letters]
    assert told == ["1", "", "2", "1", "", "1"]
