"""What a page tells of a game's past. A phone shows no card's number, so those sentences are its own."""

from collections import Counter
from functools import cache
from typing import Any

from fitzit import Doubt, Messages, OpenPlay, View, events, language, narrate, speaking
from fitzit.commands import list_plugins

_ = Messages(__file__)

MOST_NEWS = 12
MOST_BEST_PLAYS = 3


def news(view: View) -> list[dict[str, Any]]:
    """The latest sentences, oldest first."""
    found: list[dict[str, Any]] = []
    history = view.history
    for step in range(len(history), 0, -1):
        if text := _sentence(history[step - 1]):
            found.append({"step": step, "text": text, "is_talk": isinstance(history[step - 1], events.Said)})
            if len(found) == MOST_NEWS:
                break
    return found[::-1]


def _sentence(event: events.Event) -> str:
    match event:
        case events.Accepted() | events.Voted() | events.GiftEarned() | events.Argued(text=""):
            return ""
        case events.Played():
            return narrate(events.Played(event.side, event.object, event.line, event.letters))
        case events.Challenged(card=None):
            return _("{side} challenges the object.", side=event.side)
        case events.Challenged(card=card) if card:
            return _("{side} challenges «{card}».", side=event.side, card=card.card.text)
        case events.Ruled():
            return _("The challenge fails.") if event.stays else _("The challenge is upheld.")
        case events.Reseated():
            return _("{name}'s seat changes hands.", name=event.member)
    return narrate(event)


def variants(view: View) -> list[str]:
    """A sentence on each variant of this game."""
    return [summary for name in view.plugins if (summary := _summaries(language()).get(name))]


@cache
def _summaries(code: str) -> dict[str, str]:
    with speaking(code):
        return {plugin.name: plugin.summary for plugin in list_plugins() if plugin.state == "optional"}


def remarks(play: OpenPlay) -> list[dict[str, Any]]:
    """What the referee and the variants say beside a play."""
    unknown = _("The referee is not sure what this is, so it is up to you.")
    return [
        {"doubt": isinstance(remark, Doubt), "text": unknown if remark.code == "unknown_object" else remark.message}
        for remark in play.remarks
    ]


def last_ruling(view: View) -> dict[str, Any] | None:
    """How the latest challenge ended, for as long as it is news: in its own turn and the next."""
    history, turns = view.history, 0
    for at in range(len(history) - 1, 0, -1):
        ruled = history[at]
        turns += isinstance(ruled, events.TurnBegan)
        if turns > 1:
            break
        if isinstance(ruled, events.Ruled):
            play = next(one for one in reversed(history[:at]) if isinstance(one, events.Played | events.Heard))
            return {
                "step": at + 1,
                "side": play.side,
                "object": play.object,
                "card": ruled.card and ruled.card.card.text,
                "stays": ruled.stays,
                "conceded": isinstance(history[at - 1], events.Conceded),
                "votes": ruled.votes,
                "reason": ruled.reason,
            }
    return None


def ending(view: View) -> dict[str, Any]:
    """Why the game ended, and its best plays: the longest lines, and among them those that withstood a challenge."""
    withstood: Counter[int] = Counter()
    turn, why = 0, ""
    for event in view.history:
        if isinstance(event, events.TurnBegan):
            turn = event.turn
        elif isinstance(event, events.Ruled):
            withstood[turn] += event.stays
        elif isinstance(event, events.GameEnded) and event.why != "no_cards":
            # The winner is in the headline already.
            why = event.reason or narrate(event).partition(". ")[0] + "."
    best = sorted(view.named, key=lambda one: (-len(one.line.cards), -withstood[one.turn], -len(one.line.new)))
    plays = [
        {
            "side": named.side,
            "object": named.meant,
            "cards": [placed.card.text for placed in named.line.cards],
            "withstood": bool(withstood[named.turn]),
        }
        for named in best[:MOST_BEST_PLAYS]
    ]
    return {"why": why, "best": plays}
