"""The stamp on a view's last line, and what a player typed into a view.

The stamp identifies a view under any file name. A typed line is one that the view did not have, whatever it says.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from fitzit import Moment, clean

_STAMP = re.compile(r"\[fitzit ([0-9a-f]{8}) (\d{1,9})/(\d{1,9}) ([0-9a-f]{8})\]")
_STAMP_LINE = re.compile(rf"^{_STAMP.pattern}", re.MULTILINE)
_BULLETS = ("-", "=", "(", "·")
_VIEWS_KEPT = 8
_LINES_OF_A_VIEW = 4
_MOST_PIECES = 8
_LONGEST_VIEW = 30_000


class Stamped(NamedTuple):
    """`typed` are the lines that a player added."""

    is_ours: bool
    moment: Moment
    changed: bool
    typed: tuple[str, ...]


def stamped(text: str, game_id: str, moment: Moment) -> str:
    return _with_stamp("\n".join(text.splitlines()) + "\n", game_id, moment)


def stamped_page(page: str, game_id: str, moment: Moment) -> str:
    return _with_stamp(f"{page}<!--\n", game_id, moment) + "-->\n"


def _with_stamp(body: str, game_id: str, moment: Moment) -> str:
    return f"{body}[fitzit {game_id[:8]} {moment.turn}/{moment.step} {_digest(body)}]\n"


def remember(view: str, views: dict[str, str]) -> None:
    """Add a stamped view to the latest ones, as a hash of each line."""
    *lines, stamp = _lines(view)
    views.pop(stamp, None)
    views[stamp] = " ".join(map(_line_hash, lines))
    for old in list(views)[:-_VIEWS_KEPT]:
        del views[old]


def read_stamp(text: str, game_id: str, views: Mapping[str, str]) -> Stamped | None:
    """None if the text is no view."""
    if stamps := list(_STAMP_LINE.finditer(text)):
        stamp = stamps[-1]
        above, below = text[: stamp.start()], text[stamp.end() :]
    elif unstamped := _likest(text, views):
        stamp, above, below = unstamped, text, ""
    else:
        return None
    if stamp[0] in views:
        added = _added(_lines(above), views[stamp[0]].split())
    else:
        added = _added_in_one_place(above, stamp[4])
    # Bare punctuation is a rule, or what an editor made of signs that it could not save.
    typed = tuple(line for line in (*added, *_lines(below)) if not line.isascii() or _letters(line))
    changed = bool(typed) or _digest(above) != stamp[4]
    return Stamped(stamp[1] == game_id[:8], Moment(int(stamp[2]), int(stamp[3])), changed, typed)


def _likest(text: str, views: Mapping[str, str]) -> re.Match[str] | None:
    """The stamp of the view that this text was, if it has lost its last line. Its examples must not become moves."""
    hashes = set(map(_line_hash, _lines(text[:_LONGEST_VIEW])))
    shared = {stamp: len(hashes.intersection(views[stamp].split())) for stamp in reversed(list(views))}
    best = max(shared, key=shared.__getitem__, default="")
    return _STAMP.match(best) if shared.get(best, 0) >= _LINES_OF_A_VIEW else None


def _added(lines: list[str], drawn: list[str]) -> list[str]:
    missing, added, at = Counter(drawn), [], 0
    while at < len(lines):
        # An editor may have wrapped one line into several.
        ends = range(at + 1, min(at + _MOST_PIECES, len(lines)) + 1) if missing.total() else ()
        pieces = ((end, _line_hash("".join(lines[at:end]))) for end in ends if _letters(lines[at]) or end == at + 1)
        at, found = next(((end, one) for end, one in pieces if missing[one]), (at + 1, ""))
        if found:
            missing[found] -= 1
        else:
            added.append(lines[at - 1])
    # Where lines are missing, one that starts as the view's own do is one of them, changed.
    return [line for line in added if not (missing.total() and line.startswith(_BULLETS))]


def _added_in_one_place(text: str, digest: str) -> list[str]:
    """For a view that is not remembered: the lines without which it matches its stamp."""
    if len(text) > _LONGEST_VIEW or _digest(text) == digest:
        return []
    lines = _lines(text)
    letters = [_letters(line) for line in lines]
    for count in range(1, _MOST_PIECES + 1):
        for at in range(len(lines) - count + 1):
            if _hash("".join(letters[:at] + letters[at + count :])) == digest:
                return lines[at : at + count]
    return []


def _lines(text: str) -> list[str]:
    return list(filter(None, map(clean, text.split("\n"))))


def _letters(text: str) -> str:
    """The ASCII letters and digits alone, which an editor's encoding and line ends do not change."""
    return re.sub("[^A-Za-z0-9]+", "", text)


def _digest(text: str) -> str:
    return _hash(_letters(text))


def _line_hash(line: str) -> str:
    """An editor saves a sign that its encoding lacks as `?`."""
    return _hash(re.sub("[^!->@-~]+", "", line) or line)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
