"""What `pack stats` finds. schemas/pack-stats.schema.json describes each field. Shares go from 0 to 1."""

from typing import Literal

from msgspec import Struct

from ...simulation import Estimate


class Games(Struct, frozen=True):
    games: int
    players: int
    mixed_with: str | None
    turns: Estimate
    lengths: dict[int, int]
    cards_per_play: float
    discards_per_game: float
    wait: float


class Figures(Struct, frozen=True):
    """One pack as a whole. What needs scripts is None where it has too few."""

    id: str
    name: str
    cards: int
    scripted: int
    objects: int
    kinds: dict[str, int]
    median_fit: float | None
    fit_spread: list[float] | None
    compared: int
    contradicting: float | None
    duplicating: float | None
    dead_hands: float | None
    best_play: list[float] | None
    games: Games | None


class CardStats(Struct, frozen=True):
    id: str
    text: str
    kind: str | None
    when: str | None
    own: bool
    yes: int
    maybe: int
    unknown: int
    held: int = 0
    laid: int = 0
    discarded: int = 0
    examples: int = 0

    @property
    def judged(self) -> bool:
        """Whether the referee has anything to go by."""
        return bool(self.when or self.examples)

    @property
    def reach(self) -> int:
        return self.yes + self.maybe

    @property
    def wait(self) -> float:
        """Turns in a hand for each time that it is laid."""
        return self.held / max(self.laid, 1)


class Pair(Struct, frozen=True):
    ids: tuple[str, str]
    texts: tuple[str, str]
    by: Literal["objects", "wording"] = "objects"


class Suggestion(Struct, frozen=True):
    id: str
    text: str
    when: str
    like: str


class Advice(Struct, frozen=True):
    code: str
    message: str
    cards: tuple[str, ...] = ()


class Stats(Struct):
    seed: int
    pack: Figures
    base: Figures
    cards: list[CardStats]
    contradictions: list[Pair]
    duplicates: list[Pair]
    stuck: list[str]
    suggestions: list[Suggestion]
    advice: list[Advice] = []

    @property
    def own_scripted(self) -> list[CardStats]:
        """The cards that its designer can tune, those that fit the fewest objects first."""
        return sorted((card for card in self.cards if card.own and card.judged), key=lambda card: card.reach)
