"""Games that are played over time: hosted in a folder, or passed round in one file."""

import json
import os
from itertools import count

import fitzit
from fitzit.cli.hosting_options import begin

from .command import fitzit as command
from .games import numbered_game, numbered_pack

_saved_at = count(1_700_000_000, 10)


class Host:
    """A hosted game with file seats, driven in this process."""

    def __init__(self, folder, players=("Ana", "Beto", "Caro"), name="partida", given=None, **setup):
        self.path, self.shared, self.warnings = folder / f"{name}.fitzit", folder / "compartida", []
        game = numbered_game(players, **{"transport": "file", "by_post": True, **setup})
        begin(game, self.path, {"folder": str(self.shared), **(given or {})})
        self.tick(0)

    @property
    def game(self):
        game = fitzit.open_game(self.path)
        game.warn = self.warnings.append
        return game

    def tick(self, now=0):
        with fitzit.Table(self.game) as table:
            table.tick(now)
        return table.faults

    def drop(self, player, contents, name="jugada.txt"):
        """Save a file in a player's folder, later than any before it."""
        path = self.shared / player / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        os.utime(path, (time := next(_saved_at), time))
        return path

    def send(self, player, *lines, now=0):
        self.drop(player, "\n".join(lines))
        assert self.tick(now) == []
        return self.view(player)

    def view(self, player):
        return (self.shared / player / "mesa.txt").read_text(encoding="utf-8")

    def files(self, player):
        return sorted(path.name for path in (self.shared / player).iterdir() if not path.name.startswith("."))

    def events(self, kind):
        return [event for event in self.game.view().history if isinstance(event, kind)]

    @property
    def said(self):
        return [event.text for event in self.events(fitzit.events.Said)]


def new(folder, *options, players="Ana,Beto,Caro", name="partida.fitzit", status=0):
    """Run `fitzit new` for an unshuffled game that its first player starts. Returns its path and the output."""
    setup = ["--pack", numbered_pack(folder), "--players", players, "--first", players.split(",")[0], "--no-shuffle"]
    return folder / name, command("new", folder / name, *setup, "--rule", "referee=off", *options, status=status)


def standing(path):
    return fitzit.view_json(fitzit.open_game(path).view())


def move(path, player, *lines, status=0):
    return json.loads(command("move", path, "--as", player, "--json", *lines, status=status).stdout)


def one_card_play(view, name):
    opening = view.openings[0]
    line = (opening.anchor, "a") if opening.after else ("a", opening.anchor)
    return fitzit.write(fitzit.moves.Play(line, name, opening.direction))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
