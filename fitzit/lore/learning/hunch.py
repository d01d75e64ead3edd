"""How strongly a card's examples speak for any object."""

from collections.abc import Iterable, Sequence
from operator import mul

from .features import as_row
from .notions import Notions, blend, chance_of, odds_of

# How far each bit in common with an example can move a score, and how often the examples are gone over.
PULL, ROUNDS = 0.15, 8
MOST_PULLING = 40  # of each side
ONE_SIDED = 0.1  # the surprise, where examples on one side alone cannot show it


class Hunch:
    """A score is log-odds, as if half of all objects fitted. Adding `rarity` gives the true log-odds.

    It blends the card's likely meanings. Then each example that the blend gets wrong pulls at the objects like it, so
    that a card which is none of the known notions can still be learnt. `surprise` is the mean pull: how badly the
    known notions explain the examples.
    """

    def __init__(self, notions: Notions, fits: Sequence[int], misfits: Sequence[int], among: int) -> None:
        self._features = notions.features
        self.meanings = notions.meanings(fits, misfits, among)
        self.rarity = odds_of(sum(one.belief * one.reach for one in self.meanings))
        self._constant, self._factors = blend(self.meanings)
        self._pulls: list[float] = []
        self._rows: list[int] = []
        self._offset, self.surprise = 0.0, ONE_SIDED
        if fits and misfits:
            self._correct(_spaced(fits), _spaced(misfits))

    def _correct(self, fits: Sequence[int], misfits: Sequence[int]) -> None:
        """Fit a logistic regression to what the blend leaves unexplained, in its dual form, one example at a time."""
        things, wanted = [*fits, *misfits], [1] * len(fits) + [0] * len(misfits)
        scores, rows = list(map(self.of, things)), [self._features.rows[thing] for thing in things]
        shared = [[PULL * (one & other).bit_count() for other in rows] for one in rows]
        means = [sum(line) / len(rows) for line in shared]
        mean = sum(means) / len(rows)
        alike = [[n - means[i] - means[j] + mean for j, n in enumerate(line)] for i, line in enumerate(shared)]
        pulls = [0.0] * len(rows)
        for _round in range(ROUNDS):
            for i, line in enumerate(alike):
                chance = chance_of(scores[i] + sum(map(mul, line, pulls)))
                pulls[i] += (wanted[i] - chance - pulls[i]) / (1 + line[i] / 4)
        centred = [pull - sum(pulls) / len(rows) for pull in pulls]
        self._rows, self._pulls = rows, [PULL * pull for pull in centred]
        self._offset = -sum(map(mul, centred, means))
        self.surprise = sum(map(abs, centred)) / len(rows)

    def _score(self, chances: Iterable[int], row: int) -> float:
        blended = odds_of(self._constant + sum(map(mul, self._factors, chances))) - self.rarity
        return blended + self._offset + sum(map(mul, self._pulls, map(int.bit_count, map(row.__and__, self._rows))))

    def of(self, thing: int) -> float:
        return self._score([one.notion.chances[thing] for one in self.meanings], self._features.rows[thing])

    def of_profile(self, profile: bytes) -> float:
        return self._score([one.notion.chance(profile) for one in self.meanings], as_row(profile))

    def of_all(self) -> list[float]:
        chances = zip(*[one.notion.chances for one in self.meanings], strict=True)
        return list(map(self._score, chances, self._features.rows))


def _spaced(things: Sequence[int]) -> Sequence[int]:
    """Some from all along a long list, and its last, which is the latest that was taught."""
    return things[:: -(len(things) // (MOST_PULLING + 1) + 1)]
