"""What, round a clause that reads as a move, shows that it may not be meant as one."""

from .sentence import Clause, Sense, Sentence
from .tags import HEDGES, VERBS, Tag, tags

_SHRUGS = ("no se", "nose", "dunno", "dont know", "idk", "not sure")
_SHORT = 4


def casts_doubt(said: Sentence, aside: Clause, move: Clause) -> bool:
    """Whether an unread clause takes a move back, makes it conditional, puts it off, or gives it to someone else."""
    present = said.tags(aside.start, aside.end)
    first = said[said.skip(aside.start, tags("FILL AND"))]
    later = aside.start > move.start
    gap = said.tags(move.end, aside.start) if later else said.tags(aside.end, move.start)
    same_sentence = not gap & tags("STOP QUESTION")
    if later and Tag.BECAUSE in gap:
        return False
    if later and (Tag.WAIT in present or first.tag is Tag.OR):
        return True
    if first.tag is Tag.IF and (same_sentence or later):
        return True
    if (
        not later
        and same_sentence
        and (Tag.SAID in present or Tag.IF in present or (Tag.COLON in gap and present & HEDGES))
    ):
        return True
    if later and Tag.LETTERS in present and Tag.NO not in present and aside.end - aside.start <= _SHORT + 2:
        return True
    if later and Tag.NO in present and present & VERBS & said.tags(move.start, move.end):
        return True
    hedge = present <= HEDGES | tags("FILL THE THAT NO AND TO WITH") and bool(present & tags("MAYBE ELSEWHEN"))
    return hedge and (later or (same_sentence and first.word not in _SHRUGS))


def is_settled(said: Sentence, clause: Clause) -> bool:
    """Whether a remark is a plain statement."""
    hedges = said.tags(clause.start, clause.end) & HEDGES
    return clause.sense is not Sense.OTHER and not hedges
