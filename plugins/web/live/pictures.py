"""The pictures of the games that this process serves."""

import threading
from collections.abc import Callable

from fitzit import Deck, speaking
from fitzit.drawing import Gallery

# Tables and rematches of one deck share a gallery, so that it is prepared once.
_GALLERIES: dict[frozenset[str], Gallery] = {}


def gallery_for(deck: Deck, warn: Callable[[str], None], host_language: str) -> Gallery:
    """A new one is prepared in the background, so that no game waits for its pictures."""
    new = Gallery(deck)
    gallery = _GALLERIES.setdefault(new.fingerprints, new)
    if gallery is new and gallery.fingerprints:
        threading.Thread(target=_prepare, args=[gallery, warn, host_language], name="pictures", daemon=True).start()
    return gallery


def _prepare(gallery: Gallery, warn: Callable[[str], None], host_language: str) -> None:
    with speaking(host_language):
        for trouble in gallery.prepare():
            warn(trouble)
