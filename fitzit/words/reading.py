"""The one reader of what players write. The strict notation is read here, and the rest by `sentences`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..base.errors import Refusal
from ..base.text import clean, fold
from ..model import moves as mv
from ..model.view import View
from .notation import LONGEST_LINE, parse, too_long, verb_of, word, write


class Reading(Struct, frozen=True, omit_defaults=True):
    """What a line was taken to mean.

    `move`: make `moves`, in order. `unclear`: a move was meant; ask `question`, and show `offers`, which are lines
    that could be sent back. `talk`: chat. `courtesy`: only a greeting, a sign-off or a name.
    """

    kind: Literal["move", "unclear", "talk", "courtesy"]
    moves: tuple[mv.Move | mv.Query, ...] = ()
    #: Whose moves they are, if the line says so: «Hugo desafía la 4».
    speaker: str = ""
    #: The words beside a move that played no part in it.
    unread: str = ""
    question: str = ""
    offers: tuple[str, ...] = ()
    #: A play that lacks only its object, which the next line may give.
    draft: mv.Play | None = None
    #: Whether the move rests on a plain yes or no.
    plain: bool = False
    #: What it tells of the lines round it: a signature follows a sign-off, until a postscript, and a second thought
    #: takes back the move above it.
    cue: Literal["", "sign-off", "postscript", "second thought"] = ""

    @property
    def outright(self) -> bool:
        """Whether it makes a move in so many words. Below a sign-off, only that or a postscript counts."""
        return bool(self.moves) and not self.plain and not isinstance(self.moves[0], mv.Query)


_SMALL_WORDS = "[f-z]|and|en|in|fila|columna|across|down|row|column|horizontal|vertical"
_CARDS = rf"(?:[ ,]*+(?:\b(?:{_SMALL_WORDS})\b|[a-e]|\d))++"
_PLAY = re.compile(rf"\w+:?{_CARDS} ?:.+")
_STRICT = {
    "play": _PLAY,
    "insist": _PLAY,
    "discard": re.compile(r"\w+(?:[ ,]+(?:[a-e]+|[f-z]|and|nada|none|nothing))+\.?"),
    "challenge": re.compile(r"\w+ (?:\d+|objeto|object)(?: ?:.*|\.)?"),
    "vote": re.compile(r"\w+:? (?:si|no|yes|s|y|n)\.?"),
    "give": re.compile(r"\w+ (?:\d+|nada|none)\.?"),
    "argue": re.compile(r"argumentar\b.*|\w+ ?:.*|\w+"),
    "say": re.compile(r"decir\b(?! que\b).*|\w+ ?:.*"),
}
_ALONE = re.compile(r"[^\w¿]*\w+[^\w?]*|\?")
_GOES_ON = re.compile(r"\b(?:porque|because)\b|[.,;!–—-] |\?")
_THEN = "; "


def understand(
    line: str,
    view: View | None = None,
    *,
    ahead: View | None = None,
    after: Reading | None = None,
    names: Iterable[str] = (),
) -> Reading:
    """Read a line in the strict notation or in an ordinary Spanish or English sentence. It never raises.

    `view` is the writer's, and `ahead` the table that their turn will find (`Early.ahead`). `after` is the reading
    of their last line, whose question this one may answer. With no view, `names` are the players'.
    """
    if len(line) > LONGEST_LINE:
        return Reading("unclear", question=too_long().message)
    line = clean(line)
    strict = strict_moves(line) or _strict_gift(line, view)
    play = strict[-1] if strict and isinstance(strict[-1], mv.Play) else None
    if strict and not (play and _GOES_ON.search(line.partition(":")[2])):
        return Reading("move", strict)
    from .sentences.reader import read

    reading = read(line, view, ahead, after, names)
    if not play or (reading.kind == "unclear" and reading.offers):
        return reading
    # The cards keep their strict meaning. The grammar only says where the object ends.
    name = next((move.object for move in reading.moves if isinstance(move, mv.Play)), "")
    if not name or name not in play.object:
        return Reading("move", strict)
    play = replace(play, object=play.object[: play.object.index(name) + len(name)])
    return replace(reading, moves=tuple(play if isinstance(move, mv.Play) else move for move in reading.moves))


def _strict_gift(line: str, view: View | None) -> tuple[mv.Move, ...]:
    """Only the players' names show where a gift's notation ends."""
    names = {fold(name) for side in (view.sides if view else ()) for name in (side.name, *side.members)}
    with suppress(Refusal):
        gift = parse(line) if verb_of(line) == "give" else None
        if isinstance(gift, mv.Give) and gift.shares and all(name in names for name, _count in gift.shares):
            return (gift,)
    return ()


def accepting(move: mv.Move) -> str:
    """The line that accepts the open play and then makes this move."""
    return word("accept") + _THEN + write(move)


def strict_moves(line: str) -> tuple[mv.Move | mv.Query, ...]:
    """The moves of a line that holds nothing but the strict notation, or that `accepting` wrote."""
    first, then, rest = line.partition(_THEN)
    accepts = bool(then) and first.isalpha() and verb_of(first) == "accept"
    line = rest if accepts else line
    verb = verb_of(line)
    if verb and (_STRICT.get(verb) or _ALONE).fullmatch(fold(line)):
        with suppress(Refusal):
            return (mv.Accept(), parse(line)) if accepts else (parse(line),)
    return ()
