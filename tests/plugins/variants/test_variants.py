import pytest

import fitzit
from support.games import numbered_game, play

FOUR = ("Ana", "Beto", "Caro", "Dani")
ACCEPT = ("Beto: accept", "Caro: accept")


def test_a_variant_acts_only_in_a_game_that_chose_it():
    lines = ("Ana: play 1 a: camión", *ACCEPT, "Beto: play 2 a across: taza", "Beto: play 2 a across: la Nuez")
    assert play(numbered_game(plugins=["last-letter"]), *lines) == ["wrong_letter"]
    assert play(numbered_game(), *lines[:-1]) == []


def test_a_variants_own_house_rule_is_saved_with_the_game(tmp_path):
    numbered_game(plugins=["last-letter"], rules={"strict_chain": "false"}, save=tmp_path / "game.fitzit")
    game = fitzit.open_game(tmp_path / "game.fitzit")
    lines = ("Ana: play 1 a: sofá", *ACCEPT, "Beto: play 2 a across: taza", "Beto: insist 2 a across: taza")
    assert play(game, *lines) == ["wrong_letter"]
    assert "«a»" in game.view().play.remarks[0].message
    with pytest.raises(fitzit.SetupError, match="strict_chain"):
        numbered_game(rules={"strict_chain": "false"})


def test_the_judge_rotates_among_the_neutral_sides():
    game, judges = numbered_game(FOUR, plugins=["rotating-judge"]), []
    game.move("Ana", "play 1 a b c: taza")
    for number, vote in ((2, "yes"), (3, "no"), (4, "yes")):
        play(game, f"Beto: challenge {number}", "Ana: argue: sí")
        judges.append(game.waiting_for)
        game.move(game.waiting_for[0], f"vote {vote}")
    assert judges == [("Caro",), ("Dani",), ("Caro",)]
    assert game.view().play.line.new == (2, 4)


@pytest.mark.parametrize(("vote", "left"), [("yes", (2, 3)), ("no", (3,))])
def test_under_unanimity_one_no_is_enough(vote, left):
    game = numbered_game(FOUR, plugins=["unanimity"])
    play(game, "Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: argue: sí", "Caro: vote yes", f"Dani: vote {vote}")
    assert game.view().play.line.new == left


@pytest.mark.parametrize("plugins", [["no-gifts"], ["gifts-to-leader", "no-gifts"], ["no-gifts", "gifts-to-leader"]])
def test_no_gifts(plugins):
    game = numbered_game(plugins=plugins)
    play(game, "Ana: play 1 a b c d e: taza", *ACCEPT)
    assert (game.phase, game.waiting_for) == ("play", ("Beto",))


def test_gifts_go_only_to_the_leader():
    game = numbered_game(plugins=["gifts-to-leader"], first="Caro")
    play(game, "Caro: play 1 a: taza", "Ana: accept", "Beto: accept", "Ana: play 1 a b c d e down: mesa", *ACCEPT)
    assert play(game, "Ana: give 1 to Beto", "Ana: give 2") == ["bad_gift"]
    assert game.view().side_named("Caro").cards == 16
