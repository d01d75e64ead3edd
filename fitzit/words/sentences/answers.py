"""A clause that names no card of the hand: an answer, an opinion, a query or a courtesy.

Every word of it must be accounted for, so that chat which only contains a move's word is no move.
"""

from ...base.i18n import Messages
from ...model import moves as mv
from .sentence import REACH, Clause, Sense, Sentence
from .setting import stem
from .tags import COURTESY, HEDGES, Tag, tags

_ = Messages(__file__)

_SILENT = tags("FILL THE CARD OF THAT TO AND WITH SOME IS NAME") | COURTESY
_TOPICS = {
    Tag.HINT: "hint", Tag.HAND: "hand", Tag.BOARD: "board", Tag.OBJECTS: "objects", Tag.RULES: "rules", Tag.HELP: "help",
}  # fmt: skip
_BARE: dict[Tag, mv.Move] = {
    Tag.PASS: mv.Discard(), Tag.ACCEPT: mv.Accept(), Tag.CONCEDE: mv.Concede(), Tag.UNDO: mv.Undo(),
}  # fmt: skip
_ASSENT = tags("YES OKAY")
_OPINIONS = _ASSENT | tags("NO WRONG FIT AGREE RIGHT")
_FOR_OBJECT = "object"


def answer(said: Sentence, start: int) -> Clause:
    end = said.clause_end(start)
    clause = Clause(start, end)
    if end - start <= REACH:
        _read(said, clause)
    if clause.sense is Sense.OTHER and _is_reason(said, clause):
        clause.sense = Sense.REASON
    return clause


def _read(said: Sentence, clause: Clause) -> None:
    tokens = said.tokens[clause.start : clause.end]
    core = [token.tag for token in tokens if token.tag not in _SILENT]
    present = set(core)
    clause.name = next((token.name for token in tokens if token.tag is Tag.NAME), "")
    if not core:
        # A lone «la» or «es» is no courtesy.
        clause.sense = (
            Sense.COURTESY if said.tags(clause.start, clause.end) & (COURTESY | tags("FILL NAME")) else Sense.OTHER
        )
    elif topic := _topic(core):
        clause.sense, clause.move = Sense.MOVE, mv.Query(topic)
    elif Tag.CHALLENGE in present or (tokens[0].word == "objeto" and Tag.NUMBER in present):
        _challenge(said, clause, core)
    elif Tag.VOTE in present:
        _vote(said, clause, core)
    elif Tag.ARGUE in present and not present & (HEDGES | {Tag.NO}):
        at = core.index(Tag.ARGUE)
        if set(core[:at]) <= _ASSENT | {Tag.WRONG} and (
            not _unknown(said, clause)
            or _is_reason(said, clause)
            or "que" in (token.word for token in tokens)
            or Tag.IS in said.tags(clause.start, clause.end)
        ):
            clause.sense, clause.move = Sense.MOVE, mv.Argue()
    elif not _unknown(said, clause):
        _plain(said, clause, [tag for tag in core if tag not in tags("WORD NUMBER OBJECT")])


def _topic(core: list[Tag]) -> str:
    """Showing something changes nothing, so a few unknown words are let through beside a request."""
    topics = [tag for tag in core if tag in _TOPICS]
    rest = [tag for tag in core if tag not in _TOPICS and tag not in tags("SHOW ASKS YOU MAYBE OKAY STUCK")]
    requested = Tag.SHOW in core and set(rest) <= tags("WORD GIVE") and len(rest) < 3
    return _TOPICS[topics[0]] if len(set(topics)) == 1 and (not rest or requested) else ""


def _unknown(said: Sentence, clause: Clause) -> int:
    """How many of its words are neither the grammar's nor the open play's."""
    known = said.setting.object.union(*said.setting.line.values())
    tokens = said.tokens[clause.start : clause.end]
    return sum(token.tag is Tag.WORD and stem(token.word) not in known for token in tokens)


def targets(said: Sentence, start: int, end: int) -> list[int | str]:
    """The cards of the open line that a stretch speaks of or, failing those, its object."""
    numbers: list[int | str] = [int(token.word) for token in said.tokens[start:end] if token.tag is Tag.NUMBER]
    if found := list(dict.fromkeys(numbers)) or said.mentions(start, end, said.setting.line):
        return found
    return [_FOR_OBJECT] if Tag.OBJECT in said.tags(start, end) else []


def challenge_of(target: int | str, reason: str = "") -> mv.Challenge:
    return mv.Challenge(target if isinstance(target, int) else None, reason)


def _challenge(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    verb = next(at for at in range(clause.start, clause.end) if said[at].tag in tags("CHALLENGE OBJECT"))
    before = said.tags(clause.start, verb) - _SILENT
    if before == {Tag.NO} and set(core) <= tags("NO CHALLENGE NONE") and said.setting.phase == "challenge":
        clause.sense, clause.offers = Sense.UNCLEAR, [mv.Accept()]
        return
    if said[clause.start].word in ("nah", "nope", "nel", "nop"):
        before -= {Tag.NO}
    if before - _ASSENT - tags("NUMBER OBJECT WRONG") or set(core) & HEDGES or said[verb - 1].tag is Tag.SOME:
        return
    at = said.skip(verb + 1, _SILENT)
    named = said[at].tag in tags("NUMBER OBJECT") and said[at + 1].tag is not Tag.CARD
    # A reason may follow the card with no comma, as long as it reads as one.
    rest = Clause(at + 1, clause.end)
    reasoned = named and (Tag.NO in said.tags(rest.start, rest.end) or _is_reason(said, rest))
    if (_unknown(said, clause) or set(core) & tags("LETTERS YOU")) and not reasoned:
        return
    found = targets(said, clause.start, clause.end)
    if len(found) == 1:
        reason = said.text(rest.start, rest.end) if reasoned else ""
        clause.sense, clause.move, clause.target = Sense.MOVE, challenge_of(found[0], reason), found[0]
    else:
        clause.sense, clause.offers = Sense.UNCLEAR, [challenge_of(target) for target in found]
        clause.move = mv.Challenge()


def _vote(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    at = core.index(Tag.VOTE)
    if set(core[:at]) - _ASSENT or set(core) & (HEDGES | tags("OR YOU")):
        return
    if said[clause.end - 1].word == "against" and core[at:] == [Tag.VOTE]:
        core = [*core, Tag.WRONG]
    stance = [tag for tag in core[at + 1 :] if tag in _OPINIONS]
    sided = _sided_with(said, clause) if clause.name and said[clause.start].tag is not Tag.NAME else None
    if sided is not None and set(stance) <= _ASSENT and not _unknown(said, clause):
        clause.sense, clause.move = Sense.MOVE, mv.Vote(sided)
    elif stance and core[at + 1] in _OPINIONS | {Tag.NUMBER} and sided is None:
        against = bool(set(stance) & tags("NO WRONG"))
        if not (against and (Tag.YES in stance or set(stance) >= tags("NO WRONG"))):
            clause.sense, clause.move = Sense.MOVE, mv.Vote(not against)
    elif core[at:] == [Tag.VOTE]:
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Vote(True), [mv.Vote(True), mv.Vote(False)]


def _sided_with(said: Sentence, clause: Clause) -> bool | None:
    """True for the player whose play it is, and False for the challenger."""
    setting = said.setting
    if not (setting.play and setting.dispute):
        return None
    return {setting.play.side: True, setting.dispute.challenger: False}.get(setting.side_of(clause.name))


def _plain(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    """A clause of known words, with at most one verb."""
    present, found = set(core), targets(said, clause.start, clause.end)
    clause.target = found[0] if len(found) == 1 else None
    denied = core.count(Tag.NO) > 0
    verbs = present & _BARE.keys()
    if present == {Tag.STUCK} or present == {Tag.STUCK, Tag.PLAY}:
        clause.sense = Sense.STUCK
    elif present - _ASSENT == {Tag.RESIGN}:
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Resign(), [mv.Resign()]
        clause.question = _("Do you want to leave the game for good?")
    elif len(verbs) == 1 and present - verbs <= _ASSENT | tags("FIT ALL STUCK"):
        verb = verbs.pop()
        if not found or verb in tags("ACCEPT CONCEDE"):
            clause.sense, clause.move = Sense.MOVE, _BARE[verb]
            clause.inferred = bool(found) and verb is Tag.ACCEPT
    elif present == {Tag.NO, Tag.ACCEPT} and core.index(Tag.NO) < core.index(Tag.ACCEPT):
        _opinion(clause, found, fits=False)
    elif present <= _OPINIONS | tags("ALL MINE COUNT") and core.count(Tag.NO) < 3:
        if denied and Tag.YES in present and Tag.AND in said.tags(clause.start, clause.end):
            return  # "Yes and no."
        if core[-2:] == [Tag.NO, Tag.WRONG] and said[clause.end - 1].word.isalpha():
            return  # «No está mal.»
        _of_opinions(said, clause, present, found)


def _of_opinions(said: Sentence, clause: Clause, present: set[Tag], found: list[int | str]) -> None:
    against = bool(present & tags("NO WRONG"))
    words = said.tags(clause.start, clause.end)
    sided = _sided_with(said, clause) if present & tags("RIGHT AGREE") else None
    if sided is not None and not said.setting.defending:
        _opinion(clause, [], fits=sided is not against)
    elif present & tags("RIGHT AGREE") and not found and Tag.WORD not in words:
        clause.sense = Sense.NO if against else Sense.RIGHT
    elif not present & _OPINIONS:
        clause.sense = Sense.REASON if found else Sense.OTHER
    elif found or Tag.FIT in present or Tag.WORD in words:
        _opinion(clause, found, fits=not against)
        clause.inferred = not present & tags("FIT WRONG AGREE") and Tag.NUMBER not in words
    elif Tag.IS not in words or Tag.NO not in present:
        clause.sense = Sense.NO if against else Sense.YES


def _opinion(clause: Clause, found: list[int | str], *, fits: bool) -> None:
    clause.sense = Sense.FITS if fits else Sense.MISFITS
    if not fits and len(found) > 1:
        clause.offers = [challenge_of(target) for target in found]


def _is_reason(said: Sentence, clause: Clause) -> bool:
    """Whether it speaks of the open play: of a card's words, or of what the object is like."""
    start, end = clause.start, clause.end
    present = said.tags(start, end)
    about_object = said.mentions_object(start, end) or Tag.MINE in present
    described = about_object and bool(present & tags("IS WITH NO MINE OF"))
    return bool(said.setting.play) and (described or bool(said.mentions(start, end, said.setting.line)))
