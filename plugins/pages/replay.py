"""A page that steps through a game. Without scripts it shows the last table and the whole story."""

from fitzit import Messages, Placed, Screen, View, events, narrate, score_text
from fitzit.drawing import around, tag

from . import content
from .markup import document
from .web import card

_ = Messages(__file__)


class _Film:
    """The story's steps, and the steps between which each card lay in each place."""

    def __init__(self, view: View) -> None:
        self.steps: list[tuple[str, str]] = []
        self.spans: list[tuple[Placed, int, int | None]] = []
        self._since = {placed: 0 for placed in view.grid if placed.number == 1}
        self._open: tuple[Placed, ...] = ()
        self._counts = {side.name: int(view.rules["pile"]) for side in view.sides}
        self._scores = {side.name: 0 for side in view.sides if view.scored}
        self._turn = 1
        self._step(_("The cards are dealt."))
        for event in view.history:
            self._follow(event)
            if told := narrate(event):
                self._step(told)
        self.spans += [(placed, since, None) for placed, since in self._since.items()]

    def _step(self, told: str) -> None:
        counts = [
            f"{name}: {count}" + (f" ({score_text(self._scores[name])})" if self._scores else "")
            for name, count in self._counts.items()
        ]
        self.steps.append((told, " · ".join([_("turn {turn}", turn=self._turn), *counts])))

    def _follow(self, event: events.Event) -> None:
        match event:
            case events.TurnBegan():
                self._turn, self._open = event.turn, ()
            case events.Played() | events.CardLost():
                self._show(event.side, event.line.new_cards)
            case events.TakenBack():
                self._show(event.side, ())
            case events.Gave():
                for name, count in event.shares:
                    self._counts[event.side] -= count
                    self._counts[name] += count
            case events.Settled():
                self._scores |= {scored.side: scored.total for scored in event.scores}
            case events.Resigned():
                del self._counts[event.side]

    def _show(self, side: str, cards: tuple[Placed, ...]) -> None:
        now = len(self.steps)
        self.spans += [(placed, self._since.pop(placed), now) for placed in self._open]
        self._since |= dict.fromkeys(cards, now)
        self._counts[side] += len(self._open) - len(cards)
        self._open = cards


def replay_page(view: View, screen: Screen) -> str:
    film = _Film(view)
    xs, ys = around((placed.x, placed.y) for placed, _since, _until in film.spans)
    cards = [
        card(
            placed.number, placed.card, "" if until is None else "gone", data_since=since, data_until=until,
            style=f"grid-area:{placed.y - ys.start + 1}/{placed.x - xs.start + 1}",
        )
        for placed, since, until in film.spans
    ]  # fmt: skip
    last = len(film.steps) - 1
    controls = [
        tag("button", _("Back"), id="back"),
        tag("input", type="range", id="step", min=0, max=last, value=0, aria_label=_("Step")),
        tag("button", _("Next"), id="next"),
    ]
    title = " · ".join(filter(None, ["FitzIt", screen.title]))
    return document(
        title,
        tag("h1", title),
        tag(
            "div.panel.player",
            tag("div.controls", controls),
            tag("p.small", film.steps[-1][1], id="counts"),
            tag("p.question", film.steps[-1][0], id="told", aria_live="polite"),
        ),
        tag(
            "div.felt",
            tag(
                "div.scroll.stage",
                tag(
                    "div.film", cards, style=f"grid-template:repeat({len(ys)},minmax(88px,auto))/repeat({len(xs)},88px)"
                ),
            ),
        ),
        tag(
            "div.panel",
            tag("h2", _("The whole story")),
            tag("ol", [tag("li", told, data_counts=counts) for told, counts in film.steps], id="story"),
        ),
        tag("p.small", content.fair_play(view)),
        script="replay.js",
    )
