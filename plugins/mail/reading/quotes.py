"""Telling what a person typed from what their mail program quoted or appended."""

import re
from itertools import takewhile
from typing import NamedTuple

from fitzit import clean

from .. import limits, marks
from .introductions import introduction

# Programs that wrap do it between these columns.
NARROWEST, WIDEST = 60, 80

# Yahoo and Samsung make their plain text from HTML, and may leave no line break before these.
_RUN_ON = re.compile(
    r"(?<=[^\s>]) {3,8}(?=(?:On|El) [^\n]{0,200}(?:wrote|escribió) ?:)|"
    r"(?<=[^\s>]) {3,8}(?=[^\W\d_a-z](?:[^\s<]| (?! )){1,120}<[^\s<>@]{1,64}@[^\s<>]{1,80}>[^:<]{0,40}:\s{0,9}$)|"
    r"(?<=[^\s>-]) ?(?=-{4,12} ?(?:Original [Mm]essage|Mensaje original) ?-{4})|"
    r"(?<=[^\s>-]) ?(?=-{8} [^-]{2,40} -{8}(?!-))|"
    r"(?<=[a-z\d.!])(?=Enviado desde mi |Sent from my )"
)


class Typed(NamedTuple):
    """The lines above, inside or below a quote. A blank one stands for each gap.

    Those `after_copy` follow a copy of the game's message that has no quote marks, so they may be quoted too.
    """

    lines: list[str]
    after_copy: list[str]


def own_lines(text: str) -> Typed:
    lines = [clean(piece) for line in text.split("\n") for piece in _parted(line)]
    return _own(_with_tails_quoted(lines))


def _parted(line: str) -> list[str]:
    return [line] if is_quoted(line.lstrip()) else _RUN_ON.split(line, maxsplit=2)


def is_quoted(line: str) -> bool:
    return line.startswith((">", "| "))


def is_full(line: str, following: str, width: int = NARROWEST) -> bool:
    """Whether a program that wraps could have broken the line here, for want of room."""
    return len(line) <= WIDEST and len(line) + 1 + len(following.partition(" ")[0]) > width


def _with_tails_quoted(lines: list[str]) -> list[str]:
    """Some programs wrap after quoting, which leaves the tail of a quoted line without its `>`."""
    start = 0
    for at, line in enumerate(lines):
        if is_quoted(line):
            if 0 < start < at and all(is_full(lines[n - 1], lines[n]) for n in range(start, at)):
                lines[start:at] = [f"> {tail}" for tail in lines[start:at]]
            start = at + 1
        elif not line:
            start = 0
    return lines


def _own(lines: list[str]) -> Typed:
    typed = Typed([], [])
    into, at, signed, room = typed.lines, 0, False, limits.TYPED_LINES
    while at < len(lines) and room:
        line = lines[at]
        if is_quoted(line):
            at, signed = at + 1, False
            into.append("")
        elif marks.OPENING.search(line):
            at = next((n + 1 for n in range(at, len(lines)) if marks.CLOSING in lines[n]), len(lines))
            into, signed = typed.after_copy, False
            into.append("")
        elif found := introduction(lines, at):
            at = next((n for n in range(found.end, len(lines)) if lines[n]), len(lines))
            if found.of_the_game and (between := _up_to_the_mark(lines, at)):
                into += ["", *between]
                at = next(n for n in range(at, len(lines)) if marks.OPENING.search(lines[n]))
            # Any other text with no marks is an earlier message, perhaps the player's own.
            elif at < len(lines) and not (is_quoted(lines[at]) or marks.OPENING.match(lines[at])):
                break
        else:
            signed |= line == "--"
            at, room = at + 1, room - bool(line)
            into.append("" if signed else line)
    return typed


def _up_to_the_mark(lines: list[str], start: int) -> list[str]:
    """What stands between the header of the game's message and its first line, which says to write above it."""
    for at in range(start, min(start + limits.TYPED_LINES, len(lines))):
        if mark := marks.OPENING.search(lines[at]):
            between = [*lines[start:at], "" if is_quoted(lines[at]) else lines[at][: mark.start()].strip()]
            return list(takewhile("--".__ne__, between))
        if is_quoted(lines[at]) or introduction(lines, at):
            break
    return []
