"""A clause that names no card of the hand: an answer, an opinion, a query or a courtesy.

Its words must be accounted for, so that chat which only contains a move's word is no move.
"""

from ...base.i18n import Messages
from ...model import moves as mv
from .opinions import ASSENT, OPINIONS, SILENT, challenge_of, is_reason, opinion, sided_with, targets, unknown
from .sentence import REACH, Clause, Sense, Sentence
from .signatures import is_sign_off
from .tags import COURTESY, HEDGES, VERBS, Tag, tags

_ = Messages(__file__)

_TOPICS = {
    Tag.HINT: "hint", Tag.HAND: "hand", Tag.BOARD: "board", Tag.OBJECTS: "objects", Tag.RULES: "rules",
    Tag.HELP: "help",
}  # fmt: skip
_BARE: dict[Tag, mv.Move] = {
    Tag.PASS: mv.Discard(), Tag.ACCEPT: mv.Accept(), Tag.CONCEDE: mv.Concede(), Tag.UNDO: mv.Undo(),
}  # fmt: skip
_IN_A_REQUEST = tags("SHOW ASKS YOU MAYBE OKAY STUCK WAIT MINE LEFT")
_NEGATIONS = ("no ", "not ", "wont ", "dont ")


def answer(said: Sentence, start: int) -> Clause:
    clause = Clause(start, said.clause_end(start))
    if 0 < clause.end - start <= REACH:
        _read(said, clause)
    if clause.sense is Sense.OTHER and is_reason(said, start, clause.end):
        clause.sense = Sense.REASON
    return clause


def _read(said: Sentence, clause: Clause) -> None:
    tokens = said.tokens[clause.start : clause.end]
    core = [token.tag for token in tokens if token.tag not in SILENT]
    clause.name = next((token.name for token in tokens if token.tag is Tag.NAME), "")
    objecting = next((token for token in tokens if token.word != "yo"), tokens[0]).word == "objeto" and len(tokens) > 2
    if not core or (core == [Tag.ALL] and tokens[0].tag in COURTESY):
        # A lone «la» or «es» is no courtesy.
        polite = said.tags(clause.start, clause.end) & (COURTESY | tags("FILL NAME"))
        clause.sense = Sense.COURTESY if polite and said[clause.start].word != "does" else Sense.OTHER
    elif is_sign_off(said, clause.start, clause.end) and not set(core) & OPINIONS:
        clause.sense = Sense.COURTESY
    elif topic := _topic(said, clause, core):
        clause.sense, clause.move = Sense.MOVE, mv.Query(topic)
    elif Tag.CHALLENGE in core or (
        objecting and said.setting.play and Tag.IS not in said.tags(clause.start, clause.start + 3)
    ):
        _challenge(said, clause, core)
    elif Tag.VOTE in core:
        _vote(said, clause, core)
    elif Tag.ARGUE in core:
        _argue(said, clause, core)
    elif set(core) & (_BARE.keys() | tags("RESIGN STUCK")) and Tag.NO not in core:
        _bare(said, clause, core)
    else:
        opinion(said, clause, core)


def _topic(said: Sentence, clause: Clause, core: list[Tag]) -> str:
    """Showing something changes nothing, so a few unknown words are let through beside a request."""
    topics = [tag for tag in core if tag in _TOPICS]
    if len(set(topics)) != 1:
        return ""
    rest = [tag for tag in core if tag not in _TOPICS and tag not in _IN_A_REQUEST]
    everyday = topics[0] in tags("BOARD HAND") and said[clause.end - 1].word in ("mesa", "table", "mano", "hand")
    wanted = Tag.SHOW in core or (not everyday and (said[clause.end].tag is Tag.QUESTION or core[0] in _TOPICS))
    return (
        _TOPICS[topics[0]]
        if not rest or (wanted and set(rest) <= tags("WORD GIVE OBJECT PLAY BEFORE") and len(rest) < 4)
        else ""
    )


def _challenge(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    span = range(clause.start, clause.end)
    verb = next(at for tag in (Tag.CHALLENGE, Tag.OBJECT) for at in span if said[at].tag is tag)
    exclaims = said[clause.start].word in ("nah", "nope", "nel", "nop") or said[clause.start + 1].tag is Tag.KIND
    before = said.tags(clause.start + (exclaims and verb > clause.start), verb) - SILENT
    if before == {Tag.NO} and set(core) <= tags("NO CHALLENGE NONE") and said.setting.phase == "challenge":
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Accept(), [mv.Accept()]
        return
    if before - ASSENT - tags("NUMBER OBJECT WRONG") or set(core) & HEDGES or said[verb - 1].tag is Tag.SOME:
        return
    at = said.skip(verb + 1, SILENT)
    named = said[at].tag in tags("NUMBER OBJECT") and said[at + 1].tag is not Tag.CARD
    # A reason may follow the card with no comma, as long as it reads as one.
    reasoned = named and (Tag.NO in said.tags(at + 1, clause.end) or is_reason(said, at + 1, clause.end))
    if (unknown(said, clause) or set(core) & tags("LETTERS YOU ACCEPT")) and not reasoned:
        return
    found = targets(said, at, at + 1) if named and Tag.AND not in said.tags(at, at + 2) else []
    found = found if reasoned else targets(said, verb + 1, clause.end) or targets(said, clause.start, verb)
    if len(found) == 1:
        reason = said.text(at + 1, clause.end) if reasoned else ""
        clause.sense, clause.move, clause.target = Sense.MOVE, challenge_of(found[0], reason), found[0]
    else:
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Challenge(), list(map(challenge_of, found))


def _vote(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    at = core.index(Tag.VOTE)
    if set(core[:at]) - ASSENT or set(core) & (HEDGES | tags("OR YOU")):
        return
    after = core[at + 1 :] or [Tag.WRONG] * (said[clause.end - 1].word == "against")
    stance = {tag for tag in after if tag in OPINIONS}
    sided = sided_with(said, clause) if said[clause.start].tag is not Tag.NAME else None
    against = bool(stance & tags("NO WRONG"))
    if sided is not None and stance <= ASSENT and not unknown(said, clause):
        clause.sense, clause.move = Sense.MOVE, mv.Vote(sided is not ("contra" in said.stems(clause.start, clause.end)))
    elif stance and after[0] in OPINIONS | {Tag.NUMBER} and not (against and Tag.YES in stance):
        clause.sense, clause.move = Sense.MOVE, mv.Vote(not against)
    elif not after:
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Vote(True), [mv.Vote(True), mv.Vote(False)]


def _argue(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    at = core.index(Tag.ARGUE)
    others_do = any(token.word in ("are", "estan") for token in said.tokens[clause.start : clause.start + 2])
    refusing = any(
        token.tag is Tag.ARGUE and token.word.startswith(_NEGATIONS) for token in said.tokens[clause.start : clause.end]
    )
    before = set(core[:at]) - ASSENT - {Tag.WRONG, Tag.NO if refusing else Tag.WRONG}
    if others_do or before or set(core) & (HEDGES | tags("OR CONCEDE")):
        return
    words = {token.word for token in said.tokens[clause.start : clause.end]}
    if not unknown(said, clause) or is_reason(said, clause.start, clause.end) or words & {"que", "that", "es", "is"}:
        clause.sense, clause.move = Sense.MOVE, mv.Argue()


def _bare(said: Sentence, clause: Clause, core: list[Tag]) -> None:
    """A verb that takes nothing after it."""
    verbs = [tag for tag in core if tag in VERBS]
    rest = set(core) - VERBS - ASSENT - tags("FIT ALL STUCK NUMBER OBJECT WORD")
    # The last is «¿qué pasó?» without its marks.
    if (
        rest
        or len(set(verbs)) > 1
        or unknown(said, clause)
        or said[clause.start].word == "que"
        or said[clause.end - 1].word in ("through", "by", "por")
    ):
        return
    if verbs and (
        said[clause.start].tag is Tag.IS
        and Tag.SOME in said.tags(clause.start, clause.end)
        and said[clause.start].word != "its"
    ):
        return  # "Is there an undo"
    found = targets(said, clause.start, clause.end)
    if verbs == [Tag.RESIGN]:
        clause.sense, clause.move, clause.offers = Sense.UNCLEAR, mv.Resign(), [mv.Resign()]
        clause.question = _("Do you want to leave the game for good?")
    elif not verbs or verbs[0] is Tag.PLAY:
        clause.sense = Sense.STUCK
    elif verbs[0] in _BARE and (not found or verbs[0] in tags("ACCEPT CONCEDE")):
        clause.sense, clause.move = Sense.MOVE, _BARE[verbs[0]]
        idioms = (token.word for token in said.tokens[clause.start : clause.end] if token.tag is Tag.CONCEDE)
        clause.inferred = any(word.startswith(("my ", "mi ", "i was", "error", "fallo", "me equi")) for word in idioms)
        # «Acepto la 3» may be followed by «pero la 2 no».
        if found and verbs[0] is Tag.ACCEPT and Tag.BUT in said.tags(clause.end, said.last):
            clause.sense, clause.move, clause.target = Sense.FITS, None, found[0]
