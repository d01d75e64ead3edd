"""`new`, `move`, `tick`, `serve` and `seat`, through the installed command."""

import json
import os
import shutil
import signal
import subprocess
import time
from random import Random

import pytest

import fitzit
from fitzit import events
from fitzit.base.quoting import typed
from support.command import FITZIT
from support.command import fitzit as command
from support.post import Host, move, new, one_card_play, snapshot, standing
from support.random_play import sensible_move
from support.schemas import check_against


def test_a_whole_game_in_one_file_that_travels_between_computers(tmp_path):
    path, started = new(tmp_path, "--rule", "pile=5")
    assert fitzit.open_game(path).id in started.stdout and f"Envía {path} a Ana." in started.stdout
    (tmp_path / "numbered.toml").unlink()
    letters = [
        ("Ana", ["jugar a b 1: taza"], "Beto"),
        ("Beto", ["jugar 1 a columna: perro"], "Caro"),
        ("Caro", ["aceptar"], "Ana"),
        ("Caro", ["desafiar 4: no ladra"], "Beto"),
        ("Beto", ["argumentar: el mío sí"], "Ana"),
        ("Ana", ["votar sí", "aceptar"], "Caro"),
        ("Caro", ["pasar"], "Ana"),
        ("Ana", ["jugar a b c 2 fila: plato"], "Beto"),
        ("Beto", ["aceptar"], "Caro"),
        ("Caro", ["aceptar"], None),
    ]
    for player, lines, send_to in letters:
        (tmp_path / player).mkdir(exist_ok=True)
        path = shutil.move(path, tmp_path / player / "recibida.fitzit")
        home = {"FITZIT_HOME": str(tmp_path / player / "home")}
        told = json.loads(command("move", path, "--as", player, "--json", *lines, env=home).stdout)
        assert told["send_to"] == send_to
    assert told["view"]["winners"] == ["Ana"]
    assert not list(tmp_path.glob("*/home"))
    command("verify", path)


def test_move_shows_the_mover_what_happened_and_what_to_do(tmp_path):
    path, _ = new(tmp_path)
    told = command("move", path, "--as", "ana", "jugar a b c d 1: taza").stdout
    assert "Hecho: «jugar a b c d 1: taza»." in told and "Carta número 5" in told and "Carta número 16" not in told
    assert '"dar 1 a Beto"' in told and "«argumentar: " in told and told.endswith(f"Envía {path} a Beto.\n")
    told = command("move", path, "--as", "Ana", "dar 1 a Beto", "argumentar: cabe").stdout
    assert "En espera: «dar 1 a Beto»" in told and '"dar 1 a Beto"' not in told and "tu razón" not in told
    assert "El próximo turno es tuyo" in command("move", path, "--as", "Beto", "aceptar").stdout


def test_move_tells_each_thing_once(tmp_path):
    path, _ = new(tmp_path)
    move(path, "Ana", "jugar a b 1: taza", "argumentar: cabe")
    told = command("move", path, "--as", "Caro", "desafiar 2").stdout
    assert (told.count("Caro desafía"), told.count("Ana argumenta")) == (1, 1)
    assert command("move", path, "--as", "Beto", "votar no").stdout.count("Votos: Beto no.") == 1


def test_the_third_of_four_is_shown_the_table_that_its_turn_will_find(tmp_path):
    path, _ = new(tmp_path, players="Ana,Beto,Caro,Dani")
    move(path, "Ana", "jugar a 1: taza")
    move(path, "Beto", "jugar 1 a columna: perro")
    assert "perro" in command("move", path, "--as", "Caro", "aceptar").stdout
    assert move(path, "Caro", "jugar 3 a columna: gato")["send_to"] == "Dani"


def test_a_refused_line_exits_1_and_stops_those_below_it(tmp_path):
    path, _ = new(tmp_path)
    before = path.read_bytes()
    for player, line, cause in [("Beto", "pasar", "no le toca"), ("Zoe", "pasar", "Zoe"), ("Ana", " ", "ninguna")]:
        done = command("move", path, "--as", player, line, status=1)
        assert cause in done.stderr and not done.stdout
    told = move(path, "Ana", "jugar a 9: taza", "pasar", status=1)
    assert [(one["status"], one["code"]) for one in told["outcomes"]] == [("refused", "no_such_card"), ("skipped", "")]
    assert path.read_bytes() == before


def test_move_json_follows_its_schema_and_quotes_may_be_left_out(tmp_path):
    path, _ = new(tmp_path)
    check_against("move", told := move(path, "Ana", "jugar", "a", "1", "fila:", "mesa"))
    check_against("show", told["view"])
    assert told["view"]["play"]["object"] == "mesa"
    check_against("move", told := move(path, "Beto", "mano", "pasar"))
    assert told["held"] == ["pasar"]


@pytest.mark.skipif(os.name != "posix", reason="it asks sh")
@pytest.mark.parametrize("name", ["Ana", "José María", "$(echo x)", "`echo x`", 'O\'Neil \\ "y"; z'])
def test_a_command_to_copy_keeps_a_name_whole(name):
    shown = typed(name).replace("fitzit", "printf %s", 1)
    assert subprocess.run(["sh", "-c", shown], capture_output=True, encoding="utf-8").stdout == name


def test_a_whole_game_in_a_hosted_folder(tmp_path):
    path, _ = new(tmp_path, "--folder", shared := tmp_path / "con espacios y ñ", "--rule", "pile=6")
    chance = Random(2)
    while not (game := fitzit.open_game(path)).over:
        for name in game.waiting_for:
            view = game.view(name)
            lines = [fitzit.moment_line(view.moment), fitzit.write(sensible_move(view, chance))]
            (shared / name / "jugada.txt").write_text("\n".join(lines), encoding="utf-8")
        command("tick", path)
        assert standing(path) != fitzit.view_json(game.view())
    for name in game.seats:
        assert fitzit.question(game.view()) in (shared / name / "mesa.txt").read_text(encoding="utf-8")
    command("verify", path, "--commitment", game.id)


def test_a_whole_game_with_a_file_seat_a_terminal_and_a_bot(tmp_path):
    seats = ["--seat", "Ana=file", "--seat", "Caro=bot", "--folder", tmp_path / "d", "--rule", "pile=5"]
    path, _ = new(tmp_path, *seats, "--seed", "1")
    chance = Random(1)
    while not (game := fitzit.open_game(path)).over:
        view = game.view(game.waiting_for[0])
        line = "aceptar" if view.phase == "challenge" else fitzit.write(sensible_move(view, chance))
        if view.side == "Ana":
            (tmp_path / "d" / "Ana" / "jugada.txt").write_text(line, encoding="utf-8")
        command("resume", path, stdin=f"Beto: {line}\n" if view.side == "Beto" else "")
        assert fitzit.open_game(path).view().step > view.step
    movers = {event.side for event in game.view().history if isinstance(event, events.Played | events.Discarded)}
    assert movers == {"Ana", "Beto", "Caro"}
    assert [folder.name for folder in (tmp_path / "d").iterdir()] == ["Ana"]
    command("verify", path)


@pytest.mark.parametrize(
    "options", [["--transport", "file"], ["--seat", "Ana=paloma"], ["--folder", "d", "--window", "pronto"]]
)
def test_a_bad_setup_leaves_nothing(tmp_path, own_home, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    new(tmp_path, *options, status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["numbered.toml"]
    assert not (own_home / "hosted").exists()


def test_the_game_file_holds_nothing_of_the_host(tmp_path):
    path, _ = new(tmp_path, "--folder", tmp_path / "reservada")
    assert b"reservada" not in path.read_bytes()


def test_players_keep_the_games_language_whichever_the_host_reads(tmp_path):
    host = Host(tmp_path)
    host.drop("Ana", "votar sí")
    assert "It is Ana's turn" in command("tick", host.path, "--lang", "en").stdout
    assert "Done" in command("move", host.path, "--as", "Ana", "pass", "--lang", "en").stdout
    assert "Ana pasa." in host.view("Ana") and "asked" not in host.view("Ana")


@pytest.fixture
def foreign(tmp_path, monkeypatch):
    """A game that someone else hosts, with a move waiting."""
    host = Host(tmp_path)
    host.drop("Ana", "decir: hola")
    monkeypatch.setenv("FITZIT_HOME", str(tmp_path / "otra casa"))
    return host


def test_a_foreign_game_reaches_nothing_outside_itself(foreign, tmp_path):
    before = snapshot(foreign.shared)
    for options in ([], ["--folder", foreign.shared]):
        assert "--adopt" in command("tick", foreign.path, *options, status=1).stderr
    assert "--adopt" in command("move", foreign.path, "--as", "Ana", "pasar").stdout
    assert "--adopt" in command("seat", foreign.path, "Ana=file", "--folder", foreign.shared, status=1).stderr
    command("seat", foreign.path, "Caro=bot")
    assert snapshot(foreign.shared) == before and not (tmp_path / "otra casa").exists()


def test_adopting_a_game_goes_on_in_the_same_folders(foreign):
    assert "--folder" in command("tick", foreign.path, "--adopt", status=1).stderr
    command("tick", foreign.path, "--adopt", "--folder", foreign.shared)
    assert "Ana pasa." in foreign.send("Ana", "pasar")
    assert foreign.said == ["hola"] and len(list(foreign.shared.iterdir())) == 3


def test_a_copy_is_not_hosted_until_it_is_adopted_but_a_moved_game_is(tmp_path):
    host = Host(tmp_path)
    copy, waiting = shutil.copy(host.path, tmp_path / "copia.fitzit"), host.drop("Ana", "pasar")
    assert host.path.name in command("tick", copy, status=1).stderr and waiting.exists()
    command("tick", copy, "--adopt")
    command("tick", host.path, status=1)
    host.drop("Beto", "pasar")
    command("tick", moved := shutil.move(copy, tmp_path / "movida.fitzit"))
    assert (standing(moved)["turn"], standing(host.path)["turn"]) == (3, 1)
    command("tick", host.path, status=1)


def test_a_host_can_change_the_folder_and_the_deadline(tmp_path):
    host = Host(tmp_path)
    command("tick", host.path, "--folder", tmp_path / "nueva", "--deadline", "3d")
    host.shared = tmp_path / "nueva"
    host.tick(time.time() + 2 * 86400)
    assert "Recordatorio" not in host.view("Ana")
    host.tick(time.time() + 3 * 86400)
    assert "Recordatorio" in host.view("Ana")


def test_tick_does_the_rest_and_then_exits_1(tmp_path):
    host = Host(tmp_path)
    (broken := tmp_path / "rota.fitzit").write_text("nada")
    host.drop("Ana", "pasar")
    done = command("tick", broken, tmp_path / "perdida.fitzit", host.path, status=1)
    assert "rota" in done.stderr and "perdida" in done.stderr and host.game.waiting_for == ("Beto",)


def test_seat_gives_a_seat_to_a_bot_and_back(tmp_path):
    host = Host(tmp_path)
    before = host.path.read_bytes()
    for how in ("Ana=paloma", "Ana=bot:genial", "Ana", "Ana="):
        command("seat", host.path, how, status=2)
    assert host.path.read_bytes() == before
    assert "Ana: bot:easy" in command("seat", host.path, "ana=bot:easy").stdout
    assert "Ana" not in host.game.waiting_for
    command("seat", host.path, "Ana=file")
    assert "¿seguimos?" in host.send("Ana", "decir: ¿seguimos?")
    assert "cambios de puesto: 2" in command("verify", host.path).stdout


def test_seat_can_start_hosting(tmp_path):
    path, _ = new(tmp_path)
    command("seat", path, "Ana=file", status=2)
    command("seat", path, "Ana=file", "--folder", tmp_path / "d")
    (tmp_path / "d" / "Ana" / "jugada.txt").write_text("pasar")
    command("tick", path)
    assert standing(path)["waiting_for"] == ["Beto"]


def until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


@pytest.mark.skipif(os.name != "posix", reason="it sends signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_outlives_a_broken_game_notices_changes_and_stops_cleanly(tmp_path, stop):
    good, broken = Host(tmp_path / "a"), Host(tmp_path / "b", name="rota")
    whole = broken.path.read_bytes()
    broken.path.write_bytes(whole + b"basura\n")
    args = [FITZIT, "serve", broken.path, good.path, "--interval", "0.1"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            good.drop("Ana", one_card_play(good.game.view("Ana"), "taza"))
            broken.drop("Ana", "pasar")
            until(lambda: "taza" in good.view("Beto"))
            fitzit.write_atomically(broken.path, whole)
            good.game.move("Beto", "decir: desde fuera")
            until(lambda: "desde fuera" in good.view("Caro") and "Ana pasa." in broken.view("Beto"))
        finally:
            server.send_signal(stop)
        told, complaints = server.communicate(timeout=60)
    assert (server.returncode, len(complaints.splitlines()), told.count("«taza»")) == (0, 1, 1)
    assert "rota.fitzit, línea 2" in complaints
