"""The stamp on a view's last line.

It identifies a view under any file name, and shows whether someone typed into it.
"""

import hashlib
import re
from typing import NamedTuple

from fitzit import Moment, split_speaker, verb_of

_STAMP = re.compile(r"^\[fitzit ([0-9a-f]{8}) (\d{1,9})/(\d{1,9}) ([0-9a-f]{8})\]", re.MULTILINE)
# A view is the answer to these, so asking for them in it means nothing, and a heading may well be one.
_NOT_TYPED = (None, "board", "hand", "objects", "quit")


class Stamped(NamedTuple):
    """`typed` are the lines that a player added and that may be moves."""

    is_ours: bool
    moment: Moment
    changed: bool
    typed: tuple[str, ...]


def stamped(text: str, game_id: str, moment: Moment, speakers: tuple[str, ...]) -> str:
    """The view as it is saved. None of its own lines can be taken for a move, whichever plugin drew it."""
    lines = [f"· {line}" if _may_be_a_move(line, speakers) else line for line in text.splitlines()]
    return _with_stamp("\n".join(lines) + "\n", game_id, moment)


def stamped_page(page: str, game_id: str, moment: Moment) -> str:
    return _with_stamp(f"{page}<!--\n", game_id, moment) + "-->\n"


def _with_stamp(body: str, game_id: str, moment: Moment) -> str:
    return f"{body}[fitzit {game_id[:8]} {moment.turn}/{moment.step} {_digest(body)}]\n"


def read_stamp(text: str, game_id: str, speakers: tuple[str, ...]) -> Stamped | None:
    """None if the text is no view."""
    stamps = list(_STAMP.finditer(text))
    if not stamps:
        return None
    stamp = stamps[-1]
    body = text[: stamp.start()] + text[stamp.end() :]
    changed = _digest(body) != stamp[4]
    typed = tuple(line for line in body.split("\n") if _may_be_a_move(line, speakers)) if changed else ()
    return Stamped(stamp[1] == game_id[:8], Moment(int(stamp[2]), int(stamp[3])), changed, typed)


def _may_be_a_move(line: str, speakers: tuple[str, ...]) -> bool:
    return line.lstrip().startswith("#") or verb_of(split_speaker(line, speakers)[1]) not in _NOT_TYPED


def _digest(text: str) -> str:
    """A hash of the ASCII letters and digits alone, which an editor's encoding and line ends do not change."""
    return hashlib.sha256(re.sub("[^A-Za-z0-9]", "", text).encode()).hexdigest()[:8]
