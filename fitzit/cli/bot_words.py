"""Bots as people ask for them: «bot difícil», "two easy bots", `bot:hard`."""

import re
from typing import NamedTuple

from ..base.text import fold
from ..plugin.registry import registry_for
from ..words.notation import meaning_of

_COUNTS = {"un": 1, "una": 1, "a": 1, "an": 1, "one": 1, "el": 1, "the": 1, "dos": 2, "two": 2, "tres": 3, "three": 3}
_COUNTS |= {str(n): n for n in range(1, 5)} | {"cuatro": 4, "four": 4}
_FILLERS = {"de", "en", "nivel", "level", "muy", "very"}
_LEVELS = {
    "faciles": "easy", "tranquilos": "casual", "tranquila": "casual", "normales": "normal", "medio": "normal",
    "medium": "normal", "dificiles": "hard", "difficult": "hard",
}  # fmt: skip


class BotsAsked(NamedTuple):
    """`level` is in English if it is one that exists, as written if not, and empty if none was named."""

    how_many: int
    level: str


def bots_in(text: str) -> BotsAsked | None:
    """The bots that this text asks for, if that is all that it says."""
    words = [word for word in re.split(r"[\s:-]+", fold(text)) if word not in _FILLERS]
    how_many = _COUNTS[words.pop(0)] if words and words[0] in _COUNTS else 1
    names = (registry_for(()).default_seat(bot=True), "robot")
    others = [word for word in words if word.removesuffix("s") not in names]
    if len(words) - len(others) != 1 or len(others) > 1:
        return None
    return BotsAsked(how_many, level_in("".join(others)))


def level_in(word: str) -> str:
    return _LEVELS.get(fold(word)) or meaning_of(word)


def levels() -> list[str]:
    """Weakest first."""
    registry = registry_for(())
    return list(registry.transports()[registry.default_seat(bot=True)].levels)


def bot_seat(level: str) -> str:
    return f"{registry_for(()).default_seat(bot=True)}:{level}"


def bot_seats(text: str) -> list[str]:
    """The seats of the bots that a text asks for with their level. Without one, «Bot» may be somebody's name."""
    asked = bots_in(text)
    return [bot_seat(asked.level)] * asked.how_many if asked and asked.level and asked.level in levels() else []


def as_seat(how: str) -> str:
    """`bot:hard` for «bot difícil». A seat that is written with its colon stays as it is."""
    return how if ":" in how else next(iter(bot_seats(how)), how)
