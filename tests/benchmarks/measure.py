"""Shared tools of the benchmarks. Each `bench_*.py` has a `run(folder)` that yields `Figure`s."""

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import NamedTuple

FITZIT = shutil.which("fitzit", path=sysconfig.get_path("scripts"))

# A child's peak memory starts at its parent's, so a bare Python stands between the benchmark and the command.
PROBE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None

    def __str__(self):
        verdict = "" if self.limit is None else f"(limit {self.limit:g}) {'ok' if self.met else 'MISSED'}"
        return f"{self.name:<62}{self.value:>10.2f} {self.unit:<4} {verdict}"

    @property
    def met(self):
        return self.limit is None or self.value <= self.limit


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command, stdin="", runs=7, before=lambda: None):
    """The median wall time and the peak memory of a command. `before` runs untimed ahead of each run."""
    samples = []
    for _ in range(runs):
        before()
        probe = [sys.executable, "-S", "-c", PROBE, *map(str, command)]
        done = subprocess.run(probe, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
        samples.append([float(word) for word in done.stdout.split()])
    per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return Cost(statistics.median(s[0] for s in samples), max(s[1] for s in samples) / per_megabyte)


def baseline():
    """What any click and pluggy program pays to start."""
    return cost(sys.executable, "-c", "import click, pluggy", runs=15).seconds


def report(run):
    """Run one benchmark in a folder of its own, print its figures, and say whether it met its limits."""
    met = True
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FITZIT_HOME"] = str(Path(folder) / "home")
        for figure in run(Path(folder)):
            print(figure, flush=True)
            met &= figure.met
    return met
