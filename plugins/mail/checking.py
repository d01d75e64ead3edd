"""Trying an account step by step."""

from collections.abc import Callable
from email.utils import make_msgid

from fitzit import FitzitError, Messages

from .composing import Envelope, as_bytes, automatic_message
from .servers.ends import Rejected
from .servers.imap import ImapLink
from .servers.smtp import SmtpOutlet
from .settings import Settings, password_of

_ = Messages(__file__)


def check(
    settings: Settings, send_to: str | None, passed: Callable[[str], None], failed: Callable[[str], None]
) -> bool:
    """Test the password and both servers, even if one fails, and say whether all passed. The mailbox is unchanged."""
    try:
        password_of(settings)
    except FitzitError as error:
        failed(str(error))
        return False
    passed(_("There is a password."))
    sound = True
    for test in (_read, _write):
        try:
            test(settings, send_to, passed)
        except Rejected as refusal:
            failed("SMTP: " + _("The server refuses mail to {address}", address=send_to) + f" ({refusal}).")
            sound = False
        except FitzitError as error:
            failed(str(error))
            sound = False
    return sound


def _read(settings: Settings, _send_to: str | None, passed: Callable[[str], None]) -> None:
    link = ImapLink(settings, settings.imap)
    link.report = lambda step: passed(f"IMAP: {step}")
    link.use(lambda client: client.noop())
    link.report(_("The folder «{folder}» opens.", folder=settings.imap.folder))
    link.drop()


def _write(settings: Settings, send_to: str | None, passed: Callable[[str], None]) -> None:
    outlet = SmtpOutlet(settings)
    outlet.link.report = lambda step: passed(f"SMTP: {step}")
    try:
        outlet.link.use(outlet.try_sender)
        outlet.link.report(_("It takes mail from {address}.", address=settings.address))
        if send_to:
            envelope = Envelope(
                settings.name, settings.address, send_to, make_msgid(domain=settings.address.split("@")[1])
            )
            text = _("This is a test from «fitzit mail check». The account can send mail.")
            outlet.deliver("", send_to, as_bytes(automatic_message(envelope, _("FitzIt: a test"), plain=text + "\n")))
            outlet.link.report(
                _("A test message has left for {address}. Look in its spam folder too.", address=send_to)
            )
    finally:
        outlet.link.drop()
