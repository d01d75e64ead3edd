"""One side settles each challenge alone, and the duty goes round the table."""

from fitzit import Dispute, Messages, OpenPlay, View, events, hookimpl

_ = Messages(__file__)


def summary() -> str:
    return _("One side settles each challenge alone, and the duty goes round the table.")


@hookimpl
def fitzit_voters(view: View, play: OpenPlay, dispute: Dispute) -> list[str]:
    names = [side.name for side in view.sides]
    judges = [event.voters[0] for event in view.history if isinstance(event, events.Argued) and event.voters]
    start = names.index(judges[-1]) + 1 if judges else 0
    neutral = {side.name for side in view.sides if not side.resigned} - {play.side, dispute.challenger}
    return [name for name in names[start:] + names[:start] if name in neutral][:1]
