"""Loading the objects, and checking a play."""

import subprocess
import sys
import timeit
from itertools import cycle

from measure import FITZIT, Figure, baseline, cost

from fitzit.lore import load_lore
from fitzit_plugins.referee.referee import referee_for
from fitzit_plugins.referee.rulings import objection

LOAD = "import time, fitzit.lore as l; t = time.perf_counter(); l.load_lore(); print(time.perf_counter() - t)"


def run(folder):
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(7)]
    yield Figure(f"load {len(load_lore().things):,} objects", sorted(loads)[3] * 1000, "ms")
    *earlier, name = [thing.name("es") for thing in load_lore().things[::50][:41]]
    orders = cycle([earlier, earlier[::-1]])  # The referee keeps its last answer.
    checks = timeit.repeat(
        lambda: objection(referee_for((), "es").judge(name, (), next(orders))), number=1000, repeat=5
    )
    yield Figure("referee, one play after 40 objects, warm", min(checks), "ms", 0.1)
    yield Figure("judge one object against start-up", cost(FITZIT, "judge", "cuchara").seconds / baseline(), "x")
