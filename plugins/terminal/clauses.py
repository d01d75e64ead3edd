"""Who says what, in a line that names several people: «Caro y Dani sí, los demás no»."""

import re
from itertools import groupby
from typing import NamedTuple

from fitzit import View, fold, language

# No side can have these names, since a name has no colon.
EVERYONE, NOBODY = ":everyone", ":nobody"

_TOKEN = re.compile(r"\w+(?:['’]t)?|[^\w\s]")
_GROUPS = dict.fromkeys(
    (
        "todos", "todas", "todo el mundo", "los dos", "las dos", "los tres", "las tres", "ambos", "ambas", "los demás",
        "las demás", "todos los demás", "el resto", "all", "all of us", "we all", "everyone", "everybody",
        "everyone else", "both", "we both", "the rest", "the others",
    ),
    EVERYONE,
) | dict.fromkeys(("nadie", "nadie más", "ninguno", "ninguna", "nobody", "no one", "nobody else"), NOBODY)  # fmt: skip
_EXCEPT = ("menos", "salvo", "excepto", "except")
_STOPS = (",", ";", ":", ".", "!", "¡")
_AND = ("y", "e", "and", "pero", "but")
_CARD = re.compile(r"\d+|objeto|object")


class Clause(NamedTuple):
    """`who` are sides or groups, and `said` is folded. With no `who`, they are words that were left over."""

    who: list[str]
    said: str


class Parted(NamedTuple):
    """`reason` follows the last clause, as it was typed. `left_out` are the sides after a «menos»."""

    clauses: list[Clause]
    reason: str
    left_out: list[str]


class _Piece(NamedTuple):
    """A word, or else the name of `who`. `end` is where it ends in the line."""

    text: str
    who: str
    end: int


def parted(view: View, line: str) -> Parted:
    pieces, reason = _without_reason(_pieces(view, line), line)
    pieces, left_out = _without_exceptions(pieces)
    return Parted(_clauses(_without_joins(pieces)), reason, left_out)


def _pieces(view: View, line: str) -> list[_Piece]:
    names = _GROUPS | {name: side.name for side in view.sides for name in (side.name, *side.members)}
    spelled = {tuple(map(fold, _TOKEN.findall(name))): who for name, who in names.items()}
    sizes = sorted({len(name) for name in spelled if name}, reverse=True)
    tokens = list(_TOKEN.finditer(line))
    words, pieces, at = [fold(token[0]) for token in tokens], [], 0
    while at < len(words):
        size = next((n for n in sizes if at + n <= len(words) and tuple(words[at : at + n]) in spelled), 1)
        who = spelled.get(tuple(words[at : at + size]), "")
        pieces.append(_Piece("" if who else words[at], who, tokens[at + size - 1].end()))
        at += size
    return pieces


def _without_reason(pieces: list[_Piece], line: str) -> tuple[list[_Piece], str]:
    """A reason follows a card. After only a comma, a name starts the next answer instead."""
    for at, (card, mark, after) in enumerate(zip(pieces, pieces[1:], pieces[2:], strict=False)):
        goes_on = mark.text == "," and (after.who or after.text in _AND)
        if _CARD.fullmatch(card.text) and mark.text in (":", ",", "porque", "because") and not goes_on:
            return pieces[: at + 1], line[mark.end :].strip()
    return pieces, ""


def _without_exceptions(pieces: list[_Piece]) -> tuple[list[_Piece], list[str]]:
    """Only at the end of the line, where no answer can be taken for theirs."""
    at = next((at for at, piece in enumerate(pieces) if piece.text in _EXCEPT), len(pieces))
    if all(piece.who or piece.text in (*_AND, *_STOPS) for piece in pieces[at + 1 :]):
        return pieces[:at], [piece.who for piece in pieces[at + 1 :] if piece.who]
    return pieces, []


def _without_joins(pieces: list[_Piece]) -> list[_Piece]:
    """«y» before a name joins. In English it is a yes."""
    joins = [one for one in _AND if one != "y" or language() == "es"]
    following = [*(piece.who for piece in pieces[1:]), ""]
    return [piece for piece, name in zip(pieces, following, strict=False) if not (name and piece.text in joins)]


def _clauses(pieces: list[_Piece]) -> list[Clause]:
    """Either every answer follows its names or, as in «sí Caro, no Dani», every one comes before them."""
    names: list[list[str]] = []
    phrases: list[str] = []
    answers_first = False
    for is_name, run in groupby(pieces, key=lambda piece: bool(piece.who)):
        if is_name and len(names) > len(phrases) - answers_first:
            names[-1] += [piece.who for piece in run]
        elif is_name:
            names.append([piece.who for piece in run])
        elif (said := " ".join(piece.text for piece in run)).strip(" ".join(_STOPS)):
            answers_first = answers_first or not names
            # The comma of «no, Caro» stays, since that is said to Caro and not by her.
            phrases.append(said.lstrip(" ".join(_STOPS)) if answers_first else said.strip(" ".join(_STOPS)))
    if answers_first and phrases[0] == "no" and names[:1] == [[EVERYONE]]:
        return []  # «No todos» is nobody's answer.
    names += [[]] * (len(phrases) - len(names))
    return [Clause(who, said) for who, said in zip(names, [*phrases, ""], strict=False)]
