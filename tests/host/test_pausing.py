"""A table's holiday."""

import json
from datetime import datetime

import pytest

from fitzit import Pause, SetupError, events, speaking
from fitzit.host.pausing import end_of, set_pause
from support.command import fitzit as command
from support.post import Host, new
from support.schemas import check_against

HOUR = 3600
NOW = datetime(2030, 7, 10, 12).timestamp()


def test_no_clock_runs_and_then_each_has_their_whole_time_again(tmp_path):
    host = Host(tmp_path, given={"deadline": "4h"})
    host.tick(3 * HOUR)
    set_pause(host.game, Pause(100 * HOUR))
    for hour in (4, 50, 99):
        host.tick(hour * HOUR)
        assert all("en pausa hasta el" in host.view(name) for name in host.game.seats)
        assert "Recordatorio" not in host.view("Ana") and "Tienes hasta" not in host.view("Ana")
    host.tick(200 * HOUR)
    assert all("Se acabó la pausa" in host.view(name) for name in host.game.seats)
    host.tick(203 * HOUR)
    host.tick(204 * HOUR - 1)
    assert host.events(events.Missed) == []
    host.tick(204 * HOUR)
    assert host.game.waiting_for == ("Beto",)


def test_moves_count_in_a_pause_and_silence_does_not(tmp_path):
    host = Host(tmp_path)
    set_pause(host.game, Pause())
    assert "hasta nuevo aviso" in host.send("Ana", "jugar a 1: taza")
    host.tick(9999 * HOUR)
    assert (host.game.phase, host.game.waiting_for) == ("challenge", ("Beto", "Caro"))


def test_games_and_show_tell_of_it_until_it_is_ended(tmp_path):
    path, _ = new(tmp_path, "--folder", tmp_path / "compartida")
    saved, view = path.read_bytes(), tmp_path / "compartida" / "Caro" / "mesa.txt"
    command("pause", path, "--for", "2 semanas")
    assert "en pausa hasta el" in command("games", "--lang", "es", cwd=tmp_path).stdout
    assert "en pausa hasta el" in view.read_text("utf-8")
    (listed,) = check_against("games", json.loads(command("games", "--json", cwd=tmp_path).stdout))["games"]
    assert (datetime.fromisoformat(listed["pause"]["until"]) - datetime.fromisoformat(listed["changed"])).days == 14
    command("pause", path)
    assert check_against("show", json.loads(command("show", path, "--json").stdout))["pause"] == {"until": None}
    command("pause", path, "--end")
    assert "pause" not in json.loads(command("show", path, "--json").stdout)
    assert "Se acabó la pausa" in view.read_text("utf-8") and path.read_bytes() == saved


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--end"], 1, "no está en pausa"),
        (["--end", "--for", "3d"], 2, "solo una"),
        (["--for", "2s"], 2, "semanas"),
        (["--for", "off"], 2, "semanas"),
        (["--until", "2001-01-01"], 2, "ya pasó"),
        (["--until", "31/2"], 2, "no es una fecha"),
        (["--until", "9999-12-31"], 2, "«9999-12-31»"),
    ],
)
def test_a_bad_request_names_its_cause(tmp_path, options, status, cause):
    assert cause in command("pause", Host(tmp_path).path, *options, status=status).stderr


def test_a_game_with_no_clocks_needs_no_pause(tmp_path):
    assert "ni relojes" in command("pause", new(tmp_path)[0], status=1).stderr


@pytest.mark.parametrize(
    ("date", "end"),
    [
        ("2030-08-20", (2030, 8, 20, 23, 59)),
        ("20/8 18:00", (2030, 8, 20, 18, 0)),
        ("10/7", (2030, 7, 10, 23, 59)),
        ("7/1", (2031, 1, 7, 23, 59)),
    ],
)
def test_a_day_counts_whole_and_one_with_no_year_is_the_next(date, end):
    with speaking("es"):
        assert end_of(date, NOW) == datetime(*end).timestamp()


def test_a_date_that_english_reads_two_ways_is_refused():
    with speaking("en"), pytest.raises(SetupError, match="2030-07-24"):
        end_of("8/9", NOW)
