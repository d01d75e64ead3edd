"""Telling what a person typed from what their mail program quoted or appended."""

import re
from collections.abc import Iterator

from fitzit import clean, fold, verb_of

from .. import marks

# Programs that wrap do it between these columns.
NARROWEST, WIDEST = 60, 80

_RULE = re.compile(
    r"[-_=\s]*(original message|mensaje original|forwarded message|mensaje reenviado|reply message|"
    r"mensaje de respuesta|begin forwarded message|inicio del mensaje reenviado)([-_=:\s]*$| ?-{4})"
)
_FIELD = re.compile(r"\*{0,2}(from|de|sent|enviado( el)?|date|fecha|to|para|cc|subject|asunto|reply-to)\*{0,2} ?:")
_WROTE = re.compile(r"\b(wrote|writes|escribio|ha escrito|escribe|va escriure|escreveu|a ecrit|schrieb)[ -]*:?[ -]*$")
_DATED = re.compile(r"(on|el|en) .*\d|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d\d")
# Yahoo and Samsung make their plain text from HTML, and may leave no line break before these.
_RUN_ON = re.compile(
    r"(?<=[^\s>]) {3,8}(?=(?:On|El) [^\n]{0,200}(?:wrote|escribió) ?:)|"
    r"(?<=[^\s>-]) ?(?=-{4,12} ?(?:Original [Mm]essage|Mensaje original) ?-{4})|"
    r"(?<=[a-z\d.!])(?=Enviado desde mi |Sent from my )"
)


def own_lines(text: str) -> list[str]:
    """The lines that the writer typed, above, inside or below the quote. A blank one stands for each gap."""
    lines = [clean(piece) for line in text.split("\n") for piece in _parted(line)]
    return list(_own(_with_tails_quoted(lines)))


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


def _own(lines: list[str]) -> Iterator[str]:
    at, signed, answered = 0, False, False
    while at < len(lines):
        line = lines[at]
        if is_quoted(line):
            at, signed = at + 1, False
            yield ""
        elif marks.OPENING.search(line):
            # A bare copy of the game's message. Someone who wrote no move above it may have under its end.
            if answered:
                return
            at = next((n + 1 for n in range(at, len(lines)) if marks.CLOSING in lines[n]), len(lines))
            signed = False
            yield ""
        elif after := _introduction(lines, at):
            at = next((n for n in range(after, len(lines)) if lines[n]), len(lines))
            following = lines[at] if at < len(lines) else ""
            header_block = following and _RULE.match(fold(line[:400])) and _introduction(lines, at)
            # Unquoted text under "… wrote:" or a header block is an earlier message, perhaps the player's own.
            if not (is_quoted(following) or marks.OPENING.match(following) or header_block):
                return
        else:
            signed |= line == "--"
            answered |= not signed and verb_of(line) is not None
            at += 1
            yield "" if signed else line


def _introduction(lines: list[str], at: int) -> int | None:
    """If the words that introduce a quote start at this line, the line after them."""
    ahead = [fold(line[:400]) for line in lines[at : at + 3]]
    if _RULE.match(ahead[0]):
        return at + 1
    if _FIELD.match(ahead[0]) and sum(bool(_FIELD.match(fold(line[:30]))) for line in lines[at : at + 5]) > 1:
        end = at + 1
        while end < len(lines) and _goes_on_in_block(lines[end]):
            end += 1
        return end
    if verb_of(lines[at]):
        return None
    for count in range(1, len(ahead) + 1):
        words = " ".join(ahead[:count])
        if not ahead[count - 1] or is_quoted(ahead[count - 1]) or verb_of(ahead[count - 1]):
            break
        dated = _DATED.match(words)
        if _WROTE.search(words) and (dated or (count == 1 and words.endswith((":", "-")))):
            return at + count
        if dated and "@" in words and words.endswith(":"):
            return at + count
    return None


def _goes_on_in_block(line: str) -> bool:
    return bool(line) and not (is_quoted(line) or marks.OPENING.match(line) or verb_of(line))
