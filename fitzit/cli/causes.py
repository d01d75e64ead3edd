"""An error in words, for a command that tells of it and goes on."""

from ..base.errors import FitzitError
from ..base.files import describe_os_error
from ..base.i18n import Messages
from ..plugin.containment import describe_fault

_ = Messages(__file__)


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return describe_os_error(error)
    if isinstance(error, FitzitError):
        return str(error)
    return _("fitzit met a fault of its own: {error}. Set FITZIT_DEBUG=1 to see where.", error=describe_fault(error))
