"""Someone who comes late joins a side."""

import msgspec
import pytest

import fitzit
from fitzit import Refusal, events, moves
from fitzit.game.verifying import verify
from support.command import fitzit as command
from support.games import numbered_game, play
from support.schemas import check_against


def teams(**setup):
    return numbered_game((), teams={"Rojo": ["Ana", "Beto"], "Caro": ["Caro"]}, first="Rojo", **setup)


def test_a_latecomer_shares_the_hand_and_moves_for_the_side_after_reopening_too(tmp_path):
    game = teams(save=tmp_path / "g.fitzit")
    assert game.move("Rojo", moves.Join(" Da\x1b[2Jni ", "email:d@example.org")) == [
        events.Joined("Rojo", "Dani", "email")
    ]
    game.move("dani", "pasar")
    game = fitzit.open_game(game.path)
    assert (game.members("Rojo"), game.seats["Dani"]) == (("Ana", "Beto", "Dani"), "email:d@example.org")
    assert (game.view("Dani").hand, game.waiting_for) == (game.view("Ana").hand, ("Caro",))
    assert (verify(game.path).moves, verify(game.path).reseats) == (2, 1)
    check_against("events", msgspec.to_builtins(game.view().history[1]))
    replayed = command("replay", game.path).stdout
    assert "Dani se une a Rojo." in replayed and "example.org" not in replayed


def test_joining_leaves_the_open_question_as_it_was():
    game = teams()
    game.move("Ana", "jugar 1 a: taza")
    asked = game.phase, game.asked_at, game.waiting_for
    game.move("Caro", moves.Join("Dani", "web"))
    assert (game.phase, game.asked_at, game.waiting_for) == asked
    assert (play(game, "Dani: aceptar"), game.view().objects) == ([], ("taza",))


@pytest.mark.parametrize("name", ["Ana", "BÉTO", "Rojo", "caro", "", "a,b", "x" * 200], ids=lambda name: name[:9])
def test_a_name_that_is_taken_or_that_no_game_would_take_is_refused(name):
    game = teams()
    with pytest.raises(Refusal) as refused:
        game.move("Caro", moves.Join(name, "web"))
    assert (refused.value.code, game.step) == ("bad_name", 1)


def test_whoever_left_a_team_may_come_back_to_any_side_and_speaks_for_that_one_alone(tmp_path):
    game = teams(save=tmp_path / "g.fitzit")
    game.move("Beto", "abandonar")
    game.move("Caro", moves.Join("Beto", "web"))
    for one in (game, verify(game.path).game):
        assert (one.find("Beto"), one.members("Rojo")) == (("Beto", "Caro"), ("Ana",))
        assert play(one, "Beto: pasar") == ["not_your_turn"]


def test_someone_whose_name_a_side_has_comes_back_only_to_that_side():
    game = teams()
    game.move("Caro", moves.Join("Dani", "web"))
    game.move("Caro", "abandonar")
    assert not game.allows("Rojo", moves.Join("Caro", "web"))
    game.move("Dani", moves.Join("Caro", "web"))
    assert game.members("Caro") == ("Dani", "Caro")


def test_nobody_joins_a_side_that_has_resigned_or_a_game_that_is_over():
    game = numbered_game()
    game.move("Caro", "abandonar")
    assert [game.allows(side, moves.Join("Dani", "web")) for side in ("Beto", "Caro")] == [True, False]
    game.move("Ana", "abandonar")
    assert not game.allows("Beto", moves.Join("Dani", "web"))
