"""What mail makes of an undo, a pause and its players' time zones."""

import pytest

from support.command import fitzit as command
from support.mail import Host

DATE = "Fri, 10 Jul 2020 12:00:00 "


def test_everyone_gets_one_message_of_an_undo_and_only_a_reply_to_that_one_counts(host):
    host.say("Ana", "descartar a b")
    counts = host.counts()
    command("undo", host.path, "--yes")
    assert host.tick().counts() == [count + 1 for count in counts]
    assert all("anulado una jugada (Ana descarta 2 cartas)" in host.last(name) for name in host.game.seats)
    assert "antes de que el anfitrión anulara" in host.say("Ana", "descartar a b", to=0).last("Ana")
    assert host.say("Ana", "descartar c").game.waiting_for == ("Beto",)


def test_a_pause_takes_one_message_at_each_end_and_no_reminder(tmp_path, maildirs, later):
    host = Host(tmp_path / "game.fitzit", maildirs, options={"deadline": "1d"}).tick()
    command("pause", host.path, "--for", "2w")
    later(13 * 86400)
    assert host.tick().tick().counts() == [2, 2, 2] and "en pausa" in host.last("Caro")
    later(2 * 86400)
    assert host.tick().tick().counts() == [3, 3, 3] and "Se acabó la pausa" in host.last("Caro")
    assert "Tienes hasta el" in host.last("Ana")


@pytest.mark.parametrize(
    ("given", "date", "shown"),
    [
        ({}, DATE + "+0545", "(UTC+5:45)"),
        ({}, DATE + "-0930", "(UTC-9:30)"),
        ({"zone:": "UTC+1"}, DATE + "-0930", "(UTC-9:30)"),
        ({"zone:Ana": "UTC+1"}, DATE + "-0930", "(UTC+1)"),
        ({"zone:": "UTC+1"}, DATE + "+0000", "(UTC+1)"),
        ({}, DATE + "+2300", "(hora del anfitrión"),
        ({}, "ayer", "(hora del anfitrión"),
    ],
)
def test_a_zone_is_learnt_from_a_reply_unless_the_host_gave_that_player_one(tmp_path, maildirs, given, date, shown):
    host = Host(tmp_path / "game.fitzit", maildirs, options={"deadline": "3d", **given}).tick()
    assert shown in host.say("Ana", "decir: hola", Date=date).last("Ana")
