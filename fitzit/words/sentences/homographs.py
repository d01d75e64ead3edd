"""Words that play one part or another according to their neighbours, such as «a», «si» and «paso»."""

from typing import NamedTuple

from .lexicon import nearly
from .setting import Setting
from .tags import BREAKS, COURTESY, PLACES, SIDES, VERBS, Tag, tags
from .tokens import Token

_ARTICLES = tags("THE CARD")
_BEFORE_A_NOUN = frozenset({"el", "al", "un", "mi", "tu", "su", "este", "ese", "buen", "de", "del"})
_ALSO_NOUNS = frozenset(
    {"juego", "paso", "cambio", "reto", "regalo", "uso", "tiro", "descarte", "desafio", "cumple", "cuenta", "vale"}
) | {"mando"}
# «Lo paso genial.»
_A_GOOD_TIME = ("paso", "pasamos", "pasando", "pasare")
_A_DEFENCE = ("argumento", "defensa", "argument", "defence", "defense")
_MENDED = tags("PLAY ADD DISCARD CHALLENGE") | PLACES


class _Place(NamedTuple):
    before: Token
    token: Token
    after: Token
    #: The next token that is no article.
    beyond: Token
    written: str


def settle(tokens: list[Token], line: str, setting: Setting) -> None:
    """Give each such word its tag. The last token is END."""
    last_verb = max((at for at, token in enumerate(tokens) if token.tag in VERBS), default=-1)
    for at, token in enumerate(tokens[:-1]):
        beyond = next((one for one in tokens[at + 1 : at + 4] if one.tag not in _ARTICLES | {Tag.OF}), tokens[-1])
        place = _Place(tokens[at - 1], token, tokens[at + 1], beyond, line[token.start : token.end])
        if token.word == "si" and "í" not in place.written.lower():
            token.tag = _yes_or_if(place, verb_follows=at < last_verb)
        elif token.word in ("a", "e"):
            token.tag = _letter_or_word(place, shouted=line.isupper())
        elif _is_spelt_out(place):
            token.tag, token.word = Tag.LETTERS, token.word[0]
        elif token.tag is Tag.COUNT and token.number and _names_a_card(place):
            token.tag, token.word = Tag.NUMBER, str(token.number)
        elif token.word in ("y", "n", "s") and len(tokens) == 2:
            token.tag = Tag.NO if token.word == "n" else Tag.YES
        elif token.word == "there" and place.before.tag is Tag.NUMBER:
            token.tag = Tag.FILL
        elif token.tag is Tag.WORD:
            token.tag = _misspelt(place, setting.language)
        elif token.word in _A_DEFENCE and setting.play and not setting.defending:
            token.tag = Tag.THAT  # "Good argument."
        else:
            token.tag = _in_an_opinion(place) or _by_its_neighbours(place)


def _in_an_opinion(place: _Place) -> Tag | None:
    before, token, after, beyond, written = place
    word = token.word
    if word == "right" and after.tag not in tags("OF TO") and after.tag not in SIDES and beyond.tag is not Tag.NUMBER:
        return {Tag.NAME: Tag.RIGHT, Tag.NO: Tag.FIT}.get(before.tag)
    if word == "no se" and "é" not in written and after.tag in tags("FIT IS"):
        return Tag.NO
    if word in ("como", "as") and (after.tag is Tag.OBJECT or after.tag is Tag.SOME or after.word == "a"):
        return Tag.FILL if before.tag is Tag.FIT else None
    if word in ("is it", "is that", "is this") and before.tag in tags("ARGUE WORD OBJECT WRONG"):
        return Tag.IS
    if word == "puede ser" and after.tag is Tag.WORD and before.word in ("que", "si", "no"):
        return Tag.IS
    if (
        word in ("play", "move")
        and before.tag is Tag.NAME
        and after.tag in BREAKS | {Tag.IS}
        and before.word[-1] == "s"
    ):
        return Tag.FILL  # "Caro's play is fine."
    if word == "as" and after.word in ("i", "im", "its", "it", "they", "theyre", "hes", "shes"):
        return Tag.BECAUSE
    if word == "against" and before.tag is Tag.VOTE and beyond.tag is not Tag.NAME:
        return Tag.WRONG
    return Tag.NONE if word == "any" and before.tag is Tag.GIVE else None


def _by_its_neighbours(place: _Place) -> Tag:
    before, token, after, beyond, written = place
    word, opens = token.word, before.tag in BREAKS
    if word in _ALSO_NOUNS and before.word in _BEFORE_A_NOUN and before.tag is not Tag.FILL:
        return Tag.WORD
    if word in _A_GOOD_TIME and before.word in ("lo", "estoy", "estamos") and after.tag not in BREAKS:
        return Tag.WORD
    if word in ("vale", "bien", "va") and opens and after.tag not in tags("THE NUMBER LETTERS SOME"):
        return Tag.OKAY
    if token.tag in COURTESY and before.tag is Tag.THE and before.word != "la":
        return Tag.WORD  # "Accept my apologies."
    if word in ("va", "van", "goes") and after.tag in BREAKS and before.tag in tags("NO FILL YES"):
        return Tag.FIT
    if word == "x" and after.tag in tags("WORD CHALLENGE"):
        return Tag.WITH
    if word == "can" and (
        before.tag in tags("SOME THE") or after.tag is Tag.OF or (before.tag is Tag.WORD and after.tag in BREAKS)
    ):
        return Tag.WORD
    if (
        word in ("defo", "definitely", "totally", "obviously")
        and opens
        and after.tag in BREAKS
        and before.tag is Tag.END
    ):
        return Tag.YES
    if word == "bajo" and (opens or before.tag is Tag.FILL) and beyond.tag is not Tag.NUMBER:
        return Tag.PLAY
    if word in ("choose", "pick", "elijo", "escojo") and after.tag is not Tag.SOME and beyond.tag is Tag.LETTERS:
        return Tag.PLAY
    if word in ("mando", "envio") and beyond.tag is Tag.LETTERS and after.tag is Tag.THE:
        return Tag.PLAY
    if word in ("right", "so") and opens and after.tag not in tags("OF TO"):
        return Tag.FILL
    if word == "tu" and "ú" not in written.lower() and after.tag in tags("WORD OBJECT NUMBER"):
        return Tag.THE
    if word in ("puede ser", "could", "may") and before.tag is Tag.WORD and after.tag in tags("WORD IS"):
        return Tag.IS
    if word == "d" and before.tag in PLACES and before.word != "con" and after.tag is Tag.THE:
        return Tag.OF
    return token.tag


def _is_spelt_out(place: _Place) -> bool:
    """«La be», and «la de» where nothing that it could be "of" follows."""
    ends = place.after.tag in BREAKS | {Tag.AND} or (place.after.tag in PLACES and place.beyond is place.after)
    return place.before.word == "la" and (place.token.word in ("be", "ce") or (place.token.word == "de" and ends))


def _misspelt(place: _Place, language: str) -> Tag:
    """A slip of one letter is mended where a card follows, or where no letter is wrong: «acpeto», but not «acento»."""
    word, ends = place.token.word, place.after.tag in BREAKS and place.before.tag in BREAKS | {Tag.FILL}
    if place.beyond.tag in tags("LETTERS NUMBER COUNT NAME"):
        entry = nearly(word, language)
        return entry.tag if entry and entry.tag in _MENDED else Tag.WORD
    entry = nearly(word, language, same_letters=True) if ends and len(word) > 4 else None
    return entry.tag if entry and entry.tag in tags("ACCEPT CONCEDE") else Tag.WORD


def _yes_or_if(place: _Place, *, verb_follows: bool) -> Tag:
    """Many leave the accent off «sí»."""
    before, after = place.before, place.after
    if after.tag in BREAKS | COURTESY or after.word in ("si", "que"):
        return Tag.YES
    affirms = after.tag in tags("FIT IS OKAY YES AGREE") or before.word.endswith("que") or before.tag is Tag.VOTE
    return Tag.YES if affirms and not verb_follows and before.tag not in VERBS - {Tag.VOTE} else Tag.IF


def _letter_or_word(place: _Place, *, shouted: bool) -> Tag:
    """«a» is a card, "to" or an English article, and «e» is a card or "and"."""
    before, token, after, _beyond, written = place
    if before.tag in _ARTICLES and not (before.tag is Tag.CARD and after.tag is Tag.NAME):
        return Tag.LETTERS
    if token.word == "e":
        return Tag.AND if after.tag is Tag.WORD and after.word.startswith(("i", "hi")) else Tag.LETTERS
    if before.word in ("its", "it is", "thats", "is") and after.tag not in BREAKS | tags("AND WITH NUMBER"):
        return Tag.SOME
    if after.word in ("row", "column", "line") and before.tag in tags("PLAY WITH NAMING WORD"):
        return Tag.SOME
    if written == "A" and before.tag not in BREAKS and not shouted:
        return Tag.LETTERS
    if after.word in ("la", "las", "el", "los", "su", "mi") or after.tag in tags("NAME EACH NONE"):
        return Tag.TO
    if after.tag is Tag.PASS and before.tag is Tag.PASS:
        return Tag.WORD  # «Paso a paso.»
    follows = BREAKS | PLACES | tags("LETTERS NUMBER AND OR TO KIND BYE NAMING FILL THE KEEP")
    return Tag.LETTERS if after.tag in follows or after.word in ("goes", "va", "del", "de") else Tag.SOME


def _names_a_card(place: _Place) -> bool:
    """«La dos» and "card two" are cards; «las dos» and "the red one" are not."""
    before, after = place.before, place.after
    if before.word in ("la", "el", "the") and after.tag is not Tag.CARD and place.token.word != "one":
        return True
    if before.tag is Tag.CARD and not before.word.endswith("s"):
        return True
    if before.tag in PLACES | tags("OF CHALLENGE") and before.word != "por":
        return after.tag not in tags("CARD OF")
    return place.token.word != "one" and before.tag in BREAKS and after.tag in tags("NO IS")
