"""How long the command takes to start, against Python with click and pluggy alone."""

from measure import FITZIT, Figure, baseline, cost, report


def run(folder):
    # With no input, `run` ends at its first prompt, so its whole life bounds the time to reach it.
    bare = baseline()
    help_page = cost(FITZIT, "--help", runs=15)
    game = cost(FITZIT, "run", "--pack", "es-base")
    yield Figure("start-up: python -c 'import click, pluggy'", bare * 1000, "ms")
    yield Figure("start-up: --help, against that", help_page.seconds / bare, "x", 2.5)
    yield Figure("start-up: piped run --pack es-base, against that", game.seconds / bare, "x", 8)
    yield Figure("start-up: piped run --pack es-base, peak memory", game.megabytes, "MB", 80)


if __name__ == "__main__":
    raise SystemExit(not report(run))
