"""Games that are played over days: one move, opening a long game, and a host with many games and nothing to do."""

import os
import shutil
import sys
import timeit
from itertools import count
from unittest.mock import patch

from measure import FITZIT, Figure, baseline, cost, report

import fitzit
from fitzit import moves
from fitzit.cli.hosting_options import begin
from fitzit.packs import load_deck

PLAYERS = ["Ana", "Beto", "Caro"]
HOSTED_GAMES = 1000
MOVES_OF_A_HOSTED_GAME = 30


def next_play(view, name):
    """A record holds its play's whole line, so lines are kept as short as those of real games."""
    opening = next((one for one in view.openings if len(one.run) < 4), view.openings[0])
    line = (opening.anchor, "a") if opening.after else ("a", opening.anchor)
    return moves.Play(line, name, opening.direction, insist=True)


def play_on(game, length):
    """One play in five stands and the others are voted down, so that a game can be of any length."""
    for made in count():
        if made >= length and game.phase == "play":
            return
        view = game.view(game.waiting_for[0])
        if view.phase == "play":
            move = next_play(view, f"cosa {view.turn}")
        elif view.phase == "challenge":
            move = moves.Accept() if view.turn % 5 == 0 else moves.Challenge(None, "no lo veo")
        else:
            move = {"argue": moves.Argue("el mío sí"), "vote": moves.Vote(False), "gift": moves.Give()}[view.phase]
        game.move(view.side, move)


def one_move(folder, path):
    start, game = baseline(), fitzit.open_game(path)
    side, copy = game.waiting_for[0], folder / "copy.fitzit"
    play = fitzit.write(next_play(game.view(side), "botella de champú"))
    for name, line in (("a play before the referee", play), ("a discard", "descartar a")):
        took = cost(FITZIT, "move", copy, "--as", side, line, before=lambda: shutil.copy(path, copy))
        yield Figure(f"move at 300 moves, {name} / start-up", took.seconds / start, "x", 8)


def idle_tick(folder, deck):
    paths = [folder / "hosted" / f"{n}.fitzit" for n in range(HOSTED_GAMES)]
    for path in paths:
        dealt = fitzit.new_game(PLAYERS, packs=deck, transport="file", by_post=True, rules={"referee": "off"})
        game = begin(dealt, path, {"folder": str(path.with_suffix("")), "window": "3d"})
        play_on(game, MOVES_OF_A_HOSTED_GAME)
        with fitzit.Table(game) as table:
            table.tick()
    took = cost(FITZIT, "tick", *paths, runs=3)
    yield Figure(f"idle tick, {HOSTED_GAMES} games of {MOVES_OF_A_HOSTED_GAME} moves", took.seconds, "s", 5)
    yield Figure("idle tick, memory", took.megabytes, "MB", 200)


def run(folder):
    # An installed package has its bytecode; a checkout may have been told to keep none.
    with patch.dict(os.environ, PYTHONPYCACHEPREFIX=str(folder / "bytecode"), PYTHONDONTWRITEBYTECODE=""):
        yield from figures(folder)


def figures(folder):
    deck, opening = load_deck(["es-base"]), {}
    for length in (300, 3000):
        path = folder / f"{length}.fitzit"
        play_on(fitzit.new_game(PLAYERS, packs=deck, seed=1, rules={"pile": 80}, by_post=True, save=path), length)
        opening[length] = min(timeit.repeat(lambda path=path: fitzit.open_game(path), number=1, repeat=9))
    yield from one_move(folder, folder / "300.fitzit")
    yield Figure("opening a game of 300 moves", opening[300] * 1000, "ms")
    # Ten would be exactly linear; the rest is room for noise.
    yield Figure("opening 3,000 moves / opening 300", opening[3000] / opening[300], "x", 12)
    yield from idle_tick(folder, deck)


if __name__ == "__main__":
    sys.exit(not report(run))
