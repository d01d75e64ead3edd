"""`fitzit undo`."""

import shutil
from pathlib import Path

import pytest

import fitzit
from fitzit import events
from fitzit.words.json_view import event_json
from support.command import fitzit as command
from support.post import Host, move, new
from support.schemas import check_against
from support.terminal import Terminal

HOUR = 3600


def test_everyone_is_told_the_file_only_grows_and_it_verifies(tmp_path):
    host = Host(tmp_path)
    hands = host.game.reveal()
    host.send("Ana", "descartar a b c d e")
    saved = host.path.read_bytes()
    assert "Ana ya vio 5 cartas" in command("undo", host.path, "--yes").stdout
    assert host.game.reveal() == hands and host.path.read_bytes().startswith(saved)
    for name in hands:
        assert "anulado una jugada (Ana descarta 5 cartas)" in host.view(name)
        assert host.view(name).index("vuelve a mirar la mesa") < host.view(name).index("Tu mano")
    assert "Rechazado" not in host.send("Ana", "descartar b c")
    assert host.game.waiting_for == ("Beto",)
    assert "anuló una jugada 1 vez" in command("verify", host.path).stdout
    assert "(Anulado) Ana descarta 5 cartas" in command("replay", host.path).stdout
    for event in host.events(events.Rewound | events.Voided):
        check_against("events", event_json(event))


@pytest.mark.parametrize("heading", ["", "# turno 1", "# turno 1/1"])
def test_a_letter_that_was_waiting_is_stale_but_its_talk_is_heard(tmp_path, heading):
    host = Host(tmp_path)
    host.send("Ana", "descartar a")
    host.drop("Ana", f"{heading}\ndescartar b\ndecir: perdón")
    command("undo", host.path, "--yes")
    assert "antes de que el anfitrión anulara" in host.view("Ana")
    assert (host.game.waiting_for, host.said) == (("Ana",), ["perdón"])


def test_a_late_letter_does_not_land_on_the_play_that_took_the_mistakes_place(tmp_path):
    host = Host(tmp_path)
    host.send("Ana", "jugar a 1: taza")
    before = fitzit.moment_line(host.game.view().moment)
    command("undo", host.path, "--yes")
    host.send("Ana", "# turno 1", "jugar b 1: vaso")
    assert "Esto se escribió antes" in host.send("Caro", before, "desafiar 2")
    host.send("Caro", "# turno 1", "desafiar 2")
    assert host.game.phase == "argue"


def test_what_bots_and_others_did_since_goes_with_a_named_players_move(tmp_path):
    host = Host(tmp_path, seats={"Beto": "bot"})
    host.send("Ana", "descartar a")
    assert "Las de un bot" in command("undo", host.path, "Beto", "--yes", status=1).stderr
    assert "lo que vino después" in command("undo", host.path, "ana", "--yes").stdout
    assert (host.game.view().turn, host.game.waiting_for) == (1, ("Ana",))
    assert "ninguna jugada" in command("undo", host.path, "--yes", status=1).stderr


def test_a_resignation_that_ended_the_game_can_be_taken_back(tmp_path):
    host = Host(tmp_path, players=("Ana", "Beto"))
    host.send("Ana", "abandonar")
    assert "había terminado" in command("undo", host.path, "--yes").stdout
    host.send("Ana", "pasar")
    assert host.game.waiting_for == ("Beto",)


def test_a_missed_deadline_can_be_taken_back_alone(tmp_path):
    host = Host(tmp_path, given={"deadline": "4h"})
    host.send("Ana", "pasar")
    host.tick(3 * HOUR)
    host.tick(4 * HOUR)
    assert "--missed" in command("undo", host.path, status=2).stdout
    command("undo", host.path, "--missed", "--yes")
    assert (host.game.waiting_for, host.events(events.Missed)) == (("Beto",), [])


def test_it_asks_first_and_takes_nothing_back_if_the_game_has_moved_meanwhile(tmp_path):
    path, _ = new(tmp_path)
    move(path, "Ana", "pasar")
    for answer, meanwhile, told, turn in [
        ("no", "", "Nada", 2),
        ("sí", "Beto", "avanzado", 3),
        ("Sí", "", "anulada", 2),
    ]:
        with Terminal("undo", path, columns=200) as terminal:
            terminal.see("(sí/no)")
            if meanwhile:
                move(path, meanwhile, "pasar")
            terminal.say(answer)
            assert (terminal.status(), told.lower() in terminal.text.lower()) == (bool(meanwhile), True)
        assert fitzit.open_game(path).view().turn == turn


def test_a_copy_of_a_hosted_game_is_refused_since_nobody_would_be_told(tmp_path):
    host = Host(tmp_path)
    host.send("Ana", "pasar")
    copy = shutil.copy(host.path, tmp_path / "copia.fitzit")
    assert "--adopt" in command("undo", copy, "--yes", status=1).stderr
    assert copy.read_bytes() == host.path.read_bytes()


def test_a_game_of_format_1_keeps_every_byte_and_its_host_is_warned(tmp_path):
    original = Path(__file__).parents[1] / "fixtures" / "format-1" / "game.fitzit"
    copy = shutil.copy(original, tmp_path / "game.fitzit")
    assert "primera versión" in command("undo", copy, "--yes").stdout
    assert copy.read_bytes().startswith(original.read_bytes())
    assert "anuló" in command("verify", copy).stdout
