"""`fitzit party` as phones meet it: one table beside boardgame.io, a class, reconnections and the first load.

A move's time runs from its POST until the last of its table's four streams has the new view.
"""

import asyncio
import gc
import os
import random
import re
import sys
import time
import timeit
from collections import deque
from contextlib import AsyncExitStack, contextmanager, nullcontext
from itertools import count
from pathlib import Path
from statistics import mean, median, quantiles
from urllib.parse import urljoin

import boardgame_io
from measure import Figure
from party_phones import Phones, reconnect, watch
from party_script import rehearse

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.party import Served, ask, join, order, view

SEED = 1
TABLES = 10
#: Games on each server. The first ones warm it up, which Node's compiler needs most.
WARM_UP_GAMES, TIMED_GAMES = 8, 12
CLASS_SECONDS = 40
VOLLEYS = 20
RECONNECTIONS = 1000
HAS_PROC = Path("/proc/self/status").exists()


class Table:
    """A party's table, and the moves that are left of its game. A party deals each game with the next seed."""

    def __init__(self, party, at, links, seeds):
        self._party, self._at, self._seeds = party, at, seeds
        self.phones = Phones(links)
        self._rehearse()

    def _rehearse(self):
        dealt = view(next(iter(self.phones.links.values())))
        names = [side["name"] for side in dealt["sides"]]
        self.cues = deque(rehearse(names, dealt["waiting_for"][0], next(self._seeds)))

    def rematch(self):
        order(self._party.host, "rematch", table=self._at)
        self._rehearse()

    async def move(self):
        return await self.phones.move(self.cues.popleft())

    async def play(self, moves, pause=0):
        """The times of so many moves, with phones that come for them and go."""
        async with self.phones:
            return await self.paced(moves, time.monotonic(), pause)

    async def paced(self, moves, start, period):
        times = []
        for made in range(moves):
            await asyncio.sleep(start + made * period - time.monotonic())
            times.append(await self.move())
        return times

    def skip_ahead(self, needed, chance):
        """To any point of a game that has so many moves left, since a rehearsal would hold up the other phones."""
        while len(self.cues) < needed:
            timed(self.play(len(self.cues)))
            self.rematch()
        timed(self.play(chance.randint(0, len(self.cues) - needed)))


def timed(coroutine):
    """A collection in this process would be counted against the server."""
    gc.disable()
    try:
        return asyncio.run(coroutine)
    finally:
        gc.enable()


@contextmanager
def one_table(save):
    with Served("--players", "Ana,Beto,Caro,Dani", "--first", "Ana", "--seed", SEED, "--save", save) as party:
        yield party, Table(party, 0, party.seats, count(SEED))


def megabytes(party, field):
    status = Path(f"/proc/{party.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def percentile_99(times):
    return quantiles(times, n=100, method="inclusive")[-1]


def disk(folder):
    """Near zero, this shows that the folder is in memory. TMPDIR can then name one on a disk."""
    with (folder / "synced").open("ab", buffering=0) as file:
        times = timeit.repeat(lambda: (file.write(b"x" * 200), os.fsync(file.fileno())), number=1, repeat=100)
    yield Figure("A line appended and synced on this disk, median", median(times) * 1000, "ms")


def beside_the_rival(folder):
    """Returns one table's median with no pause between moves, and at the pace of a class's requests."""
    ours, theirs = [], []
    rivalry = boardgame_io.started(folder / "rival") if boardgame_io.is_available() else nullcontext()
    with rivalry as rival, one_table(folder / "table.fitzit") as (_party, table):
        for _ in range(WARM_UP_GAMES + TIMED_GAMES):
            theirs.append(rival.play(table.cues) if rival else [])
            ours.append(timed(table.play(len(table.cues))))
            table.rematch()
        paced = median(timed(table.play(len(table.cues), 1 / TABLES)))
    brisk = median(took for game in ours[WARM_UP_GAMES:] for took in game)
    yield Figure("A move to four phones, back to back, median", brisk * 1000, "ms")
    yield Figure("  at ten moves a second", paced * 1000, "ms")
    yield Figure("  a view's mean size", mean(table.phones.sizes) / 1000, "kB")
    if rival:
        rivals = median(took for game in theirs[WARM_UP_GAMES:] for took in game)
        yield Figure("A move to four clients of boardgame.io, back to back, median", rivals * 1000, "ms")
        yield Figure("  an update's mean size", mean(rival.sizes) / 1000, "kB")
        yield Figure("  fitzit's time over boardgame.io's", brisk / rivals, "x", 8)
    else:
        print("Node is not installed, so boardgame.io was skipped.")
    return brisk, paced


def seat_a_class(party):
    links = {name: join(party.url, name) for name in (f"Alumno{n}" for n in range(1, 4 * TABLES + 1))}
    order(party.host, "set", settings={"table_size": 4})
    order(party.host, "start")
    seated, seeds = [{} for _ in range(TABLES)], count(SEED)
    for guest in view(party.host)["party"]["host"]["guests"]:
        seated[guest["table"]][guest["name"]] = links[guest["name"]]
    return [Table(party, at, people, seeds) for at, people in enumerate(seated)]


async def all_play(party, tables, phases, moves, period):
    """The times of every table's moves, while the host's page follows them all."""
    async with AsyncExitStack() as stack:
        watching = asyncio.create_task(watch(party.host))
        stack.callback(watching.cancel)
        for table in tables:
            await stack.enter_async_context(table.phones)
        start = time.monotonic() + 0.5
        playing = (table.paced(moves, start + phase, period) for table, phase in zip(tables, phases, strict=True))
        times = await asyncio.gather(*playing)
        assert not watching.done(), watching.exception()
    return [took for table in times for took in table]


def a_class(folder, brisk, paced):
    chance = random.Random(SEED)
    with Served("--seed", SEED, "--save", folder / "class.fitzit") as party:
        tables = seat_a_class(party)
        for table in tables:
            table.skip_ahead(CLASS_SECONDS, chance)
        spread = timed(all_play(party, tables, [chance.random() for _ in tables], CLASS_SECONDS, 1))
        for table in tables:
            table.skip_ahead(VOLLEYS, chance)
        together = timed(all_play(party, tables, [0] * TABLES, VOLLEYS, 0.25))
        yield Figure("Ten tables, a move a second each, median", median(spread) * 1000, "ms")
        yield Figure("  99th percentile", percentile_99(spread) * 1000, "ms")
        yield Figure("  that over one table's median, back to back", percentile_99(spread) / brisk, "x", 10)
        yield Figure("  that over one table's median at ten moves a second", percentile_99(spread) / paced, "x")
        yield Figure("  99th percentile when all ten move at the same instant", percentile_99(together) * 1000, "ms")
        if HAS_PROC:
            yield Figure("  the server's peak memory", megabytes(party, "VmHWM"), "MB", 150)


def reconnections(party, link):
    resident = []
    for times in (200, RECONNECTIONS):
        timed(reconnect(link, times))
        time.sleep(0.2)  # For the server to see the last one go.
        resident.append(megabytes(party, "VmRSS"))
    yield Figure(f"Memory gained over {RECONNECTIONS:,} reconnections", resident[1] - resident[0], "MB", 2)


def first_load(link):
    named = re.findall(r'\b(?:href|src)="(?!data:|#)([^"]+)"', ask(link).body.decode())
    assert named, "The page names no file."
    urls = {link, f"{link}/view", *(urljoin(link, name) for name in named)}

    def kilobytes(encoding):
        answers = [ask(url, headers={"Accept-Encoding": encoding}) for url in urls]
        assert all(answer.status == 200 for answer in answers)
        return sum(len(answer.body) for answer in answers) / 1000

    yield Figure(f"First load: the page, its {len(urls) - 2} files and a view", kilobytes("identity"), "kB", 200)
    yield Figure("  with gzip", kilobytes("gzip"), "kB")


def a_phone_comes(folder):
    """In the middle of a game, and on a new server: memory that a busy one had freed would hide a leak."""
    with one_table(folder / "phone.fitzit") as (party, table):
        timed(table.play(len(table.cues) // 2))
        if HAS_PROC:
            yield from reconnections(party, party.seats["Ana"])
        yield from first_load(party.seats["Ana"])


def run(folder):
    if not HAS_PROC:
        print("There is no /proc, so memory was skipped.")
    yield from disk(folder)
    brisk, paced = yield from beside_the_rival(folder)
    yield from a_class(folder, brisk, paced)
    yield from a_phone_comes(folder)
