"""What each hook may answer. A check returns the answer made safe, or raises."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from ..base.errors import Refusal
from ..base.text import clean, clean_all
from ..model.letters import Letter
from ..model.moves import BaseMove, Join, Move, Reseat, Say, Trust
from ..model.policy import Allowance, Doubt, Ending, Judgement, Note, RuleOption, Ruling, Score
from ..words.notation import parse
from .transport import HostOption, Transport

MOST_POINTS = 10**6


def _record(*kinds: type) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if type(answer) not in kinds:
            raise TypeError
        # What cannot be read back would damage the save, and constructors check no field.
        return msgspec.convert(clean_all(msgspec.to_builtins(answer)), type(answer))

    return checked


def _instance(kind: type) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if not isinstance(answer, kind):
            raise TypeError
        return answer

    return checked


def each(check: Callable[[Any], object]) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if not isinstance(answer, list | tuple):
            raise TypeError
        return [check(item) for item in answer]

    return checked


def text(answer: object) -> object:
    return clean(msgspec.convert(answer, str))


def _validation(answer: object) -> object:
    if isinstance(answer, Refusal):
        return Refusal(clean(answer.code), clean(answer.message))
    return _record(Doubt, Note)(answer)


def _score(answer: Score) -> object:
    if abs(answer.points) > MOST_POINTS:
        raise ValueError
    return _record(Score)(answer)


def _transport(answer: type) -> object:
    if not (issubclass(answer, Transport) and isinstance(answer.name, str)):
        raise TypeError
    return answer


CHECKS: dict[str, Callable[[object], object]] = {
    "fitzit_validate": _validation,
    "fitzit_voters": each(_instance(str)),
    "fitzit_tally": _record(Ruling),
    "fitzit_gifts": _record(Allowance),
    "fitzit_score": each(_score),
    "fitzit_ending": _record(Ending),
    "fitzit_rules_text": lambda answer: msgspec.convert(clean_all(answer), dict[str, str]),
    "fitzit_rule_options": each(_record(RuleOption)),
    "fitzit_render": _instance(str),
    "fitzit_transports": each(_transport),
    "fitzit_packs": each(Path),
    "fitzit_judge": _record(Judgement),
    "fitzit_hear": text,
    "fitzit_hint": _instance(str),
    "fitzit_commands": each(_instance(click.Command)),
}
ALL_ANSWER = {
    "fitzit_validate",
    "fitzit_score",
    "fitzit_rules_text",
    "fitzit_rule_options",
    "fitzit_transports",
    "fitzit_packs",
    "fitzit_commands",
}


def bots_move(answer: object) -> object:
    """A bot's answer as a move. One that leaves the question open is refused, or the bot would be asked for ever."""
    move = msgspec.json.decode(msgspec.json.encode(parse(answer) if isinstance(answer, str) else answer), type=Move)
    if isinstance(move, Say | Trust | Reseat | Join):
        raise TypeError
    return move


def letter(answer: object) -> object:
    """Returns the same object, not a copy, since its transport gets it back. Its moves are checked when it is taken."""
    if not isinstance(answer, Letter) or not isinstance(answer.lines, list | tuple):
        raise TypeError
    typed = tuple(line for line in answer.lines if not isinstance(line, BaseMove))
    msgspec.convert(msgspec.to_builtins(msgspec.structs.replace(answer, lines=typed)), Letter)
    return answer


def host_options(answer: object) -> object:
    """A transport's options, each named as a flag can be."""
    options = msgspec.convert(clean_all(msgspec.to_builtins(answer)), list[HostOption])
    if not all(re.fullmatch("[a-z][a-z0-9_-]*", option.name) for option in options):
        raise ValueError
    return options
