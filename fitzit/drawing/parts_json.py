"""What the scripts in `parts/` draw from, beyond `view_json`. They find it under the key `table`."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict

from ..model import moves as mv
from ..model.cards import Card
from ..model.grid import Opening, Placed
from ..model.looks import Look, Looks
from ..model.policy import Doubt
from ..model.view import View
from .tints import tint_of

Json = dict[str, Any]
_NO_KIND = "#b9b4a8"


def table_json(view: View) -> Json:
    """What everyone at the table sees. A page may word `remarks` its own way, and describe its `variants`."""
    play, dispute = view.play, view.dispute
    latest = play or (view.named[-1] if view.named else None)
    return {
        "step": view.step,
        "current": view.current,
        "spoken": view.language,
        "pack_language": view.pack_language,
        "tints": [tint_of(placed.card, view.kinds) for placed in view.grid],
        **_table_looks(view),
        "latest": latest and {
            "side": latest.side,
            "object": latest.object,
            "line": _numbers(latest.line.cards),
            "new": latest.line.new,
        },
        "challenged": play.challenged if play else (),
        "accepted": play.accepted if play else (),
        "voters": dispute.voters if dispute else (),
        "remarks": [{"doubt": isinstance(one, Doubt), "text": one.message} for one in (play.remarks if play else ())],
        "recipients": view.allowance.recipients if view.allowance else (),
        "have_played": list({named.side: None for named in view.named}),
        "variants": [],
    }  # fmt: skip


def hand_json(view: View, *, may_play: bool, may_undo: bool = False) -> Json:
    """What is this side's own. Its cards take taps, and places are lit, only if it `may_play`."""
    return {
        "side": view.side,
        "hand": [_held(card, view) for card in view.hand],
        "openings": [_opening(opening) for opening in view.openings] if may_play else [],
        "may_play": may_play,
        "may_undo": may_undo,
        "answered_early": any(isinstance(move, mv.Accept | mv.Challenge) for move in view.held),
    }


def _held(card: Card, view: View) -> Json:
    held = {"text": card.text, "tint": tint_of(card, view.kinds)}
    return held | {"look": _look(card, view.looks)} if view.looks else held


def _table_looks(view: View) -> Json:
    if not (looks := view.looks):
        return {}
    return {"looks": [_look(one.card, looks) for one in view.grid], "back": looks.back, "pictured": looks.pictured}


def _look(card: Card, looks: Looks) -> Json:
    """Where colours tell kinds apart, a card of no kind is grey."""
    colour = looks.colours.get(card.kind or "", _NO_KIND) if looks.colours else None
    look = asdict(looks.cards.get(card.id, Look())) | {"colour": colour}
    return {key: value for key, value in look.items() if value}


def _numbers(cards: Iterable[Placed]) -> list[int]:
    return [placed.number for placed in cards]


def _opening(opening: Opening) -> Json:
    """`before` and `after` have the old cards that each new one meets. With n before, `room[n]` fit after."""
    return {
        "direction": opening.direction,
        "run": _numbers(opening.run),
        "before": [_numbers(met) for met in opening.before],
        "after": [_numbers(met) for met in opening.after],
        "room": list(({0: 0} | {before: after for before, after, _old in opening.ways()}).values()),
    }
