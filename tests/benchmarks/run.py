"""Run the benchmarks and print their figures.

usage: python tests/benchmarks/run.py [NAME ...]    (NAME as in bench_NAME.py; default: all)
"""

import sys
from importlib import import_module
from pathlib import Path

from measure import report

if __name__ == "__main__":
    everything = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    results = [report(import_module(f"bench_{name}").run) for name in sys.argv[1:] or everything]
    sys.exit(not all(results))
