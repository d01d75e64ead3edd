"""What, round a clause that reads as a move, shows that it may not be meant as one."""

import re
from itertools import islice

from ...model import moves as mv
from .sentence import LEAD, QUOTED, Clause, Sense, Sentence
from .tags import COURTESY, HEDGES, MARKS, VERBS, Tag, tags

_SHRUGS = ("no se", "nose", "dunno", "dont know", "idk", "not sure")
_INFINITIVE = re.compile("[aei]r(me|te|se|nos|l[aoe]s?){0,2}$")
_TRAILING_OFF = ("...", "..", "…")
_SHORT = 6
_MOST_QUOTES = 8


def is_doubtful(said: Sentence, clauses: list[Clause], moves: list[Clause]) -> bool:
    last, rest = moves[-1], [clause for clause in clauses if not clause.within(moves)]
    asides = [clause for clause in rest if clause.sense in (Sense.OTHER, Sense.REASON)]
    if isinstance(last.move, mv.Query):
        return False
    if _is_an_order(said, moves[0]) or _is_quoted(said, moves[0]) or _is_governed(said, moves[0]):
        return True
    if any(
        (_takes_back if aside.start > move.start else _frames)(said, aside, move) for aside in asides for move in moves
    ):
        return True
    if _leaves_a_card_out(said, last):
        return True
    if last.inferred and any(_is_another_subject(said, aside, last) for aside in asides):
        return True
    return _is_contradicted(said, rest, last)


def _is_an_order(said: Sentence, clause: Clause) -> bool:
    """«Beto, descarta la b» and "go on Beto, challenge 2" tell someone else what to do."""
    verb, called, setting = said[clause.start], said[clause.start - 2], said.setting
    if any(token.third for token in said.tokens[clause.start : clause.start + 3]) and not (
        clause.speaker or isinstance(clause.move, mv.Give)
    ):
        with_cards = isinstance(clause.move, mv.Play | mv.Discard | mv.Challenge) and clause.move != mv.Discard()
        led = said[said.skip(clause.start, tags("FILL"))].third or (
            verb.tag is Tag.KIND and verb.word.startswith("por")
        )
        return not (led and with_cards) or Tag.NAME in said.tags(0, said.last)
    if said[clause.start - 1].word != "," or called.tag is not Tag.NAME or said[clause.start - 3].tag is Tag.KIND:
        return False
    concerned = (setting.view and setting.view.side, setting.play and setting.play.side)
    first_person = verb.word.endswith(("o", "oy", "ed", "ing")) or verb.tag is Tag.CONCEDE
    return verb.tag in VERBS and not first_person and setting.side_of(called.name) not in concerned


def _is_governed(said: Sentence, clause: Clause) -> bool:
    """In «odio descartar la b» and "I forgot to pass", the verb is only what another word is about."""
    lead = said.skip(clause.start, LEAD | tags("YES NAME"))
    # «A descartar» and "my move is to discard" are the writer's own.
    own = said[lead].tag is Tag.NO or (said[lead].word in ("a", "my move") and isinstance(clause.move, mv.Discard))
    for at in range(lead + 1, min(clause.end, lead + _SHORT)):
        token = said[at]
        if said.tags(at - 1, at + 1) & tags("LETTERS NUMBER COLON"):
            break
        infinitive = said[at - 1].word == "to" or _INFINITIVE.search(token.word.split()[0])
        if token.tag in VERBS and infinitive and not own:
            return not isinstance(clause.move, mv.Argue)
    return False


def _is_quoted(said: Sentence, clause: Clause) -> bool:
    """A move in quotation marks, after other words, is spoken of and not made: the game's own examples are."""
    if "→ «" in said.line:
        return True
    named = clause.move.object if isinstance(clause.move, mv.Play) else ""
    for quote in islice(QUOTED.finditer(said.line), _MOST_QUOTES):
        inside = [
            token for token in said.tokens[clause.start : clause.end] if quote.start() < token.start < quote.end()
        ]
        before = {token.tag for token in said.tokens if token.end <= quote.start()}
        moving = quote[1] != named and any(token.tag in VERBS for token in inside)
        if moving and not before <= COURTESY | MARKS | {Tag.NAME}:
            return True
    return False


def _leaves_a_card_out(said: Sentence, clause: Clause) -> bool:
    """Where cards are named by their words, every one that the line speaks of must be in the move."""
    move = clause.move
    if not isinstance(move, mv.Play | mv.Discard) or move == mv.Discard() or Tag.LETTERS in said.tags(0, said.last):
        return False
    taken = move.line if isinstance(move, mv.Play) else move.letters
    outside = said.mentions(0, clause.start, said.setting.hand) + said.mentions(
        clause.end, said.last, said.setting.hand
    )
    return any(letter not in tuple(taken) for letter in outside)


def _is_only_a_hedge(present: set[Tag]) -> bool:
    return present <= HEDGES | tags("FILL THE THAT NO AND TO WITH") and bool(present & tags("MAYBE ELSEWHEN"))


def _frames(said: Sentence, aside: Clause, move: Clause) -> bool:
    """Whether what comes first makes the move a condition, a quotation, or one of two options."""
    present, gap = said.tags(aside.start, aside.end), said.tags(aside.end, move.start)
    if gap & tags("STOP QUESTION"):
        return False
    if present & tags("IF SAID") or (Tag.COLON in gap and present & HEDGES):
        return True
    # «Mañana voy y paso» is all one story, but no story holds a whole play.
    story = present & (HEDGES | tags("NAME YOU")) or not (isinstance(move.move, mv.Play) or Tag.KEEP in present)
    if gap == {Tag.AND} and aside.sense is Sense.OTHER and Tag.NO not in present and story:
        return True
    return _is_only_a_hedge(present) and said[said.skip(aside.start, tags("FILL"))].word not in _SHRUGS


def _takes_back(said: Sentence, aside: Clause, move: Clause) -> bool:
    """Whether what follows withdraws the move, puts it off, sets a condition, or adds a part that was not read."""
    present, gap = said.tags(aside.start, aside.end), said.tags(move.end, aside.start)
    first, short = said[said.skip(aside.start, tags("FILL AND"))], aside.end - aside.start <= _SHORT
    if Tag.BECAUSE in gap or said[aside.start - 1].word in ("aunque", "though", "although"):
        return False
    if Tag.WAIT in present or first.tag is Tag.OR or (first.tag is Tag.IF and said[aside.start].word != "a ver"):
        return True
    second_thought = Tag.NO in said.tags(aside.start, aside.start + 2) and said[move.end].word in _TRAILING_OFF
    if second_thought or (Tag.BUT in gap and said[move.start].word in ("id", "i would", "would")):
        return True
    if Tag.NO in present and present & VERBS & said.tags(move.start, move.end):
        return True
    more = Tag.NAME if isinstance(move.move, mv.Give) else Tag.LETTERS
    remark = more is Tag.LETTERS and present & tags("NO IS")
    if short and more in present and Tag.BYE not in gap and not remark:
        return True
    return _is_only_a_hedge(present)


def _is_another_subject(said: Sentence, aside: Clause, move: Clause) -> bool:
    """A plain yes may be to something else that is said beside it. One word before it is an exclamation."""
    if aside.asks or (aside.sense is Sense.REASON and Tag.ELSEWHEN in said.tags(aside.start, aside.end)):
        return True
    if (
        aside.start > move.start
        and isinstance(move.move, mv.Give)
        and said.tags(move.start, move.end) & tags("TO EACH")
    ):
        return False
    exclaims = aside.end <= move.start and said.tags(aside.start, aside.end) - tags("FILL") == {Tag.WORD}
    exclaims &= aside.end - aside.start <= 2 and isinstance(move.move, mv.Accept | mv.Vote | mv.Concede)
    explains = said[aside.start - 1].tag is Tag.BECAUSE or (
        said[aside.start].word in ("que", "si") and said.setting.phase == "vote" and aside.start > move.start
    )
    return aside.sense is Sense.OTHER and not (exclaims or explains)


def _is_contradicted(said: Sentence, rest: list[Clause], last: Clause) -> bool:
    against = [clause for clause in rest if clause.sense in (Sense.NO, Sense.MISFITS)]
    if said[last.end].word in _TRAILING_OFF and any(clause.start == last.end + 1 for clause in against):
        return not isinstance(last.move, mv.Challenge)
    if isinstance(last.move, mv.Challenge | mv.Argue) or last.move in (mv.Vote(False), mv.Give()):
        return False
    if isinstance(last.move, mv.Accept | mv.Vote):
        # «No, acepto» is one comma away from its opposite.
        despite = Tag.BUT in said.tags(0, last.start)
        return any(clause.start > last.start or not despite for clause in against)
    bare_no = tags("NO FILL") | MARKS
    return any(clause.start > last.start and said.tags(clause.start, clause.end) <= bare_no for clause in against)
