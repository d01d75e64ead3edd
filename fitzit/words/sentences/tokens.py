"""A line as tagged words, each of which remembers where it was written."""

import re
from dataclasses import dataclass

from ...base.text import fold
from ...model.moves import HAND_LETTERS
from .lexicon import LONGEST_PHRASE, phrases, vocabulary, with_pronouns
from .setting import Setting
from .tags import VERBS, Tag

_PIECE = re.compile(
    r"(?P<face>(?<!\S)(?:[:;]-?[)(DPp]+|<3)(?!\S))|(?P<time>\d+[:.]\d\d\b|\d+ ?[ap]m\b"
    r"|\b[aA] las \d+\b(?::\d\d)?(?! ?[y,] ?\d))|\d{1,9}(?:['’]s\b)?"
    r"|(?P<compound>(?![a-eA-E\d-]{1,20}(?![\w-]))[^\W\d_]\w{0,30}(?:['’]?-\w{1,30})+"
    r"|\b[f-zF-Z][a-zA-Z]{0,3}\d\w{0,9}|(?:[A-Z]\.){2,9})"
    r"|[^\W\d_]+(?:['’´`][^\W\d_]+)?|[-=]+>|\.{2,}|\S"
)
_LAUGH = re.compile(r"a?(?:j[aeio]){2,}j?|a?(?:h[ae]){2,}h?|lmao")
_MARKS = {
    **dict.fromkeys(",;()[]-–—/|…", Tag.PAUSE), **dict.fromkeys(":：=→➡", Tag.COLON), **dict.fromkeys(".!¡", Tag.STOP),
    **dict.fromkeys("?¿？❓", Tag.QUESTION),
}  # fmt: skip
_NUMBER_WORDS = (
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "one two three four five six seven eight nine ten",
)
_VALUES = {word: at for words in _NUMBER_WORDS for at, word in enumerate(words.split(), 1)} | {
    "a couple": 2,
    "un par": 2,
    "un par de": 2,
}
# With their accent, these are another word: «pasó» tells of the past, and «qué» asks.
_ACCENTED = {"qué": Tag.ASKS, "cómo": Tag.ASKS, "cuándo": Tag.ASKS, "él": Tag.YOU, "sé": Tag.WORD, "té": Tag.WORD}
_SHORTHAND = {
    "q": "que",
    "pa": "para",
    "tb": "tambien",
    "tmb": "tambien",
    "rn": "now",
    "cn": "con",
    "lao": "lado",
    "pal": "para",
    "sry": "sorry",
    "nxt": "next",
    "wi": "with",
    "na": "nada",
    "enga": "venga",
    "ur": "youre",
    "right-hand": "right",
    "left-hand": "left",
}


@dataclass(slots=True)
class Token:
    """`word` is folded. `name` is the player whom it could name, whatever else it means."""

    tag: Tag
    word: str
    start: int
    end: int
    third: bool = False
    name: str = ""

    @property
    def number(self) -> int | None:
        return int(self.word) if self.tag is Tag.NUMBER else _VALUES.get(self.word)


def tokens_of(line: str, setting: Setting) -> list[Token]:
    """The line's tokens, and then one END."""
    found = _phrases(_pieces(line), line, setting)
    return [*found, Token(Tag.END, "", len(line), len(line))]


def _pieces(line: str) -> list[Token]:
    pieces: list[Token] = []
    for found in _PIECE.finditer(line):
        word = re.sub("['’´`]", "", fold(found[0]))
        word = _SHORTHAND.get(word, word)
        mark = Tag.COLON if word.endswith(">") and len(word) > 1 else _MARKS.get(found[0][0])
        if word == "/" and pieces and pieces[-1].word == "w":
            continue
        if found["face"] or _LAUGH.fullmatch(word):
            tag = Tag.KIND
        elif found["compound"]:
            tag = Tag.WORD
        elif found["time"]:
            tag = Tag.ELSEWHEN
        elif word.removesuffix("s").isdecimal():
            tag, word = Tag.NUMBER, str(int(word.removesuffix("s")))
        elif mark:
            tag = Tag.PAUSE if word.startswith("..") else mark
        elif word.isalpha() or word in vocabulary():
            tag, word = Tag.WORD, _unstretched(word)
        else:
            continue  # Quotation marks, and emoji that say neither yes nor no.
        pieces.append(Token(tag, word, found.start(), found.end()))
    return pieces


def _unstretched(word: str) -> str:
    """«siii» is «si», and "goood" is "good"."""
    if word in vocabulary():
        return word
    tries = (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1{2,}|(?<=..)([aeiosk])\2$", r"\1\2", word))
    return next((short for short in tries if short in vocabulary() and len(short) > 1), word)


def _phrases(pieces: list[Token], line: str, setting: Setting) -> list[Token]:
    """The pieces, with the longest phrase or name that starts at each place made into one token."""
    known, words = phrases(setting.language), [piece.word for piece in pieces]
    found, at = [], 0
    while at < len(pieces):
        token, size = pieces[at], 1
        if token.tag in (Tag.WORD, Tag.NUMBER):
            for size in range(min(LONGEST_PHRASE, len(pieces) - at), 0, -1):
                key = tuple(words[at : at + size])
                entry = known.get(key) or (with_pronouns(key[0]) if size == 1 else None)
                name = setting.names.get(key) or setting.names.get((*key[:-1], key[-1].removesuffix("s")), "") * _owns(
                    line, pieces[at + size - 1]
                )
                if size == 1 and not (entry or name) and at and line[token.start].isupper():
                    name = setting.nicknamed(key[0])
                if (
                    size > 1
                    and key[0] in tuple(HAND_LETTERS)
                    and at
                    and words[at - 1] in ("la", "carta", "the", "card")
                ):
                    continue  # In «la a no me sirve», «a» starts no phrase.
                if name and entry and entry.tag in (Tag.KIND, Tag.FILL, Tag.WORD):
                    entry = None  # A player may be called Mamá.
                if entry or name:
                    tag = entry.tag if entry else token.tag if size == 1 and _is_card(token) else Tag.NAME
                    end = pieces[at + size - 1].end
                    token = Token(tag, " ".join(key), token.start, end, bool(entry and entry.third), name)
                    break
            written = line[token.start : token.end].lower()
            if written in _ACCENTED or (
                token.tag in VERBS - {Tag.CONCEDE} and written.endswith(("ó", "é")) and written[-2:] != "ré"
            ):
                token.tag = _ACCENTED.get(written, Tag.ELSEWHEN)
            elif token.tag is Tag.WORD and _is_card(token):
                token.tag = Tag.LETTERS
        found.append(token)
        at += size
    return found


def _owns(line: str, token: Token) -> bool:
    """As in "Caro's play"."""
    return line[token.end - 2 : token.end] in ("'s", "’s")


def _is_card(token: Token) -> bool:
    word = token.word
    # Letters may be run together. Three out of order are a word, such as «cabe» or "bed".
    run = set(word) <= set(HAND_LETTERS) and len(set(word)) == len(word) and (len(word) < 3 or [*word] == sorted(word))
    return word.isdecimal() or run or word in ("f", "g", "h")
