"""A play scores a point for each card of its line, and the first side to reach the target wins."""

from collections.abc import Mapping

from fitzit import Ending, Messages, OpenPlay, RuleOption, Score, View, events, hookimpl

_ = Messages(__file__)


def summary() -> str:
    return _("A play scores a point for each card of its line, and the first side to reach the target wins.")


@hookimpl
def fitzit_rule_options() -> list[RuleOption]:
    return [RuleOption("target", 20, _("The points that win the game."), least=1)]


@hookimpl
def fitzit_rules_text(rules: Mapping[str, object]) -> dict[str, str]:
    return {
        "aim": _("But this table plays for points: be the first to reach {target}.", target=rules["target"]),
        "end": _("At this table, if the game ends like that before anyone reaches the target, the most points win."),
    }


@hookimpl
def fitzit_score(view: View, play: OpenPlay) -> list[Score]:
    points = len(play.line.cards)
    left = int(view.rules["target"]) - (view.side_named(play.side).score or 0) - points
    reason = _.plural("{n} more to win.", "{n} more to win.", left) if left > 0 else ""
    return [Score(play.side, points, reason)]


@hookimpl
def fitzit_ending(view: View, classic: events.GameEnded | None) -> Ending | None:
    """The fewest cards break a tie on points."""
    standing = {side.name: (side.score or 0, -side.cards) for side in view.sides if not side.resigned}
    best, target = max(standing.values()), int(view.rules["target"])
    leaders = tuple(name for name in standing if standing[name] == best)
    if best[0] >= target:
        return Ending(
            leaders, _.plural("The target of {n} point is reached.", "The target of {n} points is reached.", target)
        )
    if classic is None:
        return None
    if classic.why == "no_cards":
        return Ending(leaders, _("{name} has no cards left, so the most points win.", name=classic.winners[0]))
    return Ending(leaders, _("The box is empty and nobody can play, so the most points win."))
