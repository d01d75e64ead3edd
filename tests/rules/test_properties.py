"""What must hold in every game, checked over seeded random ones."""

import re
from collections import Counter
from random import Random

import pytest

import fitzit
from fitzit.moves import Play
from support.games import numbered_game, state_of
from support.random_play import attempts, sensible_move

NAMES = ["Ana", "Beto", "Caro", "Dani", "Eva", "Fran"]
CODES = {
    "unreadable", "wrong_phase", "not_your_turn", "no_such_card", "ambiguous_direction", "interferes",
    "repeated_object", "box_short", "bad_challenge", "bad_gift",
}  # fmt: skip

seeds = pytest.mark.parametrize("seed", range(20))


def random_game(seed, **setup):
    chance = Random(seed)
    rules = {"pile": chance.choice([5, 8, 15]), "bridging": chance.random() < 0.7, "stack_gifts": chance.random() < 0.5}
    game = numbered_game(NAMES[: 2 + seed % 5], chance.choice([62, 100]), rules, shuffle=True, seed=seed, **setup)
    return game, attempts(game, chance, hold=seed % 2 == 1)


def everything(game):
    views = [game.view(name) for name in game.seats]
    return game.reveal(), [(fitzit.view_json(view), view.held, view.handed_back, view.history) for view in views]


@seeds
def test_no_card_is_made_or_lost(seed):
    game, moves = random_game(seed)
    for _ in moves:
        state = state_of(game)
        held = [card for hand, pile in game.reveal().values() for card in hand + pile]
        assert Counter([*held, *state.box, *state.out, *(placed.card for placed in state.grid)]) == Counter(
            game.deck.cards
        )
        assert len({(placed.x, placed.y) for placed in state.grid}) == len(state.grid)


@seeds
def test_a_refused_move_changes_nothing(seed, tmp_path):
    game, moves = random_game(seed, save=tmp_path / "game.fitzit")
    before = everything(game), game.path.stat().st_size
    for _, refusal in moves:
        after = everything(game), game.path.stat().st_size
        if refusal:
            assert after == before
            assert refusal.code in CODES
        before = after


@seeds
def test_a_reloaded_journal_gives_the_same_state(seed, tmp_path):
    game, moves = random_game(seed, save=tmp_path / "game.fitzit")
    for count, _ in enumerate(moves):
        if count % 25 == 0 or game.over:
            assert state_of(fitzit.open_game(game.path)) == state_of(game)


@seeds
def test_no_view_or_refusal_holds_a_card_that_its_side_may_not_see(seed):
    game, moves = random_game(seed)
    laid = set()
    for count, (_, refusal) in enumerate(moves):
        # A play can be laid and taken back within one move, and everyone has seen it.
        plays = [event for event in game.view().history if isinstance(event, fitzit.events.Played)]
        laid |= {placed.card.id for placed in [*game.view().grid, *(p for play in plays for p in play.line.cards)]}
        assert {f"c{int(n):03}" for n in re.findall(r"número (\d+)", str(refusal))} <= laid
        for side in [None, *game.reveal()] if count % 10 == 0 else ():
            own = {card.id for card in game.reveal()[side][0]} if side else set()
            assert set(re.findall(r"'(c\d{3})'", repr(game.view(side)))) <= laid | own


@seeds
def test_someone_is_always_being_asked_and_the_game_can_end(seed):
    game, moves = random_game(seed)
    for _ in moves:
        assert bool(game.waiting_for) != game.over
    chance = Random(seed)
    while not game.over:
        game.move(game.waiting_for[0], sensible_move(game.view(game.waiting_for[0]), chance))
    assert game.winners


@pytest.mark.parametrize("bridging", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_openings_are_exactly_the_legal_plays(seed, bridging):
    game, chance = numbered_game(NAMES[:2], rules={"pile": 60, "bridging": bridging}), Random(seed)
    while len(game.view().grid) < 30 or game.phase != "play":
        game.move(game.waiting_for[0], sensible_move(game.view(game.waiting_for[0]), chance))
    view = game.view(game.waiting_for[0])
    offered = {(one.anchor, one.direction, before, after) for one in view.openings for before, after, _ in one.ways()}
    legal = {
        (run[0].number, direction, before, total - before)
        for direction, run in view.grid.runs()
        for total in range(1, 6)
        for before in range(total + 1)
        if game.allows(view.side, Play((*"abcde"[:before], run[0].number, *"abcde"[before:total]), "nuevo", direction))
    }
    assert offered == legal
