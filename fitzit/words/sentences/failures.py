"""Telling a move that went wrong from chat. The first gets its reason, and is never offered to the table."""

from contextlib import suppress

from ...base.errors import Refusal
from ...base.i18n import Messages
from ...model import moves as mv
from ..notation import nearest_verb, parse, verb_of, write
from ..reading import Reading
from .sentence import Sentence
from .tags import HEDGES, MARKS, VERBS, Tag, tags

_ = Messages(__file__)

_UNMISTAKABLE = 8
_WITH_CARDS = tags("PLAY ADD THROW DISCARD CHALLENGE GIVE INSIST VOTE")


def failed(said: Sentence) -> Reading | None:
    present = said.tags(0, said.last)
    words = [token for token in said.tokens if token.tag not in MARKS]
    if not words or (present & (HEDGES | {Tag.QUESTION}) and said[0].tag is not Tag.VOTE):
        return None
    if loose := _loosely_strict(said):
        return Reading("move", (loose,), plain=True)
    if mended := _with_its_verb_mended(said):
        return Reading("unclear", question=_("I don't understand «{text}».", text=said.text(0, 1)), offers=(mended,))
    verb = said[said.skip(0, tags("FILL KIND PAUSE STOP THAT"))]
    cards = bool(present & tags("LETTERS NUMBER"))
    attempt = verb.tag in _WITH_CARDS and (cards or Tag.COLON in present or len(words) <= 2)
    gift = said.setting.phase == "gift" and present >= tags("NAME TO") and present & tags("ALL COUNT NUMBER KEEP")
    if gift and said.setting.asked:
        return Reading("unclear", question=_reason(said, Tag.GIVE))
    if attempt or (Tag.LETTERS in present and (Tag.NUMBER in present or len(words) == 1)):
        return Reading("unclear", question=_reason(said, verb.tag))
    if (len(words) == 1 and words[0].tag in VERBS | {Tag.NUMBER}) or _is_noise(said):
        return Reading("unclear", question=_reason(said, verb.tag))
    return None


def _loosely_strict(said: Sentence) -> mv.Move | None:
    """«Say hello» is the notation without its colon, and «dar 1 a Veto» is for the rules to answer."""
    with suppress(Refusal):
        move = parse(said.line)
        if isinstance(move, mv.Say) or (isinstance(move, mv.Give) and said[1].tag is Tag.NUMBER):
            return move if said[1].word != "que" else None
    return None


def _is_noise(said: Sentence) -> bool:
    """One unknown word is more often a command that does not exist than a remark."""
    return said.last == 1 and said[0].tag is Tag.WORD and said.line.isalpha()


def _with_its_verb_mended(said: Sentence) -> str:
    if said[0].tag is not Tag.WORD or not (verb := nearest_verb(said[0].word)):
        return ""
    line = verb + said.line[said[0].end :]
    try:
        move = parse(line)
    except Refusal:
        return ""
    if isinstance(move, mv.Say | mv.Argue) and said[1].tag is not Tag.COLON and len(verb) < _UNMISTAKABLE:
        return ""
    if isinstance(move, mv.Give) and any(len(name.split()) > 1 for name, _count in move.shares):
        return ""  # The notation takes any words for a name.
    return line if isinstance(move, mv.Query) else write(move)


def _reason(said: Sentence, verb: Tag) -> str:
    """The strict notation's own advice, where the line was close to it."""
    if verb_of(said.line) or said.last == 1:
        try:
            parse(said.line)
        except Refusal as refusal:
            return refusal.message
    examples = {
        Tag.DISCARD: _("«I swap b and d»"),
        Tag.CHALLENGE: _("«I challenge 2»"),
        Tag.GIVE: _("«one for Beto and one for Caro»"),
        Tag.VOTE: _("«I vote yes»"),
    }
    example = examples.get(verb) or _("«I put a and c with 1: mug»")
    return _("I couldn't follow that move. Try something like {example}.", example=example)
