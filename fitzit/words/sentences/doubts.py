"""What, round a clause that reads as a move, shows that it may not be meant as one."""

from ...model import moves as mv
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
    if later and isinstance(move.move, mv.Give) and Tag.NAME in present:
        return aside.end - aside.start <= _SHORT
    if later and (Tag.WAIT in present or first.tag is Tag.OR):
        return True
    if first.tag is Tag.IF and said[aside.start].word != "a ver" and (same_sentence or later):
        return True
    if (
        not later
        and same_sentence
        and (Tag.SAID in present or Tag.IF in present or (Tag.COLON in gap and present & HEDGES))
    ):
        return True
    if (
        later
        and Tag.LETTERS in present
        and Tag.BYE not in gap
        and Tag.NO not in present
        and aside.end - aside.start <= _SHORT + 2
    ):
        return True
    if later and Tag.NO in present and present & VERBS & said.tags(move.start, move.end):
        return True
    hedge = present <= HEDGES | tags("FILL THE THAT NO AND TO WITH") and bool(present & tags("MAYBE ELSEWHEN"))
    return hedge and (later or (same_sentence and first.word not in _SHRUGS))


def is_an_order(said: Sentence, clause: Clause) -> bool:
    """«Beto, descarta la b» and "go on Beto, challenge 2" tell someone else what to do."""
    called, setting = said[clause.start - 2], said.setting
    if said[clause.start].third and not (clause.speaker or isinstance(clause.move, mv.Give)):
        return Tag.NAME in said.tags(0, said.last) or not isinstance(clause.move, mv.Play | mv.Discard | mv.Challenge)
    if said[clause.start - 1].word != "," or called.tag is not Tag.NAME or said[clause.start - 3].tag is Tag.KIND:
        return False
    verb = said[clause.start]
    own = setting.view and setting.side_of(called.name) == setting.view.side
    answering = setting.play and setting.side_of(called.name) == setting.play.side
    return verb.tag in VERBS and not verb.word.endswith(("o", "oy", "ed", "ing")) and not (own or answering)


def is_settled(said: Sentence, clause: Clause) -> bool:
    """Whether a remark is a plain statement."""
    hedges = said.tags(clause.start, clause.end) & HEDGES
    return clause.sense is not Sense.OTHER and not hedges
