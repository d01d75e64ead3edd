"""A line being read, and what each of its clauses is found to say."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from ...model import moves as mv
from .homographs import settle
from .setting import CardRef, Setting, stem, stems
from .tags import BREAKS, COURTESY, HEDGES, VERBS, Tag, tags
from .tokens import Token, tokens_of

#: No move takes more tokens to say. Every search stops here, so that a line's time is linear.
REACH = 48
QUOTED = re.compile('["«“]([^"«»“”]{1,80})["»”]')
#: What may come before a move's first word.
LEAD = tags("FILL KIND THAT AND OKAY")

# Endings of the past, the conditional and the second person.
_OF_ANOTHER_TIME = re.compile(r"([éóí]|[ií]an?|aban?|[ai]ste|[aei]ran?|[ai]do|ed|s|n)$")
_SMALL = tags("THE SOME OF TO AND WITH IS THAT NO FILL NAMING CARD OR")


class Sense(Enum):
    #: A move or a query, said outright.
    MOVE = auto()
    #: A move with something missing, or with two readings.
    UNCLEAR = auto()
    #: A plain yes or no, whose meaning is the question's.
    YES = auto()
    NO = auto()
    #: «La 2 pega» and «la 2 no pega».
    FITS = auto()
    MISFITS = auto()
    #: «Tienes razón».
    RIGHT = auto()
    #: «No tengo nada».
    STUCK = auto()
    #: A remark about the play's object or its cards.
    REASON = auto()
    COURTESY = auto()
    #: Anything else.
    OTHER = auto()


@dataclass(slots=True)
class Clause:
    """Tokens `start` to `end`. `target` is a card's number or "object", and `name` a player who is spoken of."""

    start: int
    end: int
    sense: Sense = Sense.OTHER
    move: mv.Move | mv.Query | None = None
    target: int | str | None = None
    name: str = ""
    #: Words of it that played no part.
    unread: str = ""
    #: Whose move it is, if the clause says so.
    speaker: str = ""
    #: For UNCLEAR: what to ask, the readings on offer, and a play that lacks only its object.
    question: str = ""
    offers: list[mv.Move] = field(default_factory=list)
    draft: mv.Play | None = None
    #: Whether it was worked out from little, so that anything unread beside it leaves it in doubt.
    inferred: bool = False
    #: Whether it is a question.
    asks: bool = False

    def within(self, others: "list[Clause]") -> bool:
        return any(other.start <= self.start < other.end for other in others)


class Sentence:
    def __init__(self, line: str, setting: Setting) -> None:
        self.line, self.setting = line, setting
        self.tokens = tokens_of(line, setting)
        settle(self.tokens, line, setting)
        self.last = len(self.tokens) - 1
        #: Where a comma is supposed, while a clause is tried as two.
        self.cut: int | None = None
        self._ends = [self.last] * len(self.tokens)
        for at in range(self.last - 1, -1, -1):
            self._ends[at] = at if self.ends_clause(at) else self._ends[at + 1]

    def __getitem__(self, at: int) -> Token:
        """Beyond either end is END."""
        return self.tokens[at if 0 <= at < self.last else self.last]

    def text(self, start: int, end: int) -> str:
        """As it was written, with the quotation marks and emoji that follow its last word."""
        return self.line[self[start].start : self[end].start].strip(" ,;:-–—") if start < end else ""

    def tags(self, start: int, end: int) -> set[Tag]:
        return {token.tag for token in self.tokens[start:end]}

    def stems(self, start: int, end: int) -> frozenset[str]:
        return stems(" ".join(token.word for token in self.tokens[start:end]))

    def skip(self, at: int, over: frozenset[Tag]) -> int:
        most = min(at + REACH, self.last if self.cut is None or at > self.cut else self.cut)
        while at < most and self[at].tag in over:
            at += 1
        return at

    def ends_clause(self, at: int) -> bool:
        """At a mark or a link, and where «y» leads on to another move."""
        if at == self.cut:
            return True
        if self[at].tag is Tag.AND:
            return self[self.skip(at, tags("AND FILL THAT"))].tag in VERBS
        return self[at].tag in BREAKS

    def clause_end(self, at: int) -> int:
        end = self._ends[min(at, self.last)]
        return min(end, self.cut) if self.cut is not None and at <= self.cut else end

    def closes(self, at: int) -> int | None:
        """Where the clause ends, if nothing but courtesy and fillers is left of it."""
        most = at + REACH
        while not self.ends_clause(at):
            if at > most or self[at].tag not in COURTESY | tags("FILL AND NAME"):
                return None
            at += 1
        return at

    def skip_strange(self, at: int, until: frozenset[Tag]) -> int:
        """Past a few words, such as an unknown verb or an exclamation, if one of these tags follows them."""
        end = self.skip(at, LEAD | tags("WORD IS WITH NAMING THE CARD MINE TO"))
        passed = self.tokens[at:end]
        strange = [place for place in range(at, end) if self[place].tag is Tag.WORD]
        if len(strange) > 2 or any(map(self.is_of_another_time, strange)) or any(one.word == "que" for one in passed):
            return at
        while end > at and self[end - 1].tag in tags("THE CARD"):
            end -= 1
        return end if self[self.skip(end, tags("THE CARD"))].tag in until else at

    def is_of_another_time(self, at: int) -> bool:
        return bool(_OF_ANOTHER_TIME.search(self.line[self[at].start : self[at].end][-5:].lower()))

    def trails_off(self, at: int, allowing: frozenset[Tag] = frozenset()) -> int | None:
        """Where the clause ends, if what is left of it could not change the move before it."""
        end = self.clause_end(at + 1)
        changes = (HEDGES | VERBS | tags("LETTERS NUMBER NAME OR NO IS KEEP")) - allowing
        return end if end - at <= 7 and not self.tags(at, end) & changes else None

    def card_by_words(self, at: int, cards: dict[CardRef, frozenset[str]]) -> tuple[CardRef, int] | None:
        """The one card whose own words start here, as in «la de plástico», and where they end."""
        left, end, found = cards, at, None
        while end < at + 10 and self[end].tag not in BREAKS:
            token = self[end]
            said = stems(token.word)
            narrowed = {card: words for card, words in left.items() if said <= words}
            if narrowed:
                left = narrowed
            elif token.tag not in tags("THAT IS") or found:
                break
            end += 1
            if narrowed and len(left) == 1 and self.is_telling(token):
                found = next(iter(left)), end
        return found

    def is_telling(self, token: Token) -> bool:
        """Whether a word could tell one card from another."""
        return token.tag not in _SMALL and len(token.word) > 2

    def mentions(self, start: int, end: int, cards: dict[CardRef, frozenset[str]]) -> list[CardRef]:
        """The cards that have one of these words to themselves."""
        said = {stem(token.word) for token in self.tokens[start:end] if token.tag is Tag.WORD and len(token.word) > 2}
        owners = [[card for card, words in cards.items() if word in words] for word in said]
        return sorted({found[0] for found in owners if len(found) == 1}, key=str)

    def mentions_object(self, start: int, end: int) -> bool:
        words = (token for token in self.tokens[start:end] if self.is_telling(token))
        # A deckchair is a chair.
        kinds = tuple(word for word in self.setting.object if len(word) > 3)
        return any((root := stem(token.word)) in self.setting.object or root.endswith(kinds) for token in words)
