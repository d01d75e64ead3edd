"""The stretch of a sentence that lays cards: which ones, by which card on the table, and on which side."""

from itertools import groupby

from ...model.grid import Direction
from ..placing import Laying
from .cards import all_but, hand_cards, in_words
from .sentence import REACH, Sentence
from .tags import MARKS, PLACES, SIDES, Tag, tags

LAYING_VERBS = tags("PLAY ADD THROW INSIST")
_PASSED_OVER = tags("THE CARD OF TO AND FILL THAT") | LAYING_VERBS
_DIRECTION: dict[Tag, Direction] = {
    Tag.LEFT: "across", Tag.RIGHTWARD: "across", Tag.ROW: "across",
    Tag.ABOVE: "down", Tag.BELOW: "down", Tag.COLUMN: "down",
}  # fmt: skip
_FIRST = tags("LEFT ABOVE BEFORE")
_THE_ONLY_CARD = ("table", "board", "mesa", "tablero", "there", "ahi", "inicial", "card", "centro", "medio")
_QUOTES = ('"', "«", "“", "'", "‘")

#: A letter, a number, or a word of place.
Item = str | int | Tag


class Laid:
    """Reads from `start` for as long as it can. `end` is just past the last card or place."""

    def __init__(self, said: Sentence, start: int) -> None:
        self._said, self.end = said, start
        self._items: list[Item] = []
        self.verbs: set[Tag] = set()
        #: Whether a card was named by its words, which is easier to do by chance than by its letter.
        self.in_words = False
        #: Whether a card on the table was pointed at with no number: "the one in the middle".
        self.pointed = False
        at = start
        while (
            at < start + REACH
            and at != said.cut
            and (after := self._card(at) or self._by_words(at) or self._between(at))
        ):
            at = after

    @property
    def letters(self) -> list[str]:
        return list(dict.fromkeys(item for item in self._items if isinstance(item, str)))

    @property
    def numbers(self) -> list[int]:
        return list(dict.fromkeys(item for item in self._items if isinstance(item, int)))

    @property
    def places(self) -> set[Tag]:
        return {item for item in self._items if isinstance(item, Tag)}

    def laying(self) -> Laying | None:
        """None if the places contradict each other."""
        letters, numbers, places = self.letters, self.numbers, self.places
        directions = {_DIRECTION[place] for place in places if place in _DIRECTION}
        if len(directions) > 1:
            return None
        laying = Laying(letters, numbers, next(iter(directions), None), along=bool(places & tags("BEFORE AFTER")))
        if places & SIDES:
            first, last = self._by_sides()
            laying.letters, laying.before = list(dict.fromkeys(first + last)), len(set(first))
        elif Tag.AROUND in places and len(letters) > 1:
            laying.before = len(letters) // 2
        elif numbers and Tag.WITH not in places:
            ahead = laying.written_before = len({*self._items[: self._items.index(numbers[0])]} - places)
            # As in the strict notation, cards on both sides of a number are where they were put.
            if laying.direction or 0 < ahead < len(letters):
                laying.before = ahead
        return laying

    def _by_sides(self) -> tuple[list[str], list[str]]:
        """The letters for each end: the first run of letters goes with the first side, and so on."""
        told = [item for item in self._items if isinstance(item, str) or item in SIDES]
        groups = [list(group) for _is_letter, group in groupby(told, key=lambda item: isinstance(item, str))]
        sides = [group[0] for group in groups if isinstance(group[0], Tag)]
        runs = [[str(letter) for letter in group] for group in groups if isinstance(group[0], str)]
        first: list[str] = []
        last: list[str] = []
        for at, run in enumerate(runs):
            (first if sides[min(at, len(sides) - 1)] in _FIRST else last).extend(run)
        return first, last

    def _take(self, items: list[Item], end: int) -> int:
        self._items += items
        self.end = end
        return end

    def _card(self, at: int) -> int | None:
        said, token = self._said, self._said[at]
        if token.word == "a" and token.tag is Tag.SOME and self._is_no_article(at):
            return self._take(["a"], at + 1)
        if token.word == "a" and said[at + 1].tag is Tag.NUMBER and self._is_to(at):
            return self._take([Tag.WITH], at + 1)
        if token.tag is Tag.NUMBER and said[at + 1].tag is not Tag.CARD:
            return self._take([int(token.word)], at + 1)
        leads = self.verbs or said[at - 1].tag in MARKS or (said[at - 1].tag is Tag.THE and said[at - 2].tag in MARKS)
        if leads and not self._items and token.tag is not Tag.HAND and (found := all_but(said, at)):
            self.in_words = not self.verbs
            return self._take([*found[0]], found[1])
        found = hand_cards(said, at, by_words=False)
        return self._take([*found[0]], found[1]) if found else None

    def _is_no_article(self, at: int) -> bool:
        """«Pongo b y a taza»."""
        before = self._said[at - 1].tag
        if "a" in self._items:
            return False
        if before is Tag.AND and self._items and isinstance(self._items[-1], str):
            return True
        return self._said.setting.language == "es" and before in tags("LETTERS NUMBER")

    def _is_to(self, at: int) -> bool:
        """«Añado b a 1» and «la b a 1», but not «jugar b a 1»."""
        after_letter = self._said[at - 1].tag is Tag.LETTERS
        return after_letter and (Tag.ADD in self.verbs or "a" in self._items or self._said[at - 2].word == "la")

    def _by_words(self, at: int) -> int | None:
        said, token, before = self._said, self._said[at], self._said[at - 1]
        if token.tag in LAYING_VERBS or (token.tag in PLACES | tags("AND TO") and token.word != "en"):
            return None
        led = before.word in ("la", "the", "my") or before.tag in tags("CARD AND") or self._follows_la_de(at)
        # Once both kinds of card are named, a card's word is more likely the object's.
        if self.letters and self.numbers and (not led or token.tag in tags("IS SOME")):
            return None
        # «Ruedas, ruido y rojo», and «plástico debajo de blando».
        listing = self.in_words and before.word == "," and said[at + 1].tag in PLACES | tags("AND PAUSE")
        listing |= said[at + 1].tag in SIDES | {Tag.AND} and said.setting.phase == "play" and not self.numbers
        quoted = said.line[token.start - 1 : token.start] in _QUOTES
        if not (led or quoted or before.tag in LAYING_VERBS | PLACES | {Tag.OF} or listing or not self._items):
            return None
        hand, table = in_words(said, at, said.setting.hand), in_words(said, at, said.setting.table)
        found = max(filter(None, (hand, table)), key=lambda found: found[1], default=None)
        if not found or (hand and table and hand[1] == table[1]) or (said[found[1]].tag is Tag.WORD and not led):
            return None
        card, end = found
        words = said.setting.hand.get(card) or said.setting.table[card]
        led |= said[end - 1].word in ("one", "card")
        listing |= self.in_words and bool(self.places & SIDES) and before.tag in SIDES | {Tag.OF}
        if not (led or quoted or listing or self.verbs or len(said.stems(at, end) & words) >= max(2, len(words) - 1)):
            return None
        self.in_words = True
        # «La a (es de plástico)» names one card twice.
        return self._take([] if card in self._items else [card], end)

    def _follows_la_de(self, at: int) -> bool:
        """«La del bolsillo», «la de las ruedas» and «la que hace ruido»."""
        at -= self._said[at - 1].tag in tags("THE SOME")
        return self._said[at - 1].word in ("de", "del", "que") and self._said[at - 2].word in ("la", "carta")

    def _between(self, at: int) -> int | None:
        token = self._said[at]
        if token.tag in PLACES:
            self._items.append(token.tag)
            points = token.tag is Tag.WITH and token.word.endswith(_THE_ONLY_CARD)
            self.pointed |= points
            self.end = at + 1 if points or token.tag is not Tag.WITH else self.end
        elif token.tag is Tag.TO:
            self._items.append(Tag.WITH)
        elif token.tag in LAYING_VERBS:
            self.verbs.add(token.tag)
        elif token.tag not in _PASSED_OVER and not self._is_glue(at):
            return None
        return at + 1

    def _more_follows(self, mark: int) -> bool:
        """Whether cards or places come after a mark, and not an object that starts like one: "top hat"."""
        said = self._said
        end = said.skip(mark + 1, _PASSED_OVER | PLACES | tags("LETTERS NUMBER"))
        passed = said.tags(mark + 1, end)
        if said[end].tag is not Tag.WORD or Tag.NUMBER in passed or passed >= {Tag.LETTERS, Tag.THE}:
            return True
        return bool(in_words(said, end, said.setting.hand)) and Tag.THE in passed

    def _is_glue(self, at: int) -> bool:
        said, token, before = self._said, self._said[at], self._said[at - 1]
        begun, unanchored = bool(self._items or self.verbs), bool(self.letters and not self.numbers)
        match token.tag:
            case Tag.COLON:
                return before.tag is Tag.CARD or (begun and not self.letters)
            case Tag.PAUSE if token.word in (",", "-", "(", ")", "/") or (self.letters and self.numbers):
                return self._more_follows(at) if self.letters and self.numbers else begun or before.tag is Tag.CARD
            case Tag.PAUSE | Tag.STOP:
                after = said[said.skip(at, tags("STOP PAUSE COLON CARD TO THE PLAY ALL THAT"))]
                return unanchored and (after.tag in PLACES or after.word == "right")
            case Tag.SOME:  # "Build a column on 3."
                return said[at + 1].tag in tags("ROW COLUMN") and not self._items
            case Tag.HAND:  # «Pongo mis cartas a y c.»
                return not self.letters and said[at + 1].tag in tags("LETTERS COLON THE IS")
            case Tag.IS if token.word == "have":  # "We'll have c…"
                return before.tag is Tag.FILL and said[at + 1].tag is Tag.LETTERS
            case Tag.IS:  # «Mi jugada es…»
                return before.tag in tags("PLAY CARD HAND") or (before.tag is Tag.FILL and begun and not self._items)
            case Tag.COUNT | Tag.NUMBER:
                return said[at + 1].tag is Tag.CARD or (before.tag is Tag.THE and said[at + 1].tag is Tag.WITH)
            case Tag.ALL | Tag.KIND:
                return unanchored and said[said.skip(at + 1, tags("CARD PLAY"))].tag in PLACES
        return False
