"""Scores and endings that plugins decide."""

from random import Random

import pytest

import fitzit
from fitzit import Ending, Score, events
from fitzit.game.verifying import Unfair, verify
from support.games import numbered_game, play
from support.plugins import plugin
from support.random_play import attempts

STANDS = ("Ana: jugar 1 a b: taza", "Beto: aceptar", "Caro: aceptar")


def scores(game):
    return [side.score for side in game.view().sides]


def test_a_classic_game_has_no_score():
    game = numbered_game()
    play(game, *STANDS)
    assert scores(game) == [None] * 3 and "score" not in fitzit.view_json(game.view())["sides"][0]


def test_the_points_of_several_plugins_add_up_and_go_only_to_sides_that_play():
    one = plugin(score=lambda play: [Score(play.side, 2), Score("Zoe", 9)])
    other = plugin(score=lambda play: [Score(play.side, 1, "Por la taza."), Score("Beto", -1)])
    game = numbered_game(plugins={"one": one, "other": other})
    play(game, *STANDS)
    [settled] = [event for event in game.view().history if isinstance(event, events.Settled)]
    assert scores(game) == [3, -1, 0]
    told = "Ana suma 2 puntos y lleva 2. Ana suma 1 punto y lleva 3. Por la taza. Beto pierde 1 punto y lleva -1."
    assert fitzit.narrate(settled) == told


def test_an_ending_may_come_after_any_turn():
    game = numbered_game(
        plugins={"short": plugin(ending=lambda view: Ending(("Caro", "Beto")) if view.turn == 2 else None)}
    )
    play(game, "Ana: pasar", "Beto: pasar")
    assert (game.winners, game.view().history[-1].why) == (("Beto", "Caro"), "variant")


@pytest.mark.parametrize(("named", "winners"), [(("Beto",), ("Beto",)), (("Zoe",), ("Ana",)), ((), ("Ana",))])
def test_it_may_change_who_wins_but_cannot_keep_the_game_going(named, winners):
    game = numbered_game(rules={"pile": 5}, plugins={"x": plugin(ending=lambda classic: classic and Ending(named))})
    play(game, "Ana: jugar 1 a b c d e: taza", *STANDS[1:])
    assert game.winners == winners


@pytest.mark.parametrize("hook", ["score", "ending"])
@pytest.mark.parametrize("answer", ["mucho", [Score("Ana", "3")], [Score("Ana", 10**30)], Ending("Ana"), Ending((1,))])
def test_nonsense_is_named_and_changes_nothing(hook, answer):
    game = numbered_game(plugins={"torpe": plugin(**{hook: lambda: answer})})
    with pytest.raises(fitzit.PluginError, match=f"«torpe».*fitzit_{hook}"):
        play(game, *STANDS)
    assert (game.waiting_for, game.view().objects) == (("Caro",), ())


def test_a_save_shows_its_scores_without_the_plugin_and_verify_checks_them(tmp_path):
    def paying(points):
        return {"x": plugin(score=lambda play: [Score(play.side, points)])}

    play(game := numbered_game(plugins=paying(2), save=tmp_path / "g.fitzit"), *STANDS)
    assert scores(fitzit.open_game(game.path)) == [2, 0, 0]
    assert verify(game.path, paying(2)).moves == 3
    with pytest.raises(Unfair, match="línea 4"):
        verify(game.path, paying(1))


@pytest.mark.parametrize("seed", range(12))
def test_random_games_for_points_add_up_reopen_and_verify(tmp_path, seed):
    players = ["Ana", "Beto", "Caro", "Dani"][: 2 + seed % 3]
    game = numbered_game(players, rules={"target": 4 + seed}, plugins=["points"], by_post=True, save=tmp_path / "g")
    for _ in attempts(game, Random(seed), hold=True):
        for side in players:
            game.early(side)
    named = game.view().named
    assert scores(game) == [sum(len(one.line.cards) for one in named if one.side == side) for side in players]
    assert game.over and fitzit.view_json(verify(game.path).game.view()) == fitzit.view_json(game.view())
