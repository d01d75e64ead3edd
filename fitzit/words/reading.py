"""The one reader of what players write. The strict notation is read here, and the rest by `sentences`."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from ..base.errors import Refusal
from ..base.text import clean, fold
from ..model import moves as mv
from ..model.view import View
from .notation import LONGEST_LINE, parse, verb_of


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
    #: Whether the line was in the strict notation.
    strict: bool = False


_CARDS = r"(?:[ ,]*(?:[a-e]|\d|\b(?:y|and|en|in|fila|columna|across|down|row|column|horizontal|vertical)\b))+"
_NOUN = r"(?!.*\b(?:porque|because)\b)[\w '’:-]+\.?"
_STRICT = {
    "play": re.compile(rf"\w+:?{_CARDS} ?: ?{_NOUN}"),
    "discard": re.compile(r"\w+(?:[ ,]+(?:[a-e]+|y|and))+\.?"),
    "challenge": re.compile(r"\w+ (?:\d+|objeto|object)(?: ?:.*|\.)?"),
    "vote": re.compile(r"\w+:? (?:si|no|yes|s|y|n)\.?"),
    "give": re.compile(r"\w+ (?:\d+|nada|none)\.?"),
    "argue": re.compile(r"argumentar\b.*|\w+ ?:.*|\w+"),
    "say": re.compile(r"decir\b(?! que\b).*|\w+ ?:.*"),
}
_STRICT["insist"] = _STRICT["play"]
_ALONE = re.compile(r"¡?\w+[.!]*|\?")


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
    too_long = len(line) > LONGEST_LINE
    line = line if too_long else clean(line)
    if too_long or _is_strict(line):
        try:
            return Reading("move", (parse(line),), strict=True)
        except Refusal as refusal:
            if too_long:
                return Reading("unclear", question=refusal.message)
    from .sentences.reader import read

    return read(line, view, ahead, after, names)


def _is_strict(line: str) -> bool:
    verb, words = verb_of(line), fold(line)
    return bool(verb and (_STRICT.get(verb) or _ALONE).fullmatch(words))
