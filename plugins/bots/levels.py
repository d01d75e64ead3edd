"""How well each bot plays. `fitzit simulate` shows what a change here does."""

from typing import NamedTuple

from fitzit import meaning_of


class Level(NamedTuple):
    """How a bot searches. A weaker one `thinks_of` only a few of the objects that it knows on any one turn."""

    name: str
    only_easy_objects: bool
    thinks_of: int | None
    most_cards: int
    longest_line: int
    plans: bool


LEVELS = {
    "easy": Level("easy", only_easy_objects=True, thinks_of=4, most_cards=2, longest_line=3, plans=False),
    "normal": Level("normal", only_easy_objects=False, thinks_of=100, most_cards=4, longest_line=6, plans=False),
    "hard": Level("hard", only_easy_objects=False, thinks_of=None, most_cards=5, longest_line=99, plans=True),
}


def level_named(detail: str) -> Level | None:
    """The level that follows `bot:`, in either language."""
    return LEVELS.get(meaning_of(detail) or "normal")
