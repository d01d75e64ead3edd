"""The words that a mail program puts above a quote, known by their shape in any language.

They are a block of fields (`Von: …`, `Betreff: …`), a sentence (`Il giorno …, … ha scritto:`) or a title between
dashes. A player's lines have colons and numbers too, so each shape needs what they lack: an address, or a whole date.
"""

import re
from typing import NamedTuple

from fitzit import fold

_LONGEST = 400
_MOST_FIELD_LINES = 16

_ADDRESS = re.compile(r"[^\s@]@[\w-]+\.\w")
_DATE = re.compile(
    r"\b\d\d?([./-]) ?\d\d?\1 ?\d\d|"  # 03.03.26
    r"(?<!\d)20\d\d(?: ?[-/.年년] ?\d|\.? [^\s\d]{3,12} \d\d?\b)|"  # 2026-03-03, 2026 mar. 3
    r"\b\d\d?(?:st|nd|rd|th|[.,])? (?:(?:de |of )?[^\s\d:]{2,12} (?:del? )?)?\d{4}(?!\d)"  # 3 de marzo de 2026; 3, 2026
)
_TIME = re.compile(r"(?<![\d.])\d\d?[:.h]\d\d(?![.]?\d{3})")
# As in «decir: …» or «a con la 1: taza». The colons of a time and of a link do not count.
_INNER_COLON = re.compile(r"(?<!mailto):(?!\d\d|//|[ -]*$)")

_KNOWN_TITLE = re.compile(
    r"[-_=\s]*(original message|mensaje original|forwarded message|mensaje reenviado|reply message|"
    r"mensaje de respuesta|begin forwarded message|inicio del mensaje reenviado)([-_=:\s]*$| ?-{4})"
)
_TITLE = re.compile(r"-{3,} ?([^-]{2,60})-{3,}(.*)")

_FIELD = re.compile(r"\*{0,2}([^\s\d:>*\[]{1,20}(?: [^\s\d:>*\[]{1,20}){0,2})\*{0,2} ?:\*{0,2} ?(.*)")
_OPENING_LABELS = ("from", "de", "sent", "enviado", "enviado el", "date", "fecha", "subject", "asunto")
_KNOWN_LABELS = (*_OPENING_LABELS, "to", "para", "cc", "reply-to")
_SENDER = re.compile(r"fitzit|\S+@\S+|[^:]*(<|[<\[(] ?(mailto:)?[^\s@]+@.*)")
_FIELD_TAIL = re.compile(r"#[0-9a-f]{4}|@[^\s@]+[>\])];?$")
_ANSWERED = re.compile(r": ?\*{0,2} ?\w{1,8} ?: ?\[")

# These need no date or address beside them.
_WROTE = re.compile(
    r"\b(wrote|writes|escribio|ha escrito|escribe|va escriure|ha escrit|escreveu|escribiu|idatzi du|a ecrit|schrieb|"
    r"geschrieben|ha scritto|schreef|skrev)[ -]*:?[ -]*$"
)


class Introduction(NamedTuple):
    """`end` is the line after it. `of_the_game` is whether it introduces a message that the game sent."""

    end: int
    of_the_game: bool


def introduction(lines: list[str], at: int) -> Introduction | None:
    """The introduction that starts at this line, if one does."""
    if not lines[at]:
        return None
    end = _after_title(lines, at) or _after_fields(lines, at) or _after_sentence(lines, at)
    if not end:
        return None
    words = " ".join(_folded(line) for line in lines[at:end])
    # A player's own message names the game too, but as its recipient, or after «Re:».
    senders = [field[2] for line in lines[at:end] if (field := _field(line))]
    named = "fitzit" in (senders[0] if len(senders) > 1 and "[" not in words else words)
    return Introduction(end, named and not _ANSWERED.search(words))


def _folded(line: str) -> str:
    return fold(line[:_LONGEST])


def _field(line: str) -> re.Match[str] | None:
    return _FIELD.match(_folded(line)) if ":" in line[:70] or "：" in line[:70] else None


def _after_title(lines: list[str], at: int) -> int | None:
    words = _folded(lines[at])
    known, title = _KNOWN_TITLE.match(words), _TITLE.match(words)
    if not (known or title):
        return None
    below = at + 1 if lines[at + 1 : at + 2] != [""] else at + 2
    if below < len(lines) and (end := _after_fields(lines, below)):
        return end
    # Samsung runs the fields on after the dashes.
    sure = known or (title and (_WROTE.search(title[1]) or title[1].startswith("fitzit") or _ADDRESS.search(words)))
    return at + 1 if sure else None


def _after_fields(lines: list[str], at: int) -> int | None:
    if not _field(lines[at]):
        return None
    fields = _fields(lines, at)
    labels = [label for label, _value, _end in fields]
    values = [value for _label, value, _end in fields]
    if len(fields) < 2:
        return None
    # The player's last line may stand right above the block, so the first field must be a sender's.
    name = re.split("[:：]", lines[at], maxsplit=1)[-1].strip("* ")
    named = name != name.lower() or not name.isascii()
    if not (labels[0] in _OPENING_LABELS or _SENDER.fullmatch(values[0]) or (named and _is_dated(values[1]))):
        return None
    telling = [bool("fitzit" in value or _ADDRESS.search(value) or _is_dated(value)) for value in values]
    known = [label in _KNOWN_LABELS for label in labels]
    if sum(telling) < 2 and sum(known) < 2 and not (any(telling) and len(fields) > 3):
        return None
    # The player's first line may stand right below it, so it ends with the last field that is surely a header's.
    return max(end for (*_, end), *sure in zip(fields, telling, known, strict=True) if any(sure))


def _fields(lines: list[str], at: int) -> list[tuple[str, str, int]]:
    """The label, the value and the end of each field from here on. They may be wrapped, or a blank line apart."""
    fields: list[tuple[str, str, int]] = []
    for n, line in enumerate(lines[at : at + _MOST_FIELD_LINES], at):
        if line.startswith(">") or "[fitzit" in line:
            break
        label, value, end = fields[-1] if fields else ("", "", at)
        if field := _field(line):
            # A label that comes again begins the header of an older message.
            if any(field[1] == seen for seen, *_ in fields):
                break
            fields.append((field[1], field[2], n + 1))
        elif all(lines[end : n + 1]) and _FIELD_TAIL.search(line[:_LONGEST]) and not _is_dated(_folded(line)):
            fields[-1] = label, f"{value} {_folded(line)}", n + 1
        elif n > end:
            break
    return fields


def _is_dated(words: str) -> bool:
    return bool((date := _DATE.search(words)) and _TIME.search(words[: date.start()] + " " + words[date.end() :]))


def _after_sentence(lines: list[str], at: int) -> int | None:
    first = _folded(lines[at])
    if _INNER_COLON.search(first):
        return None
    if _is_attribution(lines[at][:_LONGEST]):
        return at + 1
    # One that was wrapped has its date or its address in the first line. Were it below too, this line is the player's.
    if first.endswith(":") or not (clue := next((clue for clue in (_DATE, _ADDRESS) if clue.search(first)), None)):
        return None
    for n, line in enumerate(lines[at + 1 : at + 4], at + 1):
        words = _folded(line)
        # The bracket that closes an address may fall at the start of a line.
        quoted = line.startswith(">") and lines[n - 1].count("<") <= lines[n - 1].count(">")
        if not line or quoted or _INNER_COLON.search(words) or clue.search(words):
            break
        if _is_attribution(" ".join(piece[:_LONGEST] for piece in lines[at : n + 1])):
            return n + 1
    return None


def _is_attribution(text: str) -> bool:
    """Whether this says who wrote what follows."""
    words = fold(text)
    if _WROTE.search(words):
        return bool(words.endswith((":", "-")) or _DATE.search(words) or _ADDRESS.search(words))
    if not words.endswith(":"):
        return False
    if _ADDRESS.search(words):
        return bool(_DATE.search(words) or _TIME.search(words) or re.search(r"@\S+ ?[>)]", words))
    if "fitzit" in words:
        return bool(_DATE.search(words) or _TIME.search(words) or re.fullmatch(r"fitzit( \S+){1,3}", words))
    # With no address, the writer's name shows by its capital, in a script that has them.
    return _is_dated(words) and not text[1:].islower()
