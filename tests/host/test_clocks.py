"""Challenge windows, deadlines and reminders."""

import shutil
import subprocess
from itertools import takewhile

import pytest

from fitzit import SetupError, Table, events, host_game
from fitzit.host.clock import duration
from support.command import FITZIT
from support.command import fitzit as command
from support.games import numbered_game
from support.post import Host, new
from support.sitting import events_of, run, setup_args

HOUR = 3600


def timed(tmp_path, **setup):
    return Host(tmp_path, given={"deadline": "4h"}, **setup)


def run_out(host, since):
    """Let a deadline pass, with its reminder, and return the time."""
    host.tick(since + 3 * HOUR)
    host.tick(since + 4 * HOUR)
    return since + 4 * HOUR


def test_silence_accepts_after_twelve_hours_and_is_no_miss(tmp_path):
    host = Host(tmp_path)
    host.send("Ana", "jugar a 1: taza", now=HOUR)
    host.send("Caro", "decir: lo pienso", now=5 * HOUR)
    host.tick(13 * HOUR - 1)
    assert host.game.waiting_for == ("Beto", "Caro")
    host.tick(13 * HOUR)
    assert [event.how for event in host.events(events.Accepted)] == ["silence"] * 2
    host.tick(9999 * HOUR)
    assert (host.game.waiting_for, host.events(events.Missed)) == (("Beto",), [])


def test_a_window_that_is_off_never_closes(tmp_path):
    host = Host(tmp_path, given={"window": "off"})
    host.send("Ana", "jugar a 1: taza")
    host.tick(9999 * HOUR)
    assert host.game.phase == "challenge"


def test_a_challenge_that_is_waiting_counts_though_the_host_comes_late(tmp_path):
    host = Host(tmp_path)
    host.send("Ana", "jugar a 1: taza")
    host.send("Beto", "desafiar 2", now=99 * HOUR)
    host.send("Ana", "argumentar: sí", now=99 * HOUR)
    host.send("Caro", "votar sí", now=99 * HOUR)
    host.tick(110 * HOUR)
    assert host.game.waiting_for == ("Beto", "Caro")


def test_a_missed_turn_passes_after_a_reminder(tmp_path):
    host = timed(tmp_path)
    host.tick(3 * HOUR - 1)
    assert "Recordatorio" not in host.view("Ana")
    host.tick(3 * HOUR)
    assert "Recordatorio" in host.view("Ana")
    host.tick(4 * HOUR - 1)
    assert host.game.waiting_for == ("Ana",)
    host.tick(4 * HOUR)
    assert host.game.waiting_for == ("Beto",)


def test_a_host_that_was_away_reminds_first_and_leaves_time_to_act(tmp_path):
    host = timed(tmp_path)
    host.tick(100 * HOUR)
    host.tick(101 * HOUR - 1)
    assert host.game.waiting_for == ("Ana",)
    host.tick(101 * HOUR)
    assert host.game.waiting_for == ("Beto",)


def test_a_missed_argument_vote_and_gift_do_the_least(tmp_path):
    host = timed(tmp_path)
    host.send("Ana", "jugar a b c d 1: taza")
    host.send("Beto", "desafiar 2")
    now = run_out(host, 0)
    assert (host.game.phase, host.game.view().dispute.argument) == ("vote", "")
    now = run_out(host, now)
    assert [(ruled.stays, ruled.votes) for ruled in host.events(events.Ruled)] == [(True, ())]
    host.tick(now := now + 12 * HOUR)
    assert host.game.phase == "gift"
    run_out(host, now)
    assert (host.game.waiting_for, host.events(events.Gave)[0].shares) == (("Beto",), ())


@pytest.mark.parametrize(("moves_once", "winners"), [(False, ("Beto",)), (True, ())])
def test_three_misses_in_a_row_resign_the_side(tmp_path, moves_once, winners):
    host, now = timed(tmp_path, players=("Ana", "Beto")), 0
    for miss in range(3):
        if moves_once and miss == 2:
            host.send("Ana", "pasar", now=now)
            host.send("Beto", "pasar", now=now)
        now = run_out(host, now)
        host.send("Beto", "pasar", now=now)
    assert host.game.winners == winners


def test_any_member_answers_for_a_team_and_all_get_the_view(tmp_path):
    host = timed(tmp_path, players=(), teams={"Rojo": ["Ana", "Beto"], "Azul": ["Caro"]}, first="Rojo")
    host.send("Beto", "jugar a 1: taza")
    assert "taza" in host.view("Ana")
    host.send("Caro", "pasar")
    run_out(host, 0)
    assert [event.side for event in host.events(events.Missed)] == ["Rojo"]


def test_no_clock_runs_while_the_folder_is_out_of_reach(tmp_path):
    (disk := tmp_path / "disco").mkdir()
    host = Host(tmp_path, given={"folder": str(disk / "compartida"), "deadline": "4h"})
    shutil.move(disk, tmp_path / "desenchufado")
    assert host.tick(3 * HOUR) and host.tick(9 * HOUR)
    assert (host.game.waiting_for, disk.exists()) == (("Ana",), False)


def test_the_clock_runs_for_someone_who_plays_at_the_hosts_computer(tmp_path):
    host = timed(tmp_path, seats={"Ana": "stdin"})
    run_out(host, 0)
    assert host.game.waiting_for == ("Beto",)


@pytest.mark.parametrize(
    ("text", "seconds"), [("90s", 90), ("30m", 1800), ("12H", 43200), ("3 d", 259200), ("1,5h", 5400), ("off", None)]
)
def test_lengths_of_time(text, seconds):
    assert duration(text) == seconds


@pytest.mark.parametrize("text", ["", "12", "-1h", "pronto", "999999d"])
def test_bad_lengths_of_time(text):
    with pytest.raises(SetupError):
        duration(text)


def at_keyboard(tmp_path, **clocks):
    return host_game(numbered_game(("Ana", "Beto")), save=tmp_path / "g.fitzit", **clocks)


def test_at_a_keyboard_the_deadline_is_also_the_window_and_each_sitting_starts_it_afresh(tmp_path):
    game = at_keyboard(tmp_path, deadline="4h")
    game.move("Ana", "jugar 1 a: taza")
    for sitting in ((0, 3), (100, 103), (200, 204)):
        assert game.phase == "challenge"
        with Table(game, attended=True) as table:
            for hour in sitting:
                table.tick(hour * HOUR)
    assert game.view().objects == ("taza",)


def test_a_game_at_one_keyboard_is_paused_while_nobody_sits_at_it(tmp_path):
    with Table(at_keyboard(tmp_path, deadline="4h")) as table:
        for hour in (0, 3, 4, 99):
            table.tick(hour * HOUR)
    assert table.game.step == 1


def test_a_silent_pipe_is_reminded_and_loses_its_turn(tmp_path):
    args = [FITZIT, "run", *map(str, setup_args(tmp_path, "Ana,Beto")), "--deadline", "0.2s"]
    with subprocess.Popen(args, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        told = "".join(takewhile(lambda line: "Ana no respondió" not in line, game.stdout))
        game.communicate()
    assert "Tienes hasta" in told and "Recordatorio" in told and game.returncode == 0


def test_the_json_prompt_says_when_and_resume_can_turn_the_clock_off(tmp_path):
    def prompt(done):
        return next(event for event in events_of(done.stdout) if event["event"] == "prompt")

    assert "due" in prompt(run(tmp_path, more=["--json", "--deadline", "1h"]))
    assert "due" in prompt(command("resume", tmp_path / "g.fitzit", "--json"))
    assert "due" not in prompt(command("resume", tmp_path / "g.fitzit", "--json", "--deadline", "off"))


def test_a_file_that_goes_round_has_no_clock_and_says_so(tmp_path, own_home):
    assert "--deadline" in new(tmp_path, "--deadline", "3d")[1].stderr
    assert not (own_home / "hosted").exists()
