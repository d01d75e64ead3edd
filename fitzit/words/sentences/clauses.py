"""Cutting a sentence into clauses, and setting aside those that only ask."""

from ...model import moves as mv
from .answers import answer
from .discards import discard
from .gifts import gift
from .plays import play
from .run_ons import run_on
from .sentence import REACH, Clause, Sense, Sentence
from .tags import BREAKS, Tag, tags

_BETWEEN = BREAKS - {Tag.END} | {Tag.AND}
# «¿No?» and "ok?" after a move only ask for a nod.
_NODS = tags("OKAY YES NO FIT RIGHT RIGHTWARD FILL")
# It may be a request or a question about the rules, so the move is only offered.
_MAY_I = ("puedo", "podria", "can i", "could i", "may i", "shall i", "can you", "could you", "puedes", "me das")


def clauses_of(said: Sentence, most: int) -> list[Clause] | None:
    """None if there are more than `most`."""
    found: list[Clause] = []
    at = 0
    while len(found) <= most:
        while said[at].tag in _BETWEEN:
            at += 1
        if said[at].tag is Tag.END:
            return found
        clause = _clause(said, at)
        found += run_on(said, clause, _clause) or [clause]
        at = max(found[-1].end, at + 1)
    return None


def _clause(said: Sentence, start: int) -> Clause:
    """«Hugo desafía la 4» is Hugo's. So is "Hugo challenge 4", since it may be he who is told to."""
    wish = (discard(said, start + 1) or play(said, start + 1)) if said[start].word in _MAY_I else None
    if wish and isinstance(wish.move, mv.Play | mv.Discard):
        return Clause(start, wish.end, Sense.UNCLEAR, wish.move, offers=[wish.move])
    named = said[start].tag is Tag.NAME and not said.ends_clause(start + 1)
    if not (named and said[start + 1].third) and (found := gift(said, start)):
        return found
    at = start + named
    found = (gift(said, at) if named else None) or discard(said, at) or play(said, at)
    if found and isinstance(found.move, mv.Discard) and Tag.THROW in said.tags(at, found.end):
        found = _thrown(said, found, play(said, at))
    if named and found and found.unread:
        found = None  # «Beto quería la a con la 1…»
    clause = found or answer(said, start)
    if not found and said[start].word in ("a", "por", "para") and said[start + 1].tag is Tag.NAME:
        clause.speaker = said[start + 1].name  # «A Hugo le vale.»
    if named and (found or said[said.skip(at, tags("THAT FILL NO"))].tag not in tags("RIGHT IS WRONG")):
        clause.start, clause.speaker = start, said[start].name
    return clause


def _thrown(said: Sentence, discarded: Clause, laid: Clause | None) -> Clause:
    """«Tiro la a, es un cubo» lays it. In «tiro la a: cubo», the last word may be an object or a remark."""
    following = said[said.skip(discarded.end, tags("PAUSE COLON IS"))].tag
    if laid and following is Tag.SOME:
        return laid
    if not (laid and following is Tag.WORD and isinstance(discarded.move, mv.Discard)):
        return discarded
    if Tag.DISCARD in said.tags(laid.start, laid.end):
        return discarded
    plays = [laid.move] if isinstance(laid.move, mv.Play) else laid.offers
    return Clause(laid.start, laid.end, Sense.UNCLEAR, offers=[*plays, discarded.move]) if plays else discarded


def set_questions_aside(said: Sentence, clauses: list[Clause]) -> list[mv.Move]:
    """A question is no move, unless it asks to be shown something. Returns the moves that were asked about."""
    asked_about = []
    for at, clause in enumerate(clauses):
        nod = said[clause.end].tag is Tag.QUESTION and said.tags(clause.start, clause.end) <= _NODS
        if at and nod and clauses[at - 1].sense is Sense.MOVE:
            clause.sense = Sense.COURTESY
        elif _is_question(said, clause) and not isinstance(clause.move, mv.Query):
            if clause.move and (clause.sense is Sense.MOVE or clause.offers == [clause.move]):
                asked_about.append(clause.move)
            if clause.sense not in (Sense.COURTESY, Sense.REASON):
                clause.sense = Sense.REASON if clause.target and clause.sense is not Sense.MOVE else Sense.OTHER
            clause.asks, clause.move, clause.draft = True, None, None
    return asked_about


def _is_question(said: Sentence, clause: Clause) -> bool:
    """After «¿», or before a «?» that ends its sentence."""
    if said[clause.start - 1].word == "¿":
        return True
    at = clause.end
    while said[at].tag not in tags("STOP QUESTION END") and at < clause.end + REACH:
        at += 1
    if said[at].tag is not Tag.QUESTION or said[at].word == "¿":
        return False
    # After a comma, a question of its own may start: "I pass, whose turn is it?"
    rest = said.skip(clause.end, tags("PAUSE"))
    own = rest > clause.end and (said[rest].tag in tags("ASKS NO") or said.tags(rest, at) <= _NODS)
    return not own or clause.sense is not Sense.MOVE or clause.inferred
