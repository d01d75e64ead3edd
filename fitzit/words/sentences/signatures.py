"""How a letter ends. None of this is a move or an object, and a signature is never offered to the table."""

import re

from .sentence import Sentence
from .tags import HEDGES, MARKS, VERBS, Tag, tags

_LONGEST_SIGN_OFF = 7
_NEWS = HEDGES | VERBS | tags("NO IS NUMBER LETTERS QUESTION")
_WISHES = ("buen", "buena", "feliz", "felices", "happy", "merry")
_CONTACT = re.compile(r"\b(tel|tfno|tlf|m[oó]vil|cel|phone|mobile|fax)\b[.: ]*[+(\d]|^\S+@\S+$|^www\.", re.IGNORECASE)


def is_sign_off(said: Sentence, start: int, end: int) -> bool:
    """«Un abrazo de tu abuela» and «buen finde», but not «nos vemos el domingo», which has news in it."""
    wish = said[start].word in _WISHES and end - start <= 3
    farewell = Tag.BYE in (said[start].tag, said[end - 1].tag) and end - start <= _LONGEST_SIGN_OFF
    return wish or (farewell and not said.tags(start, end) & _NEWS)


def is_signature(said: Sentence) -> bool:
    """A mail program's footer, a rule of dashes, a telephone number, or a player's name and surname."""
    first = said.skip(0, MARKS)
    surname = said[first + 1].tag is Tag.WORD and said.line[said[first + 1].start].isupper() and not said.line.isupper()
    signed = (said[first].tag is Tag.NAME and surname) or _CONTACT.search(said.line[:200])
    moves = said.tags(0, said.clause_end(first)) & VERBS
    return bool(signed and not moves) or said[first].tag is Tag.FOOTER or not said.line.strip(" -_=*.~,:;")
