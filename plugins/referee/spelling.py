"""Known names that an unknown one may be a slip for."""

from difflib import get_close_matches

from fitzit import fold
from fitzit.lore import Lore

MOST_SUGGESTIONS = 3
LIKENESS = 0.78
LONGEST_SLIP = 40


class Speller:
    """Compares a word only with the names that start or end as it does, since comparing is slow."""

    def __init__(self, lore: Lore, language: str) -> None:
        self._names = {fold(name): name for thing in lore.things for name in thing.names(language)}
        self._alike: dict[str, list[str]] = {}
        for name in self._names:
            for key in _keys(name):
                self._alike.setdefault(key, []).append(name)

    def near(self, *attempts: str) -> tuple[str, ...]:
        """The names nearest to the first attempt that has any."""
        for attempt in map(fold, attempts):
            if len(attempt) <= LONGEST_SLIP:
                alike = {name for key in _keys(attempt) for name in self._alike.get(key, ())}
                if found := get_close_matches(attempt, alike, MOST_SUGGESTIONS, LIKENESS):
                    return tuple([self._names[name] for name in found])
        return ()


def _keys(word: str) -> tuple[str, str]:
    return f"{word[:2]}-", f"-{word[-2:]}"
