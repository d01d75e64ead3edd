import pytest

import fitzit
from fitzit import Card, Deck, Doubt, events, new_game
from support.games import play

METAL = Deck(tuple(Card(f"c{n}", f"Metal {n}", when="metal") for n in range(60)), "en")
CANTEEN = ("Ana: play 1 a: water jug", "Beto: accept", "Beto: play 1 a down: canteen", "Beto: insist 1 a down: canteen")


def metal_game(players=("Ana", "Beto"), **setup):
    return new_game(players, packs=METAL, first="Ana", **setup)


def ruling(game):
    [ruled] = [event for event in game.view().history if isinstance(event, events.Ruled)]
    return ruled


def test_rule_17_the_referee_refuses_until_the_player_insists():
    game = metal_game()
    assert play(game, "Ana: play 1 a: love", *CANTEEN) == ["not_tangible", "related_object"]
    assert game.view().play.remarks == (
        Doubt("related_object", "The referee finds «canteen» too close to «water jug»."),
    )


def test_rule_17_the_referee_can_be_turned_off():
    game = metal_game(rules={"referee": "off"})
    assert play(game, "Ana: play 1 a: love", "Beto: challenge object", "Ana: argue: it is") == []
    assert ruling(game).stays


@pytest.mark.parametrize(
    ("name", "stays", "said"),
    [
        ("spoon", True, "votes yes for «spoon»: it is made of metal"),
        ("banana", False, "votes no for «banana»"),
        ("zorblax", True, "is not sure"),
        ("zorb banana", False, "votes no"),
    ],
)
def test_rule_21_with_nobody_to_vote_the_referee_votes_if_it_is_sure(name, stays, said):
    game = metal_game(rules={"word": "off"})
    play(game, f"Ana: play 1 a: {name}", "Beto: challenge 2", "Ana: argue: it is")
    assert ruling(game).stays == stays and said in ruling(game).reason


@pytest.mark.parametrize(
    ("first", "second", "stays"),
    [("water jug", "canteen", False), ("spoon", "love", False), ("spoon", "bus", True), ("leg", "table leg", True)],
)
def test_rule_21_on_the_object(first, second, stays):
    game = metal_game()
    lines = (f"Ana: play 1 a: {first}", "Beto: accept", f"Beto: insist 1 a down: {second}", "Ana: challenge object")
    assert play(game, *lines, "Beto: argue: it is new") == []
    assert ruling(game).stays == stays


def test_rule_20_the_referee_leaves_a_vote_to_the_table():
    game = metal_game(("Ana", "Beto", "Caro"))
    play(game, "Ana: play 1 a: banana", "Beto: challenge 2", "Ana: argue: it is", "Caro: vote yes")
    assert ruling(game).stays


@pytest.mark.parametrize(
    ("name", "language", "said"),
    [
        ("spooon", "en", "does not know «spooon». Perhaps: «spoon»"),
        ("spooon", "es", "no conoce «spooon»"),
    ],
)
def test_an_unknown_object_is_laid_with_a_note(name, language, said):
    game = metal_game(language=language)
    assert play(game, f"Ana: play 1 a: {name}") == []
    [note] = game.view().play.remarks
    assert note.code == "unknown_object" and said in note.message


def test_an_unknown_word_is_said_to_be_ignored():
    game = metal_game()
    play(game, "Ana: play 1 a: zorb banana")
    assert [(note.code, "«zorb»" in note.message) for note in game.view().play.remarks] == [("unknown_word", True)]


def test_the_denial_of_a_negative_trait_is_no_double_negative():
    lore = [{"traits": {"own": {"mute": {"es": "no habla"}}}, "objects": {"zorb": {"es": "el zorb", "no": "mute"}}}]
    judged = fitzit.new_game(["Ana", "Beto"]).registry.judge(
        "zorb", [fitzit.Card("m", "Calla", when="mute and maybe")], lore=lore
    )
    assert judged.reasons["m"] == "habla"
