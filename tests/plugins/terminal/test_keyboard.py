"""Games through a real pseudo-terminal of 80 x 24. Ana's cards are 1-15, Beto's 16-30 and Caro's 31-45."""

import json
import re

import pytest

from fitzit import host_game, open_game
from support.command import fitzit
from support.games import numbered_pack
from support.terminal import CLEAR_LINE, CTRL_C, CTRL_D, TAB, UP, Terminal

OPTIONS = ("--first", "Ana", "--no-shuffle", "--rule", "referee=off")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "g.fitzit"


@pytest.fixture
def run(tmp_path, save):
    def start(players, *more, **terminal):
        names = ["--players", players] if players else []
        return Terminal("run", "--pack", numbered_pack(tmp_path), *names, *OPTIONS, "--save", save, *more, **terminal)

    return start


def take_keyboard(terminal, name):
    terminal.see(f"Pasa el teclado a {name}")
    return terminal.say("", f"Mano de {name}")


def test_a_whole_game_at_a_shared_keyboard(run, save):
    with run(None, "--rule", "pile=7") as t:
        t.see("¿Quién juega?")
        t.say("Ana, ana", "repetido")
        t.say("Ana, Beto y Caro", "Pasa el teclado a Ana")
        assert t.card_numbers() == set()
        lesson = take_keyboard(t, "Ana")
        assert "«Carta número 22» (1) y «Carta número 1» (a)" in lesson and "jugar 1 a fila: tu objeto" in lesson

        t.press("jugar b 1 a")
        assert re.search(r"b +1 +a .*\n", t.see("estas 3 cartas"))
        t.say("", "¿Qué objeto cumple")
        t.say("taza", "Ana nombra «taza»")
        assert t.card_numbers() == {1, 2, 22}

        t.say("desafiar 2", "¿Quién dice")
        t.say("caro", "Caro desafía la carta 2")
        t.say("la mía sí", "Ana argumenta: «la mía sí»", "A votar, Beto")
        t.say("s", "El desafío no prospera")
        t.say("", "Pasa el teclado a Beto")
        take_keyboard(t, "Beto")
        assert t.card_numbers() == {1, 2, 22, 8, 9, 10, 11, 12}

        t.say("pasr", "«pasar»?")
        t.say("descartar a", "Beto descarta 1 carta")
        assert t.card_numbers() == set()
        take_keyboard(t, "Caro")
        t.say("pasar")
        take_keyboard(t, "Ana")
        t.say("1 a b c d columna: piano", "¿aceptan «piano»?")
        t.say("", "regalar")
        t.press("dar " + TAB)
        t.see("dar 1 a Beto")
        t.say("", "¡Gana Ana!", "La línea más larga: «piano»", "¿Revancha?")
        t.say("no", "fitzit replay")
        assert t.status() == 0
    assert open_game(save).winners == ("Ana",)


def test_plans_stay_with_their_side(run):
    with run("Ana,Beto,Caro,Dani") as t:
        take_keyboard(t, "Ana")
        t.say("jugar 9 a fila: plan secreto", "carta 9")
        t.press(UP)
        t.see("Ana> jugar 9 a fila: plan secreto")
        t.say(CLEAR_LINE + "jugar 1 a: taza", "¿aceptan")
        t.say("Beto: desafiar 2", "defender")
        t.say("argumentar: claro", "Caro>")
        t.say("no", "Dani>")
        t.say("s", "Votos: Caro no, Dani sí")
        t.say("")
        take_keyboard(t, "Beto")
        t.press(UP * 9 + "x")
        t.see("Beto> x")
        assert "secreto" not in t.everything


def test_one_person_enters_every_answer_and_no_hand_is_shown(run, save):
    with run("Ana,Beto,Caro,Dani") as t:
        take_keyboard(t, "Ana")
        t.say("1 a b: taza", "«Dani desafía la 2»")
        t.say("Beto acepta, Caro no y Dani desafía la 3 porque es fea", "¿Qué desafía Caro? 1 · 2 · 3 · objeto")
        t.say("2", "Caro desafía la carta 2", "Entendido: Beto, aceptar · Caro, desafiar 2")
        t.say("la mía sí", "«Beto sí, Dani no»")
        t.say("Beto sí, Dani quizá", "aún no cuenta")
        t.say("Beto sí, Dani no", "Votos: Beto sí, Dani no", "Dani desafía la carta 3", "«es fea»")
        t.say("Ana cede", "Caro y Dani: ¿aceptan")
        assert t.card_numbers() <= {1, 2, 61} and "secreto" not in t.raw
        t.say("todos aceptan", "Pasa el teclado a Beto")
        assert t.card_numbers() == set()
    assert [placed.number for placed in open_game(save).view().grid] == [1, 2]


def test_a_challenge_that_waits_lapses_with_its_play(run):
    with run("Ana,Beto,Caro") as t:
        take_keyboard(t, "Ana")
        t.say("1 a: taza", "¿aceptan")
        t.say("Beto desafía el objeto y Caro la 2", "defender")
        t.say("ceder")
        take_keyboard(t, "Beto")
        t.say("1 a: vela", "¿aceptan «vela»?")
        assert "defender" not in t.text


@pytest.mark.parametrize("screen", ["terminal", "linear"])
@pytest.mark.parametrize("end", ["\r", "\n", "\r\n"])
def test_pasted_lines_are_one_line_each(run, save, screen, end):
    with run("Ana,Beto", "--screen", screen) as t:
        take_keyboard(t, "Ana")
        t.press("jugar ")
        t.paste(end.join(["1 a: taza", "aceptar", "", "descartar a", "pas"]), "Beto descarta 1 carta", "> pas")
        assert t.card_numbers() <= {1, 31}
        t.say("ar", "Ana pasa")
    assert (open_game(save).view().objects, open_game(save).view().turn) == (("taza",), 4)


def test_a_paste_stops_at_a_refused_line(run, save):
    with run("Ana,Beto") as t:
        take_keyboard(t, "Ana")
        t.paste("jugar 9 a: taza\naceptar\npasar\n", "carta 9", "las 2 líneas pegadas")
        t.press("pasar\rdescartar a\r")
        t.see("Beto descarta 1 carta")
    assert open_game(save).view().turn == 3


def test_another_hand_takes_a_hand_over_both_ways(run):
    with run("Ana,Beto") as t:
        take_keyboard(t, "Ana")
        before = len(t.raw)
        t.say("Beto: mano", "Pasa el teclado a Beto")
        assert t.card_numbers() == set() and "\x1b[3J" in t.raw[before:]
        t.say("", "Mano de Beto")
        assert t.card_numbers() == set(range(16, 21))
        t.say("", "Pasa el teclado a Ana")
        assert t.card_numbers() == set()


@pytest.mark.parametrize("way_out", [CTRL_C, CTRL_D, "salir\r", None])
def test_leaving_loses_nothing_and_shows_no_hand(run, save, way_out):
    with run("Ana,Beto") as t:
        take_keyboard(t, "Ana")
        t.say("descartar a b")
        take_keyboard(t, "Beto")
        if way_out:
            t.press(way_out)
            assert t.status() == 0
            assert "fitzit resume" in t.text and t.card_numbers() == set()
        else:
            t.kill()
    with Terminal("resume") as t:
        assert "Turno 2" in take_keyboard(t, "Beto")
    assert open_game(save).view().box == 232


def test_resigning_asks_who_and_whether(run, save):
    with run("Ana,Beto,Caro") as t:
        take_keyboard(t, "Ana")
        for answer, then in (("n", "Ana>"), ("sí", "Beto (fuera)")):
            t.say("abandonar", "¿Quién dice")
            t.say("2", "Beto, ¿abandonas")
            t.say(answer, then)
    assert [side.resigned for side in open_game(save).view().sides] == [False, True, False]


def test_one_name_plays_a_bot_with_no_hand_over():
    with Terminal("run", "--seed", 1, "--first", "Ana", env={"NO_COLOR": "1"}) as t:
        t.see("¿Quién juega?")
        t.say("Ana", "Mano de Ana", "Canela 15")
        t.say("pasar", "Ana pasa.", "Canela nombra")
        t.say("", "Turno 3")
        assert "Pasa el teclado" not in t.raw
        assert not re.search(r"\x1b\[[0-9;]*3[1-6]m", t.raw)


def test_long_answers_come_in_screenfuls_and_the_screen_follows_its_size(run):
    with run("Ana,Beto") as t:
        take_keyboard(t, "Ana")
        t.say("reglas", "EL OBJETIVO", "Intro: más")
        t.say("", "EL FINAL", "Intro: volver")
        t.say("", "Mano de Ana")
        t.resize(30, 50)
        t.see("\n" + "─" * 50 + "\n", "Ana>", "Turno 1")
        t.say("tablero", "Dónde caben cartas")
        t.say("1 a fila: tu objeto", "¿Qué objeto cumple")
        t.say("mesa", "Ana nombra «mesa»")


def test_a_warning_is_not_lost_when_the_screen_is_cleared(run):
    with run("Ana", "--window", "1h") as t:
        t.see("Mano de Ana", "--window")


@pytest.mark.parametrize("env", [{"FITZIT_SCREEN": "linear"}, {"FITZIT_SCREEN": "linear", "TERM": "dumb"}])
def test_a_screen_reader_gets_each_line_once(run, env):
    with run("Ana,Beto", env=env) as t:
        take_keyboard(t, "Ana")
        t.say("jugar 9 a: taza", "carta 9")
        assert t.everything.count("a: Carta número 1\n") + t.everything.count("a: Carta número 1 ") == 1
        t.say("jugar 1 a: taza", "2, nueva: Carta número 1")
        assert "Carta número 2\n" not in t.text
        t.press(CTRL_D)
        assert t.status() == 0
        assert "─" not in t.raw and ("\x1b" in t.raw) == ("TERM" not in env)


def test_a_move_by_file_arrives_while_a_line_is_half_typed(run, tmp_path):
    with run("Ana,Beto", "--seat", "Beto=file", "--folder", tmp_path / "mesa") as t:
        t.see("Mano de Ana")
        t.say("pasar", "Esperando")
        t.press("descartar ")
        t.see("Ana> descartar")
        (tmp_path / "mesa" / "Beto" / "jugada.txt").write_text("pasar\n", "utf-8")
        t.see("Beto pasa.", "Turno 3", "Ana> descartar")
        t.say("a", "Ana descarta 1 carta")


def test_a_file_that_goes_round_is_for_one_person(tmp_path, save):
    fitzit("new", save, "--pack", numbered_pack(tmp_path), "--players", "Ana,Beto,Caro", *OPTIONS)
    with Terminal("resume", save) as t:
        t.see("¿Quién eres?")
        t.say("Zoe", "nadie se llama")
        t.say("ana", "Mano de Ana")
        t.say("Beto: mano", "no juega desde aquí")
        t.say("jugar 1 a b c d: taza", "«dar 1 a Beto»")
        t.say("dar 1 a Caro", "En espera")
        t.say("")
        assert t.status() == 0
        assert "Beto" in t.raw.splitlines()[-1] and "Carta número 16" not in t.raw
    with Terminal("resume", save, "--as", "Beto") as t:
        t.see("¿aceptan «taza»?", "Beto>")
        t.say("", "Después vas tú")
        t.say("2 a columna: vela", "En espera")
        t.say("")
        assert t.status() == 0
        assert "Caro" in t.raw.splitlines()[-1]
    fitzit("move", save, "--as", "Caro", "aceptar")
    shown = json.loads(fitzit("show", save, "--json").stdout)
    assert (shown["turn"], shown["play"]["object"], shown["sides"][2]["pile_size"]) == (2, "vela", 11)


def test_a_deadline_counts_down_and_takes_the_turn_and_the_half_typed_line(run, tmp_path):
    with run("Ana", "--deadline", "30m", "--window", "1h") as t:
        t.press("decir: espera")
        t.see("Mano de Ana", "decir: espera", "Quedan ")
        host_game(open_game(next(tmp_path.glob("*.fitzit"))), deadline=0.1)
        t.see("Ana no respondió a tiempo", gone="decir: espera")
