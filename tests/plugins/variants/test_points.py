import json

import pytest

import fitzit
from fitzit.simulation import plan_from, simulate
from support.command import fitzit as command
from support.games import numbered_game, play
from support.sitting import events_of, run, shown


def points_game(target, players=("Ana", "Beto"), **rules):
    return numbered_game(players, plugins=["points"], rules={"target": target, **rules})


def scores(game):
    return [side.score for side in game.view().sides]


def test_a_play_scores_its_whole_line_as_it_stands_after_the_challenges():
    game = points_game(20)
    play(game, "Ana: jugar 1 a b: taza")
    assert scores(game) == [0, 0]
    play(game, "Beto: aceptar", "Beto: jugar 1 a b fila: plato", "Ana: desafiar 4", "Beto: ceder", "Ana: aceptar")
    assert scores(game) == [3, 4]
    assert play(game, "Ana: jugar 1 a columna: vela", "Beto: desafiar 1", "Ana: ceder") == []
    assert scores(game) == [3, 4]


@pytest.mark.parametrize(("target", "phase"), [(5, "over"), (6, "gift")])
def test_reaching_the_target_wins_at_once_with_no_gift_to_give(target, phase):
    game = points_game(target)
    play(game, "Ana: jugar 1 a b c d: taza", "Beto: aceptar")
    assert (game.phase, game.winners) == (phase, ("Ana",) * (phase == "over"))


def test_if_the_cards_run_out_first_the_most_points_win():
    game = points_game(99, pile=5)
    lines = ["Ana: jugar 1 a: taza", "Beto: aceptar", "Beto: pasar", "Ana: jugar 1 a fila: vela", "Beto: aceptar"]
    assert play(game, *lines, "Beto: jugar 1 a b c d e columna: plato", "Ana: aceptar") == []
    assert (scores(game), game.winners) == ([5, 6], ("Beto",))
    game = points_game(99, pile=5)
    lines += ["Beto: pasar", "Ana: jugar 1 a fila: pan", "Beto: aceptar"]
    assert play(game, *lines, "Beto: jugar 1 a b c d e columna: plato", "Ana: aceptar") == []
    assert (scores(game), game.winners) == ([9, 6], ("Ana",))
    assert fitzit.narrate(game.view().history[-1]).startswith("Beto se queda sin cartas")


@pytest.mark.parametrize("format", ["terminal", "linear", "text", "html", "replay"])
@pytest.mark.parametrize(("target", "said"), [(20, "Le faltan 17"), (3, "la meta de 3 puntos")])
def test_every_renderer_shows_the_scores_and_the_ending(format, target, said):
    game = points_game(target)
    play(game, "Ana: jugar 1 a b: taza", "Beto: aceptar")
    with fitzit.speaking("es"):
        drawn = game.registry.render(game.view("Beto"), fitzit.Screen(format, width=200))
    assert "0 puntos" in drawn and "3 puntos" in drawn and said in drawn


def test_through_the_command(tmp_path):
    variant = ["--plugin", "points", "--rule", "target=3", "--json"]
    events = events_of(run(tmp_path, "jugar 1 a b: taza", "aceptar", more=variant).stdout)
    [settled], [ended] = ([event for event in events if event["event"] == kind] for kind in ("settled", "game_ended"))
    assert (settled["scores"][0]["total"], ended["winners"], ended["why"]) == (3, ["Ana"], "variant")
    assert [side["score"] for side in shown(tmp_path / "g.fitzit")["sides"]] == [3, 0, 0]
    assert "Ana suma 3 puntos" in command("replay", tmp_path / "g.fitzit").stdout
    assert "llega primero a 3" in " ".join(command("rules", tmp_path / "g.fitzit").stdout.split())
    command("verify", tmp_path / "g.fitzit")
    assert json.loads(command("simulate", "--games", 2, *variant).stdout)["finished"] == 2


def test_bots_play_for_points_and_the_better_one_wins():
    seats = {"A": "bot:normal", "B": "bot:hard"}
    summary = simulate(plan_from(fitzit.new_game(list(seats), seats=seats, plugins=["points"]), 1), 40, jobs=1)
    assert (summary.finished, summary.illegal_moves) == (40, 0) and summary.wins["B"] >= 26
