"""An unchallenged turn costs one message: answers that come early wait for their moment."""

from random import Random

import pytest

import fitzit
from fitzit import moves
from fitzit.cli.standing import next_holder
from support.games import numbered_game, play, state_of
from support.post import one_card_play
from support.random_play import attempts

FOUR = ("Ana", "Beto", "Caro", "Dani")


def by_post(players=FOUR[:3], **setup):
    return numbered_game(players, by_post=True, **setup)


def held(game, *lines):
    return play(game, *lines, hold=True)


def cards(game):
    return [side.cards for side in game.view().sides]


def test_a_gift_stated_in_advance_is_given_when_the_play_settles():
    game = by_post()
    assert not held(game, "Ana: jugar a b c d e 1: taza", "Ana: dar 2 a Caro", "Beto: aceptar", "Caro: aceptar")
    assert (game.waiting_for, cards(game)) == (("Beto",), [8, 15, 17])


def test_a_gift_that_a_challenge_shrinks_is_cut_to_fit():
    game = by_post()
    assert not held(game, "Ana: jugar a b c d e 1: taza", "Ana: dar 1 a Beto, 1 a Caro", "Ana: argumentar: cabe")
    assert not held(game, "Beto: desafiar 2")
    assert (game.phase, game.view().dispute.argument) == ("vote", "cabe")
    assert not held(game, "Caro: votar no", "Beto: aceptar", "Caro: aceptar")
    # With four cards left in the line, only the card in the hand could be given, and there is none.
    assert (game.waiting_for, game.view("Ana").handed_back, cards(game)[1:]) == (("Beto",), (), [15, 15])


def test_a_gift_that_the_play_cannot_earn_is_refused_at_once():
    game = by_post()
    assert held(game, "Ana: jugar a b c d 1: taza", "Ana: dar 2 a Beto", "Ana: dar 1 a Nadie") == ["bad_gift"] * 2


def test_the_next_move_accepts_and_is_made_when_the_play_settles():
    game = by_post()
    assert not held(game, "Ana: jugar a 1: taza", "Beto: jugar 1 a columna: perro")
    assert (game.waiting_for, game.view("Caro").held, len(game.view().grid)) == (("Caro",), (), 2)
    assert not held(game, "Caro: aceptar")
    assert (game.view().play.object, game.waiting_for) == ("perro", ("Ana", "Caro"))


def test_a_gift_and_an_argument_below_a_held_play_wait_with_it():
    game = by_post()
    lines = ["Beto: jugar 1 a b c d e columna: perro", "Beto: dar 2 a Ana", "Beto: argumentar: ladra"]
    assert not held(game, "Ana: jugar a 1: taza", *lines, "Caro: aceptar", "Ana: desafiar 3")
    assert game.view().dispute.argument == "ladra"
    assert not held(game, "Caro: votar sí", "Caro: aceptar", "Ana: aceptar")
    assert (game.waiting_for, cards(game)) == (("Caro",), [16, 8, 15])


def test_a_gift_below_a_held_play_is_checked_against_that_play():
    game = by_post()
    assert held(game, "Ana: jugar a b c d e 1: taza", "Beto: jugar 1 a columna: perro", "Beto: dar 1 a Ana") == [
        "bad_gift"
    ]


def test_a_held_move_is_handed_back_with_what_was_below_it_when_the_table_changes():
    game = by_post()
    lines = ["Beto: jugar 1 a b c d columna: perro", "Beto: dar 1 a Ana"]
    assert not held(game, "Ana: jugar a b 1: taza", *lines, "Caro: desafiar 2", "Ana: ceder", "Caro: aceptar")
    view = game.view("Beto")
    assert (view.asked, view.phase, view.held) == (True, "play", ())
    assert [(event.move.object, event.code) for event in view.handed_back] == [("perro", "stale")]


def test_a_held_move_survives_a_challenge_that_fails():
    game = by_post()
    lines = ["Beto: descartar a", "Caro: desafiar 2", "Ana: argumentar: sí", "Beto: votar sí", "Caro: aceptar"]
    assert not held(game, "Ana: jugar a 1: taza", *lines)
    assert (game.phase, game.waiting_for) == ("play", ("Caro",))


def test_a_newer_held_move_replaces_the_older_with_its_gift_and_undo_drops_it():
    game = by_post()
    held(game, "Ana: jugar a 1: taza", "Beto: jugar 1 a b c d columna: perro", "Beto: dar 1 a Ana", "Beto: pasar")
    assert game.view("Beto").held == (moves.Discard(),)
    assert not held(game, "Beto: deshacer", "Caro: aceptar")
    assert (game.phase, game.waiting_for) == ("play", ("Beto",))


def test_answers_that_come_during_another_challenge_wait_for_it():
    game = by_post(FOUR)
    assert not held(game, "Ana: jugar a b 1: taza", "Beto: desafiar 2", "Caro: aceptar", "Caro: desafiar 3")
    assert not held(game, "Dani: aceptar", "Ana: ceder")
    assert (game.view().dispute.challenger, game.view().dispute.card.number) == ("Caro", 3)
    assert not held(game, "Ana: ceder")
    assert (game.phase, game.waiting_for) == ("play", ("Beto",))


def test_trust_accepts_until_it_is_withdrawn():
    game = by_post()
    assert not held(game, "Ana: jugar a 1: taza", "Beto: confiar", "Caro: confiar", "Caro: desconfiar")
    assert not held(game, "Beto: jugar 1 a columna: perro")
    assert game.waiting_for == ("Ana", "Caro")


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_one_file_goes_round_once_a_round(sides):
    game, holder, holders = by_post(FOUR[:sides]), "Ana", []
    while not game.over:
        holders.append(holder)
        while not game.over:
            view = game.early(holder).ahead or game.view(holder)
            if (view.asked and view.phase == "play") or game.early(holder).turn:
                game.move(holder, one_card_play(view, f"cosa {len(holders)}"), hold=True)
                if gift := game.early(holder).gift:
                    game.move(holder, gift, hold=True)
                break
            if not view.asked:
                break
            game.move(holder, "aceptar", hold=True)
        holder = next_holder(game, holder)
    assert holders == [FOUR[n % sides] for n in range(len(holders))]
    # The last play has to go round to be accepted.
    assert len(holders) == game.view().turn + sides - 1
    assert any(isinstance(event, fitzit.events.Gave) and event.shares for event in game.view().history)


def looking_ahead():
    game = by_post(FOUR)
    lines = ["Beto: jugar 1 a columna: perro", "Caro: aceptar", "Caro: jugar 3 a columna: gato"]
    assert not held(game, "Ana: jugar a 1: taza", *lines)
    return game


@pytest.mark.parametrize(
    "lines", [["Beto: deshacer"], ["Beto: pasar"], ["Beto: abandonar"], ["Dani: desafiar 1", "Ana: ceder"]]
)
def test_a_move_made_on_seeing_a_held_one_is_handed_back_if_that_one_goes(lines):
    game = looking_ahead()
    assert not held(game, *lines)
    assert (game.view("Caro").held, game.view("Caro").handed_back[0].code) == ((), "stale")


def test_the_side_that_moved_ahead_has_accepted_the_play_between():
    game = looking_ahead()
    assert not held(game, "Dani: aceptar")
    assert (game.view().play.object, game.waiting_for) == ("perro", ("Ana", "Dani"))


def test_nobody_looks_ahead_in_a_hosted_game():
    game = by_post(FOUR, transport="file")
    assert held(game, "Ana: jugar a 1: taza", "Beto: pasar", "Caro: aceptar", "Caro: pasar") == ["wrong_phase"]
    assert game.early("Caro").ahead is None


@pytest.mark.parametrize("seed", range(12))
def test_nothing_stays_held_beyond_its_moment(seed):
    game = by_post(FOUR[: 3 + bool(seed % 3)], shuffle=True, seed=seed)
    for _ in attempts(game, Random(seed), hold=True):
        state = state_of(game)
        assert state.play or not state.held
        for one in state.held:
            if isinstance(one.move, moves.Give | moves.Argue):
                assert one.side == state.play.side or isinstance(state.held_turn(one.side), moves.Play)
            if isinstance(one.move, moves.Play | moves.Discard) and one.side != state.next_side():
                assert state.held_turn(state.next_side())
        before = fitzit.view_json(game.view()), list(game.view().history)
        for side in state.active:
            game.early(side)
        assert (fitzit.view_json(game.view()), list(game.view().history)) == before
