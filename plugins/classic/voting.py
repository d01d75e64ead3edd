"""Rules 20 and 21: the other sides vote, and a majority of no upholds the challenge."""

from collections.abc import Mapping

from fitzit import Dispute, Messages, OpenPlay, Ruling, View, hookimpl

_ = Messages(__file__)
classic = True


@hookimpl
def fitzit_voters(view: View, play: OpenPlay, dispute: Dispute) -> list[str]:
    return [side.name for side in view.sides if side.name not in (play.side, dispute.challenger)]


# Last, since it always answers.
@hookimpl(trylast=True)
def fitzit_tally(votes: Mapping[str, bool]) -> Ruling:
    yes = sum(votes.values())
    if not votes:
        return Ruling(True, _("With no vote to decide it, it is a tie."))
    return Ruling(2 * yes >= len(votes), _("It is a tie.") if 2 * yes == len(votes) else "")
