"""Plays: some cards, and an object after them, before them, or in another clause."""

from msgspec.structs import replace

from ...base.i18n import Messages
from ..notation import LONGEST_OBJECT
from ..placing import implied_number, place
from .laid import LAYING_VERBS, Laid
from .objects import object_after, object_before, object_in
from .sentence import LEAD, Clause, Sense, Sentence
from .tags import BREAKS, MARKS, SIDES, Tag, tags

_ = Messages(__file__)

_MOST_ANCHORS_OFFERED = 3


def play(said: Sentence, start: int) -> Clause | None:
    at = said.skip(start, LEAD)
    laid = Laid(said, at)
    return (
        _object_last(said, start, laid)
        or _whatever_the_verb(said, start, at)
        or _object_first(said, start, at)
        or _without_an_object(said, start, laid)
        or _bare_verb(said, start, at)
    )


def _object_last(said: Sentence, start: int, laid: Laid) -> Clause | None:
    strict = not (laid.in_words or Tag.WITH in laid.places)
    if not (laid.letters and (found := object_after(said, laid.end, strict=strict))):
        return None
    several = len(laid.letters) > 1 and (found.parted or not laid.in_words)
    several |= found.parted and said[laid.end - 1].word in ("one", "card")
    placed = bool(laid.places - {Tag.WITH}) or said[start].tag is Tag.CARD
    evident = bool(laid.verbs - {Tag.THROW} or laid.numbers or laid.pointed) or found.announced or placed or several
    if not evident and (laid.in_words or laid.verbs or found.described):
        return None
    # «La a con la 1 es una locura» only describes them.
    naming = bool(laid.verbs or laid.places & SIDES) or said[laid.end].word == "its" or not found.described
    # In «la a y la 1 molan», the last word is no object.
    subject = (
        said[laid.end - 2].tag in tags("AND THE")
        and Tag.AND in said.tags(start, laid.end)
        and not (laid.verbs or laid.places)
    )
    naming &= not subject or found.parted or found.announced or said[laid.end].tag is Tag.SOME
    return _clause(said, start, found.end, laid, found.name, sure=found.sure and evident and naming)


def _whatever_the_verb(said: Sentence, start: int, at: int) -> Clause | None:
    """Cards of both kinds with a place between them, and then an object, are a play."""
    cards_at = said.skip_strange(at, LAYING_VERBS | tags("LETTERS"))
    laid = Laid(said, cards_at)
    if not (cards_at > at and (laid.numbers or laid.pointed) and laid.places):
        return None
    if not (clause := _object_last(said, start, laid)):
        return None
    clause.unread = said.text(at, cards_at) if Tag.WORD in said.tags(at, cards_at) else ""
    return clause


def _object_first(said: Sentence, start: int, at: int) -> Clause | None:
    name, cards_at = object_before(said, at)
    laid = Laid(said, cards_at)
    if not (name and laid.letters):
        return None
    end = said.closes(laid.end + (said[laid.end].word == ")"))
    # With an object after the cards, what came before them was only a remark.
    after, introduced = object_after(said, laid.end, strict=False), said.tags(at, cards_at) & tags("SOME OBJECT NAMING")
    if end is None or (after and (after.announced or after.article or not introduced)):
        return None
    parted = said[cards_at].word in ("con", "with", "w") or bool(said.tags(at, cards_at) & BREAKS)
    if laid.in_words and not (laid.numbers or laid.verbs):
        # «Un lego: es de plástico y cabe en un bolsillo.» One card's words alone may be a remark.
        linked = Tag.BECAUSE in said.tags(at, cards_at) or said[cards_at].tag is Tag.WITH or len(laid.letters) > 1
        opens = said.setting.phase == "play" and said[said.skip(at, tags("PLAY NAMING OBJECT THE"))].tag is not Tag.IS
        return _clause(said, start, end, laid, name, sure=linked) if introduced and parted and opens else None
    announced = bool(laid.verbs or said.tags(at, cards_at) & (LAYING_VERBS | tags("OBJECT COLON NAMING")))
    announced |= said[cards_at].tag is Tag.CARD and said[cards_at - 1].tag in MARKS
    # «La cuna, con la d», but not «baca, con b».
    announced |= [token.word for token in said.tokens[cards_at - 1 : cards_at + 2]] == [",", "con", "la"]
    anchored = bool(laid.numbers or laid.pointed or laid.places & SIDES) and (parted or cards_at - at <= 3)
    several = len(laid.letters) > 1 and (parted or Tag.AND not in said.tags(cards_at, laid.end))
    clause = _clause(said, start, end, laid, name, sure=announced or anchored or several)
    # "Flat 1B" has this shape too.
    clause.inferred = not (announced or laid.places or len(laid.letters) > 1)
    return clause


def _without_an_object(said: Sentence, start: int, laid: Laid) -> Clause | None:
    end = said.closes(laid.end)
    if end is None or not (laid.letters and (laid.numbers or laid.pointed or laid.verbs - {Tag.THROW})):
        return None
    return _clause(said, start, end, laid, "", sure=True)


def _bare_verb(said: Sentence, start: int, at: int) -> Clause | None:
    """«Quiero jugar»."""
    end = said.closes(said.skip(at + 1, tags("SOME COUNT CARD THE")))
    if said[at].tag is not Tag.PLAY or said[at].third or end is None:
        return None
    question = _("Say which cards you lay, with which card on the table, and your object: «I put a and c with 1: mug».")
    return Clause(start, end, Sense.UNCLEAR, question=question)


def _clause(said: Sentence, start: int, end: int, laid: Laid, name: str, *, sure: bool) -> Clause:
    view, laying = said.setting.ahead, laid.laying()
    if view and not (laid.verbs or laid.places or all(map(view.grid.get, laid.numbers))):
        return Clause(start, end)  # "My new A13."
    clause = Clause(start, end, Sense.UNCLEAR)
    if not laying:
        clause.question = _("The cards of a play go in one row or in one column. Which do you mean?")
        return clause
    if len(name) > LONGEST_OBJECT:
        clause.question = _("An object's name takes at most {most} letters.", most=LONGEST_OBJECT)
        return clause
    if not laying.numbers and (number := implied_number(laying, view)):
        laying.numbers = [number]
    if not laying.numbers:
        clause.question = _("Which card on the table do they go with? Add its number.")
        anchors = sorted({opening.anchor for opening in view.openings}) if view and name else []
        for number in anchors[-_MOST_ANCHORS_OFFERED:]:
            laying.numbers = [number]
            clause.offers.append(place(laying, name, view))
        return clause
    move = replace(place(laying, name, view), insist=Tag.INSIST in laid.verbs)
    if not name:
        clause.question, clause.draft = _("And what is your object? Name one thing that fits them all."), move
    elif sure:
        clause.sense, clause.move = Sense.MOVE, move
    else:
        clause.offers = [move]
    return clause


def complete(said: Sentence, clauses: list[Clause]) -> None:
    """Give a play that lacks its object the one that another clause names: «Digo un reloj. Uf. La a con la 1»."""
    drafts = [(clause, clause.draft) for clause in clauses if clause.draft]
    loose = [clause for clause in clauses if clause.sense in (Sense.OTHER, Sense.REASON)]
    # «¿Qué tal un reloj?» proposes it.
    loose = [clause for clause in loose if not clause.asks or said[clause.start].tag in tags("NAMING KIND SOME")]
    named = [(clause, name) for clause in loose if (name := object_in(said, clause.start, clause.end))]
    if len(drafts) == len(named) == 1:
        ((laying, draft),), ((naming, name),) = drafts, named
        laying.sense, laying.move, laying.draft = Sense.MOVE, replace(draft, object=name), None
        naming.sense = Sense.COURTESY
