"""The cards of a hand, however they are named: by letter, by range, by their words, or as all but some."""

from .sentence import REACH, Sentence
from .setting import CardRef
from .tags import PLACES, Tag, tags

_ARTICLES = tags("THE CARD")
_ORDINALS = {
    "primera": 0, "first": 0, "segunda": 1, "second": 1, "tercera": 2, "third": 2, "cuarta": 3, "fourth": 3,
    "quinta": 4, "fifth": 4, "ultima": -1,
}  # fmt: skip


def hand_cards(said: Sentence, at: int, *, by_words: bool = True) -> tuple[str, int] | None:
    """The letters that are named here, and where their naming ends."""
    if found := _span(said, at):
        return found
    token = said[at]
    if token.tag is Tag.LETTERS:
        return token.word, at + 1
    if (
        token.word in _ORDINALS
        and said[at - 1].tag is Tag.THE
        and said[at + 1].tag not in tags("WORD PLAY OBJECT NAMING")
        and said[at - 2].tag not in PLACES | {Tag.OF}
    ):
        return said.setting.letters[_ORDINALS[token.word] :][:1], at + 1
    if by_words and (named := in_words(said, at, said.setting.hand)):
        return str(named[0]), named[1]
    return None


def in_words(said: Sentence, at: int, cards: dict[CardRef, frozenset[str]]) -> tuple[CardRef, int] | None:
    """«La de plástico», or "the plastic one"."""
    if not (found := said.card_by_words(at, cards)):
        return None
    card, end = found
    return card, end + (said[end].word in ("one", "card"))


def _span(said: Sentence, at: int) -> tuple[str, int] | None:
    """«De la b a la d», or "b to d"."""
    opened = said[at].word in ("de", "desde", "from")
    first = said.skip(at + opened, _ARTICLES)
    link = said[first + 1]
    last = said.skip(first + 2, _ARTICLES)
    if not (said[first].tag is said[last].tag is Tag.LETTERS) or (first > at and not opened):
        return None
    linked = link.word in ("to", "through", "thru", "hasta") or (link.word == "a" and opened)
    letters = said.setting.letters
    low, high = letters.find(said[first].word), letters.find(said[last].word)
    return (letters[low : high + 1], last + 1) if linked and 0 <= low < high else None


def listed(said: Sentence, at: int) -> tuple[str, int]:
    """A list of the hand's cards, which may be empty, and where it ends."""
    letters, end = "", at
    most = at + REACH
    while at < most and at != said.cut:
        if found := hand_cards(said, at):
            letters, at = letters + found[0], found[1]
            end = at
        elif (
            said[at].tag in tags("THE CARD AND")
            or (said[at - 1].tag is Tag.AND and said[at].tag is Tag.TO)
            or said[at].word in (",", "+", "/", "(", ")", "de", "del", "que")
            or (letters and said[at].word in ("ni", "nor"))
        ):
            at += 1
        else:
            break
    return letters, end


def all_but(said: Sentence, at: int) -> tuple[str, int] | None:
    """«Todas», «las cinco» or «todas menos la a»."""
    letters = said.setting.letters
    whole = said[at].tag is Tag.HAND or (said[at].number == len(letters) and said[at - 1].word in ("las", "mis", "all"))
    if not (whole or (said[at].tag is Tag.ALL and said[at].word not in ("both", "ambas", "both of them"))):
        return None
    end = at + 1
    while said[end].tag in tags("THE CARD HAND OF") or said[end].number == len(letters):
        end += 1
    but = end + (said[end].word == ",")
    if said[but].tag is Tag.KEEP or (said[but].word == "but" and but == end):
        kept, end = listed(said, but + 1)
        return ("".join(letter for letter in letters if letter not in kept), end) if kept else None
    return letters, end
