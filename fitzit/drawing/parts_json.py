"""What the scripts in `parts/` draw from, beyond `view_json`. They find it under the key `table`."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from ..model import moves as mv
from ..model.cards import Card
from ..model.grid import Opening, Placed
from ..model.policy import Doubt
from ..model.view import View

Json = dict[str, Any]
TINTS = 12


def table_json(view: View) -> Json:
    """What everyone at the table sees. A page may word `remarks` its own way, and describe its `variants`."""
    play, dispute = view.play, view.dispute
    latest = play or (view.named[-1] if view.named else None)
    return {
        "step": view.step,
        "current": view.current,
        "spoken": view.language,
        "pack_language": view.pack_language,
        "tints": [_tint(placed.card) for placed in view.grid],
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
        "hand": [{"text": card.text, "tint": _tint(card)} for card in view.hand],
        "openings": [_opening(opening) for opening in view.openings] if may_play else [],
        "may_play": may_play,
        "may_undo": may_undo,
        "answered_early": any(isinstance(move, mv.Accept | mv.Challenge) for move in view.held),
    }


def _tint(card: Card) -> int:
    """Cards of one kind share a colour, which is only decoration."""
    return crc32((card.kind or card.id).encode()) % TINTS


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
