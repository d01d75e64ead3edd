"""The same bytes a second time: brought back by a sync service, or saved again by the player."""

import os

import pytest

from fitzit_plugins.folder import repeats
from support.post import Host

SECOND = 10**9
SAVED = 1_700_000_001 * SECOND + 123_456_789
ASKED = "puede haber vuelto solo"


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path, players=("Ana", "Beto"))
    save(host, SAVED)
    return host


def save(host, time, text="descartar a", name="jugada.txt"):
    os.utime(host.drop("Ana", text, name), ns=(time, time))
    assert host.tick() == []


def turn_after_betos(host):
    host.send("Beto", "descartar a")
    return host.game.view().turn


@pytest.mark.parametrize("unit", [100, 1000, 10**6, 10**7, SECOND, 2 * SECOND])
@pytest.mark.parametrize("up", [0, 1])
def test_a_rounded_time_is_passed_over_in_silence(host, unit, up):
    turn_after_betos(host)
    save(host, (SAVED // unit + up) * unit)
    assert host.game.view().turn == 3 and ASKED not in host.view("Ana") and "jugada.txt" not in host.files("Ana")


@pytest.mark.parametrize("time", [0, SAVED - 3600 * SECOND, SAVED + 5 * SECOND + 7, SAVED + 9999 * SECOND])
def test_with_nothing_new_to_answer_the_player_is_asked_however_often_it_comes(host, time):
    for again in (time, time, time + 60 * SECOND):
        save(host, again)
    assert ASKED in host.view("Ana") and turn_after_betos(host) == 3


def test_doing_as_the_view_says_makes_the_move(host):
    turn_after_betos(host)
    save(host, 0)
    save(host, 9 * SECOND, "descartar a\n")
    assert host.game.view().turn == 4


@pytest.mark.parametrize(
    ("time", "name"),
    [
        (SAVED + 600 * SECOND, "jugada.txt"),
        (SAVED - 600 * SECOND, "jugada.txt"),
        (1_700_009_000 * SECOND, "jugada.txt"),
        (SAVED + 9000 * SECOND, "jugada.sync-conflict-20260101-120000-ABCDEFG.txt"),
    ],
    ids=["before the question", "before the first", "in whole seconds", "a conflict"],
)
def test_a_rewritten_time_answers_no_later_question_but_saving_again_does(host, monkeypatch, time, name):
    an_hour_on = repeats.time_ns() + 3600 * SECOND
    monkeypatch.setattr(repeats, "time_ns", lambda: an_hour_on)
    turn_after_betos(host)
    save(host, time, name=name)
    assert ASKED in host.view("Ana") and host.game.view().turn == 3
    save(host, time + 60 * SECOND)
    assert host.game.view().turn == 4


def test_the_same_file_saved_for_each_turn_is_made_each_time(host):
    for n in range(1, 4):
        turn_after_betos(host)
        save(host, SAVED + n * (3600 * SECOND + 1))
        assert host.game.view().turn == 2 + 2 * n
