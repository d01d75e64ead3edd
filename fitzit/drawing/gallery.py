"""A deck's pictures, small enough for a phone. They are made once, and kept in the data folder."""

import io
import threading
from contextlib import suppress
from pathlib import Path

from ..base.errors import FitzitError
from ..base.files import write_atomically
from ..base.i18n import Messages
from ..model.cards import Deck
from ..model.looks import Looks

_ = Messages(__file__)

SIDE = 480
# A large photo takes much memory to decode. One is for `prepare`, and one for a page that cannot wait for it.
_DECODING = threading.Semaphore(2)


class Gallery:
    """The pictures of one deck, by their fingerprints. Its methods wait for the disk, and any thread may call them."""

    media_type = "image/webp"

    def __init__(self, deck: Deck) -> None:
        self._looks = deck.looks if isinstance(deck.looks, Looks) else Looks()
        self._packs = deck.packs
        self._files: dict[str, Path] | None = None
        self._finding = threading.Lock()
        self._refused: dict[str, str] = {}
        self.fingerprints = frozenset(self._looks.fingerprints)

    def thumbnail(self, fingerprint: str) -> bytes | None:
        """None unless it is one of this deck's, and this computer has it whole.

        It is drawn afresh from the pixels, so no byte of the original, such as where a photo was taken, gets out.
        """
        from ..packs.whereabouts import pictures_folder

        if fingerprint not in self.fingerprints or fingerprint in self._refused:
            return None
        kept = pictures_folder() / f"{fingerprint}.webp"
        with suppress(OSError):
            return kept.read_bytes()
        if not (data := self._made(fingerprint)):
            return None
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(kept, data)
        return data

    def prepare(self) -> list[str]:
        """Make every thumbnail, so that the game needs its pack no more. Returns what the host should be told."""
        lacking = [one for one in sorted(self.fingerprints) if not self.thumbnail(one)]
        told = [self._refused[one] for one in lacking if one in self._refused]
        if gone := len(lacking) - len(told):
            told.append(
                _.plural(
                    "{n} picture of this game is not on this computer. To see it, install its pack and resume.",
                    "{n} pictures of this game are not on this computer. To see them, install their pack and resume.",
                    gone,
                )
            )
        return told

    def _made(self, fingerprint: str) -> bytes | None:
        from ..packs.pictures import open_picture
        from ..packs.whereabouts import whereabouts

        with self._finding:
            if self._files is None:
                self._files = whereabouts(self._looks, self._packs)
        if not (path := self._files.get(fingerprint)):
            return None
        with _DECODING:
            try:
                open_picture(path, SIDE).save(out := io.BytesIO(), "WEBP", quality=80)
            except FitzitError as error:
                self._refused[fingerprint] = str(error)
                return None
        return out.getvalue()
