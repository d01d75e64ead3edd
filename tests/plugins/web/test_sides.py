"""Dealing a room into tables, and a table into sides."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fitzit import speaking
from fitzit_plugins.web.party.door import MOST_GUESTS
from fitzit_plugins.web.party.sides import dealt_round, form_sides, table_count
from support.games import numbered_game


@pytest.mark.parametrize(
    ("people", "size", "tables"), [(0, None, 1), (12, None, 1), (13, None, 4), (40, None, 10), (40, 0, 1), (5, 2, 2)]
)
def test_a_room_is_split_only_if_it_is_large_or_the_host_says_so(people, size, tables):
    assert table_count(people, size) == tables


def test_tables_are_even_and_nobody_is_left_alone_at_one():
    for people in range(2, MOST_GUESTS + 1):
        for size in (None, *range(2, 13)):
            tables = dealt_round(range(people), table_count(people, size))
            sizes = sorted(map(len, tables))
            assert sorted(person for table in tables for person in table) == list(range(people))
            assert max(2, sizes[-1] - 1) <= sizes[0] and sizes[-1] <= max(3, size or 12)


@pytest.mark.parametrize(
    ("picks", "bots", "sides"),
    [
        ("-", 0, "a Tuerca"), ("--", 1, "a b Tuerca"), ("-----", 0, "Red=ae b c d"), ("00", 0, "Red=ab Tuerca"),
        ("------", 0, "Red=ad Blue=be Green=cf"), ("33-", 0, "c Yellow=ab"), ("0123", 2, "a b c d"),
        ("---", 3, "Red=abc Tuerca Canela Pipo"),
    ],
)  # fmt: skip
def test_people_play_alone_while_there_are_sides_enough(picks, bots, sides):
    picked = {name: None if pick == "-" else int(pick) for name, pick in zip("abcdef", picks, strict=False)}
    with speaking("en"):
        formed, _bots = form_sides(picked, bots)
    assert " ".join(side if team == [side] else f"{side}={''.join(team)}" for side, team in formed.items()) == sides


NAMES = st.sampled_from(["rojo", "Rojo 2", "Azúl", "bot1", "Canela", *(f"P{n}" for n in range(MOST_GUESTS - 5))])


@given(st.dictionaries(NAMES, st.none() | st.integers(0, 3), min_size=1), st.integers(0, 3))
def test_any_picks_make_a_game_that_keeps_them(picks, bots):
    sides, added = form_sides(picks, bots)
    game = numbered_game((), teams=sides)
    assert sorted(game.seats) == sorted([*picks, *added])
    chosen = {(team, game.find(name)[1]) for name, team in picks.items() if team is not None}
    assert len(chosen) == len(dict(chosen)) == len({side for _team, side in chosen})


def test_a_full_room_can_play_at_one_table():
    sides, _bots = form_sides(dict.fromkeys(f"P{n}" for n in range(MOST_GUESTS)), 0)
    assert len(numbered_game((), teams=sides).seats) == MOST_GUESTS
