"""From opinions to a move: what «vale», «no pega» or «tienes razón» means depends on the question."""

from ...base.i18n import Messages
from ...model import moves as mv
from .opinions import SILENT, challenge_of, sided_with, targets, unknown
from .sentence import LEAD, Clause, Sense, Sentence
from .tags import MARKS, Tag, tags

_ = Messages(__file__)

_FOR = (Sense.YES, Sense.FITS)
_OVER_TO_YOU = (
    "siguiente",
    "el siguiente",
    "que siga",
    "te toca",
    "tu turno",
    "next",
    "go ahead",
    "your turn",
    "over to",
)
_AGAINST = (Sense.NO, Sense.MISFITS)


def weigh(said: Sentence, clauses: list[Clause]) -> Clause | None:
    """The answer that these clauses give to the open question, as one clause that is a MOVE or UNCLEAR."""
    setting = said.setting
    if setting.phase == "argue" and setting.defending:
        return _defence(said, clauses)
    if setting.phase == "vote" and setting.asked:
        # "No worries" is a kindness, and no vote.
        return _vote(said, [one for one in clauses if not said[one.start].word.startswith(("no w", "no p", "sin p"))])
    if setting.phase == "gift" and setting.asked:
        return _gift(clauses)
    if setting.phase is None or (setting.play and not setting.defending and setting.phase != "gift"):
        return _verdict(said, clauses)
    if stuck := _with(clauses, Sense.STUCK):
        if any(token.word in _OVER_TO_YOU for token in said.tokens):
            return _made(stuck, mv.Discard())
        return _unclear(stuck, _("You can pass, swap some cards, or ask for a «hint»."), mv.Discard())
    return None


def _with(clauses: list[Clause], *senses: Sense) -> list[Clause]:
    return [clause for clause in clauses if clause.sense in senses]


def _made(basis: list[Clause], move: mv.Move) -> Clause:
    bare = (clause.sense in (Sense.YES, Sense.NO) or clause.sense is Sense.RIGHT for clause in basis)
    plain = all(weak or clause.inferred for weak, clause in zip(bare, basis, strict=True))
    speaker = next((clause.speaker for clause in basis if clause.speaker), "")
    return Clause(basis[0].start, basis[-1].end, Sense.MOVE, move, inferred=plain, speaker=speaker)


def _unclear(basis: list[Clause], question: str, *offers: mv.Move) -> Clause:
    return Clause(basis[0].start, basis[-1].end, Sense.UNCLEAR, question=question, offers=list(offers))


def which_card(said: Sentence, basis: list[Clause], clauses: list[Clause]) -> Clause:
    """A challenge that names no card is of the one that the rest of the line speaks of. If none, it asks."""
    # «Se lava, pero blanda no es»: a denial outweighs what is only mentioned.
    denials = [clause for clause in _with(clauses, Sense.MISFITS) if clause.target]
    remarks = denials or _with(clauses, Sense.REASON, Sense.MISFITS)
    named = {target for clause in remarks for target in targets(said, clause.start, clause.end)}
    offered = [move for clause in basis for move in clause.offers]
    if len(named) == 1 and not offered:
        made = _made(basis, challenge_of(named.pop()))
        made.inferred = False
        return made
    play = said.setting.play
    numbers = [placed.number for placed in play.line.cards if placed.number not in play.challenged] if play else []
    every = [*map(mv.Challenge, numbers), mv.Challenge()] if play else []
    asking = _unclear(basis, _("Which card doesn't fit?"), *(offered or every))
    asking.move = mv.Challenge()
    return asking


def _verdict(said: Sentence, clauses: list[Clause]) -> Clause | None:
    """Accept, or challenge."""
    asked = said.setting.phase == "challenge" and said.setting.asked
    misfits, liked = _with(clauses, Sense.MISFITS), _with(clauses, *_FOR, Sense.RIGHT)
    if misfits and liked and liked[-1].start > misfits[-1].start and liked[-1].target is None:
        return _unclear(misfits, "", mv.Accept(), *(challenge_of(one.target) for one in misfits if one.target))
    if misfits or (asked and _with(clauses, Sense.NO) and not liked):
        return which_card(said, misfits or _with(clauses, Sense.NO), clauses)
    if not asked and said.setting.phase is not None:
        return None
    if liked:
        whole = [clause for clause in liked if clause.target is None]
        but = any(said[clause.start - 1].tag is Tag.BUT for clause in clauses if clause.start > liked[-1].start)
        if whole and not but and not _with(clauses, Sense.NO):
            return _made(whole, mv.Accept())
        return _unclear(liked, "", mv.Accept())
    named = [clause for clause in _with(clauses, Sense.REASON) if clause.target]
    if named:
        return _unclear(named, "", *(challenge_of(clause.target) for clause in named if clause.target), mv.Accept())
    praise = [clause for clause in clauses if Tag.PRAISE in said.tags(clause.start, clause.end)]
    return _unclear(praise, "", mv.Accept()) if praise and len(_with(clauses, Sense.COURTESY)) == len(clauses) else None


def _vote(said: Sentence, clauses: list[Clause]) -> Clause | None:
    opinions = _with(clauses, *_FOR, *_AGAINST)
    outright = [clause for clause in opinions if not clause.inferred] or opinions
    if len({clause.sense in _FOR for clause in outright}) == 1:
        return _made(outright, mv.Vote(outright[0].sense in _FOR))
    if len(said_of_it := [one for one in clauses if one.sense is not Sense.COURTESY]) == 1 and _affirms(
        said, *said_of_it
    ):
        return _made(said_of_it, mv.Vote(True))
    if unsure := opinions or _with(clauses, Sense.RIGHT, Sense.REASON):
        return _unclear(unsure, _("Does it fit?"), mv.Vote(True), mv.Vote(False))
    return None


def _affirms(said: Sentence, clause: Clause) -> bool:
    """«Una silla puede ser blanda» says, in the card's own words and no others, that it fits."""
    present, dispute = said.tags(clause.start, clause.end), said.setting.dispute
    cards = said.mentions(clause.start, clause.end, said.setting.line)
    plain = present <= SILENT | {Tag.WORD} and Tag.IS in present and not unknown(said, clause)
    own = bool(dispute and dispute.card and cards == [dispute.card.number])
    return plain and own and said.mentions_object(clause.start, clause.end)


def _gift(clauses: list[Clause]) -> Clause | None:
    refusals = _with(clauses, Sense.NO)
    return _made(refusals, mv.Give()) if refusals and not _with(clauses, Sense.YES) else None


def _defence(said: Sentence, clauses: list[Clause]) -> Clause | None:
    """Argue, or concede."""
    yielding, misfits = _with(clauses, Sense.RIGHT), _with(clauses, Sense.MISFITS)
    points = [clause for clause in _with(clauses, Sense.FITS, Sense.REASON) if _is_a_point(said, clause)]
    buts = [clause for clause in clauses[1:] if said[clause.start - 1].tag is Tag.BUT]
    argument = mv.Argue(argued(said, clauses))
    if (yielding or (misfits and _with(clauses, Sense.YES))) and not buts and not _with(clauses, Sense.FITS, Sense.NO):
        conceding = _made(yielding or misfits, mv.Concede())
        conceding.inferred &= not any(sided_with(said, clause) is False for clause in yielding)
        return conceding
    admits = yielding or any(
        said.tags(one.start, one.end) & tags("AGREE CONCEDE") for one in _with(clauses, Sense.OTHER)
    )
    if points and (not admits or points[-1] in buts):
        return Clause(clauses[0].start, clauses[-1].end, Sense.MOVE, argument)
    if unsure := yielding or misfits or points or _with(clauses, Sense.YES, Sense.NO):
        return _unclear(unsure, _("Do you defend your play, or give way?"), argument, mv.Concede())
    return None


def _is_a_point(said: Sentence, clause: Clause) -> bool:
    present = said.tags(clause.start, clause.end)
    about_it = clause.sense is Sense.FITS or bool(present & tags("WORD MINE"))
    # Further on, «donde» and "how" join clauses.
    asks = Tag.ASKS in said.tags(0, said.skip(0, LEAD | MARKS | {Tag.NAME, Tag.BUT, Tag.TO, Tag.WITH}) + 1)
    return about_it and not (present & tags("SAID WAIT") or (asks and Tag.ASKS in present))


def argued(said: Sentence, clauses: list[Clause]) -> str:
    """The writer's own words, without greetings, and without a bare «me defiendo»."""
    bare = tags("ARGUE FILL THAT THE")
    meant = [
        clause for clause in clauses
        if clause.sense is not Sense.COURTESY and not said.tags(clause.start, clause.end) <= bare
    ]  # fmt: skip
    if not meant:
        return ""
    start = meant[0].start
    if Tag.ARGUE in said.tags(start, opened := said.skip(start, bare | {Tag.IS})):
        start = max(at for at in range(start, opened) if said[at].tag is Tag.ARGUE) + 1
        start += said[start].tag is Tag.IS
        start += said[start].word in ("que", "that")
    return said.text(start, meant[-1].end)
