"""A game of format 1, with nearly every kind of event, opens whole in every later version. Never rewrite it."""

import json
import shutil
from email import message_from_bytes, policy
from pathlib import Path

import pytest

import fitzit
from fitzit_plugins.variants import points
from support.command import fitzit as command
from support.games import play
from support.mail import Maildirs, reply_to, text_of

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
GAME = FIXTURES / "game.fitzit"


def holds(value, expected):
    """Later versions may add keys."""
    if isinstance(expected, dict):
        return all(key in value and holds(value[key], item) for key, item in expected.items())
    if isinstance(expected, list):
        return len(value) == len(expected) and all(map(holds, value, expected))
    return value == expected


def test_it_stands_as_it_stood():
    expected = json.loads((FIXTURES / "game.json").read_text(encoding="utf-8"))
    assert holds(json.loads(command("show", GAME, "--reveal", "--json").stdout), expected)


def test_it_verifies_replays_and_goes_on_with_its_held_move(tmp_path):
    copy = shutil.copy(GAME, tmp_path)
    command("verify", copy)
    assert "ñandú" in command("replay", copy).stdout
    game = fitzit.open_game(copy)
    game.move("Ana", "aceptar")
    assert game.view().play.object == "tuerca"


COMMITMENT = "7fedfa5324e5f6b6fa854907ea40863b"


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    """Ana plays by folder and Beto by mail, with the referee on. He has been asked to accept «cuchara»."""
    root = shutil.copytree(FIXTURES / "hosted", tmp_path / "hosted").resolve()
    for record in root.rglob("*.json"):
        record.write_text(record.read_text("utf-8").replace("$ROOT", root.as_posix()), "utf-8")
    (root / "mail").mkdir()
    monkeypatch.setenv("FITZIT_HOME", str(root / "home"))
    return root


def test_a_hosted_game_keeps_its_commitment_and_goes_on_in_its_folder_and_its_thread(hosted):
    path, post = hosted / "game.fitzit", Maildirs(hosted / "mail")
    asked = message_from_bytes((hosted / "last-to-beto.eml").read_bytes(), policy=policy.default)
    post.deliver(reply_to(asked, "desafiar 4"))
    command("tick", path)
    (hosted / "folders" / "Ana" / "jugada.txt").write_text("argumentar: es de acero", encoding="utf-8")
    command("tick", path)
    assert "El árbitro vota sí" in (hosted / "folders" / "Ana" / "mesa.txt").read_text("utf-8")
    assert asked["Message-ID"] in post.sent[0]["References"] and "es de acero" in text_of(post.sent[-1])
    command("verify", path, "--commitment", COMMITMENT)


def test_it_stays_in_format_1_to_the_end_so_that_the_first_release_can_read_it(hosted):
    path = hosted / "game.fitzit"
    assert play(fitzit.open_game(path), "Beto: aceptar", "Beto: abandonar") == []
    header, *records = map(json.loads, path.read_bytes().splitlines())
    last = {event["event"]: set(event) for record in records[-2:] for event in record["entries"][0]["events"]}
    assert header["format"] == 1
    assert (last["settled"], last["game_ended"]) == ({"event", "side", "object", "cards"}, {"event", "winners", "why"})


def test_it_goes_on_without_rules_32_to_34(hosted):
    game = fitzit.open_game(hosted / "game.fitzit")
    assert play(game, "Beto: desafiar 4", "Ana: argumentar: es de madera") == []
    assert not any(isinstance(event, fitzit.events.Heard) for event in game.view().history)
    assert [side.words for side in game.view().sides] == [None, None]
    assert ["Palabras" in command("rules", *path).stdout for path in ([game.path], [])] == [False, True]


def test_hooks_that_a_plugin_has_gained_since_leave_its_rules_alone(hosted):
    game = fitzit.open_game(hosted / "game.fitzit", {"gained": points})
    game.move("Beto", "aceptar")
    assert (game.over, game.view().scored) == (False, False)
