"""Known names that an unknown one may be a slip for."""

import re
from difflib import SequenceMatcher, get_close_matches

from fitzit.lore import Lore, fold_each

MOST_SUGGESTIONS = 3
LIKENESS = 0.8
RUNNER_UP = 0.05  # how much less alike than the best a suggestion may be
SLIP_LENGTHS = range(4, 41)

_SAME_SOUND = str.maketrans("vzyk", "bsic")
_SILENT = re.compile(r"(?<![cst])h|(.)(?=\1)")


class Speller:
    """Compares a word only with the names that start or end as it does, since comparing is slow."""

    def __init__(self, lore: Lore, language: str) -> None:
        self._names: dict[str, str] = {}
        self._alike: dict[str, list[str]] = {}
        names = [name for thing in lore.things for name in thing.names(language)]
        for sound, name in zip(_sounds(names), names, strict=True):
            self._names.setdefault(sound, name)
        for sound in self._names:
            for key in _keys(sound):
                self._alike.setdefault(key, []).append(sound)

    def near(self, *attempts: str) -> tuple[str, ...]:
        """The names nearest to the first attempt that has any."""
        for attempt in _sounds([attempt for attempt in attempts if len(attempt) in SLIP_LENGTHS]):
            alike = {sound for key in _keys(attempt) for sound in self._alike.get(key, ())}
            if found := get_close_matches(attempt, alike, MOST_SUGGESTIONS, LIKENESS):
                likeness = {sound: SequenceMatcher(None, sound, attempt).ratio() for sound in found}
                return tuple(
                    [self._names[sound] for sound in found if likeness[sound] > likeness[found[0]] - RUNNER_UP]
                )
        return ()


def _sounds(names: list[str]) -> list[str]:
    """Names without the differences that people spell wrong: b and v, a silent h, double letters."""
    return _SILENT.sub("", "\n".join(fold_each(names))).translate(_SAME_SOUND).split("\n") if names else []


def _keys(sound: str) -> tuple[str, str]:
    return f"{sound[:2]}-", f"-{sound[-2:]}"
