"""No play earns a gift."""

from fitzit import Allowance, Messages, hookimpl

_ = Messages(__file__)


def summary() -> str:
    return _("No play earns a gift.")


@hookimpl
def fitzit_gifts() -> Allowance:
    return Allowance()
