"""The menu of `fitzit run`, through a real pseudo-terminal."""

import re

import pytest

from fitzit import open_game
from fitzit.cli.menu.players import names_in
from support.command import fitzit
from support.terminal import CTRL_C, CTRL_D, Terminal

HERE = ("--listen", "127.0.0.1", "--port", 0)
NO_DESKTOP = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": "true"}


def seats_of(home):
    (save,) = home.glob("games/*.fitzit")
    return open_game(save).seats


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ana, Beto y Caro.", ["Ana", "Beto", "Caro"]),
        ("Ana, Beto, and Caro", ["Ana", "Beto", "Caro"]),
        ("María José; Bot1", ["María José", "Bot1"]),
        ("Ana contra un bot difícil", ["Ana", "bot:hard"]),
        ("contra el bot FACIL", ["bot:easy"]),
        ("Ana vs a hard bot", ["Ana", "bot:hard"]),
        ("Ana, bot:casual, bot", ["Ana", "bot:casual", "bot:normal"]),
        ("Ana y dos bots fáciles", ["Ana", "bot:easy", "bot:easy"]),
    ],
)
def test_names_as_people_write_them(typed, names):
    assert names_in(typed) == names


def test_enter_alone_starts_a_game_against_a_bot(own_home):
    with Terminal("run") as t:
        assert "Seguir" not in t.see("1  A solas", "3  Cada cual", "¿Quién juega? [1]")
        t.say("", "¿Cómo te llamas? [Jugador1]")
        t.say("", "[normal]")
        t.say("", "Turno ")
    assert list(seats_of(own_home).values()) == ["stdin", "bot:normal"]


def test_a_wrong_answer_is_asked_again_and_the_right_ones_are_offered_next_time(own_home):
    with Terminal("run", "--seed", 1) as t:
        t.see("¿Quién juega?")
        t.say("7", "del 1 al 3")
        t.say("seguir", "ninguna partida")
        t.say("Ana, bot listo", "«listo». Los niveles son: fácil, tranquilo")
        t.say("sola", "¿Cómo te llamas?")
        t.say("pasar", "otro nombre")
        t.say("Lucía", "4 difícil")
        t.say("bot difícil", "Lucía 15")
    assert seats_of(own_home) == {"Lucía": "stdin", "Canela": "bot:hard"}
    with Terminal("run") as t:
        t.see("¿Quién juega?")
        t.say("1", "[Lucía]")
        t.say("", "[difícil]")


def test_naming_only_a_bot_asks_who_plays_it(own_home):
    with Terminal("run", "--pack", "en-base", "--seed", 1) as t:
        t.see("Who is playing?")
        t.say("easy bot", "What is your name?")
        t.say("Sam", "Sam 15")
    assert seats_of(own_home) == {"Sam": "stdin", "Canela": "bot:easy"}


def test_with_others_takes_two_names_or_more_in_their_order(own_home):
    with Terminal("run", "--seed", 1, "--first", "Ana") as t:
        t.see("¿Quién juega?")
        t.say("2", "Nombres:")
        t.say("Ana Beto", "dos nombres o más")
        t.say("Ana, bot fácil y Beto", "Pasa el teclado a Ana")
    assert list(seats_of(own_home).items()) == [("Ana", "stdin"), ("Canela", "bot:easy"), ("Beto", "stdin")]


def test_enter_goes_on_with_the_last_game_unless_a_new_one_is_being_set_up():
    fitzit("run", "--players", "Ana,Beto", "--first", "Ana", "--lang", "en", stdin="pass\n")
    with Terminal("run", "--pack", "es-base") as t:
        t.see("4  Seguir la última partida: Ana, Beto (turno 2)", "[4]")
        t.say("", "Pass the keyboard to Beto")
    with Terminal("run", "--pack", "en-base") as t:
        t.see("4  Go on", "[1]")
    with Terminal("run", "--seed", 0) as t:
        assert "Seguir" not in t.see("[1]")


def test_phones_open_a_party_with_the_same_options():
    with Terminal("run", *HERE, "--pack", "en-base", rows=60, env=NO_DESKTOP) as t:
        t.see("Who is playing?")
        t.say("phones", "Scan the code", "127.0.0.1:", "Ctrl-C")
        t.press(CTRL_C)
        assert t.status() == 0


def test_the_last_game_may_be_a_party_which_keeps_its_code():
    with Terminal("party", *HERE, "--players", "Ana,Beto", rows=60, columns=120, env=NO_DESKTOP) as t:
        code = re.search(r"127.0.0.1:\d+(/\S+)", t.see("127.0.0.1:", "Ctrl-C"))[1]
        t.press(CTRL_C)
        assert t.status() == 0
    with Terminal("run", *HERE, rows=60, columns=120, env=NO_DESKTOP) as t:
        t.see("Seguir la última partida: Ana, Beto")
        t.say("", code)


@pytest.mark.parametrize("way_out", [CTRL_C, CTRL_D, "salir\r"])
def test_leaving_the_menu_saves_nothing(own_home, way_out):
    with Terminal("run") as t:
        t.see("¿Quién juega?")
        t.press(way_out)
        assert t.status() == 0
    assert not list(own_home.glob("games/*"))


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        (["--players", "Ana,bot difícil,Beto"], {"Ana": "stdin", "Bot1": "bot:hard", "Beto": "stdin"}),
        (["--players", "Ana,easy bot", "--bots", 1], {"Ana": "stdin", "Bot1": "bot:easy", "Bot2": "bot"}),
        (["--players", "bot:hard"], {"Jugador1": "stdin", "Bot1": "bot:hard"}),
        (["--seat", "Robi=bot fácil"], {"Jugador1": "stdin", "Robi": "bot:easy"}),
        (["--team", "A=Ana,casual bot", "--team", "B=Eva"], {"Ana": "stdin", "Bot1": "bot:casual", "Eva": "stdin"}),
        (["--bots", 1, "--transport", "easy bot", "--rule", "pile=5"], {"Jugador1": "bot:easy", "Bot1": "bot:easy"}),
        (["--players", "Bot,Bot Pérez"], {"Bot": "stdin", "Bot Pérez": "stdin"}),
        (["--players", "Ana,Bot Fácil", "--seat", "bot facil=bot:hard"], {"Ana": "stdin", "Bot Fácil": "bot:hard"}),
    ],
)  # fmt: skip
def test_options_take_a_bot_in_words_and_a_pipe_gets_no_menu(own_home, flags, seats):
    assert "¿Quién juega?" not in fitzit("run", *flags).stdout
    assert list(seats_of(own_home).items()) == list(seats.items())
