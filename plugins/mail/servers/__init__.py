"""Where mail comes from and goes to: two Maildirs, or an account over IMAP and SMTP."""

import atexit
from functools import cache
from pathlib import Path

from fitzit import data_folder

from ..settings import Settings
from .ends import Inbox, Outlet


@cache
def _maildirs(folder: Path, _home: Path) -> tuple[Inbox, Outlet]:
    from .maildir import MaildirInbox, MaildirOutlet

    return MaildirInbox(folder / "inbox"), MaildirOutlet(folder / "outbox")


@cache
def _account(settings: Settings, _home: Path) -> tuple[Inbox, Outlet]:
    from .imap import ImapInbox
    from .smtp import SmtpOutlet

    inbox, outlet = ImapInbox(settings), SmtpOutlet(settings)
    atexit.register(inbox.link.drop)
    atexit.register(outlet.link.drop)
    return inbox, outlet


def ends_of(place: Path | Settings) -> tuple[Inbox, Outlet]:
    """The inbox and the outlet of a place. The games of one process share them, and so one login to each server."""
    return _maildirs(place, data_folder()) if isinstance(place, Path) else _account(place, data_folder())
