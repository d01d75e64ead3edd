"""A short answer to what the reader last asked: «sí», «la 2», «insisto», or the object that a play lacked."""

from contextlib import suppress

from msgspec.structs import replace

from ...base.errors import Refusal
from ...base.i18n import Messages
from ...model import moves as mv
from ..notation import LONGEST_OBJECT, parse, write
from ..reading import Reading
from .answers import challenge_of
from .objects import object_after
from .sentence import Clause, Sense, Sentence
from .tags import COURTESY, MARKS, Tag, tags

_ = Messages(__file__)


def follow_up(said: Sentence, clauses: list[Clause], after: Reading) -> Reading | None:
    offers = _offered(after)
    present = said.tags(0, said.last) - COURTESY - (MARKS - {Tag.QUESTION}) - tags("FILL THAT")
    if not present:
        return None
    if after.draft and (found := object_after(said, 0, strict=False)) and found.sure:
        whole = all(clause.sense is Sense.COURTESY for clause in clauses if clause.start >= found.end)
        named = clauses[0].sense in (Sense.OTHER, Sense.REASON) and Tag.QUESTION not in present
        if whole and named and len(found.name) <= LONGEST_OBJECT:
            return Reading("move", (replace(after.draft, object=found.name),), after.speaker)
    yes = tags("YES OKAY")
    for kind, tag in ((mv.Say, Tag.SEND), (mv.Play, Tag.INSIST)):
        if present - yes == {tag} and (move := next((move for move in offers if isinstance(move, kind)), None)):
            return Reading("move", (move,), after.speaker)
    if len(clauses) == 1 and clauses[0].sense is Sense.REASON and clauses[0].target and Tag.QUESTION not in present:
        if (move := challenge_of(clauses[0].target)) in offers:
            return Reading("move", (move,), after.speaker)
    if present <= yes or present == {Tag.NO}:
        return _yes_or_no(said, after, offers, agreed=Tag.NO not in present)
    return None


def _offered(after: Reading) -> list[mv.Move | mv.Query]:
    moves = []
    for line in after.offers:
        with suppress(Refusal):
            moves.append(parse(line))
    return moves


def _yes_or_no(said: Sentence, after: Reading, offers: list[mv.Move | mv.Query], *, agreed: bool) -> Reading | None:
    """The game's own question comes before an offer to pass chat on. Between two questions, neither is guessed."""
    setting = said.setting
    game_asks = setting.asked and setting.phase in ("challenge", "vote")
    if not offers or (game_asks and after.kind != "unclear"):
        return None
    if not agreed:
        if game_asks and all(isinstance(move, mv.Accept | mv.Vote) for move in offers):
            return None
        return Reading("courtesy", question=_("All right: nothing was done."))
    answers = all(isinstance(move, mv.Accept | mv.Vote) for move in offers)
    if game_asks and answers and len(offers) > 1:
        return None
    if len(offers) == 1 and (answers or not game_asks):
        return Reading("move", (offers[0],), after.speaker)
    own = [write(mv.Accept() if setting.phase == "challenge" else mv.Vote(True))] if game_asks else []
    return replace(after, kind="unclear", question=_("Yes to which?"), offers=tuple(dict.fromkeys([*after.offers, *own])))
