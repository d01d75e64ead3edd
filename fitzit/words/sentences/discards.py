"""Discards: «cambio la a y la e», «fuera la b», "keep a and swap the rest"."""

from ...base.i18n import Messages
from ...model import moves as mv
from .cards import all_but, listed
from .sentence import LEAD, Clause, Sense, Sentence
from .tags import HEDGES, Tag, tags

_ = Messages(__file__)

_VERBS = tags("DISCARD THROW")
_TO_THE_VERB = LEAD | tags("THE PAUSE SO")
_AFTERWARDS = tags("GIVE DISCARD")
_REST = ("el resto", "las demas", "the rest", "todo", "everything", "otras", "other")


def discard(said: Sentence, start: int) -> Clause | None:
    lead = said.skip(start, LEAD)
    lead += said[lead].word == "a" and said[lead + 1].tag is Tag.DISCARD  # «A descartar la b.»
    lead += said[lead].tag is Tag.THE and said[lead + 1].tag is Tag.DISCARD  # «Las cambio todas.»
    at = said.skip_strange(lead, frozenset({Tag.DISCARD}))
    if said[at].word.endswith("ing") or said[at - 1].tag is Tag.WITH:
        at = lead  # "Stop dumping b."
    letters, end = _verb_first(said, at) or _keeping(said, at) or _cards_first(said, at) or ("", at)
    if end == at:
        return None
    end = said.skip(end, tags("DISCARD") if said[end].word == "que" else tags("DISCARD THAT"))
    end += said[end].word in ("away", "out", "de mi mano", "from my hand")
    closed, unread = said.closes(end), said.text(lead, at)
    if closed is None and letters and said[end].word == "que":
        closed = end  # «Cambio la b que no me sirve.»
    elif closed is None and letters and _is_thrown_away(said, at, end) and said[end].tag in tags("TO AND WITH OF FILL"):
        closed = said.trails_off(end, allowing=_AFTERWARDS)  # "Return c to the pile."
        unread = said.text(end, closed or end)
    if closed is None or not (letters or said[at].tag is Tag.DISCARD):
        return None
    letters = letters or _spoken_of(said, start, end)
    if letters:
        return Clause(start, closed, Sense.MOVE, mv.Discard("".join(dict.fromkeys(letters))), unread=unread)
    return Clause(start, closed, Sense.UNCLEAR, question=_("Which cards? Name their letters: «I swap b and d»."))


def _spoken_of(said: Sentence, start: int, end: int) -> str:
    """«Llevo tres turnos con la e. La descarto.»"""
    pronoun = any(token.word in ("la", "it") or " it " in token.word for token in said.tokens[start:end])
    letters = {token.word for token in said.tokens[:start] if token.tag is Tag.LETTERS}
    return letters.pop() if pronoun and len(letters) == 1 else ""


def _is_thrown_away(said: Sentence, at: int, end: int) -> bool:
    """«Suelto la e» may lay it, unless another is drawn."""
    return Tag.DISCARD in said.tags(at, end) or said[end].word.startswith(("y ", "and "))


def _verb_first(said: Sentence, at: int) -> tuple[str, int] | None:
    if said[at].tag in tags("PLAY GIVE"):
        letters, end = listed(said, at + 1)
        if letters and said[end].tag is Tag.DISCARD:
            return letters, end  # "Put c back."
        verb = said.skip(at + 1, tags("IS TO"))
        return _verb_first(said, verb) if said[at].word.startswith("m") and said[verb].tag is Tag.DISCARD else None
    return _cards(said, said.skip(at + 1, tags("FILL THAT COLON TO DISCARD"))) if said[at].tag in _VERBS else None


def _keeping(said: Sentence, at: int) -> tuple[str, int] | None:
    """«Me quedo con la a y cambio el resto»."""
    kept, end = listed(said, at + 1) if said[at].tag is Tag.KEEP else ("", at)
    verb = said.skip(end, LEAD | tags("PAUSE STOP"))
    rest = said.skip(verb + 1, tags("THE"))
    if not kept or said[verb].tag not in _VERBS or said[rest].word not in _REST:
        return None
    more = said[rest + 1].word == "else" or said[rest + 1].tag in tags("COUNT NUMBER")
    return "".join(letter for letter in said.setting.letters if letter not in kept), rest + 1 + more


def _cards_first(said: Sentence, at: int) -> tuple[str, int] | None:
    """«La b fuera», «la d no me sirve, la descarto» and «no quiero la d, la cambio»."""
    unwanted = said.skip(at, tags("NO THAT FIT FILL WORD")) if said[at].tag is Tag.NO else at
    letters, end = _cards(said, unwanted)
    verb, remark_end = said.skip(end, _TO_THE_VERB), said.clause_end(end)
    if said[verb].tag not in _VERBS and not said.tags(end, remark_end) & (HEDGES | tags("LETTERS NUMBER KEEP")):
        verb = said.skip(remark_end, _TO_THE_VERB)
    return (letters, verb + 1) if letters and said[verb].tag is Tag.DISCARD else None


def _cards(said: Sentence, at: int) -> tuple[str, int]:
    found = all_but(said, said.skip(at, tags("THE OF")))
    if found := listed(said, at + 1) if said[at].tag is Tag.HAND and listed(said, at + 1)[0] else found:
        return found
    if (found := listed(said, at))[0]:
        return found
    # «Dos cartas: la b y la d», or the same with no letters.
    end = said.skip(at, tags("THE SOME COUNT NUMBER CARD MINE"))
    if end > at and said[end].tag in tags("COLON PAUSE") and (found := listed(said, end + 1))[0]:
        return found
    return "", end
