"""A summary in words."""

from ..base.i18n import Messages
from .summary import Estimate, Summary

_ = Messages(__file__)


def _shares(title: str, shares: dict[str, Estimate]) -> list[str]:
    width = max(map(len, shares))
    rows = [f"  {name:<{width}}  {one.value:6.1%}  ({one.low:.1%} – {one.high:.1%})" for name, one in shares.items()]
    return ["", title, *rows]


def _with_interval(figure: Estimate) -> str:
    return f"{figure.value:.2f}  ({figure.low:.2f} – {figure.high:.2f})"


def report(summary: Summary) -> str:
    plays = sum(summary.play_sizes.values()) or 1
    figures = {
        _("Turns a game"): _with_interval(summary.turns),
        _("Cards a play"): _with_interval(summary.cards_per_play),
        _("Plays by size"): "  ".join(f"{size}: {times / plays:.0%}" for size, times in summary.play_sizes.items()),
        _("Discards a game"): f"{summary.discards_per_game:.2f}",
        _("Cards given a game"): f"{summary.gifts_per_game:.2f}",
        _("Challenges a game"): f"{summary.challenges_per_game:.2f}",
        _("Stalemates"): str(summary.stalemates),
        _("Illegal moves"): str(summary.illegal_moves),
    }
    width = max(map(len, figures))
    sides = {f"{side} ({summary.levels[side]})": wins for side, wins in summary.wins_by_side.items()}
    seats = {_("seat {n}", n=seat + 1): wins for seat, wins in enumerate(summary.wins_by_seat)}
    return "\n".join(
        [
            _(
                "{finished} of {games} games finished (--seed {seed}).",
                finished=summary.finished,
                games=summary.games,
                seed=summary.seed,
            ),
            _("In brackets: 95% confidence intervals."),
            "",
            *(f"  {name:<{width}}  {value}" for name, value in figures.items()),
            *_shares(_("Wins by side"), sides),
            *_shares(_("Wins by seat (seat 1 starts)"), seats),
            *(_shares(_("Wins by level"), summary.wins_by_level) if len(summary.wins_by_level) > 1 else ()),
        ]
    )
