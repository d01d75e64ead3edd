"""How long the command takes to start, against Python with click and pluggy alone."""

import sys
from statistics import median

from measure import FITZIT, Figure, cost

ROUNDS = 15


def run(folder):
    # With no input, `run` ends at its first prompt, so its whole life bounds the time to reach it.
    commands = [
        (sys.executable, "-c", "import click, pluggy"),
        (FITZIT, "--help"),
        (FITZIT, "run", "--pack", "es-base"),
    ]
    # The three take turns, so that a change in the machine's load falls on all of them.
    rounds = [[cost(*command, runs=1) for command in commands] for _ in range(ROUNDS)]
    bare, help_page, game = (median(one.seconds for one in costs) for costs in zip(*rounds, strict=True))
    yield Figure("start-up: python -c 'import click, pluggy'", bare * 1000, "ms")
    yield Figure("start-up: --help, against that", help_page / bare, "x", 2.5)
    yield Figure("start-up: piped run --pack es-base, against that", game / bare, "x", 8)
    yield Figure("start-up: piped run --pack es-base, peak memory", max(r[2].megabytes for r in rounds), "MB", 80)
