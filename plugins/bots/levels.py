"""How well each bot plays. `fitzit simulate` shows what a change here does."""

from typing import NamedTuple

from fitzit import meaning_of


class Level(NamedTuple):
    """How a bot searches. A weaker one `thinks_of` only a few of the objects that it knows on any one turn.

    `stretches` is the share of its turns on which it looks for one more card than surely fits, and `swaps` the
    share of those with one card or none to lay on which it discards instead.
    """

    name: str
    only_easy_objects: bool
    thinks_of: int | None
    most_cards: int
    longest_line: int
    plans: bool
    stretches: float = 0
    swaps: float = 0


LEVELS = {
    "easy": Level("easy", True, thinks_of=20, most_cards=3, longest_line=4, plans=False, stretches=0.25, swaps=0.15),
    "casual": Level(
        "casual", True, thinks_of=70, most_cards=3, longest_line=5, plans=False, stretches=0.15, swaps=0.15
    ),
    "normal": Level("normal", False, thinks_of=220, most_cards=4, longest_line=6, plans=False, swaps=0.15),
    "hard": Level("hard", False, thinks_of=None, most_cards=5, longest_line=99, plans=True),
}


def level_named(detail: str) -> Level | None:
    """The level that follows `bot:`, in either language."""
    return LEVELS.get(meaning_of(detail) or "normal")
