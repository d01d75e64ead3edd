"""A game at one moment, and the JSON that a page draws it from."""

from typing import Any, NamedTuple

from fitzit import View, language, moment_line, view_json
from fitzit.drawing import hand_json, table_json

from . import telling

Json = dict[str, Any]


class Sight(NamedTuple):
    """What one person sees, which is their side's view."""

    view: View
    may_undo: bool = False


class Scene:
    """`sights` has the people who play on the web. `due` is when the time for the open question ends.

    `holiday` is the host's `fitzit pause`, which stops the clocks and not the moves.
    """

    def __init__(self, public: View, sights: dict[str, Sight], due: float | None, *, holiday: bool = False) -> None:
        self.public, self.sights, self.due, self.holiday = public, sights, due, holiday
        self._shared: dict[str, Json] = {}

    def looks_like(self, other: "Scene") -> bool:
        # A clock starts a moment after its question was first shown, which is no news.
        same_due = self.due == other.due or abs((self.due or 0) - (other.due or 0)) < 1
        return same_due and self.holiday == other.holiday and self._privately() == other._privately()

    def _privately(self) -> object:
        return self.public.step, {name: (one.view.held, one.view.handed_back) for name, one in self.sights.items()}

    def json_for(self, name: str | None) -> Json:
        """What `show --json --as` prints, with the rest under `table`. Whoever has no seat is a spectator."""
        view, may_undo = self.sights.get(name or "") or Sight(self.public)
        if (code := language()) not in self._shared:
            self._shared[code] = self._for_everyone()
        own = hand_json(view, may_play=view.asked and view.phase == "play", may_undo=may_undo)
        return {**view_json(view), "table": self._shared[code] | own}

    def _for_everyone(self) -> Json:
        view = self.public
        return table_json(view) | {
            "moment": moment_line(view.moment),
            "due": self.due,
            "holiday": self.holiday,
            "remarks": telling.remarks(view.play) if view.play else [],
            "trusting": [side.name for side in view.sides if side.trusting],
            "variants": telling.variants(view),
            "news": telling.news(view),
            "ruling": telling.last_ruling(view),
            "ending": telling.ending(view) if view.phase == "over" else None,
        }
