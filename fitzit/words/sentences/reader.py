"""From a sentence's clauses to one reading of the whole line."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ...base.i18n import Messages
from ...model import moves as mv
from ...model.view import View
from ..notation import write
from ..reading import Reading
from .clauses import clauses_of, set_questions_aside
from .doubts import is_doubtful
from .failures import failed
from .follow_ups import follow_up
from .meant import meant
from .opinions import challenge_of, targets
from .plays import complete
from .sentence import LEAD, Clause, Sense, Sentence
from .setting import Setting
from .signatures import is_sign_off, is_signature
from .tags import MARKS, Tag, tags

_ = Messages(__file__)

_POSTSCRIPT = re.compile(r"(p\.? ?[ds]\b|posdata\b|por cierto\b|by the way\b|btw\b)[.:, ]*", re.IGNORECASE)
_MOST_CLAUSES = 24
_IN_ORDER = (
    (mv.Accept, mv.Play), (mv.Accept, mv.Discard), (mv.Challenge, mv.Play), (mv.Challenge, mv.Discard),
    (mv.Play, mv.Give), (mv.Accept, mv.Play, mv.Give),
)  # fmt: skip


def read(line: str, view: View | None, ahead: View | None, after: Reading | None, names: Iterable[str]) -> Reading:
    postscript = _POSTSCRIPT.match(line)
    said = Sentence(line[postscript.end() :] if postscript else line, Setting(view, ahead, names))
    if is_signature(said):
        return Reading("courtesy", cue="sign-off")
    reading = _read(said, after)
    if Tag.WAIT in said.tags(0, said.skip(0, LEAD | MARKS | {Tag.NO}) + 1):
        return replace(reading, cue="second thought")
    return replace(reading, cue="postscript") if postscript else reading


def _read(said: Sentence, after: Reading | None) -> Reading:
    clauses = clauses_of(said, _MOST_CLAUSES)
    if clauses is None:
        return _talk(said)
    if after and (reply := follow_up(said, clauses, after)):
        return reply
    asked_about = set_questions_aside(said, clauses)
    complete(said, clauses)
    if not (found := meant(said, clauses)):
        return _without_a_move(said, clauses, asked_about)
    unsure = _("I am not sure that this is a move, so nothing was done.")
    if unclear := next((clause for clause in found if clause.sense is Sense.UNCLEAR), None):
        asking = _offering(unclear.question or unsure, unclear.offers)
        return replace(asking, draft=unclear.draft, speaker=unclear.speaker)
    moves = _moves(found)
    kinds = tuple(map(type, moves))
    if len(moves) > 1 and kinds not in _IN_ORDER and set(kinds) != {mv.Query}:
        return _offering(_("That says more than one thing. Which do you mean?"), moves)
    if not is_doubtful(said, clauses, found):
        return _made(said, clauses, found, moves)
    cards = [challenge_of(target) for target in targets(said, 0, said.last)] if moves == [mv.Accept()] else []
    return _offering(unsure, [*moves, *cards])


def _moves(found: list[Clause]) -> list[mv.Move | mv.Query]:
    moves = list(dict.fromkeys(clause.move for clause in found if clause.move))
    # «Paso y cambio la b», and «fuera la a, fuera la c», are one discard.
    if letters := "".join(move.letters for move in moves if isinstance(move, mv.Discard)):
        others = [move for move in moves if not isinstance(move, mv.Discard)]
        return [*others, mv.Discard("".join(dict.fromkeys(letters)))]
    return moves


def _made(said: Sentence, clauses: list[Clause], found: list[Clause], moves: list[mv.Move | mv.Query]) -> Reading:
    asides = [clause for clause in clauses if clause.sense in (Sense.OTHER, Sense.REASON) and not clause.within(found)]
    if isinstance(first := moves[0], mv.Challenge) and not first.reason:
        stop = found[1].start if len(found) > 1 else said.last
        reasons = [clause for clause in clauses if clause.start < stop and _is_its_reason(said, clause, found[0])]
        moves[0] = replace(first, reason=", ".join(said.text(clause.start, clause.end) for clause in reasons))
        asides = [aside for aside in asides if not aside.within(reasons)]
    unread = [*(clause.unread for clause in found), *(said.text(aside.start, aside.end) for aside in asides)]
    speaker = next((clause.speaker for clause in found if clause.speaker), "")
    return Reading("move", tuple(moves), speaker, ", ".join(filter(None, unread)), plain=found[-1].inferred)


def _is_its_reason(said: Sentence, clause: Clause, challenge: Clause) -> bool:
    """What follows a challenge in the same sentence is its reason, and so is any remark about the play."""
    if clause.sense is Sense.MISFITS:
        return Tag.WORD in said.tags(clause.start, clause.end)
    if clause.sense is Sense.REASON:
        return Tag.WORD in said.tags(clause.start, clause.end)
    same_sentence = clause.start >= challenge.end and Tag.STOP not in said.tags(challenge.end, clause.start)
    return clause.sense is Sense.OTHER and same_sentence


def _offering(question: str, moves: Iterable[mv.Move | mv.Query]) -> Reading:
    lines = (write(move) for move in moves if not isinstance(move, mv.Query))
    return Reading("unclear", question=question, offers=tuple(dict.fromkeys(lines)))


def _without_a_move(said: Sentence, clauses: list[Clause], asked_about: list[mv.Move]) -> Reading:
    if asked_about and sum(clause.sense is not Sense.COURTESY for clause in clauses) == 1:
        return _offering(_("That reads as a question, so nothing was done."), asked_about)
    leaving = Tag.BYE in said.tags(0, said.last) or is_sign_off(said, 0, said.last)
    if clauses and all(clause.sense is Sense.COURTESY for clause in clauses):
        return replace(_talk(said), kind="courtesy", cue="sign-off" if leaving else "")
    if is_sign_off(said, 0, said.last):
        return replace(_talk(said), kind="courtesy", cue="sign-off")
    return failed(said) or _talk(said)


def _talk(said: Sentence) -> Reading:
    defence = said.setting.phase == "argue" and said.setting.defending and said.last > 1
    defence &= not said.tags(0, said.last) & tags("QUESTION WAIT ASKS ELSEWHEN BYE")
    return Reading("talk", offers=(*[write(mv.Argue(said.line))] * defence, write(mv.Say(said.line))))
