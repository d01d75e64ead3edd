"""Views and events as JSON. The keys are a promise to scripts; schemas/ describes them."""

from collections.abc import Iterable
from typing import Any

import msgspec

from ..model.cards import Card
from ..model.events import Event
from ..model.letters import Pause
from ..model.policy import Judgement
from ..model.view import View
from .narration import narrate
from .times import LOCAL, time_in


def cards_json(cards: Iterable[Card]) -> list[dict[str, str]]:
    return [{"id": card.id, "text": card.text} for card in cards]


def view_json(view: View) -> dict[str, Any]:
    """What `show --json` prints."""
    play, dispute = view.play, view.dispute
    return {
        "turn": view.turn,
        "phase": view.phase,
        "waiting_for": list(view.waiting_for),
        "winners": list(view.winners),
        "box": view.box,
        "objects": list(view.objects),
        "grid": [
            {"number": placed.number, "id": placed.card.id, "text": placed.card.text, "x": placed.x, "y": placed.y}
            for placed in view.grid
        ],
        "sides": [
            {
                "name": side.name,
                "members": list(side.members),
                "hand_size": side.hand_size,
                "pile_size": side.pile_size,
                "resigned": side.resigned,
                **({} if side.score is None else {"score": side.score}),
                **({"words": side.words} if view.words_matter else {}),
                **({"hand": cards_json(view.hand)} if side.name == view.side else {}),
            }
            for side in view.sides
        ],
        "play": play and {
            "side": play.side,
            "object": play.object,
            **({"heard": play.heard} if play.heard else {}),
            "line": [placed.number for placed in play.line.cards],
            "new": list(play.line.new),
            "remarks": msgspec.json.decode(msgspec.json.encode(play.remarks)),
        },
        "challenge": dispute and {
            "side": dispute.challenger,
            "card": dispute.card.number if dispute.card else None,
            "reason": dispute.reason,
            "argument": dispute.argument,
        },
        "gift": view.allowance.total if view.allowance else 0,
        "rules": dict(view.rules),
        "plugins": list(view.plugins),
        "commitment": view.commitment,
    }  # fmt: skip


def pause_json(pause: Pause | None) -> dict[str, Any]:
    """What `show --json` and `games --json` add for a game that is paused."""
    if not pause:
        return {}
    return {"pause": {"until": pause.until and time_in(pause.until, LOCAL).isoformat(timespec="seconds")}}


def event_json(event: Event) -> dict[str, Any]:
    """One line of `run --json`: the event's fields, and its sentence as `message`."""
    return {**msgspec.json.decode(msgspec.json.encode(event)), "message": narrate(event)}


def judgement_json(judgement: Judgement, named: str) -> dict[str, Any]:
    """One line of `judge --json`. `named` is the object before any argument was heard."""
    keys = ("known", "tangible", "related_to", "cards", "reasons", "suggestions", "doubtful")
    heard = {} if judgement.object == named else {"heard": judgement.object}
    return {"object": named, **{key: getattr(judgement, key) for key in keys}, **heard}
