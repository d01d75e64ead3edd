"""One opinion from many referees: each plugin answers what those before it left open."""

from collections.abc import Sequence
from typing import Any

import pluggy

from ..model.cards import Card
from ..model.policy import Judgement
from .hooks import hookimpl


class Panel:
    """Registered ahead of the `judges`, so that pluggy takes its answer, and a wrapper sees the whole opinion."""

    def __init__(self, judges: Sequence[pluggy.HookImpl]) -> None:
        self._judges = judges

    @hookimpl(tryfirst=True)
    def fitzit_judge(
        self, phrase: str, cards: Sequence[Card], earlier: Sequence[str], language: str, lore: Sequence[dict[str, Any]]
    ) -> Judgement:
        found = Judgement(phrase, cards={card.id: "unknown" for card in cards})
        for judge in self._judges:
            open_cards = [card for card in cards if found.cards[card.id] == "unknown"]
            open_earlier = [name for name in earlier if name not in (*found.related_to, *found.unrelated_to)]
            if found.known and found.tangible != "unknown" and not (open_cards or open_earlier):
                break
            asked = {"phrase": phrase, "cards": open_cards, "earlier": open_earlier, "language": language, "lore": lore}
            optional = {name: asked[name] for name in judge.kwargnames if name in asked}
            if isinstance(answer := judge.function(*[asked[name] for name in judge.argnames], **optional), Judgement):
                found = _completed(found, answer)
        return found


def _completed(first: Judgement, later: Judgement) -> Judgement:
    """The first opinion, with its gaps filled from the later one."""
    open_cards = {card for card, verdict in first.cards.items() if verdict == "unknown"}
    related = tuple(name for name in later.related_to if name not in (*first.related_to, *first.unrelated_to))
    known = first.known or later.known
    answered = {card for card in open_cards if later.cards.get(card, "unknown") != "unknown"}
    doubts = [
        *(card for card in first.doubtful if card not in answered),
        *(c for c in later.doubtful if c in open_cards),
    ]
    return Judgement(
        object=first.object,
        known=known,
        tangible=later.tangible if first.tangible == "unknown" else first.tangible,
        related_to=first.related_to + related,
        cards=first.cards | {card: verdict for card, verdict in later.cards.items() if card in open_cards},
        reasons={card: why for card, why in first.reasons.items() if card not in open_cards or card not in later.cards}
        | {card: why for card, why in later.reasons.items() if card in open_cards},
        suggestions=() if known else first.suggestions or later.suggestions,
        loosely_related_to=first.loosely_related_to
        + tuple(name for name in later.loosely_related_to if name in related),
        unrelated_to=first.unrelated_to + later.unrelated_to,
        unknown_word=first.unknown_word or later.unknown_word,
        doubtful=tuple(dict.fromkeys(doubts)),
    )
