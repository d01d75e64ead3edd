"""People leave commas out. A clause that says nothing as one may say something as two or three."""

from collections.abc import Callable

from ...model import moves as mv
from .sentence import Clause, Sense, Sentence
from .tags import HEDGES, VERBS, Tag, tags

_UNREAD = (Sense.OTHER, Sense.REASON)
_FOR = (Sense.YES, Sense.FITS)
_LONGEST = 16
_TELLING = VERBS | tags("YES OKAY FIT WRONG RIGHT AGREE STUCK HELP HINT")
_LEADS_ON = tags("NO TO OF WITH THE SOME IS AND OR YOU CARD NAMING FILL GIVE")
_GOES_ON = ("is", "are", "mal")
_PRONOUNS = ("they", "theyre", "its", "it", "he", "hes", "she", "shes", "que", "son")

Reader = Callable[[Sentence, int], Clause]


def run_on(said: Sentence, whole: Clause, read: Reader, cuts: int = 2) -> list[Clause] | None:
    present = said.tags(whole.start, whole.end)
    if whole.sense not in _UNREAD or whole.end - whole.start > _LONGEST or present & HEDGES or not present & _TELLING:
        return None
    for cut in range(whole.end - 1, whole.start, -1):
        if said[cut - 1].tag in _LEADS_ON or said[cut].tag in tags("OF TO WITH AND") or said[cut].word in _GOES_ON:
            continue
        said.cut = cut
        first = read(said, whole.start)
        said.cut = None
        if first.end != cut or not _stands_alone(said, first):
            continue
        second = read(said, cut)
        rest = [second] if _can_follow(said, first, second) else cuts > 1 and run_on(said, second, read, cuts - 1)
        if rest and any(clause.sense not in _UNREAD for clause in (first, *rest)):
            return [first, *rest]
    return None


def _stands_alone(said: Sentence, first: Clause) -> bool:
    """A «no» must have found what it denies, or it would be cut from its verb."""
    present, after = said.tags(first.start, first.end), said[first.end]
    if Tag.NO in present and not (first.sense is Sense.MISFITS and present & tags("WORD FIT")):
        return False
    if first.sense is Sense.OTHER:
        # One unknown word may be an exclamation, if a new sentence plainly starts after it.
        starts = after.tag in tags("YES OKAY RIGHT CONCEDE") or after.word in ("i", "im", "yo", "it")
        return present == {Tag.WORD} and first.end == first.start + 1 and starts
    return Tag.NAME not in present if first.sense is Sense.COURTESY else first.move != mv.Give()


def _can_follow(said: Sentence, first: Clause, second: Clause) -> bool:
    move = first.move if first.sense is Sense.MOVE else None
    if second.sense is Sense.OTHER:
        # "Dump b they're no good."
        with_cards = isinstance(move, mv.Give | mv.Challenge) or (isinstance(move, mv.Discard) and bool(move.letters))
        return with_cards and said[second.start].word in _PRONOUNS
    if second.sense is Sense.REASON:
        # In «paso la sartén» and «vale una silla», what follows belongs to the verb.
        lone = move in (mv.Discard(), mv.Accept()) or (first.sense in _FOR and said.setting.phase == "challenge")
        return not lone and Tag.WORD in said.tags(second.start, second.end)
    return second.sense is not Sense.UNCLEAR and {first.sense, second.sense} != {Sense.YES, Sense.NO}
