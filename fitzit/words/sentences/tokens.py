"""A line as tagged words, each of which remembers where it was written."""

import re
from dataclasses import dataclass

from ...base.text import fold
from ...model.moves import HAND_LETTERS
from .lexicon import LONGEST_PHRASE, nearly, phrases, vocabulary
from .setting import Setting
from .tags import BREAKS, COURTESY, PLACES, VERBS, Tag, tags

_PIECE = re.compile(
    r"(?P<face>(?<!\S)(?:[:;]-?[)(DPp]+|<3)(?!\S))|(?P<time>\d+[:.]\d\d\b|\d+ ?[ap]m\b)|\d{1,9}"
    r"|[^\W\d_]+(?:['’´`][^\W\d_]+)?|[-=]+>|\.{2,}|\S"
)
_LAUGH = re.compile(r"[aeh]?(?:[jh][aeio]){2,}[jh]?|lmao")
_MARKS = {
    **dict.fromkeys(",;()[]-–—/|…", Tag.PAUSE), **dict.fromkeys(":：=→➡", Tag.COLON), **dict.fromkeys(".!¡", Tag.STOP),
    **dict.fromkeys("?¿？❓", Tag.QUESTION),
}  # fmt: skip
_NUMBER_WORDS = (
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "one two three four five six seven eight nine ten",
)
_VALUES = {word: at for words in _NUMBER_WORDS for at, word in enumerate(words.split(), 1)}
# With their accent, these are another word: «pasó» tells of the past, and «qué» asks.
_ACCENTED = {"qué": Tag.ASKS, "cómo": Tag.ASKS, "cuándo": Tag.ASKS, "él": Tag.YOU, "sé": Tag.WORD, "dé": Tag.WORD}
_ALSO_NOUNS = frozenset({"juego", "paso", "cambio", "reto", "regalo", "uso", "tiro", "descarte", "desafio", "game"})
_ARTICLES = tags("THE CARD")
_MENDED = tags("PLAY ADD DISCARD CHALLENGE") | PLACES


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
    end = Token(Tag.END, "", len(line), len(line))
    found.append(end)
    last_verb = max((at for at, token in enumerate(found) if token.tag in VERBS), default=-1)
    for at, token in enumerate(found[:-1]):
        before, after = found[at - 1] if at else end, found[at + 1]
        if token.word == "si" and "í" not in line[token.start : token.end].lower():
            token.tag = _yes_or_if(before, after, at < last_verb)
        elif token.word in ("a", "e"):
            token.tag = _letter_or_word(token, before, after, line)
        elif token.word in _ALSO_NOUNS and before.word in ("el", "un", "mi", "este", "ese", "buen", "de", "del", "que"):
            token.tag = token.tag if before.word == "que" and at > 1 else Tag.WORD
        elif token.word in ("puede ser", "could", "may") and before.tag is Tag.WORD and after.tag in tags("WORD IS"):
            token.tag = Tag.IS
        elif (
            token.word == "tu" and after.tag in tags("WORD OBJECT NUMBER") and "ú" not in line[token.start : token.end]
        ):
            token.tag = Tag.THE
        elif token.word in ("y", "n", "s") and len(found) == 2:
            token.tag = Tag.NO if token.word == "n" else Tag.YES
        elif (
            token.word in ("vale", "bien", "va")
            and before.tag in BREAKS
            and after.tag not in tags("THE NUMBER LETTERS SOME")
        ):
            token.tag = Tag.OKAY
        elif token.word == "bajo" and before.tag in BREAKS | {Tag.FILL} and not _is_number(found[at + 1 : at + 4]):
            token.tag = Tag.PLAY
        elif token.word in ("right", "so") and before.tag in BREAKS and after.tag not in tags("OF TO"):
            token.tag = Tag.FILL
        elif token.tag is Tag.COUNT and token.number and _names_a_card(token, before, after):
            token.tag, token.word = Tag.NUMBER, str(token.number)
        elif token.tag is Tag.WORD:
            token.tag = _misspelt(token, found[at + 1 : at + 4], setting)
    return found


def _pieces(line: str) -> list[Token]:
    pieces = []
    for found in _PIECE.finditer(line):
        word = re.sub("['’´`]", "", fold(found[0]))
        if found["face"] or _LAUGH.fullmatch(word):
            tag = Tag.KIND
        elif found["time"]:
            tag = Tag.ELSEWHEN
        elif word.isdecimal():
            tag, word = Tag.NUMBER, str(int(word))
        elif found[0].isalnum() or word.isalpha() or word in vocabulary() - _MARKS.keys() if len(word) == 1 else False:
            tag = Tag.WORD
        elif word.isalpha():
            tag, word = Tag.WORD, _unstretched(word)
        elif mark := Tag.COLON if word.endswith(">") and len(word) > 1 else _MARKS.get(found[0][0]):
            tag = Tag.PAUSE if word.startswith("..") else mark
        else:
            continue  # Quotation marks, and emoji that say neither yes nor no.
        pieces.append(Token(tag, word, found.start(), found.end()))
    return pieces


def _unstretched(word: str) -> str:
    """«siii» is «si», and "goood" is "good"."""
    if word in vocabulary():
        return word
    tries = (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", word))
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
                entry, name = known.get(key), setting.names.get(key, "")
                if entry or name:
                    tag = entry.tag if entry else token.tag if size == 1 and _is_card(token) else Tag.NAME
                    end = pieces[at + size - 1].end
                    token = Token(tag, " ".join(key), token.start, end, bool(entry and entry.third), name)
                    break
            written = line[token.start : token.end].lower()
            if written in _ACCENTED or (token.tag in VERBS and written.endswith(("ó", "é")) and written[-2:] != "ré"):
                token.tag = _ACCENTED.get(written, Tag.ELSEWHEN)
            elif token.tag is Tag.WORD and _is_card(token):
                token.tag = Tag.LETTERS
        found.append(token)
        at += size
    return found


def _is_card(token: Token) -> bool:
    word = token.word
    return word.isdecimal() or (set(word) <= set(HAND_LETTERS) and len(set(word)) == len(word)) or word in "fgh"


def _is_number(tokens: list[Token]) -> bool:
    return next((token.tag is Tag.NUMBER for token in tokens if token.tag not in _ARTICLES), False)


def _misspelt(token: Token, following: list[Token], setting: Setting) -> Tag:
    """A slip of one letter in a verb or a place is mended only where a card follows, which leaves no doubt."""
    after = next((token for token in following if token.tag not in _ARTICLES | {Tag.OF}), None)
    if not after or after.tag not in tags("LETTERS NUMBER COUNT"):
        return Tag.WORD
    entry = nearly(token.word, setting.language)
    return entry.tag if entry and entry.tag in _MENDED else Tag.WORD


def _yes_or_if(before: Token, after: Token, verb_follows: bool) -> Tag:
    """Many leave the accent off «sí»."""
    if after.tag in BREAKS | COURTESY or after.word in ("si", "que") or after.tag in VERBS and before.tag in BREAKS:
        return Tag.IF if after.tag in VERBS and after.word not in ("acepto", "cedo") else Tag.YES
    affirms = after.tag in tags("FIT IS OKAY YES AGREE") or before.word.endswith("que") or before.tag is Tag.VOTE
    return Tag.YES if affirms and not verb_follows and before.tag not in VERBS - {Tag.VOTE} else Tag.IF


def _letter_or_word(token: Token, before: Token, after: Token, line: str) -> Tag:
    """«a» is a card, "to" or an English article, and «e» is a card or "and"."""
    if before.tag in _ARTICLES and before.word != "la" or (before.word == "la" and not after.name):
        return Tag.LETTERS
    if token.word == "e":
        return Tag.AND if after.tag is Tag.WORD and after.word.startswith(("i", "hi")) else Tag.LETTERS
    if before.word == "la" or (line[token.start] == "A" and before.tag not in BREAKS and not line.isupper()):
        return Tag.LETTERS
    if after.word in ("la", "las", "el", "los", "su", "mi") or after.tag in tags("NAME EACH NONE"):
        return Tag.TO
    if after.tag in BREAKS | PLACES | tags("LETTERS NUMBER AND OR TO KIND BYE NAMING FILL THE KEEP") or after.word in (
        "goes",
        "va",
    ):
        return Tag.LETTERS
    return Tag.SOME


def _names_a_card(token: Token, before: Token, after: Token) -> bool:
    """«la dos» and "card two" are cards; «las dos» and "the red one" are not."""
    if before.word in ("la", "el") or (before.tag is Tag.CARD and not before.word.endswith("s")):
        return True
    if before.tag in PLACES | tags("OF CHALLENGE") and before.word != "por":
        return after.tag is not Tag.CARD
    return token.word != "one" and before.tag in BREAKS and after.tag in tags("NO IS")
