"""What becomes of each line of a letter, and when it is stale."""

import pytest

import fitzit
from fitzit import Letter
from fitzit.host import letters
from support.games import numbered_game, play
from support.post import Host


@pytest.fixture
def game():
    game = numbered_game(("Ana", "Beto", "Caro", "Dani"), by_post=True, transport="file")
    play(game, "Ana: jugar a b 1: taza")
    return game


def take(game, sender, *lines, moment=None):
    receipt = letters.take(game, Letter(sender, lines, moment=moment), lambda topic: topic, hold=True)
    return [outcome.code or outcome.status for outcome in receipt.outcomes]


def moments(game):
    """The three ways to tie a letter to the present table."""
    moment = game.view().moment
    return {
        "turn": {"head": f"# turno {moment.turn}", "moment": None},
        "step": {"head": f"# Turn {moment.turn}/{moment.step}", "moment": None},
        "reply": {"head": "", "moment": moment},
    }


def tied(game, tie, sender, *lines):
    return take(game, sender, tie["head"], *lines, moment=tie["moment"])


@pytest.mark.parametrize("way", ["turn", "step", "reply"])
def test_a_move_written_on_seeing_a_play_is_good_if_it_settled_unchanged(game, way):
    tie = moments(game)[way]
    play(game, "Beto: aceptar", "Caro: aceptar", "Dani: aceptar", "Caro: decir: hola")
    assert tied(game, tie, "Beto", "jugar 1 a columna: perro") == ["done"]


@pytest.mark.parametrize("way", ["turn", "step", "reply"])
@pytest.mark.parametrize("challenge", ["desafiar 2", "desafiar 1"])
def test_it_is_stale_if_the_play_changed(game, way, challenge):
    tie = moments(game)[way]
    play(game, f"Caro: {challenge}", "Ana: ceder", "Beto: aceptar", "Caro: aceptar", "Dani: aceptar")
    assert tied(game, tie, "Beto", "jugar 1 a columna: perro", "dar nada", "decir: vaya") == [
        "stale",
        "skipped",
        "done",
    ]


@pytest.mark.parametrize("way", ["turn", "step", "reply"])
def test_an_acceptance_never_falls_on_a_later_play(game, way):
    tie = moments(game)[way]
    play(game, "Beto: aceptar", "Caro: aceptar", "Dani: aceptar", "Beto: jugar 1 a columna: perro")
    assert tied(game, tie, "Caro", "aceptar") == ["stale"]
    assert "Caro" in game.waiting_for


@pytest.mark.parametrize("way", ["turn", "step", "reply"])
def test_acceptances_and_votes_never_outdate_each_other(game, way):
    seen_play = moments(game)[way]
    play(game, "Beto: desafiar 2", "Ana: argumentar: sí")
    seen_vote = moments(game)[way]
    assert [tied(game, seen_vote, name, "votar sí") for name in ("Caro", "Dani")] == [["done"]] * 2
    assert [tied(game, seen_play, name, "aceptar") for name in ("Beto", "Caro", "Dani")] == [["done"]] * 3


@pytest.mark.parametrize("way", ["step", "reply"])
def test_a_vote_for_an_earlier_challenge_is_stale(game, way):
    play(game, "Beto: desafiar 2", "Ana: argumentar: sí")
    tie = moments(game)[way]
    play(game, "Caro: votar sí", "Dani: votar sí", "Beto: desafiar 3", "Ana: argumentar: también")
    assert tied(game, tie, "Caro", "votar no") == ["stale"]


def test_an_acceptance_of_a_play_that_was_undone_is_stale(game):
    moment = game.view().moment
    play(game, "Ana: deshacer", "Ana: jugar a 1: plato")
    assert take(game, "Beto", "aceptar", moment=moment) == ["stale"]


def test_a_letter_cannot_answer_a_held_play_that_its_own_acceptance_brings_out(game):
    play(game, "Beto: jugar 1 a columna: perro", "Dani: aceptar", hold=True)
    assert take(game, "Caro", "aceptar", "pasar", moment=game.view().moment) == ["done", "stale"]


def test_a_gift_sent_apart_from_its_held_play_is_good_for_that_play_alone(game):
    moment = game.view().moment
    play(game, "Beto: jugar 1 a b c d columna: perro", "Caro: aceptar", "Dani: aceptar", hold=True)
    assert take(game, "Beto", "dar 1 a Ana", moment=moment) == ["held"]
    play(game, "Ana: aceptar", "Caro: aceptar", "Dani: aceptar", hold=True)
    assert take(game, "Beto", "dar 1 a Ana", moment=moment) == ["stale"]


def test_the_next_side_may_name_its_own_turn_but_no_later_one(game):
    assert take(game, "Beto", "# turno 9", "pasar") == ["stale"]
    assert take(game, "Beto", "# turno 2", "pasar") == ["held"]


def test_turn_0_is_the_first_turn(game):
    assert take(game, "Caro", "# turno 0", "aceptar") == ["done"]


def test_a_letter_that_makes_a_plugin_fail_is_answered_and_holds_up_nobody(tmp_path):
    class Fragile:
        @fitzit.hookimpl
        def fitzit_validate(self):
            raise KeyError("privado")

    host = Host(tmp_path)
    host.drop("Ana", "decir: voy\njugar a 1: taza")
    host.drop("Beto", "decir: hola")
    with fitzit.Table(fitzit.open_game(host.path, {"fragile": Fragile()})) as table:
        table.tick()
    assert "privado" in table.faults[0] and host.said == ["hola"]
    assert "complemento" in host.view("Ana") and "privado" not in host.view("Ana")


def test_chatter_stops_nothing_but_a_mistyped_move_stops_those_below_it(game):
    assert take(game, "Caro", "¡Hola a todos!", "# una nota", "", "Caro: Acepto.") == ["done"]
    assert take(game, "Dani", "desafiar 2 o 3", "aceptar") == ["unreadable", "skipped"]


def test_nobody_speaks_for_another(game):
    assert take(game, "Caro", "Beto: aceptar") == ["not_your_turn"]
    assert game.waiting_for == ("Beto", "Caro", "Dani")


def test_a_needless_argument_is_no_refusal():
    game = numbered_game(by_post=True)
    play(game, "Beto: confiar", "Caro: confiar")
    assert take(game, "Ana", "jugar a b c d 1: taza", "argumentar: cabe", "dar 1 a Beto") == ["done"] * 3
    assert game.view().side_named("Beto").cards == 16


def test_a_letter_with_too_many_lines_is_not_read(game):
    receipt = letters.take(game, Letter("Beto", ("aceptar",) * (letters.MOST_LINES + 1)), str, hold=True)
    assert str(letters.MOST_LINES) in receipt.problem
    assert "Beto" in game.waiting_for


def test_a_gift_may_take_a_line_for_each_recipient():
    game = numbered_game(by_post=True)
    assert take(game, "Ana", "jugar a b c d e 1: taza", "dar 1 a Beto", "Dar 1 a caro.") == ["done", "held"]
    play(game, "Beto: aceptar", "Caro: aceptar")
    assert [side.cards for side in game.view().sides] == [8, 16, 16]


def test_a_refused_gift_does_not_cost_the_play_its_argument():
    game = numbered_game(by_post=True)
    assert take(game, "Ana", "jugar a 1: taza", "dar 1 a Beto", "argumentar: sí") == ["done", "bad_gift", "held"]
