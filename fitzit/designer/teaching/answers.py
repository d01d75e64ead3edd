"""What a designer types while teaching, in either language."""

import re
from typing import Literal, NamedTuple

from ...base.text import fold
from ...packs.examples import listed

Word = Literal["yes", "no", "skip", "next", "undo", "show", "help", "quit", "objects"]

_WORDS: dict[Word, str] = {
    "yes": "si, s, yes, y, encaja, encajan, fits, fit, claro, vale, ok",
    "no": "no, n, no encaja, no encajan, does not fit, do not fit, doesn t fit, don t fit",
    "skip": "paso, p, pasar, no se, no lo se, depende, a veces, quiza, quizas, ninguno, nada, skip, pass, maybe, "
    "it depends, not sure, don t know, i don t know, none",
    "next": "siguiente, otra, otra carta, next, next card",
    "undo": "atras, deshacer, undo, back",
    "show": "ver, show",
    "help": "ayuda, help",
    "quit": "salir, fin, quit, exit, q",
}
_MEANINGS = {spelling: word for word, spellings in _WORDS.items() for spelling in spellings.split(", ")}


class Answer(NamedTuple):
    """`objects` are those that it lists. After «sí:» or «no:», `fits` says which side they are on."""

    word: Word
    objects: tuple[str, ...] = ()
    fits: bool | None = None


def _meaning(text: str) -> Word | None:
    words = " ".join(re.findall(r"\w+", fold(text)))
    return _MEANINGS.get(words) if words else "skip"


def read_answer(line: str) -> Answer:
    if word := _meaning(line):
        return Answer(word)
    head, colon, rest = line.partition(":")
    side = _meaning(head) if colon else None
    fits = side == "yes" if side in ("yes", "no") else None
    return Answer("objects", listed(line if fits is None else rest), fits)
