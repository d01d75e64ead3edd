"""Cutting a sentence into clauses, and noting which of them are not meant as moves."""

from .answers import answer
from .discards import discard
from .gifts import gift
from .plays import play
from .sentence import Clause, Sense, Sentence
from .tags import BREAKS, Tag, tags

_BETWEEN = BREAKS - {Tag.END} | {Tag.AND}
# «¿No?» and "ok?" after a move only ask for a nod.
_NODS = tags("OKAY YES NO FIT RIGHT RIGHTWARD FILL")


def clauses_of(said: Sentence) -> list[Clause]:
    found: list[Clause] = []
    at = 0
    while True:
        while said[at].tag in _BETWEEN:
            at += 1
        if said[at].tag is Tag.END:
            return found
        found.append(_clause(said, at))
        at = max(found[-1].end, at + 1)


def _clause(said: Sentence, start: int) -> Clause:
    """«Hugo desafía la 4» is Hugo's. So is "Hugo challenge 4", since it may be him that is told to."""
    named = said[start].tag is Tag.NAME and not said.ends_clause(start + 1)
    if found := gift(said, start):
        if not (named and said[start + 1].third):
            return found
    at = start + named
    found = (named and gift(said, at)) or discard(said, at) or play(said, at)
    if named and found and found.unread:
        found = None
    clause = found or answer(said, start)
    if named and (found or said[said.skip(at, tags("THAT FILL NO"))].tag not in tags("RIGHT IS WRONG")):
        clause.start, clause.speaker = start, said[start].name
    return clause


def is_question(said: Sentence, clause: Clause) -> bool:
    """Between «¿» and «?», or before a «?» that ends its sentence and is no mere nod."""
    if said[clause.start - 1].word == "¿":
        return True
    at = clause.end
    while said[at].tag not in tags("STOP QUESTION END") and at < clause.end + 24:
        at += 1
    if said[at].tag is not Tag.QUESTION or said[at].word == "¿":
        return False
    # After a comma, a question of its own may start: "I pass, whose turn is it?"
    rest = said.skip(clause.end, tags("PAUSE"))
    own = rest > clause.end and (said[rest].tag is Tag.ASKS or said.tags(rest, at) <= _NODS)
    return not own or clause.sense is not Sense.MOVE


def is_nod(said: Sentence, clause: Clause) -> bool:
    return said[clause.end].tag is Tag.QUESTION and said.tags(clause.start, clause.end) <= _NODS
