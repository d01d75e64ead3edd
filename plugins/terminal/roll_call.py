"""One line that answers for several sides: «todos aceptan», «Caro sí, Dani no», «Hugo desafía la 4»."""

import re
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from fitzit import Messages, Refusal, View, listing, moves, understand, word

from .clauses import EVERYONE, NOBODY, Clause, parted

_ = Messages(__file__)

_LONGEST_LINE = 2000
_SAYS = r"(?:(?:dice|dicen|decimos|vota|votan|votamos|votar|voto|says?|votes?) )?(?:que )?"
_ACCEPTS = r"(?:l[oa] )?acept(?:a|an|amos|ar|o)|accepts?(?: it)?"
_AGREES = r"(?:esta |estan |estamos )?de acuerdo|agrees?"
_NOT = r"(?:no|do(?:es)?(?:n['’]t| not))"
_CARD = r"(?:(?:la|el|the) )?(?:(?:carta|card) )?(?P<card>\d{1,9}|objeto|object)"
_CHALLENGES = r"desafi(?:a|an|amos|ar|o)|challenges?"
_YES = rf"{_SAYS}(?:s|si|y|yes|vale|ok|👍)|{_ACCEPTS}"
_NO = rf"{_SAYS}(?:n|no|👎)|{_NOT} (?:{_ACCEPTS})"


class Answer(NamedTuple):
    """With no `move`, the side objects to the play and has not said to which card."""

    side: str
    move: moves.Move | None


def roll_call(view: View, line: str, waiting: Sequence[str]) -> list[Answer]:
    """The answers of those `waiting` here, with the challenges last. A line of another kind gives none.

    One that is only partly understood is refused whole, since an answer cannot be taken back.
    """
    if view.phase not in ("challenge", "argue", "vote") or not waiting or len(line) > _LONGEST_LINE:
        return []
    clauses, reason, left_out = parted(view, line)
    meant: list[list[moves.Move | None]] = []
    for clause in clauses:
        after_challenge = bool(meant and meant[-1] and isinstance(meant[-1][0], moves.Challenge))
        short = _meaning(view.phase, clause, reason if clause is clauses[-1] else "", after_challenge)
        meant.append(short or (_in_other_words(view, clause) if clauses[1:] else []))
    if not any(meant):
        return []
    if not all(meant):
        raise _refusal(_("I did not get all of that, so no answer counts yet."), view, waiting)
    named: dict[str, moves.Move | None] = {}
    for clause, (move,) in zip(clauses, meant, strict=True):
        if any(named.setdefault(EVERYONE if who == NOBODY else who, move) != move for who in clause.who):
            raise _refusal(_("That gives two answers for one side."), view, waiting)
    if EVERYONE in named:
        move = named.pop(EVERYONE)
        named |= {side: move for side in waiting if side not in named and side not in left_out}
    return _of_those_asked(named, waiting)


def example(view: View, waiting: Sequence[str]) -> str:
    """A line that would be taken just now."""
    if view.phase == "vote":
        return ", ".join(f"{side} {word(vote)}" for side, vote in zip(waiting, cycle(("yes", "no"))))
    assert view.play
    cards = [*view.play.line.new, *(placed.number for placed in view.play.line.cards)]
    card = next((number for number in cards if number not in view.play.challenged), None)
    return _("{name} challenges {card}", name=waiting[-1], card=card) if card else f"{waiting[-1]} {word('no')}"


def _meaning(phase: str, clause: Clause, reason: str, after_challenge: bool) -> list[moves.Move | None]:
    """The clause's one answer, or nothing if it is not understood."""

    def says(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, clause.said)

    if not clause.who:
        return []
    if NOBODY in clause.who:
        return [moves.Accept()] if phase == "challenge" and clause.who == [NOBODY] and says(_CHALLENGES) else []
    if phase == "argue":
        return [moves.Concede()] if says("ced(?:e|en|emos)|concedes?") else []
    if phase == "vote":
        return [moves.Vote(bool(says(_YES)))] if says(f"{_YES}|{_NO}") else []
    if says(f"{_YES}|{_AGREES}|{_NOT} (?:{_CHALLENGES})"):
        return [moves.Accept()]
    if says(f"{_NO}|{_CHALLENGES}|{_NOT} (?:{_AGREES})|disagrees?"):
        return [None]
    # The verb can go without saying: «Caro desafía la 2 y Dani la 3».
    if found := says(f"(?:(?:{_CHALLENGES}|{_NOT} (?:{_ACCEPTS})) ){'?' * after_challenge}{_CARD}"):
        return [moves.Challenge(int(found["card"]) if found["card"].isdecimal() else None, reason)]
    return []


def _in_other_words(view: View, clause: Clause) -> list[moves.Move | None]:
    """Beside the short answers, whatever the reader would take from that player alone."""
    reading = understand(f"{clause.who[0]} {clause.said}", view) if clause.who else None
    answers = (
        [move for move in reading.moves if isinstance(move, moves.Accept | moves.Challenge | moves.Vote)]
        if reading
        else []
    )
    return [*answers] if reading and reading.speaker and len(answers) == 1 and not reading.unread else []


def _refusal(cause: str, view: View, waiting: Sequence[str]) -> Refusal:
    hint = "" if view.phase == "argue" else _("For example: «{line}».", line=example(view, waiting))
    return Refusal("unreadable", f"{cause} {hint}".strip())


def _of_those_asked(named: Mapping[str, moves.Move | None], waiting: Sequence[str]) -> list[Answer]:
    """The player's or the challenger's opinion is passed over. A challenge that cannot be made stops the line."""
    answers = [Answer(side, move) for side, move in named.items() if side in waiting]
    for side, move in named.items():
        if side not in waiting and not (answers and isinstance(move, moves.Accept | moves.Vote)):
            cause = _("{name} is not being asked here. Waiting for: {sides}.", name=side, sides=listing(waiting))
            raise Refusal("not_your_turn", cause)
    return sorted(answers, key=lambda answer: not isinstance(answer.move, moves.Accept))
