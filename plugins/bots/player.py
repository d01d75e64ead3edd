"""What a bot answers to each question. It knows its own view, and what the referee would tell anyone."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from fitzit import Card, Desk, Judgement, Messages, OpenPlay, Placed, View, moves

from .levels import Level
from .memory import Memory
from .search import Idea, by_points, fits_of, ideas
from .vetting import Vetting

_ = Messages(__file__)


class Player:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._judged: tuple[object, Judgement] | None = None

    def choose(self, view: View, level: Level, seed: int) -> moves.Move:
        if view.play is None:
            # Seeded by the moment, so that a reloaded game goes on as one that was never closed.
            return self._take_turn(view, level, Random(seed + view.turn))
        if view.phase == "gift":
            return _gift(view)
        judgement = self._judgement(view, view.play)
        if view.dispute is None:
            return _answer(view.play, judgement)
        if view.phase == "vote":
            return moves.Vote(_objection(judgement, view.dispute.card) is None)
        return _defence(judgement, view.dispute.card)

    def _take_turn(self, view: View, level: Level, chance: Random) -> moves.Move:
        def allows(play: moves.Play) -> bool:
            # The search keeps to the classic rules, so only a variant can object.
            return not view.plugins or self._desk.allows(view.current, play)

        def judge(phrase: str, cards: Sequence[Card], earlier: Sequence[str]) -> Judgement:
            return self._desk.judge(phrase, cards, earlier, view.pack_language, view.lore)

        def points(idea: Idea) -> int:
            return self._desk.points(view, idea.play(next(memory.names(idea.things), "")))

        if view.scored:
            level = level._replace(plans=False)  # Its plans are for shedding cards.
        memory = Memory(view, level, chance)
        vetting = Vetting(view, memory, allows, judge)
        one_card = level._replace(most_cards=1)
        for things, how, reckless in (
            (memory.in_mind, level, False),
            (memory.known, one_card, False),
            (memory.known, one_card, True),
        ):
            found = ideas(view, memory.lore, things, how, reckless=reckless)
            if how is level:
                # Think harder before settling for a long shot.
                found = [idea for idea in found if idea.worth > 0]
            if chosen := vetting.first([*by_points(found, points), *found] if view.scored else found):
                return chosen[1]
        hardest = sorted(range(len(view.hand)), key=lambda slot: fits_of(memory.lore, view.hand[slot]).sure.bit_count())
        return moves.Discard("".join(sorted(moves.HAND_LETTERS[slot] for slot in hardest[: view.box])))

    def _judgement(self, view: View, play: OpenPlay) -> Judgement:
        key = (view.turn, play.object, play.line.new)
        if not self._judged or self._judged[0] != key:
            cards = [placed.card for placed in play.line.cards]
            self._judged = key, self._desk.judge(play.object, cards, view.objects, view.pack_language, view.lore)
        return self._judged[1]


def _objection(judgement: Judgement, card: Placed | None) -> str | None:
    """Why a card, or the object, is surely wrong. Any doubt goes to the player."""
    if card:
        return judgement.reasons.get(card.card.id, "") if judgement.cards.get(card.card.id) == "no" else None
    if judgement.tangible == "no":
        return _("It is an idea, not a thing.")
    if judgement.related_to:
        return _("It is too close to «{name}».", name=judgement.related_to[0])
    return None


def _answer(play: OpenPlay, judgement: Judgement) -> moves.Move:
    # The object or an old card undoes the whole play, so those come first.
    for card in (None, *sorted(play.line.cards, key=lambda placed: placed.number in play.line.new)):
        number = card.number if card else None
        if number not in play.challenged and (reason := _objection(judgement, card)) is not None:
            return moves.Challenge(number, reason)
    return moves.Accept()


def _defence(judgement: Judgement, card: Placed | None) -> moves.Move:
    if _objection(judgement, card) is not None:
        return moves.Concede()
    if card is None:
        return moves.Argue(_("You can touch it, and nothing like it has been named."))
    if judgement.cards.get(card.card.id) == "yes":
        return moves.Argue(judgement.reasons.get(card.card.id) or _("Everyone knows that it fits."))
    return moves.Argue(_("It depends on which one, and the one that I have in mind fits."))


def _gift(view: View) -> moves.Give:
    """Give the whole gift, each card to whoever then has the fewest."""
    assert view.allowance
    cards = {name: view.side_named(name).cards for name in view.allowance.recipients or ()}
    given: Counter[str] = Counter()
    for _card in range(view.allowance.total):
        given[min(cards, key=lambda name: cards[name] + given[name])] += 1
    return moves.Give(tuple(given.items()))
