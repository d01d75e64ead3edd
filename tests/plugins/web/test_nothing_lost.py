"""A move that was answered stays made, once, whatever happens to the phones, the disk or the process."""

import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

import fitzit
from fitzit import events
from fitzit.game.verifying import verify
from support.command import fitzit as command
from support.games import numbered_game
from support.lobby import lobby_in
from support.party import Served, Stream, ask, at_once, denial, join, move, numbered, order, told, try_order, view
from support.post import new, standing

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"


def saved(path, kind):
    return [event for event in fitzit.open_game(path).view().history if isinstance(event, kind)]


def test_a_key_counts_once_for_its_seat_and_after_a_kill_the_links_are_the_same(tmp_path):
    path = tmp_path / "partida.fitzit"
    with Served(*numbered(tmp_path)) as party:
        ana, beto, _caro = party.seats.values()
        taps = at_once(*[partial(move, ana, "decir: hola", key="1")] * 6)
        assert list(map(told, taps)) == [["done"]] * 6
        assert told(move(beto, "decir: buenas", key="1")) == ["done"]
        assert told(move(ana, "jugar 9 a: nada", key="refused"))[0] != "done"
        assert told(move(ana, "descartar a", key="2")) == ["done"]
        party.kill()
    assert [said.text for said in saved(path, events.Said)] == ["hola", "buenas"]
    assert standing(path)["waiting_for"] == ["Beto"]

    with Served("--resume", path, port=None) as again:
        assert again.listening == party.listening
        for link in list(again.seats.values())[1:]:
            move(link, "pasar")
        assert told(move(ana, "descartar a", key="2")) == ["done"]
        assert told(move(ana, "pasar", key="refused")) == ["unread"]
        assert (view(ana)["turn"], view(ana)["waiting_for"]) == (4, ["Ana"])
        second = command("party", "--resume", path, "--listen", "127.0.0.1", "--port", 0, "--lang", "en", status=1)
        assert "being served already" in second.stderr

    with Served("--resume", renamed := path.rename(tmp_path / "otra.fitzit")) as again:
        assert again.listening == party.listening
        assert told(move(ana, "pasar")) == ["done"]
    with Served("--resume") as again:
        assert again.listening == party.listening
        assert view(ana)["turn"] == standing(renamed)["turn"] == 5
    assert not path.exists()
    assert verify(renamed).moves == 6


def test_a_lobby_comes_back_with_its_guests_their_teams_and_its_settings(tmp_path):
    with Served(*numbered(tmp_path, None), "--bots", 1, "--deadline", "1h") as party:
        assert party.seats == {}
        links = {name: join(party.url, name) for name in ("Ana", "Beto")}
        for link in links.values():
            order(link, "pick", team=1)
        before = view(party.host)
    with Served("--resume", tmp_path / "partida.fitzit", port=None) as again:
        assert again.listening == party.listening | {"seats": links}
        assert view(party.host) == before
        order(party.host, "start")
        seen = view(links["Ana"])
    assert [(side["name"], side["members"]) for side in seen["sides"]] == [
        ("Azul", ["Ana", "Beto"]),
        ("Tuerca", ["Tuerca"]),
    ]
    assert seen["table"]["due"]
    assert standing(tmp_path / "partida.fitzit")["commitment"] == seen["commitment"]


@pytest.mark.parametrize("begun_with", ["run", "new"])
def test_a_game_that_began_at_a_keyboard_goes_on_by_phone(tmp_path, begun_with):
    path = tmp_path / "partida.fitzit"
    if begun_with == "run":
        command("run", *numbered(tmp_path), stdin="Ana: pasar\n")
    else:
        fitzit.open_game(new(tmp_path)[0]).move("Ana", "pasar")
    with Served("--resume", path) as party:
        assert view(party.url)["party"]["awaited"] == ["Ana", "Beto", "Caro"]
        assert join(party.url, "beto") == party.seats["Beto"]
        assert told(move(party.seats["Beto"], "pasar")) == ["done"]
    assert verify(path).game.waiting_for == ("Caro",)


def test_a_game_that_ended_at_a_keyboard_has_its_rematch_by_phone(tmp_path):
    numbered_game(("Ana", "Beto"), save=tmp_path / "g.fitzit").move("Ana", "abandonar")
    with Served("--resume", tmp_path / "g.fitzit") as party:
        order(party.host, "rematch", table=0)
        assert told(move(party.seats["Beto"], "pasar")) == ["done"]


def test_a_game_of_format_1_goes_on_by_phone_with_its_held_move(tmp_path):
    with Served("--resume", path := Path(shutil.copy(FIXTURES / "game.fitzit", tmp_path))) as party:
        assert move(party.seats["Ana"], "aceptar")["view"]["play"]["object"] == "tuerca"
    assert verify(path).game.view().play.object == "tuerca"


def test_a_hosted_game_of_format_1_keeps_its_folder_seat_beside_a_web_one(tmp_path, monkeypatch):
    root = shutil.copytree(FIXTURES / "hosted", tmp_path / "hosted").resolve()
    for record in root.rglob("*.json"):
        record.write_text(record.read_text("utf-8").replace("$ROOT", root.as_posix()), "utf-8")
    (root / "mail").mkdir()
    monkeypatch.setenv("FITZIT_HOME", str(root / "home"))
    command("seat", root / "game.fitzit", "Beto=web")
    with Served("--resume", root / "game.fitzit") as party, Stream(party.seats["Beto"]) as stream:
        assert list(party.seats) == ["Beto"]
        assert told(move(party.seats["Beto"], "desafiar 4")) == ["done"]
        (root / "folders" / "Ana" / "jugada.txt").write_text("ceder", encoding="utf-8")
        assert stream.until(lambda seen: seen["table"]["ruling"])["table"]["ruling"]["conceded"]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
def test_a_disk_that_refuses_the_write_makes_no_move_and_the_party_goes_on_after(tmp_path):
    import resource

    path = tmp_path / "partida.fitzit"
    with Served(*numbered(tmp_path), "--lang", "en") as party:
        ana, before = party.seats["Ana"], path.read_bytes()
        usual = resource.prlimit(party.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(party.process.pid, resource.RLIMIT_FSIZE, (len(before) + 10, usual[1]))
        refused = ask(f"{ana}/moves", {"key": "1", "lines": ["discard a"]})
        assert denial(refused) == (503, "unavailable")
        assert (path.read_bytes(), view(ana)["turn"]) == (before, 1)

        resource.prlimit(party.process.pid, resource.RLIMIT_FSIZE, (400, usual[1]))
        assert denial(late := try_order(party.url, "join", name="Dani", key="k" * 16)) == (503, "unavailable")
        assert b"/" not in refused.body + late.body

        resource.prlimit(party.process.pid, resource.RLIMIT_FSIZE, usual)
        assert told(move(ana, "discard a", key="1")) == ["done"]
        assert view(join(party.url, "Dani"))["turn"] == 2
        assert f"A table is held up, and goes on once this is mended: {path}" in party.errors
    assert len(saved(path, events.Discarded)) == 1


def test_answers_that_come_at_the_same_moment_all_count(tmp_path):
    def together(*answers):
        moment = view(lobby.screen)["table"]["moment"]
        return [told(one) for one in at_once(*(partial(move, link, moment, line) for link, line in answers))]

    with lobby_in(tmp_path) as lobby:
        ana, beto, caro, dani = lobby.start("Ana", "Beto", "Caro", "Dani")
        move(ana, "jugar 1 a: taza")
        assert together((beto, "aceptar"), (caro, "aceptar"), (dani, "aceptar")) == [["done"]] * 3
        assert lobby.game().view().objects == ("taza",)

        move(beto, "jugar 1 a columna: vaso")
        assert together((ana, "desafiar 1"), (caro, "aceptar"))[0] == ["done"]
        move(beto, "argumentar: lo es")
        assert together((caro, "votar sí"), (dani, "votar sí")) == [["done"]] * 2
        move(ana, "votar no")
        assert view(ana)["table"]["ruling"]["stays"]
        move(ana, "aceptar")
        move(dani, "aceptar")
        # Caro's acceptance counted, whether it came before the challenge or after.
        assert lobby.game().view().objects == ("taza", "vaso")


def test_a_tap_meant_for_a_moment_or_a_table_that_has_gone_is_stale(tmp_path):
    with lobby_in(tmp_path) as lobby:
        ana, beto = lobby.start("Ana", "Beto")
        first = move(ana, "jugar 1 a: taza")["view"]
        move(ana, "deshacer", "jugar 1 b: vaso")
        assert told(move(beto, first["table"]["moment"], "aceptar")) == ["stale"]
        assert lobby.game().waiting_for == ("Beto",)

        order(lobby.host, "lobby")
        tap = {"key": "1", "lines": ["# turno 1", "pasar"], "table": first["commitment"]}
        assert told(ask(f"{ana}/moves", tap).json) == ["stale"]
        order(lobby.host, "start")
        assert told(ask(f"{ana}/moves", tap).json) == ["stale"]
        assert lobby.game().step == 1
        assert told(ask(f"{ana}/moves", tap | {"table": lobby.game().id}).json) == ["done"]
