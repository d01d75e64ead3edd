"""Rules 32 to 34 in a game."""

import json

import pytest

import fitzit
from fitzit import Card, Deck, Screen, SetupError, events, new_game
from support.command import fitzit as command
from support.games import play
from support.schemas import check_against


def game_of(*hand, anchor="maybe", players=("Ana", "Beto"), **setup):
    """Ana starts with cards of these scripts, and every other card is the anchor's."""
    scripts = [*hand, *[anchor] * (70 - len(hand))]
    deck = Deck(tuple(Card(f"c{n}", f"Card {n}", when=when) for n, when in enumerate(scripts)), "en")
    return new_game(players, packs=deck, first="Ana", shuffle=False, **setup)


def dispute(game, number, argument="it does"):
    assert play(game, f"Beto: challenge {number}", f"Ana: argue: {argument}") == []
    return [event for event in game.view().history if isinstance(event, events.Ruled)][-1]


def words(game):
    return [side.words for side in game.view().sides]


@pytest.mark.parametrize(
    ("name", "script", "stays", "left", "said"),
    [
        ("spoon", "metal", True, 3, "The referee finds it reasonable (it is made of metal)."),
        ("spoon", "maybe", True, 3, "The referee finds it reasonable (it is a matter of opinion)."),
        ("spoon", "alive", False, 3, "The referee finds it impossible."),
        ("spoon", "seldom", True, 2, "It is doubtful (that is not usually so), but Ana gives their word."),
        (
            "zorblax",
            "metal",
            True,
            2,
            "It is doubtful (the referee does not know this object), but Ana gives their word.",
        ),
        ("zorblax", None, True, 3, "The referee cannot tell (this card has no script), so it is a tie."),
    ],
)
def test_rules_32_and_34(name, script, stays, left, said):
    game = game_of(script)
    play(game, f"Ana: play 1 a: {name}")
    ruled = dispute(game, 2)
    assert (ruled.stays, ruled.reason, words(game)) == (stays, said, [left, 3])


@pytest.mark.parametrize("allowed", [0, 1, 3])
def test_rule_34_a_doubtful_card_fails_once_the_words_are_spent(allowed):
    game = game_of(*["metal"] * 4, rules={"word": allowed})
    play(game, "Ana: play 1 a b c d: zorblax")
    assert [dispute(game, number).stays for number in (2, 3, 4, 5)] == [n < allowed for n in range(4)]
    assert words(game) == [0, allowed]


def test_rule_34_conceding_spends_none():
    game = game_of("metal")
    play(game, "Ana: play 1 a: zorblax", "Beto: challenge 2", "Ana: concede")
    assert words(game) == [3, 3]


@pytest.mark.parametrize("rules", [{"word": "off"}, {"word": "no"}, {"referee": "off"}])
def test_rule_34_can_be_turned_off_with_the_hearing(rules):
    game = game_of("wood", rules=rules)
    play(game, "Ana: play 1 a: banana")
    assert dispute(game, 2, "it is made of wood").stays == ("referee" in rules)
    assert (words(game), game.view().rules["word"], game.view().words_matter) == ([None, None], "off", False)


def test_a_bad_number_of_words_says_what_it_takes():
    with pytest.raises(SetupError, match="from 0 up, off"):
        game_of(rules={"word": "many"})


def test_rule_33_what_an_argument_adds_holds_for_the_whole_line():
    game = game_of("size < chair", "alive")
    play(game, "Ana: play 1 a b: elephant")
    assert dispute(game, 2, "it is a toy").stays
    assert game.view().play.meant == "elephant (toy)"
    assert not dispute(game, 3).stays


def test_rule_33_it_cannot_undo_a_card_that_has_stood():
    game = game_of("size < chair", "alive")
    play(game, "Ana: play 1 a b: elephant")
    assert dispute(game, 3).stays
    ruled = dispute(game, 2, "it is a toy")
    assert (ruled.stays, ruled.reason) == (False, "As «elephant (toy)» it would not fit «Card 1».")
    assert game.view().play.meant == "elephant"


def test_rule_33_it_holds_under_rules_15_and_16_for_later_plays():
    game = game_of("metal")
    play(game, "Ana: play 1 a: zorblax")
    assert dispute(game, 2, "it is a kind of spoon").stays
    lines = ("Beto: accept", "Beto: play 1 a down: spoons", "Beto: play 1 a down: ladle")
    assert play(game, *lines) == ["repeated_object", "related_object"]
    assert (words(game), game.view().objects) == ([3, 3], ("zorblax",))


@pytest.mark.parametrize("earlier", ["spoon", "ladle"])
def test_rule_33_and_for_earlier_ones(earlier):
    game = game_of("metal")
    play(game, "Ana: pass", f"Beto: play 1 a: {earlier}", "Ana: accept", "Ana: play 1 a down: zorblax")
    ruled = dispute(game, 3, "it is a spoon")
    assert (ruled.stays, f"«{earlier}»" in ruled.reason, words(game)) == (False, True, [3, 3])


@pytest.mark.parametrize("vote", ["yes", "no"])
def test_peoples_votes_are_never_overruled_and_spend_no_word(vote):
    game = game_of("metal", players=("Ana", "Beto", "Caro"))
    play(game, "Ana: play 1 a: zorblax", "Beto: challenge 2", "Ana: argue: it is a spoon", f"Caro: vote {vote}")
    [ruled] = [event for event in game.view().history if isinstance(event, events.Ruled)]
    assert (ruled.stays, words(game), game.view().words_matter) == (vote == "yes", [3, 3, 3], False)


@pytest.mark.parametrize("format", ["terminal", "linear", "text", "html"])
def test_every_screen_shows_the_words_left(format):
    game = game_of("metal")
    play(game, "Ana: play 1 a: zorblax")
    dispute(game, 2)
    with fitzit.speaking("en"):
        drawn = game.registry.render(game.view("Beto"), Screen(format))
    assert "2 words" in drawn and "3 words" in drawn


@pytest.mark.parametrize("format", ["terminal", "linear", "text", "html"])
def test_whoever_must_argue_is_told_what_the_referee_listens_for(format):
    game = game_of("metal")
    play(game, "Ana: play 1 a: zorblax", "Beto: challenge 2")
    assert "dar tu palabra" in " ".join(game.registry.render(game.view("Ana"), Screen(format)).split())


def test_words_and_what_was_heard_are_saved_shown_and_verified(tmp_path):
    game = game_of("seldom", "wood", save=tmp_path / "g.fitzit")
    play(game, "Ana: play 1 a b: banana")
    assert dispute(game, 3, "it is a wooden one").stays and dispute(game, 2).stays
    assert fitzit.open_game(game.path).view().play == game.view().play
    shown = check_against("show", json.loads(command("show", game.path, "--json").stdout))
    assert ([side["words"] for side in shown["sides"]], shown["play"]["heard"]) == ([2, 3], "banana (wooden)")
    told = [event for event in game.view().history if isinstance(event, events.Heard | events.WordSpent)]
    assert [fitzit.narrate(event) for event in told] == [
        "Desde ahora es «banana (wooden)», para toda la línea.",
        "A Ana le quedan 2 palabras.",
    ]
    command("verify", game.path)
