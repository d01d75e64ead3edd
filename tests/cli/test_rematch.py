from pathlib import Path

import pytest

from fitzit import new_game, open_game
from fitzit.cli import saving
from fitzit.commands import given_to
from fitzit.game.saves import rematch_paths
from support.command import fitzit
from support.sitting import run, setup_args
from support.terminal import CTRL_C, Terminal


def win(terminal, name, *then):
    terminal.see(f"Pasa el teclado a {name}")
    terminal.say("", f"Mano de {name}")
    terminal.say("1 a b c d e: taza", "«taza»?")
    return terminal.say("", f"¡Gana {name}!", "¿Revancha? (s/n)", *then)


@pytest.mark.parametrize("env", [{}, {"TERM": "dumb"}])
def test_rematches_keep_the_settings_and_a_tally_that_outlasts_a_stop(tmp_path, env):
    settings = ["--rule", "pile=5", "--plugin", "no-gifts", "--deadline", "2h", "--seed", 7]
    (tmp_path / "g-r2.fitzit").write_text("mine")
    with Terminal("run", *setup_args(tmp_path, "Ana,Beto"), *settings, "--save", tmp_path / "g.fitzit", env=env) as t:
        assert "Partidas ganadas" not in win(t, "Ana")
        t.say("", "Escribe s para")
        t.say("¡Sí, otra!")
        win(t, "Beto", "Partidas ganadas, de 2: Ana 1, Beto 1.")
        t.say("s", "Pasa el teclado a Ana")
        t.say("salir", "g-r4")
    with Terminal("resume", env=env) as t:
        win(t, "Ana", "Partidas ganadas, de 3: Ana 2, Beto 1.")
        t.press(CTRL_C)
        assert t.status() == 0 and "fitzit replay" in t.text
    first, last = (open_game(tmp_path / name) for name in ("g.fitzit", "g-r4.fitzit"))
    assert (last.setup, last.deck, given_to(last)) == (first.setup, first.deck, given_to(first))
    assert (last.start.deal.seed, (tmp_path / "g-r2.fitzit").read_text()) == ("9", "mine")
    fitzit("verify", last.path)


def test_a_rematch_is_dealt_afresh_and_may_be_against_another_level(tmp_path):
    with Terminal("run", "--players", "Ana,bot difícil", "--first", "Ana", "--save", tmp_path / "g") as t:
        t.see("Mano de Ana")
        t.say("abandonar", "¿abandonas")
        t.say("s", "o un nivel")
        t.say("bot fácil", "Ana>")
    first, second = open_game(tmp_path / "g"), open_game(tmp_path / "g-r2")
    assert second.seats == dict(zip(first.seats, ["stdin", "bot:easy"], strict=True))
    assert second.start.deal.order != first.start.deal.order


def test_none_is_offered_to_a_pipe_a_watcher_or_a_table_with_someone_away(tmp_path):
    assert "Revancha" not in run(tmp_path, "abandonar", "s", players="Ana,Beto").stdout
    with Terminal("run", "--transport", "bot", "--rule", "pile=5") as t:
        assert t.status() == 0 and "Revancha" not in t.raw
    with Terminal("run", *setup_args(tmp_path, "Ana,Beto"), "--seat", "Beto=file", "--folder", tmp_path / "mesa") as t:
        t.see("Mano de Ana")
        t.say("abandonar", "¿abandonas")
        t.say("s")
        assert t.status() == 0 and "Revancha" not in t.raw


@pytest.mark.parametrize(
    ("last", "name"), [("g.fitzit", "g-r2.fitzit"), ("g-r9.fitzit", "g-r10.fitzit"), ("g-2", "g-2-r2")]
)
def test_a_rematch_is_saved_beside_its_game(last, name):
    assert next(rematch_paths(Path("here", last))) == Path("here", name)


def test_a_name_that_is_taken_at_the_last_moment_gives_way_to_the_next(tmp_path, monkeypatch):
    begin, taken = saving.begin, tmp_path / "g-r2"

    def after_a_rival(game, path, given):
        taken.write_text("theirs")
        return begin(game, path, given)

    monkeypatch.setattr(saving, "begin", after_a_rival)
    game = saving.begin_at_first_free(new_game(["Ana", "Beto"]), rematch_paths(tmp_path / "g"), {})
    assert (game.path.name, taken.read_text()) == ("g-r3", "theirs")
