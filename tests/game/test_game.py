from random import Random

import pytest

import fitzit
from fitzit import moves
from support.games import numbered_game, play
from support.random_play import attempts, wild_move

TEAMS = {"teams": {"Rojo": ["Ana", "Beto"], "Azul": ["Caro", "Dani"]}, "first": "Rojo"}


def test_a_member_who_has_left_is_allowed_only_to_talk():
    game = numbered_game((), **TEAMS)
    play(game, "Ana: abandonar")
    allowed = [game.allows(*one) for one in (("Ana", moves.Discard()), ("Ana", "decir: suerte"), ("Beto", "pasar"))]
    assert allowed == [False, True, True]


@pytest.mark.parametrize("seed", range(3))
def test_allows_says_what_move_then_does_and_changes_nothing(seed):
    game, chance = numbered_game((), **TEAMS), Random(seed)
    play(game, "Dani: abandonar")
    for _ in attempts(game, chance, most=100):
        name, before = chance.choice(list(game.seats)), fitzit.view_json(game.view())
        move = wild_move(game.view(name), chance)
        allowed = game.allows(name, move)
        assert fitzit.view_json(game.view()) == before
        try:
            game.move(name, move)
        except fitzit.Refusal:
            assert not allowed
        else:
            assert allowed
