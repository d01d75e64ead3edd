"""One test or more for each of the 31 rules. In a numbered game Ana holds c001-c005 and the grid starts with c046."""

import re
from pathlib import Path

import pytest

import fitzit
from support.games import numbered_deck, numbered_game, play

ACCEPT = ("Beto: accept", "Caro: accept")
PASS = ("Beto: pass", "Caro: pass")
FOUR = ("Ana", "Beto", "Caro", "Dani")


def ids(cards):
    return [int(card.id[1:]) for card in cards]


def hand(game, side="Ana"):
    return ids(game.reveal()[side][0])


def pile(game, side="Ana"):
    return ids(game.reveal()[side][1])


def cells(game):
    return {placed.number: (placed.x, placed.y) for placed in game.view().grid}


def after(*lines, **setup):
    game = numbered_game(**setup)
    assert play(game, *lines) == []
    return game


def turn(move):
    """Ana's play, accepted, and round to Ana again."""
    return (f"Ana: {move}", *ACCEPT, *PASS)


def test_every_rule_has_a_test():
    named = {int(number) for number in re.findall(r"def test_rule_(\d+)", Path(__file__).read_text(encoding="utf-8"))}
    assert named == set(range(1, 32))


def test_rule_01_the_base_pack_is_shuffled_into_the_box():
    one, same, other = (fitzit.new_game(["Ana", "Beto"], seed=seed) for seed in (1, 1, 2))
    assert len(one.deck.cards) == 265
    assert one.reveal() == same.reveal() != other.reveal()


@pytest.mark.parametrize(
    ("players", "sides"), [(2, 2), (4, 4), (5, 4), (6, 3), (7, 4), (8, 4), (9, 3), (10, 4), (12, 4)]
)
def test_rule_02_many_players_are_dealt_into_teams(players, sides):
    game = numbered_game([f"P{n}" for n in range(players)])
    assert [team.members for team in game.setup.teams] == [
        tuple(f"P{n}" for n in range(first, players, sides)) for first in range(sides)
    ]


def test_rule_02_any_member_speaks_for_a_team():
    game = numbered_game((), teams={"Sol": ["Ana", "Beto"], "Luna": ["Caro", "Dani"]}, first="Beto")
    assert game.view("Ana").hand == game.view("Beto").hand
    assert play(game, "Beto: play 1 a: taza", "Dani: accept", "Caro: pass") == []
    assert game.waiting_for == ("Sol",)


def test_rule_03_a_side_takes_a_pile_and_draws_five():
    assert (hand(after(), "Beto"), pile(after(), "Beto")) == ([*range(16, 21)], [*range(21, 31)])
    assert len(pile(after(rules={"pile": 20}))) == 15


def test_rule_04_one_card_starts_the_grid():
    assert [(placed.number, placed.card.id) for placed in after().view().grid] == [(1, "c046")]


def test_rule_05_the_table_or_the_seed_picks_who_starts_and_play_goes_round():
    assert after("Caro: pass", first="Caro").waiting_for == ("Ana",)
    assert {numbered_game(first=None, seed=seed).waiting_for[0] for seed in range(30)} == {"Ana", "Beto", "Caro"}


def test_rule_06_a_pass_changes_no_card():
    game = after("Ana: pass")
    assert (hand(game), game.view().box, game.waiting_for) == ([1, 2, 3, 4, 5], 219, ("Beto",))


def test_rule_07_a_discard_draws_as_many_from_the_box_and_no_more_than_it_holds():
    assert hand(after("Ana: discard b d")) == [1, 3, 5, 47, 48]
    assert play(numbered_game(cards=47), "Ana: discard a b", "Ana: discard a") == ["box_short"]


def test_rule_08_a_play_is_challenged_before_its_gift():
    game = after("Ana: play 1 a b c d: taza")
    assert play(game, "Ana: give none", *ACCEPT) == ["wrong_phase"]
    assert game.phase == "gift"


def test_rule_09_the_hand_is_refilled_while_the_pile_lasts():
    assert hand(after(*turn("play 1 a c: taza"))) == [2, 4, 5, 6, 7]
    assert hand(after(*turn("play 1 a c: taza"), rules={"pile": 6})) == [2, 4, 5, 6]


def test_rule_10_cards_fill_the_nearest_cells_on_both_sides():
    game = after(*turn("play a 1 b: taza"), "Ana: play a 1 b across: mesa")
    assert cells(game) == {4: (-2, 0), 2: (-1, 0), 1: (0, 0), 3: (1, 0), 5: (2, 0)}


def test_rule_11_the_line_is_the_whole_run():
    game = after(*turn("play a 1 b: taza"), "Ana: play 1 a across: mesa")
    assert [placed.number for placed in game.view().play.line.cards] == [2, 1, 3, 4]


def test_rule_12_no_new_card_has_a_neighbour_at_its_side():
    game = after(*turn("play 1 a: taza"), *turn("play a 2 down: mesa"))
    assert play(game, "Ana: play a 1 down: silla", "Ana: play 1 a down: silla") == ["interferes"]


@pytest.mark.parametrize(("bridging", "refused"), [(True, []), (False, ["interferes"])])
def test_rule_13_a_line_may_reach_another_card(bridging, refused):
    turns = (*turn("play 1 a b: taza"), *turn("play 1 a b down: mesa"), *turn("play 3 a b down: silla"))
    assert play(after(*turns, rules={"bridging": bridging}), "Ana: play 5 a across: puerta") == refused


def test_rule_14_an_idea_is_no_object():
    assert play(numbered_game(rules={"referee": "on"}), "Ana: play 1 a: justicia") == ["not_tangible"]


def test_rule_15_no_object_is_named_twice_even_by_its_own_side():
    game = after(*turn("play 1 a: Camión"))
    assert play(game, "Ana: play 2 a across: los  camiones") == ["repeated_object"]


def test_rule_16_nor_is_a_close_relative():
    game = after(*turn("play 1 a: jarra de agua"), rules={"referee": "on"})
    names = ["jarra de agua naranja", "botella de agua", "cantimplora"]
    assert play(game, *(f"Ana: play 2 a across: {name}" for name in names)) == ["related_object"] * 3


def test_rule_17_insisting_overrules_a_doubt_but_not_a_repeat():
    game = after(*turn("play 1 a: jarra"), rules={"referee": "on"})
    assert play(game, "Ana: insist 2 a across: jarras", "Ana: insist 2 a across: justicia") == ["repeated_object"]
    assert [remark.code for remark in game.view("Beto").play.remarks] == ["not_tangible"]
    assert play(numbered_game(), "Ana: play 1 a: justicia") == []
    assert play(numbered_game(rules={"referee": "on"}), "Ana: play 1 a: zorglub") == []


def test_rule_18_each_card_is_challenged_once_and_a_side_goes_on_until_it_accepts():
    game = after("Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: argue: sí", "Caro: vote yes")
    lines = ("Caro: challenge 2", "Beto: challenge 9", "Caro: accept", "Caro: challenge 3", "Beto: challenge 3")
    assert play(game, *lines) == ["bad_challenge", "bad_challenge", "not_your_turn"]


def test_rule_19_conceding_loses_the_vote():
    assert pile(after("Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: concede"))[-1] == 1


def test_rule_20_the_others_vote_in_secret():
    game = after("Ana: play 1 a: taza", "Caro: challenge 2", "Ana: argue: sí", players=FOUR)
    assert game.waiting_for == ("Beto", "Dani")
    assert game.move("Beto", "vote no") == [fitzit.events.Voted("Beto", None)]
    assert game.move("Dani", "vote yes")[1].votes == (("Beto", False), ("Dani", True))


@pytest.mark.parametrize(("votes", "stays"), [("no no", False), ("no yes", True), ("yes yes", True)])
def test_rule_21_only_a_majority_of_no_upholds_a_challenge(votes, stays):
    ballots = [f"{side}: vote {vote}" for side, vote in zip(FOUR[2:], votes.split(), strict=True)]
    game = after("Ana: play 1 a b: taza", "Beto: challenge 2", "Ana: argue: sí", *ballots, players=FOUR)
    assert (2 in cells(game)) == stays


@pytest.mark.parametrize(
    ("referee", "name", "stays"), [("on", "pan", False), ("on", "zorglub", True), ("off", "pan", True)]
)
def test_rule_21_with_nobody_to_vote_a_sure_referee_does(referee, name, stays):
    deck = fitzit.Deck(tuple(fitzit.Card(f"c{n}", f"Metal {n}", when="metal") for n in range(40)))
    game = fitzit.new_game(["Ana", "Beto"], packs=deck, first="Ana", rules={"referee": referee})
    assert play(game, f"Ana: play 1 a b: {name}", "Beto: challenge 2", "Ana: argue: sí") == []
    assert (2 in cells(game)) == stays


def test_rule_22_a_failed_card_goes_under_the_pile_and_the_rest_close_up():
    game = after("Ana: play a b 1 c: taza", "Beto: challenge 3", "Ana: concede")
    assert (cells(game), pile(game)[-1]) == ({2: (-1, 0), 1: (0, 0), 4: (1, 0)}, 2)
    assert after("Ana: play 1 a: taza", "Beto: challenge 2", "Ana: concede").waiting_for == ("Beto",)


@pytest.mark.parametrize("target", ["1", "object"])
def test_rule_23_a_failed_old_card_or_object_sends_the_rest_back_to_their_places(target):
    lost = ("Beto: challenge 3", "Ana: concede")
    game = after("Ana: play 1 d b a: taza", *lost, f"Beto: challenge {target}", "Ana: concede")
    assert (hand(game), pile(game)[-1], cells(game)) == ([1, 3, 4, 5, 6], 2, {1: (0, 0)})


def test_rule_24_an_object_whose_cards_all_fail_is_free_again():
    game = after("Ana: play 1 a: taza", "Beto: challenge 2", "Ana: concede", "Beto: play 1 a: taza")
    assert game.view().objects == ()


@pytest.mark.parametrize(("letters", "given"), [("a b c d", [5]), ("a b c d e", [6, 7])])
def test_rule_25_four_cards_give_the_last_of_the_hand_and_five_the_top_two(letters, given):
    game = after(f"Ana: play 1 {letters}: taza", *ACCEPT, f"Ana: give {len(given)} to Beto")
    assert pile(game, "Beto")[10:] == given


def test_rule_26_adding_to_a_run_of_four_gives_as_many():
    game = after(*turn("play 1 a b c: taza"), "Ana: play a 1 b across: mesa", *ACCEPT)
    assert (game.view().allowance.hand, game.view().allowance.pile) == (0, 2)
    assert after(*turn("play 1 a b: taza"), "Ana: play a 1 b across: mesa", *ACCEPT).phase == "play"


@pytest.mark.parametrize(
    ("rules", "gift"), [({}, (1, 4)), ({"stack_gifts": False}, (0, 4)), ({"stack_gifts": False, "pile": 9}, (1, 0))]
)
def test_rule_27_gifts_stack_or_not_and_stop_at_what_the_side_has(rules, gift):
    game = after(*turn("play 1 a b c: taza"), "Ana: play 1 a b c d across: mesa", *ACCEPT, rules=rules)
    assert (game.view().allowance.hand, game.view().allowance.pile) == gift


def test_rule_27_only_cards_that_survive_count():
    assert after("Ana: play 1 a b c d: taza", "Beto: challenge 2", "Ana: concede", *ACCEPT).phase == "play"


def test_rule_28_the_hand_card_goes_first_to_the_first_named():
    game = after(*turn("play 1 a b c: taza"), "Ana: play 1 a b c d across: mesa", *ACCEPT)
    assert play(game, "Ana: give 6 to Beto", "Ana: give 1 to Ana", "Ana: give 2 to Caro, 1 to Beto") == ["bad_gift"] * 2
    assert (pile(game, "Caro")[10:], pile(game, "Beto")[10:]) == ([8, 9], [10])


def test_rule_29_no_cards_wins_once_the_play_has_settled():
    game = after("Ana: play 1 a b c d e: taza", "Beto: accept", rules={"pile": 5})
    assert not game.over
    assert play(game, "Caro: accept", "Beto: pass") == ["wrong_phase"]
    assert (game.winners, game.view().turn) == (("Ana",), 1)


def test_rule_30_two_idle_rounds_with_an_empty_box_end_the_game():
    game = after("Ana: pass", *PASS, *turn("play 1 a: taza"), "Ana: pass", *PASS, cards=46)
    assert not game.over
    game.move("Ana", "pass")
    assert game.winners == ("Ana",)
    assert not after(*(("Ana: pass", *PASS) * 3), cards=47).over


@pytest.mark.parametrize(
    ("lines", "phase", "waiting", "grid"),
    [
        (["Ana: resign"], "play", ("Beto",), 1),
        (["Beto: resign"], "challenge", ("Caro", "Dani"), 2),
        (["Beto: accept", "Caro: accept", "Dani: resign"], "play", ("Beto",), 2),
        (["Beto: challenge 2", "Beto: resign", "Caro: challenge 2"], "argue", ("Ana",), 2),
        (["Beto: challenge 2", "Ana: argue: sí", "Caro: vote no", "Dani: resign"], "play", ("Beto",), 1),
        (
            ["Beto: challenge 2", "Ana: argue: sí", "Caro: vote yes", "Caro: resign", "Dani: vote no"],
            "play",
            ("Beto",),
            1,
        ),
        (["Beto: resign", "Caro: resign", "Dani: resign"], "over", (), 2),
    ],
)
def test_rule_31_nobody_waits_for_a_side_that_resigned(lines, phase, waiting, grid):
    game = after("Ana: play 1 a: taza", *lines, players=FOUR)
    assert (game.phase, game.waiting_for, len(cells(game))) == (phase, waiting, grid)


def test_rule_31_a_member_only_leaves_the_team_unless_it_is_the_last():
    game = fitzit.new_game(["Caro"], teams={"Sol": ["Ana", "Beto"]}, packs=numbered_deck(), first="Sol")
    assert play(game, "Ana: resign", "Ana: pass", "Beto: pass") == ["not_your_turn"]
    game.move("Beto", "resign")
    assert (game.winners, game.reveal()["Sol"]) == (("Caro",), ((), ()))


def test_undo_takes_back_only_an_unanswered_play():
    game = after("Ana: play d 1 b: taza", "Ana: undo")
    assert (hand(game), game.waiting_for, game.view().turn) == ([1, 2, 3, 4, 5], ("Ana",), 1)
    assert play(game, "Ana: play 1 a: taza", "Beto: undo", "Beto: accept", "Ana: undo") == [
        "not_your_turn",
        "wrong_phase",
    ]
    assert set(cells(game)) == {1, 4}


@pytest.mark.parametrize(
    ("move", "refused"),
    [
        ("play a 2 1 3 b: mesa", []),
        ("play 1 a: mesa", ["ambiguous_direction"]),
        ("play 2 a 3: mesa", ["unreadable"]),
        ("play 9 a across: mesa", ["no_such_card"]),
        ("play 1 a a across: mesa", ["no_such_card"]),
        ("play 1 f across: mesa", ["no_such_card"]),
    ],
)
def test_a_direction_is_never_guessed_and_cards_must_be_there(move, refused):
    assert play(after(*turn("play a 1 b: taza")), f"Ana: {move}") == refused
