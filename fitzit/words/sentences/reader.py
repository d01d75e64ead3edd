"""From a sentence's clauses to one reading of the whole line."""

from collections.abc import Iterable

from msgspec.structs import replace

from ...base.i18n import Messages
from ...model import moves as mv
from ...model.view import View
from ..notation import word, write
from ..reading import Reading
from .clauses import clauses_of, is_nod, is_question
from .doubts import casts_doubt, is_an_order
from .failures import failed
from .follow_ups import follow_up
from .plays import complete
from .sentence import Clause, Sense, Sentence
from .setting import Setting
from .tags import HEDGES, MARKS, Tag, tags
from .weighing import argued, weigh, which_card

_ = Messages(__file__)

_MOST_CLAUSES = 24
_LONGEST_SIGN_OFF = 7
_NEWS = HEDGES | tags("NO IS NUMBER LETTERS QUESTION")
_ASIDES = (Sense.OTHER, Sense.REASON)


def read(line: str, view: View | None, ahead: View | None, after: Reading | None, names: Iterable[str]) -> Reading:
    said = Sentence(line, Setting(view, ahead, names))
    if said[said.skip(0, MARKS)].tag is Tag.FOOTER or not line.strip(" -_=*.~"):
        return Reading("courtesy", leaving=True)
    clauses = clauses_of(said)
    if len(clauses) > _MOST_CLAUSES:
        return _talk(said)
    if after and (reply := follow_up(said, clauses, after)):
        return reply
    asked_about = _set_questions_aside(said, clauses)
    complete(said, clauses)
    found = _meant(said, clauses)
    if not found:
        return _without_a_move(said, clauses, asked_about)
    if unclear := next((clause for clause in found if clause.sense is Sense.UNCLEAR), None):
        return _asking(unclear)
    moves = _moves(found)
    if _clash(moves):
        return offering(_("That says more than one thing. Which do you mean?"), moves)
    asides = [clause for clause in clauses if clause.sense in _ASIDES and not _within(clause, found)]
    if _is_doubtful(said, clauses, found, asides):
        return _asking(Clause(0, 0, offers=[move for move in moves if not isinstance(move, mv.Query)]))
    return _with_its_reason(said, clauses, found, asides)


def _set_questions_aside(said: Sentence, clauses: list[Clause]) -> list[mv.Move]:
    """A question is no move, unless it asks to be shown something. Returns the moves that were asked about."""
    asked_about = []
    for at, clause in enumerate(clauses):
        if at and is_nod(said, clause) and clauses[at - 1].sense is Sense.MOVE:
            clause.sense = Sense.COURTESY
        elif is_question(said, clause) and not isinstance(clause.move, mv.Query):
            if clause.sense is Sense.MOVE and clause.move:
                asked_about.append(clause.move)
            if clause.sense not in (Sense.COURTESY, Sense.REASON):
                clause.sense = Sense.REASON if clause.target and clause.sense is not Sense.MOVE else Sense.OTHER
            clause.question = "?"
    return asked_about


def _meant(said: Sentence, clauses: list[Clause]) -> list[Clause]:
    """The clauses that are moves, or nearly. What is said outright counts before any opinion."""
    if said.setting.phase and not said.setting.defending:
        # «Perdí» and "my mistake" are only remarks from someone who has nothing to defend.
        for clause in clauses:
            clause.sense = Sense.OTHER if clause.move == mv.Concede() else clause.sense
    outright = [clause for clause in clauses if clause.sense in (Sense.MOVE, Sense.UNCLEAR)]
    stated = [clause for clause in clauses if clause.question != "?" or said.setting.phase == "challenge"]
    outright = [_in_this_phase(said, clause, clauses) for clause in _without_echoes(outright)]
    if not outright:
        if all(clause.question == "?" or clause.sense is Sense.COURTESY for clause in clauses) and any(
            clause.question == "?" for clause in clauses
        ):
            return []
        weighed = weigh(said, stated) if stated else None
        return [weighed] if weighed else []
    first = outright[0]
    if isinstance(first.move, mv.Play | mv.Discard) or first.draft:
        # «Vale. Ahora yo: …» accepts, and «La 2 no pega. Pongo…» challenges.
        opinions = [clause for clause in stated if clause not in outright]
        answer = weigh(said, opinions) if said.setting.phase == "challenge" and opinions else None
        if answer and answer.move and (answer.move != mv.Accept() or answer.start < first.start):
            return [answer, *outright]
    return outright


def _without_echoes(found: list[Clause]) -> list[Clause]:
    """«Quiero jugar. Pongo…» and «desafío: desafío la 2» say one thing."""
    whole = [clause for clause in found if clause.sense is Sense.MOVE]
    kinds = {type(clause.move) for clause in whole}
    vague = [clause for clause in found if clause.sense is Sense.UNCLEAR and not clause.draft]
    echoes = [
        clause for clause in vague
        if whole and (type(clause.move) in kinds or not (clause.move or clause.offers) or mv.Concede in kinds
                      or clause.offers == [whole[0].move])
    ]  # fmt: skip
    if len(kinds) > 1:
        echoes += [clause for clause in whole if clause.inferred or isinstance(clause.move, mv.Query)]
    return [clause for clause in found if not any(clause is echo for echo in echoes)] or found


def _in_this_phase(said: Sentence, clause: Clause, clauses: list[Clause]) -> Clause:
    """Some verbs mean another move, or may, when the question is another."""
    setting, move = said.setting, clause.move
    defending = setting.phase == "argue" and setting.defending
    if isinstance(move, mv.Challenge) and clause.sense is Sense.UNCLEAR:
        return which_card(said, [clause], clauses)
    if isinstance(move, mv.Vote) and clause.sense is Sense.UNCLEAR and setting.phase == "vote":
        return weigh(said, clauses) or clause
    if isinstance(move, mv.Argue):
        clause.move = mv.Argue(argued(said, clauses))
        clause.start, clause.end = 0, said.last
    elif defending and isinstance(move, mv.Accept | mv.Resign):
        clause.sense, clause.offers = Sense.UNCLEAR, [mv.Concede(), *clause.offers]
        clause.question = _("Do you give way on this challenge?")
    elif setting.phase == "vote" and setting.asked and move == mv.Accept():
        clause.move = mv.Vote(True)
    elif setting.phase == "gift" and setting.asked and move == mv.Discard():
        clause.move = mv.Give()
    elif setting.phase == "challenge" and isinstance(move, mv.Vote) and clause.sense is Sense.MOVE:
        return _made_as(clause, mv.Accept()) if move.yes else which_card(said, [clause], clauses)
    return clause


def _made_as(clause: Clause, move: mv.Move) -> Clause:
    clause.move = move
    return clause


def _moves(found: list[Clause]) -> list[mv.Move | mv.Query]:
    moves = list(dict.fromkeys(clause.move for clause in found if clause.move))
    if any(isinstance(move, mv.Discard) and move.letters for move in moves):
        # «Paso y cambio la b», and «fuera la a, fuera la c», are one discard.
        letters = "".join(move.letters for move in moves if isinstance(move, mv.Discard))
        others = [move for move in moves if not isinstance(move, mv.Discard)]
        return [*others, mv.Discard("".join(dict.fromkeys(letters)))]
    return moves


_IN_ORDER = ((mv.Accept, mv.Play), (mv.Accept, mv.Discard), (mv.Play, mv.Give), (mv.Accept, mv.Play, mv.Give),
             (mv.Challenge, mv.Play), (mv.Challenge, mv.Discard))  # fmt: skip


def _clash(moves: list[mv.Move | mv.Query]) -> bool:
    kinds = tuple(map(type, moves))
    return len(moves) > 1 and kinds not in _IN_ORDER and set(kinds) != {mv.Query}


def _within(clause: Clause, found: list[Clause]) -> bool:
    return any(move.start <= clause.start < move.end for move in found)


def _is_doubtful(said: Sentence, clauses: list[Clause], found: list[Clause], asides: list[Clause]) -> bool:
    last = found[-1]
    if isinstance(last.move, mv.Query):
        return False
    if is_an_order(said, found[0]) or any(casts_doubt(said, aside, move) for aside in asides for move in found):
        return True
    if last.inferred:
        # A plain yes may be to something else that is said beside it.
        return any(
            aside.question or (aside.sense is Sense.OTHER and said[aside.start - 1].tag is not Tag.BECAUSE)
            for aside in asides
        )
    rest = [clause for clause in clauses if not _within(clause, found)]
    against = [clause for clause in rest if clause.sense in (Sense.NO, Sense.MISFITS)]
    if isinstance(last.move, mv.Challenge | mv.Argue | mv.Concede) or last.move in (mv.Vote(False), mv.Give()):
        return False
    if isinstance(last.move, mv.Accept | mv.Vote):
        # «No, acepto» is one comma away from its opposite.
        but = any(said[at].tag is Tag.BUT for at in range(last.start))
        return any(clause.start > last.start or not but for clause in against)
    return any(clause.sense is Sense.NO and clause.start > last.start for clause in against)


def _with_its_reason(said: Sentence, clauses: list[Clause], found: list[Clause], asides: list[Clause]) -> Reading:
    moves = _moves(found)
    first = moves[0]
    if isinstance(first, mv.Challenge) and not first.reason:
        stop = found[1].start if len(found) > 1 else said.last
        told = [
            clause for clause in clauses
            if clause.start < stop and _gives_a_reason(said, clause, found[0])
        ]  # fmt: skip
        moves[0] = replace(first, reason=", ".join(said.text(clause.start, clause.end) for clause in told))
        asides = [aside for aside in asides if aside not in told]
    left_out = [*(clause.unread for clause in found), *(said.text(aside.start, aside.end) for aside in asides)]
    unread = ", ".join(filter(None, left_out))
    speaker = next((clause.speaker for clause in found if clause.speaker), "")
    return Reading("move", tuple(moves), speaker, unread, plain=found[-1].inferred)


def _gives_a_reason(said: Sentence, clause: Clause, challenge: Clause) -> bool:
    """What follows a challenge in the same sentence is its reason, and so is any remark about the play."""
    if clause.sense is Sense.MISFITS:
        return Tag.WORD in said.tags(clause.start, clause.end)
    same_sentence = clause.start >= challenge.end and Tag.STOP not in said.tags(challenge.end, clause.start)
    return (
        clause.sense is Sense.REASON
        and not _within(clause, [challenge])
        or (clause.sense is Sense.OTHER and same_sentence)
    )


def _asking(clause: Clause) -> Reading:
    question = clause.question or _("I am not sure that this is a move, so nothing was done.")
    return replace(offering(question, clause.offers), draft=clause.draft, speaker=clause.speaker)


def offering(question: str, moves: Iterable[mv.Move | mv.Query]) -> Reading:
    lines = (word(move.topic) if isinstance(move, mv.Query) else write(move) for move in moves)
    return Reading("unclear", question=question, offers=tuple(dict.fromkeys(lines)))


def _without_a_move(said: Sentence, clauses: list[Clause], asked_about: list[mv.Move]) -> Reading:
    if asked_about and len(clauses) == 1:
        return offering(_("That reads as a question, so nothing was done."), asked_about)
    if clauses and all(clause.sense is Sense.COURTESY for clause in clauses):
        return replace(_talk(said), kind="courtesy", leaving=Tag.BYE in said.tags(0, said.last))
    if _is_sign_off(said):
        return replace(_talk(said), kind="courtesy", leaving=True)
    return failed(said, clauses) or _talk(said)


def _is_sign_off(said: Sentence) -> bool:
    """«Un abrazo de tu abuela», but not «nos vemos el domingo», which has news in it."""
    return said[0].tag is Tag.BYE and said.last <= _LONGEST_SIGN_OFF and not said.tags(0, said.last) & _NEWS


def _talk(said: Sentence) -> Reading:
    offers = [mv.Say(said.line)] if said.line else []
    if said.setting.phase == "argue" and said.setting.defending and said.last > 2:
        return Reading("talk", offers=tuple(map(write, [mv.Argue(said.line), *offers])))
    return Reading("talk", offers=tuple(map(write, offers)))
