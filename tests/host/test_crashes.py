"""Nothing lost and nothing twice: kills, races, torn records and full disks."""

import os
import signal
import subprocess
import sys
from itertools import count
from random import Random

import pytest

import fitzit
from fitzit import events
from fitzit.cli.main import run
from fitzit.game.verifying import verify
from support.command import FITZIT
from support.command import fitzit as command
from support.post import Host, new, snapshot, standing

needs_unix = pytest.mark.skipif(os.name != "posix", reason="it forks, and limits the size of files")


def killed_at(write, args, journal, chance):
    """Run a command, and kill it at its nth change to the disk. False if it ended before that."""
    if not (child := os.fork()):
        try:
            writes, fsync, whole = count(1), os.fsync, [0]

            def step():
                if next(writes) == write:
                    os.kill(os.getpid(), signal.SIGKILL)

            def audit(event, details):
                if event == "open" and details[0] == str(journal):
                    whole[0] = journal.stat().st_size
                if event in ("os.rename", "os.remove", "os.truncate") or (event == "open" and details[2] & os.O_CREAT):
                    step()

            def sync(descriptor):
                if os.path.samestat(os.fstat(descriptor), journal.stat()) and next(writes) == write:
                    os.ftruncate(descriptor, chance.randrange(whole[0] + 1, journal.stat().st_size - 1))
                    os.kill(os.getpid(), signal.SIGKILL)
                fsync(descriptor)
                step()

            os.fsync = sync
            sys.addaudithook(audit)
            os._exit(run([str(arg) for arg in args]))
        finally:
            os._exit(99)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


@needs_unix
def test_a_kill_at_every_write_of_tick_leaves_each_move_made_once(tmp_path):
    chance = Random(4)
    for write in count(1):
        host = Host(tmp_path / str(write), cards=50)
        host.drop("Ana", "jugar a b c d 1: taza\ndar 1 a Caro\ndecir: uno")
        host.drop("Beto", host.view("Beto") + "decir: dos", "mesa.txt")
        host.drop("Beto", "descartar a")
        host.drop("Caro", "votar sí", "error.txt")
        host.drop("Caro", "aceptar\ndecir: tres")
        killed = killed_at(write, ["tick", host.path], host.path, chance)
        assert host.said == ["uno", "dos", "tres"][: len(host.said)]
        assert host.tick() == []
        assert host.said == ["uno", "dos", "tres"]
        assert [side.cards for side in host.game.view().sides] == [10, 15, 16]
        assert (host.game.waiting_for, verify(host.path).moves) == (("Caro",), 7)
        for name, kept in {"Ana": 1, "Beto": 2, "Caro": 2}.items():
            assert host.files(name) == ["leido", "mesa.html", "mesa.txt"]
            assert len(list((host.shared / name / "leido").iterdir())) == kept
            assert "tres" in host.view(name)
        assert host.view("Caro").count("error.txt") == host.view("Ana").count("«decir: uno»") == 1
        if not killed:
            break
    assert write > 50


@needs_unix
def test_a_kill_at_every_write_of_move_makes_all_of_it_or_none(tmp_path):
    chance, outcomes = Random(5), set()
    for write in count(1):
        host = Host(tmp_path / str(write), cards=50)
        killed = killed_at(write, ["move", host.path, "--as", "Ana", "descartar a", "decir: uno"], host.path, chance)
        outcomes.add(made := (len(host.events(events.Discarded)), len(host.said)))
        host.tick()
        assert verify(host.path).moves == sum(made)
        assert ("uno" in host.view("Beto")) == bool(host.said)
        if not killed:
            break
    assert outcomes == {(0, 0), (1, 1)}


def race(*commands):
    racers = [subprocess.Popen([FITZIT, *map(str, args)], stdout=subprocess.DEVNULL) for args in commands]
    return [racer.wait(timeout=120) for racer in racers]


def test_eight_movers_take_turns(tmp_path):
    path, _ = new(tmp_path)
    statuses = race(*[["move", path, "--as", "Ana", f"decir: {n}", "descartar a"] for n in range(8)])
    history = verify(path).game.view().history
    assert sorted(statuses) == [0] + [1] * 7
    assert sorted(event.text for event in history if isinstance(event, events.Said)) == [*"01234567"]
    assert standing(path)["turn"] == 2


def test_racing_ticks_take_each_file_once(tmp_path):
    host = Host(tmp_path)
    for n in range(6):
        host.drop("Ana", f"decir: {n}", f"{n}.txt")
    assert race(*[["tick", host.path]] * 4) == [0] * 4
    assert host.said == [*"012345"]


def test_a_torn_last_record_is_set_aside_with_a_warning(tmp_path):
    path, _ = new(tmp_path)
    whole = path.read_bytes()
    command("move", path, "--as", "Ana", "descartar a")
    path.write_bytes(torn := path.read_bytes()[:-30])
    assert command("verify", path).stderr
    done = command("move", path, "--as", "Ana", "pasar")
    (aside,) = tmp_path.glob("*.torn-*")
    assert aside.name in done.stderr
    assert whole + aside.read_bytes() == torn
    assert (verify(path).moves, standing(path)["box"]) == (1, 219)


@pytest.mark.parametrize("args", [["move", "--as", "Caro", "pasar"], ["tick"], ["verify"], ["replay"], ["seat"]])
def test_other_damage_is_refused_with_its_line_and_left_untouched(tmp_path, args):
    host = Host(tmp_path)
    host.send("Ana", "descartar a")
    host.send("Beto", "pasar")
    host.path.write_bytes(host.path.read_bytes().replace(b'"letters":"a"', b'"letters":"b"'))
    host.drop("Caro", "pasar")
    before = snapshot(tmp_path)
    assert "línea 2" in command(args[0], host.path, *args[1:], status=1).stderr
    assert snapshot(tmp_path) == before


@needs_unix
def test_a_full_disk_acknowledges_nothing(tmp_path):
    import resource

    host = Host(tmp_path)
    waiting, before = host.drop("Ana", "pasar"), host.path.read_bytes()
    for args in (["tick", host.path], ["move", host.path, "--as", "Ana", "pasar"]):
        done = subprocess.run(
            [FITZIT, *args],
            capture_output=True,
            encoding="utf-8",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 20,) * 2),
        )
        assert (done.returncode, done.stdout, host.path.read_bytes(), waiting.exists()) == (1, "", before, True)
        assert "disco" in done.stderr
    host.tick()
    assert host.game.waiting_for == ("Beto",)


def test_a_game_does_not_write_into_another_copy_that_has_taken_its_place(tmp_path):
    host = Host(tmp_path)
    (other := tmp_path / "otra.fitzit").write_bytes(host.path.read_bytes())
    fitzit.open_game(other).move("Ana", "descartar b")
    game = host.game
    game.move("Ana", "descartar a")
    host.path.write_bytes(other.read_bytes())
    with pytest.raises(fitzit.FitzitError, match="otra copia"):
        game.move("Beto", "pasar")
    assert verify(host.path).moves == 1
