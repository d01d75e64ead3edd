"""Plays: some cards of the hand, a card on the table, perhaps a place, and an object before or after them."""

from itertools import groupby

from msgspec.structs import replace

from ...base.i18n import Messages
from ...model import moves as mv
from ...model.grid import Direction
from ..notation import LONGEST_OBJECT
from ..placing import Laying, implied_number, place
from .cards import all_but, hand_cards, in_words
from .objects import object_after, object_before, object_in
from .sentence import REACH, Clause, Sense, Sentence
from .tags import MARKS, PLACES, SIDES, Tag, tags

_ = Messages(__file__)

_VERBS = tags("PLAY ADD THROW INSIST")
_LEAD = tags("FILL KIND THAT AND OKAY")
_PASSED_OVER = tags("THE CARD OF TO AND FILL THAT") | _VERBS
_DIRECTION: dict[Tag, Direction] = {
    Tag.LEFT: "across", Tag.RIGHTWARD: "across", Tag.ROW: "across",
    Tag.ABOVE: "down", Tag.BELOW: "down", Tag.COLUMN: "down",
}  # fmt: skip
_FIRST = tags("LEFT ABOVE BEFORE")

#: A letter, a number, or a word of place.
Item = str | int | Tag


class _Scan:
    """The stretch of a sentence that names cards and places."""

    def __init__(self, said: Sentence, start: int) -> None:
        self.said, self.end = said, start
        self.items: list[Item] = []
        self.verbs: set[Tag] = set()
        self.in_words = False
        at = start
        while at < start + REACH and (after := self._step(at)):
            at = after

    def has(self, kind: type) -> bool:
        return any(isinstance(item, kind) for item in self.items)

    def _step(self, at: int) -> int | None:
        said, token = self.said, self.said[at]
        if token.word == "a" and token.tag is not Tag.LETTERS and self._is_letter_after_all(at):
            return self._take(["a"], at + 1)
        if token.word == "a" and said[at + 1].tag is Tag.NUMBER and self._is_to(at):
            return self._take([Tag.WITH], at + 1)
        if token.tag is Tag.NUMBER and said[at + 1].tag is not Tag.CARD:
            return self._take([int(token.word)], at + 1)
        leads = self.verbs or said[at - 1].tag in MARKS
        if leads and not self.items and token.tag is not Tag.HAND and (found := all_but(said, at)):
            self.in_words = not self.verbs
            return self._take([*found[0]], found[1])
        if found := hand_cards(said, at, by_words=False):
            return self._take([*found[0]], found[1])
        if after := self._by_words(at):
            return after
        if token.tag in PLACES:
            self.items.append(token.tag)
            self.end = at + 1 if token.tag is not Tag.WITH else self.end
            return at + 1
        if token.tag in _VERBS:
            self.verbs.add(token.tag)
        elif token.tag is Tag.TO:
            self.items.append(Tag.WITH)
        if token.tag in _PASSED_OVER or (token.tag is Tag.COLON and not self.has(str) and self.verbs | {*self.items}):
            return at + 1
        if token.tag in tags("STOP PAUSE") and self.has(str) and not self.has(int) and self._place_follows(at):
            return at + 1
        if token.tag is Tag.HAND and self.verbs and not self.items:
            return at + 1  # «Pongo mis cartas a y c.»
        if token.tag is Tag.IS and said[at - 1].tag is Tag.PLAY:
            return at + 1  # «Mi jugada es…»
        if token.word in (",", "-", "(", ")", "/") or (token.tag is Tag.COLON and said[at - 1].tag is Tag.CARD):
            return at + 1 if self.items or self.verbs or said[at - 1].tag is Tag.CARD else None
        if token.tag in tags("COUNT NUMBER") and said[at + 1].tag is Tag.CARD:
            return at + 1
        return None

    def _place_follows(self, at: int) -> bool:
        said = self.said
        after = said.skip(at, tags("STOP PAUSE COLON CARD TO THE"))
        return said[after].tag in PLACES or said[after].word == "right"

    def _take(self, items: list[Item], end: int) -> int:
        self.items += items
        self.end = end
        return end

    def _is_letter_after_all(self, at: int) -> bool:
        """«Pongo b y a taza»: where no article can stand."""
        said = self.said
        if said[at].tag is not Tag.SOME or "a" in self.items:
            return False
        if said[at - 1].tag is Tag.AND and isinstance(self.items[-1] if self.items else None, str):
            return True
        return said.setting.language == "es" and said[at - 1].tag in _VERBS | tags("LETTERS NUMBER")

    def _is_to(self, at: int) -> bool:
        """«Añado b a 1» and «la b a 1», but not «jugar b a 1»."""
        said = self.said
        after_letter = said[at - 1].tag is Tag.LETTERS
        return after_letter and (Tag.ADD in self.verbs or "a" in self.items or said[at - 2].word == "la")

    def _after_la_de(self, at: int) -> bool:
        """«La del bolsillo», «la de las ruedas» and «la que hace ruido»."""
        at -= self.said[at - 1].tag in tags("THE SOME")
        return self.said[at - 1].word in ("de", "del", "que") and self.said[at - 2].word in ("la", "carta")

    def _by_words(self, at: int) -> int | None:
        """Once both kinds of card are named, a card's word is more likely the object's."""
        said, before = self.said, self.said[at - 1]
        if said[at].tag in _VERBS or (said[at].tag in PLACES | tags("AND TO") and not said[at].word.startswith("en")):
            return None
        led = before.word in ("la", "the", "my") or before.tag in tags("CARD AND") or self._after_la_de(at)
        quoted = said.line[said[at].start - 1 : said[at].start] in ('"', "«", "“", "'", "‘")
        if self.has(str) and self.has(int) and (before.tag is not Tag.AND or said[at].tag is Tag.SOME) and not led:
            return None
        if self.has(int) and self.has(str) and said[at].tag is Tag.IS:
            return None
        if not (led or quoted or before.tag in _VERBS | PLACES | {Tag.OF} or not self.items):
            return None
        hand, table = in_words(said, at, said.setting.hand), in_words(said, at, said.setting.table)
        found = max(filter(None, (hand, table)), key=lambda found: found[1], default=None)
        if not found or (hand and table and hand[1] == table[1]) or said[found[1]].tag is Tag.WORD and not led:
            return None
        whole = said.stems(at, found[1]) >= (said.setting.hand | said.setting.table)[found[0]]
        if not (led or quoted or whole or self.verbs):
            return None
        self.in_words = True
        # «La a (es de plástico)» names one card twice.
        return self._take([] if found[0] in self.items else [found[0]], found[1])


def play(said: Sentence, start: int) -> Clause | None:
    """The play that starts here, with its object after its cards or before them."""
    at = said.skip(start, _LEAD)
    scan = _Scan(said, at)
    if scan.has(str) and (clause := _with_object_after(said, start, scan)):
        return clause
    strange = said.skip_strange(at, _VERBS | tags("LETTERS"))
    if strange > at and (scan_on := _Scan(said, strange)).has(str) and scan_on.has(int):
        # Whatever the verb, cards of both kinds and then an object are a play.
        if (clause := _with_object_after(said, start, scan_on)) and object_after(
            said, scan_on.end, strict=False
        ).parted:
            clause.unread = said.text(at, strange)
            return clause
    name, cards_at = object_before(said, at)
    later = _Scan(said, cards_at) if name else None
    if later and later.has(str) and (later.has(int) or later.verbs or not later.in_words):
        if object_after(said, later.end, strict=False):
            return None  # What came before the cards was only a remark.
        end = said.closes(later.end + (said[later.end].word == ")"))
        announced = said.tags(at, cards_at) & (_VERBS | tags("OBJECT COLON NAMING"))
        parted = said[cards_at].word in ("con", "with") or said[cards_at - 1].tag in MARKS
        anchored = later.has(int) and (parted or cards_at - at <= 3)
        sure = bool(anchored or later.verbs or announced) or (parted and len(_letters(later)) > 1)
        if end is not None:
            return _clause(said, start, end, later, name, sure=sure)
    end = said.closes(scan.end)
    if end is None or not (scan.verbs - {Tag.THROW} or scan.has(str) and scan.has(int)):
        return _bare_verb(said, start, at)
    return _clause(said, start, end, scan, "", sure=True) if scan.has(str) else _bare_verb(said, start, at)


def _with_object_after(said: Sentence, start: int, scan: _Scan) -> Clause | None:
    found = object_after(said, scan.end, strict=not (scan.in_words or Tag.WITH in scan.items))
    if not found:
        return None
    laid = bool(scan.verbs - {Tag.THROW}) or scan.has(int)
    placed = any(item in PLACES - {Tag.WITH} for item in scan.items) or said[start].tag is Tag.CARD
    laid |= found.announced or placed or (len(_letters(scan)) > 1 and (not scan.in_words or found.parted))
    if not laid and (scan.in_words or scan.verbs or found.described):
        return None
    plain = Tag.WITH in scan.items and scan.has(int) and said[scan.end].word == "its"
    sure = found.sure and laid and (bool(scan.verbs) or plain or not found.described)
    return _clause(said, start, found.end, scan, found.name, sure=sure)


def complete(said: Sentence, clauses: list[Clause]) -> None:
    """Give a play that lacks its object the one that another clause names, as in «Digo un reloj. Uf. La a con la 1»."""
    drafts = [clause for clause in clauses if clause.draft]
    loose = [clause for clause in clauses if clause.sense in (Sense.OTHER, Sense.REASON) and not clause.question]
    named = [(clause, name) for clause in loose if (name := object_in(said, clause.start, clause.end))]
    if len(drafts) == len(named) == 1 and drafts[0].draft:
        (play,), ((clause, name),) = drafts, named
        play.sense, play.move, play.draft = Sense.MOVE, replace(drafts[0].draft, object=name), None
        clause.sense = Sense.COURTESY


def _bare_verb(said: Sentence, start: int, at: int) -> Clause | None:
    """«Quiero jugar», or a play that names an object and no card."""
    if said[at].tag is not Tag.PLAY or said[at].third:
        return None
    end = said.closes(said.skip(at + 1, tags("SOME COUNT CARD THE")))
    question = _("Say which cards you lay, with which card on the table, and your object: «I put a and c with 1: mug».")
    return None if end is None else Clause(start, end, Sense.UNCLEAR, question=question)


def _letters(scan: _Scan) -> list[str]:
    return [item for item in scan.items if isinstance(item, str)]


def _clause(said: Sentence, start: int, end: int, scan: _Scan, name: str, *, sure: bool) -> Clause:
    view, laying = said.setting.ahead, _laying(scan.items)
    if (
        laying
        and view
        and not scan.verbs
        and not all(map(view.grid.get, laying.numbers))
        and Tag.WITH not in scan.items
    ):
        return Clause(start, end)  # "Sent from my A13."
    clause = Clause(start, end, Sense.UNCLEAR)
    if not laying:
        clause.question = _("The cards of a play go in one row or in one column. Which do you mean?")
        return clause
    if len(name) > LONGEST_OBJECT:
        clause.question = _("An object's name takes at most {most} letters.", most=LONGEST_OBJECT)
        return clause
    if not laying.numbers and (number := implied_number(laying, view)):
        laying.numbers = [number]
    if not laying.numbers:
        clause.question = _("Which card on the table do they go with? Add its number: «… with 1».")
        for number in sorted({opening.anchor for opening in view.openings})[:3] if view and name else ():
            laying.numbers = [number]
            clause.offers.append(place(laying, name, view))
        return clause
    move = place(laying, name, view)
    if Tag.INSIST in scan.verbs:
        move = mv.Play(move.line, name, move.direction, insist=True)
    if not name:
        clause.question, clause.draft = _("And what is your object? Name one thing that fits them all."), move
    elif sure:
        clause.sense, clause.move = Sense.MOVE, move
    else:
        clause.offers = [move]
    return clause


def _laying(items: list[Item]) -> Laying | None:
    """None if the places contradict each other."""
    directions = {_DIRECTION[item] for item in items if isinstance(item, Tag) and item in _DIRECTION}
    if len(directions) > 1:
        return None
    letters = list(dict.fromkeys(item for item in items if isinstance(item, str)))
    numbers = list(dict.fromkeys(item for item in items if isinstance(item, int)))
    laying = Laying(letters, numbers, next(iter(directions), None))
    cards = [item for item in items if not isinstance(item, Tag)]
    if SIDES.intersection(items):
        first, last = _by_sides(items)
        laying.letters, laying.before = list(dict.fromkeys(first + last)), len(first)
    elif Tag.AROUND in items and len(letters) > 1:
        laying.before = len(letters) // 2
    elif numbers:
        ahead = len({*cards[: cards.index(numbers[0])]})
        if Tag.WITH not in items:
            laying.written_before = ahead
        # As in the strict notation, cards on both sides of a number are where they were put.
        if Tag.WITH not in items and (laying.direction or 0 < ahead < len(letters)):
            laying.before = ahead
    return laying


def _by_sides(items: list[Item]) -> tuple[list[str], list[str]]:
    """The letters for each end. A side goes with the letters before it, unless the sentence starts with a side."""
    told = [item for item in items if isinstance(item, str) or item in SIDES]
    groups = [list(group) for _is_letter, group in groupby(told, key=lambda item: isinstance(item, str))]
    sides = [group[0] for group in groups if isinstance(group[0], Tag)]
    runs = [[str(letter) for letter in group] for group in groups if isinstance(group[0], str)]
    first: list[str] = []
    last: list[str] = []
    for at, run in enumerate(runs):
        (first if sides[min(at, len(sides) - 1)] in _FIRST else last).extend(run)
    return first, last
