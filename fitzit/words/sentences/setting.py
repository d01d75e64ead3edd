"""What a listener at the table would know: the question, the players' names, and the words on the cards."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...base.i18n import language
from ...base.text import fold
from ...model.moves import HAND_LETTERS
from ...model.view import View

#: A letter of the hand, or a number on the table.
CardRef = str | int

_ENDING = re.compile(r"(able|ing|ed|isim[oa]|os[oa]|it[oa]|[aei]r(se)?|[aei]n|[aeoy])$")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub("['’´`]", "", fold(text)))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Enough of a word to match «blanda» with «blando», and "washable" with "washed"."""
    ending = word[3:30].removesuffix("s")
    return word[:3] + _ENDING.sub("", _ENDING.sub("", ending, count=1), count=1)


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_of(text)))


class Setting:
    """With no view, only what needs no table can be read. A play is placed on the table `ahead`, if there is one."""

    def __init__(self, view: View | None, ahead: View | None = None, names: Iterable[str] = ()) -> None:
        self.view = view
        self.ahead = ahead = ahead or view
        self.language = language()
        self.phase = view.phase if view else None
        self.asked = bool(view and (view.asked or view.side is None))
        everyone = [*names, *(name for side in (view.sides if view else ()) for name in (side.name, *side.members))]
        self.names = {words: name for name in everyone if (words := tuple(words_of(name)))}
        hand = dict(zip(HAND_LETTERS, ahead.hand if ahead else (), strict=False))
        self.letters = "".join(hand) or HAND_LETTERS
        self.hand: dict[CardRef, frozenset[str]] = {letter: stems(card.text) for letter, card in hand.items()}
        self.table: dict[CardRef, frozenset[str]] = {
            placed.number: stems(placed.card.text) for placed in (ahead.grid if ahead else ())
        }
        self.play = view.play if view else None
        self.dispute = view.dispute if view else None
        self.line: dict[CardRef, frozenset[str]] = {
            placed.number: stems(placed.card.text) for placed in (self.play.line.cards if self.play else ())
        }
        self.object = stems(self.play.object) if self.play else frozenset()
        self.play_words = self.object.union(*self.line.values())

    @property
    def defending(self) -> bool:
        """Whether the open play is the writer's own. At a shared keyboard it is whoever's the question is."""
        if not (self.view and self.play):
            return False
        return self.play.side == self.view.side or (self.view.side is None and self.phase == "argue")

    @property
    def recipients(self) -> tuple[str, ...]:
        if not self.view:
            return ()
        allowed = self.view.allowance.recipients if self.view.allowance else None
        return allowed or tuple(side.name for side in self.view.opponents)

    def nicknamed(self, word: str) -> str:
        """The one player whom «Carolina» or «Carito» could be."""
        short = re.sub("c?it[oa]$", "", word)
        found = [
            name for (first, *rest), name in self.names.items()
            if not rest and len(first) > 3 and (word.startswith(first) or (short != word and short == first[:-1]))
        ]  # fmt: skip
        return found[0] if len(found) == 1 else ""

    def side_of(self, name: str) -> str:
        sides = self.view.sides if self.view else ()
        return next((side.name for side in sides if name in side.members), name)
