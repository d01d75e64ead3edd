"""A short answer to what the reader last asked: «sí», «la 2», «insisto», or the object that a play lacked."""

from msgspec.structs import replace

from ...base.i18n import Messages
from ...model import moves as mv
from ..notation import LONGEST_OBJECT, write
from ..reading import Reading, strict_moves, understand
from .objects import object_after
from .opinions import challenge_of
from .sentence import Clause, Sense, Sentence
from .tags import COURTESY, MARKS, Tag, tags

_ = Messages(__file__)

Offer = tuple[mv.Move | mv.Query, ...]
_YES = tags("YES OKAY")


def follow_up(said: Sentence, clauses: list[Clause], after: Reading) -> Reading | None:
    present = said.tags(0, said.last) - COURTESY - (MARKS - {Tag.QUESTION}) - tags("FILL THAT")
    if not (present and clauses) or Tag.QUESTION in present:
        return None
    if after.draft and (name := _object(said, clauses)):
        return Reading("move", (replace(after.draft, object=name),), after.speaker)
    view = said.setting.view
    offers = [offer for line in after.offers if (offer := strict_moves(line) or understand(line, view).moves)]
    if chosen := _chosen(offers, clauses, present):
        return Reading("move", chosen, after.speaker)
    # «Vale» may only acknowledge that nothing was done, which is too little to leave a game on.
    yes = {Tag.YES} if (mv.Resign(),) in offers else _YES
    if present <= _YES and not present & yes:
        return replace(after, kind="unclear", question=_("To leave the game for good, answer «yes»."))
    if offers and (present <= _YES or present == {Tag.NO}):
        return _yes_or_no(said, after, offers, agreed=Tag.NO not in present)
    return None


def _object(said: Sentence, clauses: list[Clause]) -> str:
    found = object_after(said, said.skip(0, COURTESY | tags("PAUSE STOP")), strict=False)
    if not (found and found.sure) or len(found.name) > LONGEST_OBJECT:
        return ""
    rest = [clause for clause in clauses if clause.sense is not Sense.COURTESY]
    nothing_else = all(clause.start < found.end and clause.sense in (Sense.OTHER, Sense.REASON) for clause in rest)
    return found.name if rest and nothing_else else ""


def _chosen(offers: list[Offer], clauses: list[Clause], present: set[Tag]) -> Offer | None:
    """The one offer that a word picks out: «envíalo», «insisto», «en columna» or «la 2»."""
    words, target = present - _YES - tags("WITH THE"), clauses[0].target
    picks = []
    for offer in offers:
        match offer[-1]:
            case mv.Say():
                picked = words == {Tag.SEND}
            case mv.Play() as play:
                line = Tag.ROW if play.direction == "across" else Tag.COLUMN
                numbered = words == {Tag.NUMBER} and target in play.line
                picked = numbered or words == {line} or (words == {Tag.INSIST} and play.insist)
            case mv.Challenge() as challenge:
                named = len(clauses) == 1 and clauses[0].sense is Sense.REASON and Tag.NO not in words
                picked = named and target is not None and challenge == challenge_of(target)
            case _:
                picked = False
        picks += [offer] * picked
    return picks[0] if len(picks) == 1 else None


def _yes_or_no(said: Sentence, after: Reading, offers: list[Offer], *, agreed: bool) -> Reading | None:
    """Between two questions, neither is guessed. But «vale» and «no» are not how chat is passed on."""
    setting = said.setting
    game_asks = setting.asked and setting.phase in ("challenge", "vote")
    # These offers put the game's own question again, so a yes answers both alike.
    same_question = any(isinstance(offer[0], mv.Accept | mv.Vote) for offer in offers)
    plain_yes = Tag.YES in said.tags(0, said.last)
    if game_asks and ((after.kind != "unclear" and not plain_yes) or (setting.phase == "vote" and same_question)):
        return None
    if not agreed:
        return None if game_asks and same_question else Reading("courtesy", question=_("All right: nothing was done."))
    if len(offers) == 1 and (same_question or not game_asks):
        return Reading("move", offers[0], after.speaker)
    own = [write(mv.Accept() if setting.phase == "challenge" else mv.Vote(True))] if game_asks else []
    lines = tuple(dict.fromkeys([*after.offers, *own]))
    return replace(after, kind="unclear", question=_("Yes to which?"), offers=lines)
