"""Sharing games out among the cores, and turning their counts into figures."""

import math
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from msgspec import Struct

from ..plugin.registry import registry_for
from ..plugin.transport import kind_name
from .games import Counts, Plan, play_batch

BATCH = 20
FAULTS_TOLD = 3
Z = 1.96


class Estimate(Struct, frozen=True):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float


class CardCounts(Struct, frozen=True):
    """`held` counts the turns that began with the card in hand."""

    held: int
    laid: int
    discarded: int


class Summary(Struct, frozen=True):
    """Shares are of all games, and a shared win counts for each winner. Seats are in order of play."""

    games: int
    finished: int
    seed: int
    wins: dict[str, int]
    mean_turns: float
    turns: Estimate
    lengths: dict[int, int]
    cards_per_play: Estimate
    play_sizes: dict[int, int]
    cards_per_play_by_side: dict[str, float]
    discards_per_game: float
    passes_per_game: float
    gifts_per_game: float
    challenges_per_game: float
    stalemates: int
    illegal_moves: int
    levels: dict[str, str]
    wins_by_side: dict[str, Estimate]
    wins_by_seat: list[Estimate]
    wins_by_level: dict[str, Estimate]
    cards: dict[str, CardCounts]


def simulate(
    plan: Plan,
    games: int,
    *,
    by_card: bool = False,
    jobs: int | None = None,
    progress: Callable[[int], None] | None = None,
    warn: Callable[[str], None] = lambda fault: None,
) -> Summary:
    """Play the games on every core. `by_card` fills in `cards`.

    `progress` hears how many are done, and `warn` the commonest things that bots did wrong.
    """
    counts = Counts()
    for batch in _batches(plan, games, by_card, jobs or _cores()):
        counts.add(batch)
        if progress:
            progress(counts.lengths.total())
    for fault, _games in counts.faults.most_common(FAULTS_TOLD):
        warn(fault)
    return _summary(plan, games, counts)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _batches(plan: Plan, games: int, by_card: bool, jobs: int) -> Iterator[Counts]:
    ranges = [range(start, min(start + BATCH, games)) for start in range(0, games, BATCH)]
    play = partial(play_batch, plan, by_card=by_card)
    if min(jobs, len(ranges)) == 1:
        yield from map(play, ranges)
        return
    # Ctrl-C is the parent's to handle. Windows allows 61 workers at most.
    pool = ProcessPoolExecutor(
        min(jobs, len(ranges), 61), initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, ranges)
    finally:
        pool.shutdown(cancel_futures=True)


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    p, zz = min(hits / trials, 1), Z * Z / trials
    middle, margin = (p + zz / 2) / (1 + zz), math.sqrt(zz * p * (1 - p) + zz * zz / 4) / (1 + zz)
    return Estimate(round(p, 4), round(max(0, middle - margin), 4), round(min(1, middle + margin), 4))


def mean(values: Counter[int]) -> Estimate:
    n = values.total() or 1
    average = sum(value * times for value, times in values.items()) / n
    spread = sum(times * (value - average) ** 2 for value, times in sorted(values.items())) / max(n - 1, 1)
    margin = Z * math.sqrt(spread / n)
    return Estimate(round(average, 3), round(average - margin, 3), round(average + margin, 3))


def _level(plan: Plan, name: str) -> str:
    how = plan.setup.seats[name]
    kind = registry_for(plan.setup.plugins).transports().get(kind_name(how))
    return kind.level_of(how.partition(":")[2].strip()) if kind else how


def _summary(plan: Plan, games: int, counts: Counts) -> Summary:
    levels = {team.name: _level(plan, team.members[0]) for team in plan.setup.teams}
    by_level = {level: sum(counts.wins[side] for side in levels if levels[side] == level) for level in levels.values()}
    totals, turns = counts.totals, mean(counts.lengths)
    return Summary(
        games=games,
        finished=totals["finished"],
        seed=plan.seed,
        wins={side: counts.wins[side] for side in levels},
        mean_turns=turns.value,
        turns=turns,
        lengths=dict(sorted(counts.lengths.items())),
        cards_per_play=mean(counts.play_sizes),
        play_sizes=dict(sorted(counts.play_sizes.items())),
        cards_per_play_by_side={
            side: round(counts.laid_by_side[side] / max(counts.plays_by_side[side], 1), 3) for side in levels
        },
        discards_per_game=round(totals["discards"] / games, 3),
        passes_per_game=round(totals["passes"] / games, 3),
        gifts_per_game=round(totals["gifts"] / games, 3),
        challenges_per_game=round(totals["challenges"] / games, 3),
        stalemates=totals["stalemates"],
        illegal_moves=counts.faults.total(),
        levels=levels,
        wins_by_side={side: share(counts.wins[side], games) for side in levels},
        wins_by_seat=[share(counts.wins_by_seat[seat], games) for seat in range(len(levels))],
        wins_by_level={level: share(wins, games) for level, wins in by_level.items()},
        cards={id: CardCounts(held, counts.laid[id], counts.discarded[id]) for id, held in sorted(counts.held.items())},
    )
