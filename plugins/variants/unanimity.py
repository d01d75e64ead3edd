"""A challenged card stays only if every vote says that it fits."""

from collections.abc import Mapping

from fitzit import Messages, Ruling, hookimpl

_ = Messages(__file__)


def summary() -> str:
    return _("A challenged card stays only if every vote says that it fits.")


@hookimpl
def fitzit_tally(votes: Mapping[str, bool]) -> Ruling | None:
    if not votes:
        return None  # The referee, or the tie rule, decides as usual.
    return Ruling(True) if all(votes.values()) else Ruling(False, _("It needed every vote."))
