"""A game at one moment, and the JSON that a page draws it from."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

from fitzit import Card, Opening, Placed, View, language, moment_line, moves, view_json

from . import telling

Json = dict[str, Any]
TINTS = 12


class Sight(NamedTuple):
    """What one person sees, which is their side's view."""

    view: View
    may_undo: bool = False


class Scene:
    """`sights` has the people who play on the web. `due` is when the time for the open question ends."""

    def __init__(self, public: View, sights: dict[str, Sight], due: float | None) -> None:
        self.public, self.sights, self.due = public, sights, due
        self._shared: dict[str, Json] = {}

    def looks_like(self, other: "Scene") -> bool:
        # A clock starts a moment after its question was first shown, which is no news.
        same_due = self.due == other.due or abs((self.due or 0) - (other.due or 0)) < 1
        return same_due and self._privately() == other._privately()

    def _privately(self) -> object:
        return self.public.step, {name: (one.view.held, one.view.handed_back) for name, one in self.sights.items()}

    def json_for(self, name: str | None) -> Json:
        """What `show --json --as` prints, with the rest under `table`. Whoever has no seat is a spectator."""
        view, may_undo = self.sights.get(name or "") or Sight(self.public)
        if (code := language()) not in self._shared:
            self._shared[code] = self._for_everyone()
        asked_to_play = view.asked and view.phase == "play"
        own = {
            "side": view.side,
            "hand": [{"text": card.text, "tint": _tint(card)} for card in view.hand],
            "openings": [_opening(opening) for opening in view.openings] if asked_to_play else [],
            "may_undo": may_undo,
            "answered_early": any(isinstance(move, moves.Accept | moves.Challenge) for move in view.held),
        }
        return {**view_json(view), "table": self._shared[code] | own}

    def _for_everyone(self) -> Json:
        view = self.public
        play, dispute = view.play, view.dispute
        latest = play or (view.named[-1] if view.named else None)
        return {
            "step": view.step,
            "moment": moment_line(view.moment),
            "current": view.current,
            "due": self.due,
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
            "remarks": telling.remarks(play) if play else [],
            "recipients": view.allowance.recipients if view.allowance else (),
            "trusting": [side.name for side in view.sides if side.trusting],
            "have_played": list({named.side: None for named in view.named}),
            "variants": telling.variants(view),
            "news": telling.news(view),
            "ruling": telling.last_ruling(view),
            "ending": telling.ending(view) if view.phase == "over" else None,
        }  # fmt: skip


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
