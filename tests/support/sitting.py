"""`fitzit run` on the numbered pack. Ana's cards are 1-15, Beto's 16-30, and Caro's, if she plays, 31-45."""

import json

from .command import fitzit
from .games import numbered_pack
from .schemas import check_against


def setup_args(folder, players="Ana,Beto,Caro"):
    names = ["--players", players] if players else []
    first = ["--first", players.split(",")[0]] if players else []
    return ["--pack", numbered_pack(folder), *names, *first, "--no-shuffle", "--rule", "referee=off"]


def run(folder, *lines, players="Ana,Beto,Caro", more=(), name="g.fitzit", **how):
    return fitzit("run", *setup_args(folder, players), "--save", folder / name, *more, stdin="\n".join(lines), **how)


def events_of(output):
    """The lines of `--json`, checked against their schemas."""
    events = [json.loads(line) for line in output.splitlines()]
    for event in events:
        check_against("events", event)
        if "view" in event:
            check_against("show", event["view"])
    return events


def shown(game, *more):
    table = json.loads(fitzit("show", game, "--json", *more).stdout)
    check_against("show", table)
    return table
