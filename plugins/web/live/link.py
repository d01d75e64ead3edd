"""What a secret opens."""

import re
from typing import Any, NamedTuple

import msgspec

from fitzit import FitzitError, Messages, clean, language, rules_text

from .scene import Json
from .table import LiveTable

_ = Messages(__file__)

# The variants' own house rules are listed as they are typed on the command line, which no phone should show.
_ONLY_FLAGS = re.compile(r".*\n[\w-]+=\S+(, [\w-]+=\S+)*")


class Denied(FitzitError):
    """A request that is refused whole. `status` is HTTP's, and `code` is for the page."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def read_order(body: bytes, kind: Any) -> Any:
    """An order's JSON as this struct, or as one of this union of them."""
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Denied(400, "unreadable", _("That cannot be read ({error}).", error=clean(str(error))[:200])) from None


class Download(NamedTuple):
    body: bytes
    media_type: str
    file_name: str = ""


class Link:
    """One person's seat at a live table or, with no name, a screen. A party's links can do more."""

    #: Everyone shares it, as they do the room's code, so it has no stream.
    is_door = False
    #: No phone has used it yet, and `arrive` must be called when one does.
    awaited = False

    def __init__(self, live: LiveTable | None, name: str | None = None) -> None:
        self.live, self.name = live, name

    @property
    def ended(self) -> bool:
        return False

    @property
    def language(self) -> str:
        """For a page that has chosen none."""
        return self.live.scene.public.language if self.live and self.live.scene else "es"

    @property
    def tables(self) -> list[LiveTable]:
        """Those that its view draws on."""
        return [self.live] if self.live else []

    @property
    def sees_who_is_here(self) -> bool:
        return False

    def view(self) -> Json:
        """In the current language. The server's thread calls it, so it never waits."""
        table = self.live.scene.json_for(self.name) if self.live and self.live.scene else {}
        return {**table, "you": self.name, "language": language()}

    def arrive(self) -> None:
        pass

    def order(self, body: bytes) -> Json:
        """Do something that is no move, such as joining. It may wait for the disk."""
        raise Denied(403, "not_allowed", _("This link cannot do that."))

    def picture(self, fingerprint: str) -> Download | None:
        """Any of its deck's, wherever the card is, so that asking tells nothing of a hand. It may wait for the disk."""
        gallery = self.live and self.live.gallery
        body = gallery and gallery.thumbnail(fingerprint)
        return Download(body, gallery.media_type) if gallery and body else None

    def download(self, name: str) -> Download | None:
        """It may wait for the disk."""
        if name != "rules.txt":
            return None
        view = self.live.scene.public if self.live and self.live.scene else None
        text = rules_text(view.rules, view.plugins) if view else rules_text()
        sections = [section for section in text.split("\n\n") if not _ONLY_FLAGS.fullmatch(section)]
        return Download("\n\n".join(sections).encode(), "text/plain")
