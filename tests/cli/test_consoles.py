"""Every command on poor consoles, into a closed pipe, and from awkward paths."""

import json
import os
import subprocess

import pytest

import fitzit as engine
from fitzit.base.text import UNSAFE
from support.command import FITZIT, fitzit
from support.games import play

NASTY = "\x1b]0;x\x07\x1b[2J\x9b31m\u202e\u2066"
CONSOLES = {
    "c": {"LANG": "C", "LC_ALL": "C"},
    "cp1252": {"PYTHONIOENCODING": "cp1252"},
    "ascii": {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
}
COMMANDS = [
    "--help", "rules", "games", "plugins", "show GAME --reveal", "show GAME --json", "replay GAME", "verify GAME",
    "resume GAME", "move GAME --as Toño tablero", "run --pack PACK --pack es-base --players Toño,Begoña",
    "judge ñandú", "practice --seed 1", "simulate --games 1", "pack list", "pack traits", "pack check PACK",
    "pack stats PACK --games 1",
]  # fmt: skip


@pytest.fixture
def words(tmp_path):
    """A command's arguments, for a game and a pack full of escapes, in a folder with spaces and accents."""
    folder = tmp_path / "Mis juegos de mamá"
    folder.mkdir()
    pack, save = folder / "mazo añejo.toml", folder / "partida nº 1.fitzit"
    cards = "".join(f"[[cards]]\ntext = {json.dumps(f'Carta 猫 {n}{NASTY}')}\n" for n in range(31))
    pack.write_text(f'[pack]\nid = "x"\nname = {json.dumps("X" + NASTY)}\nlanguage = "es"\n{cards}', encoding="utf-8")
    game = engine.new_game([f"Toño{NASTY.replace(';', '')}", "Begoña"], packs=[pack], first="Begoña", save=save)
    name = game.setup.teams[0].name
    assert not play(
        game, f"Begoña: jugar 1 a: 🦄{NASTY} ñu", f"{name}: desafiar 2: no{NASTY}", f"Begoña: argumentar: sí{NASTY}"
    )
    return lambda command: [str({"GAME": save, "PACK": pack, "Toño": name}.get(word, word)) for word in command.split()]


@pytest.mark.parametrize("console", CONSOLES)
@pytest.mark.parametrize("command", COMMANDS)
def test_it_works_on_any_console_and_escapes_stay_inert(command, console, words):
    done = fitzit(*words(command), env=CONSOLES[console])
    assert done.stdout.strip()
    assert not UNSAFE.search(done.stdout + done.stderr)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_it_quietly(command, words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([FITZIT, *words(command)], stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_name_survives_a_locale_that_cannot_decode_it(tmp_path):
    fitzit("run", "--players", "Toño,Ana", "--save", tmp_path / "game", env=CONSOLES["ascii"])
    assert list(engine.open_game(tmp_path / "game").seats) == ["Toño", "Ana"]
