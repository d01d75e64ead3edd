"""Times on each player's own clock."""

from datetime import UTC, datetime

import pytest

from fitzit import speaking
from fitzit.words.times import time_text
from support.command import fitzit as command
from support.post import Host, new

NOON = datetime(2020, 7, 10, 12, tzinfo=UTC).timestamp()


def test_each_seat_reads_one_deadline_on_its_own_clock(tmp_path):
    host = Host(tmp_path, given={"zone:": "europe/madrid", "zone:caro": "Asia/Kolkata"})
    host.send("Ana", "jugar a 1: taza", now=NOON)
    assert "antes del sábado 11 de julio de 2020, 02:00, aceptas" in host.view("Beto")
    assert "antes del sábado 11 de julio de 2020, 05:30, aceptas" in host.view("Caro")


@pytest.mark.parametrize(
    ("zone", "days", "text"),
    [
        ("Europe/Madrid", 0, "Friday 10 July 2020, 14:00"),
        ("Europe/Madrid", 153, "Thursday 10 December 2020, 13:00"),
        ("UTC-3:30", 0, "Friday 10 July 2020, 08:30 (UTC-3:30)"),
    ],
)
def test_a_name_follows_daylight_saving_and_an_offset_is_shown(zone, days, text):
    with speaking("en"):
        assert time_text(NOON + days * 86400, zone) == text


@pytest.mark.parametrize("zone", ["", "Marte/Olimpo", "../zona", "America", "UTC+99"])
def test_with_no_zone_that_can_be_used_the_time_is_marked_as_the_hosts(zone):
    with speaking("en"):
        assert "(the host's time, UTC" in time_text(NOON, zone)


def test_seat_gives_and_removes_a_zone_and_the_player_is_told_afresh(tmp_path):
    path, _ = new(tmp_path, "--folder", tmp_path / "compartida", "--deadline", "3d", "--zone", "Beto=America/Lima")
    view = tmp_path / "compartida" / "Ana" / "mesa.txt"
    listed = command("seat", path, "--zone", "ana=-06:00").stdout
    assert listed.splitlines() == ["Ana: file (UTC-6)", "Beto: file (America/Lima)", "Caro: file"]
    assert "(UTC-6)" in view.read_text("utf-8")
    command("seat", path, "--zone", "Ana=off")
    assert "hora del anfitrión" in view.read_text("utf-8")


@pytest.mark.parametrize(("zone", "cause"), [("Ana=Bogotá", "America/Bogota"), ("Ana=", "UTC-6"), ("Zoe=UTC", "Zoe")])
def test_a_bad_zone_names_its_cause_and_leaves_no_game(tmp_path, zone, cause):
    path, done = new(tmp_path, "--folder", tmp_path / "compartida", "--zone", zone, status=2)
    assert cause in done.stderr and not path.exists()
