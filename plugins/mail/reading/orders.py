"""What a person typed, as whole lines for the game: with wrapped lines joined, and without the signature."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from fitzit import Reading, fold, moves, split_speaker, understand, verb_of

from .. import limits
from .quotes import is_full

_DANGLING = re.compile(
    r"(\b(de|del|con|para|por|sin|en|al|el|la|los|las|un|una|que|y|o|of|the|with|for|and|or|to|in|an)|[,:])$"
)
_TURN_LINE = re.compile(r"# ?turno? ?:? ?\d")
_SURE_WRAP, _LIKELY_WRAP = 68, 40


class Orders(NamedTuple):
    """The lines for the game, chat included, and those of them that are moves at any table."""

    lines: list[str]
    sound: list[str]


class _Line(NamedTuple):
    text: str
    reading: Reading


def pick(lines: list[str], own: Collection[str], everyone: Collection[str], *, wrapped: bool) -> Orders:
    """`own` are the writer's names. If the text may be `wrapped`, broken lines are joined again."""
    typed = [split_speaker(line, own)[1] for at, line in enumerate(lines) if line or (at and lines[at - 1])]
    signatures = {fold(name) for name in own}
    orders, leaving = Orders([], []), False
    for text in filter(None, _joined(typed[: limits.TYPED_LINES], everyone, wrapped)):
        reading = understand(text, names=everyone)
        leaving &= reading.cue != "postscript"
        if _TURN_LINE.match(fold(text[:80])):
            orders.lines.append(text)
        elif reading.kind == "courtesy":
            leaving |= bool(orders.lines) and (reading.cue == "sign-off" or fold(text).strip(" .-") in signatures)
        elif not text.startswith("#") and (reading.outright or not leaving):
            orders.lines.append(text)
            orders.sound.extend([text] * (reading.kind == "move"))
    return orders


def _joined(lines: list[str], everyone: Collection[str], wrapped: bool) -> Iterator[str]:
    whole = last = ""
    for line in lines:
        if whole and line and _goes_on(whole, last, _Line(line, understand(line, names=everyone)), wrapped):
            whole += " " + line
        else:
            yield whole
            whole = line
        last = line
    yield whole


def _goes_on(whole: str, last: str, below: _Line, wrapped: bool) -> bool:
    """Whether the line `below` is the tail of `whole`, whose latest piece was `last`."""
    line, reading = below
    if line.startswith(("#", "--", "__")) or (reading.kind == "courtesy" and (line[0].isupper() or " " not in line)):
        return False
    if verb_of(whole) and not reading.outright and whole.endswith(":") and len(whole) < _SURE_WRAP:
        return True
    if not wrapped:
        return False
    dangling, ended = bool(_DANGLING.search(last[-8:])), last.endswith((".", "!", "?"))
    sure, likely = is_full(last, line, _SURE_WRAP), is_full(last, line, _LIKELY_WRAP)
    if reading.outright:
        # The end of a sentence, alone on its line, must not pass or resign.
        risky = not verb_of(whole) or moves.Resign() in reading.moves
        return line[0].islower() and not ended and sure and (risky or dangling) and last[-1] != ":"
    if dangling and is_full(last, line, 0) and (likely or (line[0].islower() and verb_of(whole) is not None)):
        return True
    if sure and (verb_of(whole) in ("argue", "say", "challenge") or not ended):
        return True
    return likely and not ended and line[0].islower() and reading.kind != "courtesy"
