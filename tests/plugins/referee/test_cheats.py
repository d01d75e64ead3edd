import pytest

from support.cheats import CHEATS, wins

GAMES = 10


@pytest.mark.parametrize("cheat", CHEATS)
def test_a_cheat_seldom_beats_the_normal_bot(cheat):
    assert sum(wins(cheat, seed) for seed in range(GAMES)) <= CHEATS[cheat][2] * GAMES


def test_nor_does_nonsense_win_where_the_bots_vote():
    assert sum(wins("nonsense", seed, bots=2) for seed in range(GAMES)) <= 1
