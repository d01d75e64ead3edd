"""What a clause thinks of the open play: «vale», «la 2 no pega», «una sartén no es blanda», «tienes razón»."""

from ...model import moves as mv
from .sentence import Clause, Sense, Sentence
from .setting import stem
from .tags import COURTESY, HEDGES, Tag, tags

SILENT = tags("FILL THE CARD OF THAT TO AND WITH SOME IS NAME") | COURTESY
ASSENT = tags("YES OKAY")
OPINIONS = ASSENT | tags("NO WRONG FIT AGREE RIGHT")

_VERDICTS = tags("FIT WRONG AGREE ACCEPT")
_VAGUE = ("fine", "good", "fair", "correct", "bien", "correcto")
_SUBJECTS = tags("WORD NUMBER OBJECT ALL MINE COUNT")


def challenge_of(target: int | str, reason: str = "") -> mv.Challenge:
    return mv.Challenge(target if isinstance(target, int) else None, reason)


def targets(said: Sentence, start: int, end: int) -> list[int | str]:
    """The cards of the open line that a stretch speaks of or, failing those, "object"."""
    numbers: list[int | str] = [int(token.word) for token in said.tokens[start:end] if token.tag is Tag.NUMBER]
    if found := list(dict.fromkeys(numbers)) or said.mentions(start, end, said.setting.line):
        return found
    return ["object"] if Tag.OBJECT in said.tags(start, end) else []


def unknown(said: Sentence, clause: Clause) -> int:
    """How many of its words are neither the grammar's nor the open play's."""
    tokens = said.tokens[clause.start : clause.end]
    return sum(token.tag is Tag.WORD and stem(token.word) not in said.setting.play_words for token in tokens)


def is_reason(said: Sentence, start: int, end: int) -> bool:
    """Whether it speaks of the open play: of a card's words, or of what the object is like."""
    present = said.tags(start, end)
    about_object = said.mentions_object(start, end) or Tag.MINE in present
    described = about_object and bool(present & tags("IS WITH NO MINE OF NAMING"))
    cards, dispute = said.mentions(start, end, said.setting.line), said.setting.dispute
    about_card = dispute.card.number in cards if dispute and dispute.card else bool(cards)
    return bool(said.setting.play) and (described or about_card)


def sided_with(said: Sentence, clause: Clause) -> bool | None:
    """True if it names the player whose play it is, and False if the challenger."""
    setting = said.setting
    if not (setting.play and setting.dispute):
        return None
    return {setting.play.side: True, setting.dispute.challenger: False}.get(setting.side_of(clause.name))


def opinion(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    """`core` is the clause's tags without the silent ones."""
    found = targets(said, clause.start, clause.end)
    # In «no tiene nada de blanda», «nada» only adds weight.
    stance = [tag for tag in core if tag not in _SUBJECTS and not (tag is Tag.NONE and Tag.NO in core and found)]
    if _opens_with_a_misfit(said, clause, core):
        clause.sense, clause.target = Sense.MISFITS, found[0]
        return
    if (
        set(stance) - OPINIONS - {Tag.ACCEPT}
        or not _is_accounted_for(said, clause, found)
        or _cancels(said, clause, stance)
    ):
        return
    clause.target = found[0] if len(found) == 1 else None
    present, words = set(stance), said.tags(clause.start, clause.end)
    against = bool(present & tags("NO WRONG"))
    # "Fine", «está bien» and "Beto is correct" say no more than a yes does.
    if (
        not found
        and Tag.WORD not in words
        and any(token.word in _VAGUE for token in said.tokens[clause.start : clause.end])
    ):
        present = present - {Tag.FIT} | {Tag.RIGHT if said[clause.start].tag is Tag.NAME else Tag.OKAY}
    sided = sided_with(said, clause) if present & tags("RIGHT AGREE") else None
    if Tag.MINE in words and said.setting.defending and not against:
        clause.sense = Sense.FITS
    elif not present:
        clause.sense = Sense.REASON if found else Sense.OTHER
    elif sided is not None and not said.setting.defending:
        clause.sense = Sense.FITS if sided is not (stance[0] is Tag.NO) else Sense.MISFITS
    elif present & tags("RIGHT AGREE") and not found and Tag.WORD not in words:
        clause.sense = Sense.NO if against else Sense.RIGHT
    elif found or present & tags("FIT ACCEPT") or Tag.WORD in words:
        clause.sense = Sense.MISFITS if against else Sense.FITS
        clause.inferred = not present & _VERDICTS and Tag.NUMBER not in words
        clause.offers = list(map(challenge_of, found)) if against and len(found) > 1 else []
    elif words & tags("COUNT MINE") or (Tag.ALL in words and against):
        clause.sense = Sense.OTHER  # «Dos a Beto no.»
    elif Tag.IS not in words or Tag.NO not in present or Tag.OKAY in present or said.setting.phase == "vote":
        clause.sense = Sense.NO if against else Sense.YES


def _opens_with_a_misfit(said: Sentence, clause: Clause, core: list[Tag]) -> bool:
    """«La 2 no vale las sartenes son duras»: a reason may follow with no comma."""
    opening = core[:3] == [Tag.NUMBER, Tag.NO, Tag.FIT] or core[:2] == [Tag.NUMBER, Tag.WRONG]
    plain = not set(core) & HEDGES and core.count(Tag.NUMBER) == 1
    words = [token.word for token in said.tokens[clause.start : clause.end]]
    emphatic = "ni" in words[2:]  # «… ni con cola.»
    return (
        opening
        and plain
        and "mal" not in words[3:]
        and (emphatic or not unknown(said, clause) or is_reason(said, clause.start, clause.end))
    )


def _is_accounted_for(said: Sentence, clause: Clause, found: list[int | str]) -> bool:
    """With both the object and a card in it, a word or two more make no other subject of it."""
    strange = unknown(said, clause)
    return not strange or (strange <= 2 and bool(found) and said.mentions_object(clause.start, clause.end))


def _cancels(said: Sentence, clause: Clause, stance: list[Tag]) -> bool:
    """«Sí y no», «no está mal», and an «acepto» that no «no» comes before."""
    words = [token.word for token in said.tokens[clause.start : clause.end]]
    both = (
        Tag.NO in stance
        and Tag.YES in stance
        and any(token.word in ("y", "and", "ni", "nor") for token in said.tokens[clause.start : clause.end])
    )
    not_bad = stance[-2:] == [Tag.NO, Tag.WRONG] and said[clause.end - 1].word.isalpha()
    accepts = Tag.ACCEPT in stance and Tag.NO not in stance[: stance.index(Tag.ACCEPT)]
    # «No creo que no pegue», «no pega mal».
    twice = (
        Tag.NO in stance[1:]
        and stance[0] is Tag.NO
        and any(word.endswith("que") or word == "think" for word in words[1:])
    )
    return both or not_bad or twice or (words[-1] == "mal" and Tag.NO in stance) or accepts or stance.count(Tag.NO) > 3
