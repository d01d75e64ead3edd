"""A lone player's record against each level of bot."""

import json
import shlex

import pytest

from fitzit import moves, new_game, open_game
from fitzit.commands import LevelRecord, count_game
from support.command import fitzit
from support.terminal import Terminal


def ended(loser="Bot1", seats=None, before=(), **setup):
    seats = seats or {"Ana": "stdin", "Bot1": "bot"}
    game = new_game(**({"players": list(seats)} | setup), seats=seats)
    for name, move in before:
        game.move(name, move)
    for name in loser.split():
        game.move(name, "resign")
    assert game.over
    return game


def test_each_game_counts_once_for_its_player_and_its_level():
    won = ended()
    assert count_game(won).text() == count_game(won).text() == "Contra el bot normal: 1 ganada, 0 perdidas."
    assert count_game(ended("ANA", {"ANA": "web", "Bot1": "bot:normal"})).outcomes == ("won", "lost")
    assert count_game(ended(seats={"Beto": "stdin", "Bot1": "bot"})).outcomes == ("won",)
    mixed = count_game(ended("Bot1 Bot2", {"Ana": "stdin", "Bot1": "bot:difícil", "Bot2": "bot:easy"}))
    assert (mixed.level, mixed.outcomes) == ("hard", ("won",))
    assert count_game(ended(before=[("Ana", moves.Reseat("web"))])).outcomes == ("won", "lost", "won")


def test_no_other_game_counts(own_home):
    team = {"Ana": "stdin", "Bot1": "bot", "Bot2": "bot"}
    games = [
        new_game(["Ana", "Bot1"], seats={"Bot1": "bot"}),
        ended("Beto", {"Ana": "stdin", "Beto": "stdin"}),
        ended("Beto Bot1", {"Ana": "stdin", "Beto": "stdin", "Bot1": "bot"}),
        ended(seats={"Bot1": "bot", "Bot2": "bot"}),
        ended("Bot2", team, players=["Bot2"], teams={"Rojo": ["Ana", "Bot1"]}),
        ended(before=[("Ana", moves.Reseat("bot:hard"))]),
        ended(before=[("Bot1", moves.Reseat("stdin"))]),
        ended(before=[("Ana", moves.Join("Beto", "web"))]),
    ]
    assert list(map(count_game, games)) == [None] * len(games)
    fitzit("simulate", "--games", 1, "--rule", "pile=5")
    assert not (own_home / "record.json").exists()


@pytest.mark.parametrize(
    ("level", "games", "suggested"),
    [
        ("b", "ww", None), ("b", "www", "c"), ("b", "lllwlww", "c"), ("b", "wwwl", None), ("b", "wwllw", None),
        ("b", "ll", None), ("b", "wlll", "a"), ("b", "llsl", None), ("c", "www", None), ("a", "lll", None),
    ],
)  # fmt: skip
def test_a_few_wins_suggest_the_next_level_and_a_run_of_losses_the_one_before(level, games, suggested):
    outcomes = tuple({"w": "won", "l": "lost", "s": "shared"}[game] for game in games)
    record = LevelRecord("Ana", level, outcomes, ("a", "b", "c"))
    assert (record.next_level, bool(record.advice())) == (suggested, bool(suggested))


@pytest.mark.parametrize(
    ("data", "told", "counts"), [("{", "dañado", True), ('{"format": 2}', "más nuevo", False), (None, "guardar", False)]
)
def test_a_file_that_cannot_be_used_is_a_warning(own_home, data, told, counts):
    path, game, warnings = own_home / "record.json", ended(), []
    path.write_text(data) if data else path.mkdir()
    game.warn = warnings.append
    assert bool(count_game(game)) == counts
    assert len(warnings) == 1 and told in warnings[0]
    assert counts or not data or path.read_text() == data


def test_only_a_terminal_is_told_and_the_suggested_command_starts_that_game(tmp_path):
    table = ["--players", "Ana María", "--seat", "Bot1=bot:hard", "--first", "Ana María", "--pack", "en-base"]
    piped = fitzit("run", *table, "--save", tmp_path / "first", stdin="resign\n").stdout
    assert "Against" not in piped + fitzit("resume", tmp_path / "first").stdout
    as_json = fitzit("run", *table, "--json", stdin="resign\n").stdout
    assert [json.loads(line) for line in as_json.splitlines()][-1]["event"] == "saved"
    with Terminal("run", *table, columns=120) as terminal:
        terminal.see("Ana María")
        terminal.say("resign", "?")
        terminal.say("yes", "Against the hard bot: 0 wins, 3 losses.", "A rematch?")
        terminal.say("no", "To relive")
        command = next(line for line in terminal.text.splitlines() if "fitzit run" in line)
    fitzit(*shlex.split(command)[1:], "--save", tmp_path / "next")
    game = open_game(tmp_path / "next")
    assert (dict(game.seats), game.deck.packs) == ({"Ana María": "stdin", "Bot1": "bot:normal"}, ("en-base",))
