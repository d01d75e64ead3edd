"""Discards: «cambio la a y la e», «fuera la b», "keep a and swap the rest"."""

from ...base.i18n import Messages
from ...model import moves as mv
from .cards import all_but, listed
from .sentence import Clause, Sense, Sentence
from .tags import HEDGES, Tag, tags

_ = Messages(__file__)

_LEAD = tags("FILL KIND THAT AND OKAY")
_VERBS = tags("DISCARD THROW")
_OTHER_CARDS = HEDGES | tags("LETTERS NUMBER KEEP")
_REST = ("el resto", "las demas", "the rest", "todo", "everything", "otras", "other")


def discard(said: Sentence, start: int) -> Clause | None:
    lead = said.skip(start, _LEAD)
    at = said.skip_strange(lead, frozenset({Tag.DISCARD}))
    unread = said.text(lead, at)
    if said[at].tag is Tag.PLAY and said[listed(said, at + 1)[1]].tag is Tag.DISCARD:
        letters, end = listed(said, at + 1)  # "Put c back."
    elif said[at].tag in _VERBS:
        letters, end = _cards(said, said.skip(at + 1, tags("FILL THAT COLON")))
    elif said[at].tag is Tag.KEEP:
        letters, end = _all_that_is_not_kept(said, at + 1)
    else:
        # «No me sirven la d ni la b, las cambio.»
        unwanted = said.skip(at, tags("NO THAT FIT FILL WORD")) if said[at].tag is Tag.NO else at
        letters, end = _cards(said, unwanted)
        if unwanted > at and said[said.skip(end, _LEAD | tags("THE PAUSE SO"))].tag is not Tag.DISCARD:
            return None
        at = said.skip(end, _LEAD | tags("THE"))
        if letters and said[at].tag not in _VERBS and said[said.clause_end(end)].tag in tags("PAUSE SO"):
            # «La d no me sirve, la descarto.»
            remark = said.tags(end, said.clause_end(end))
            at = said.skip(said.clause_end(end) + 1, _LEAD | tags("THE")) if not remark & _OTHER_CARDS else at
        if not letters or said[at].tag is not Tag.DISCARD:
            return None
        end = at + 1
    end = said.skip(end, tags("DISCARD THAT") if said[end].word != "que" else tags("DISCARD"))
    end += said[end].word in ("away", "out", "de mi mano", "from my hand")
    closed = said.closes(end)
    if closed is None and letters and said[end].word == "que":
        closed = end  # «Cambio la b que no me sirve.»
    if closed is None and letters and said[at].tag is Tag.DISCARD and said[end].tag in tags("TO AND"):
        closed = said.trails_off(end)  # "Return c to the pile."
        unread = said.text(end, closed or end)
    if closed is None:
        return None
    if letters:
        return Clause(start, closed, Sense.MOVE, mv.Discard("".join(dict.fromkeys(letters))), unread=unread)
    if said[at].tag is not Tag.DISCARD:
        return None
    return Clause(start, closed, Sense.UNCLEAR, question=_("Which cards? Name their letters: «I swap b and d»."))


def _cards(said: Sentence, at: int) -> tuple[str, int]:
    named = said.skip(at, tags("THE OF"))
    if found := all_but(said, named):
        return found
    letters, end = listed(said, at)
    if letters:
        return letters, end
    # «Dos cartas: la b y la d», or the same with no letters.
    end = said.skip(at, tags("THE SOME COUNT NUMBER CARD MINE"))
    if end > at and said[end].tag in tags("COLON PAUSE") and (found := listed(said, end + 1))[0]:
        return found
    return "", end


def _all_that_is_not_kept(said: Sentence, at: int) -> tuple[str, int]:
    kept, end = listed(said, at)
    verb = said.skip(end, _LEAD | tags("PAUSE STOP"))
    rest = said.skip(verb + 1, tags("THE"))
    if not kept or said[verb].tag not in _VERBS or said[rest].word not in _REST:
        return "", at
    letters = "".join(letter for letter in said.setting.letters if letter not in kept)
    return letters, rest + 1 + (said[rest + 1].word == "else" or said[rest + 1].tag in tags("COUNT NUMBER"))
