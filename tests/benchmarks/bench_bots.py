"""How fast bots think, and how well."""

import json
import statistics
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

from measure import FITZIT, Figure, cost

import fitzit
from fitzit_plugins.bots.seats import Bots

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.cheats import CHEATS, wins


class TimedBots(Bots):
    name = "timed"
    seconds = []  # noqa: RUF012

    def choose(self, seat, view):
        start = time.perf_counter()
        move = super().choose(seat, view)
        if view.phase == "play":
            self.seconds.append(time.perf_counter() - start)
        return move


class Plugin:
    @fitzit.hookimpl
    def fitzit_transports(self):
        return [TimedBots]


def simulate(*flags):
    command = [FITZIT, "simulate", "--seed", "1", "--json", *flags]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def run(folder):
    for seed in range(100):
        game = fitzit.new_game(list("ABCD"), transport="timed:hard", plugins={"timed": Plugin()}, seed=seed)
        with fitzit.Table(game) as table:
            table.tick()
    yield Figure(
        "A hard bot's turn, 99th percentile", statistics.quantiles(TimedBots.seconds, n=100)[-1] * 1000, "ms", 20
    )
    games = cost(FITZIT, "simulate", "--bots", 4, "--games", 1000, "--seed", 1, "--jobs", 2, runs=1)
    yield Figure("1,000 four-bot games on two cores", games.seconds, "s", 30)
    yield Figure("  memory of the largest process", games.megabytes, "MB", 200)
    for weaker, stronger in pairwise(Bots.levels):
        summary = simulate("--games", "1000", "--seat", f"A=bot:{weaker}", "--seat", f"B=bot:{stronger}")
        yield Figure(f"Games that {weaker} wins against {stronger}, of 1,000", summary["wins"]["A"] / 10, "%", 35)
        yield Figure(f"  and that {stronger} wins", summary["wins"]["B"] / 10, "%", 90)
        yield Figure("  illegal moves", summary["illegal_moves"], "", 0)
    for cheat, (_name, _argument, limit) in CHEATS.items():
        won = sum(wins(cheat, seed) for seed in range(100))
        yield Figure(f"Games won against the normal bot with {cheat}, of 100", won, "%", 100 * limit)
    for bots in (2, 4):
        first = simulate("--games", "2000", "--bots", str(bots))["wins_by_seat"][0]
        yield Figure(f"Games that the first of {bots} normal bots wins, of 2,000", first["value"] * 100, "%")
