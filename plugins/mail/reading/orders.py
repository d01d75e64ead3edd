"""Picking the moves out of what a person typed, and leaving the greetings and the signature."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from fitzit import Refusal, closest, fold, moves, parse, speaking, split_speaker, verb_of, verbs

from .. import limits
from .quotes import is_full

_FAREWELL = re.compile(
    r"\W*((un |muchos |muchas )?(saludos?|abrazos?|besos?|gracias)|atentamente|cordialmente|hasta (luego|pronto)|"
    r"nos vemos|chao|chau|adios|suerte|(best|kind) (regards|wishes)|best|regards|thanks|thank you|cheers|bye|"
    r"see you|good luck)\b[ ,!.]*(\w+[!.]*)?$|"
    r"(enviado (desde|con|de)|sent (from|with|via)|obtener outlook|get outlook|descarga outlook|yahoo mail)\b"
)
_DANGLING = re.compile(
    r"(\b(de|del|con|para|por|sin|en|al|el|la|los|las|un|una|que|y|o|of|the|with|for|and|or|to|in|an)|[,:])$"
)
_TIME_OF_DAY = re.compile(r"\w+ a las? \d")
_DIRECTION = re.compile(r"\b(fila|columna|across|down)\b")
_TURN_LINE = re.compile(r"# ?turno? ?:? ?\d")
_FREE_TEXT = ("play", "insist", "challenge", "argue", "say", "give")
_SURE_WRAP, _LIKELY_WRAP = 68, 40


class Orders(NamedTuple):
    """The lines for the game, and those of them that it can read."""

    lines: list[str]
    sound: list[str]


def pick(lines: list[str], own: Collection[str], everyone: Collection[str], *, wrapped: bool) -> Orders:
    """`own` are the writer's names. If the text may be `wrapped`, broken lines are joined again."""
    names = {fold(name) for name in everyone}
    typed = [split_speaker(line, own)[1] for at, line in enumerate(lines) if line or (at and lines[at - 1])]
    found: list[str] = []
    sound: list[str] = []
    doubtful: list[str] = []
    leaving = False
    for line in _joined(typed[: limits.TYPED_LINES], names, wrapped):
        words = fold(line[:300])
        move = _parsed(line)
        leaving |= bool(sound and _FAREWELL.match(words))
        if _TURN_LINE.match(words):
            found.append(line)
        elif words.strip(" .-") in names or _reads_as_prose(move, words, names, leaving):
            continue
        elif move:
            found.append(line)
            sound.append(line)
        elif _is_attempt(words):
            found.append(line)
        elif not leaving and _may_be_attempt(words):
            doubtful.append(line)
    return Orders(found if sound else found + doubtful[:3], sound)


def _parsed(line: str) -> moves.Move | moves.Query | None:
    with suppress(Refusal):
        return parse(line) if verb_of(line) else None
    return None


def _reads_as_prose(move: moves.Move | moves.Query | None, words: str, names: set[str], leaving: bool) -> bool:
    """Whether a line that parses as a move is really a sentence, such as «Juego a las 5: no faltes»."""
    if _TIME_OF_DAY.match(words) and not _DIRECTION.search(words):
        return True
    match move:
        case moves.Say() | moves.Argue():
            return leaving and ":" not in words
        case moves.Give():
            return any(name not in names and (" " in name or leaving) for name, _count in move.shares)
        case moves.Query():
            return leaving
    return False


def _is_attempt(words: str) -> bool:
    """Whether a line that cannot be read has the shape of a move, and so deserves the reason."""
    rest = words.partition(" ")[2]
    match verb_of(words):
        case "play" | "insist":
            return bool(_DIRECTION.search(rest) or re.match(r"([a-e]{1,5}|\d+)\b[ ,]*([a-e]\b|\d|:|$)", rest))
        case "discard" | "challenge" | "give":
            return bool(re.match(r"(la |las |carta |cartas |card |cards )*(\d{1,3}|[a-f]|objeto|object)\b", rest))
        case "say" | "argue":
            return len(words) > 200
        case None:
            return bool(rest) and isinstance(_mended(words), moves.Play | moves.Challenge | moves.Vote | moves.Give)
    return False


def _may_be_attempt(words: str) -> bool:
    """A short line that is nearly a move. It is answered only in a reply that has nothing better."""
    verb = verb_of(words)
    if verb in ("play", "insist"):
        return " " not in words or bool(re.search(r"[:\d]", words))
    if verb:
        return len(words.split()) <= 3 or bool(re.match(r"\w+[,.;:!]", words))
    mended = _mended(words)
    return mended is not None and (":" in words or not isinstance(mended, moves.Say | moves.Argue))


def _mended(words: str) -> moves.Move | moves.Query | None:
    """The move that the line would be if its first word were a misspelt verb."""
    if not (found := re.match(r"([^\W\d_]{3,14})\b(.*)", words)):
        return None
    for code in ("es", "en"):
        with speaking(code):
            if (verb := closest(found[1], verbs())) and (move := _parsed(verb + found[2])):
                return move
    return None


def _joined(lines: list[str], names: set[str], wrapped: bool) -> Iterator[str]:
    whole = last = ""
    for line in lines:
        if whole and line and fold(line[:100]).strip(" .-") not in names and _goes_on(whole, last, line, wrapped):
            whole += " " + line
        else:
            yield whole
            whole = line
        last = line
    yield whole


def _goes_on(whole: str, last: str, line: str, wrapped: bool) -> bool:
    """Whether `line` is the tail of `whole`, whose latest piece was `last`."""
    verb, move = verb_of(whole), _parsed(line)
    if verb in _FREE_TEXT and not move and whole.endswith(":") and len(whole) < _SURE_WRAP:
        return not _FAREWELL.match(fold(line[:100]))
    if not wrapped or line.startswith(("#", "--", "__")) or (_FAREWELL.match(fold(line[:100])) and line[0].isupper()):
        return False
    dangling, ended = bool(_DANGLING.search(last[-8:])), last.endswith((".", "!", "?"))
    sure, likely = is_full(last, line, _SURE_WRAP), is_full(last, line, _LIKELY_WRAP)
    if move:
        # The last word of a sentence, alone on its line, must not pass or resign.
        one_word = " " not in line or (isinstance(move, moves.Say | moves.Argue) and ":" not in line)
        risky = not verb or isinstance(move, moves.Resign)
        return one_word and line[0].islower() and not ended and sure and (risky or dangling) and last[-1] != ":"
    if verb not in _FREE_TEXT:
        return False
    if _is_attempt(fold(line[:300])) and not dangling:
        return False
    if dangling and is_full(last, line, 0) and (likely or line[0].islower()):
        return True
    if sure and (verb in ("argue", "say", "challenge") or not ended):
        return True
    return likely and not ended and line[0].islower() and not _FAREWELL.match(fold(line[:100]))
