"""Which file on this computer a picture's fingerprint stands for.

A save holds fingerprints alone. The paths are noted in the data folder, and only from packs that were loaded here, so
a stranger's save can lead to no other file.
"""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from ..base.files import data_folder, write_atomically
from ..model.looks import Looks
from . import limits
from .finding import find_id
from .loading import examine_pack

_SAMPLE_BYTES = 64 * 1024
_seen: dict[str, Path] = {}


def pictures_folder() -> Path:
    return data_folder() / "pictures"


def fingerprint_of(path: Path) -> str | None:
    """A hash of a picture's content, or None if it cannot be read.

    Any change to a compressed picture shows in its size or at one of its ends, so a game starts without reading whole
    photos. A BMP is not compressed.
    """
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            size, head = os.fstat(file.fileno()).st_size, file.read(_SAMPLE_BYTES)
            if not head.startswith(b"BM"):
                file.seek(max(len(head), size - _SAMPLE_BYTES))
            content = b"%d %b%b" % (size, head, file.read(limits.PICTURE_MEGABYTES * limits.MEGABYTE))
    except (OSError, ValueError):
        return None
    _seen[found := hashlib.sha256(content).hexdigest()[:32]] = path.absolute()
    return found


def note_whereabouts(looks: Looks) -> None:
    """Keep the paths of a new game's pictures for a later process. The game goes on if that fails."""
    if paths := {name: os.fsencode(_seen[name]) for name in looks.fingerprints if name in _seen}:
        with suppress(OSError):
            if (noted := _noted(looks)) | paths != noted:
                pictures_folder().mkdir(parents=True, exist_ok=True)
                write_atomically(_note_path(looks), msgspec.json.encode(noted | paths))


def whereabouts(looks: Looks, pack_ids: Iterable[str]) -> dict[str, Path]:
    """The files that still hold these pictures: where they were, or else in an installed pack of one of these ids."""
    wanted = set(looks.fingerprints)
    paths = [Path(os.fsdecode(path)) for path in _noted(looks).values()]
    paths += [_seen[name] for name in wanted if name in _seen]
    found = {name: path for path in dict.fromkeys(paths) if (name := fingerprint_of(path)) in wanted and name}
    for pack_id in dict.fromkeys(pack_ids):
        if len(found) < len(wanted) and (known := find_id(pack_id)) and (pack := examine_pack(known.path)[0]):
            paths = [picture.path for link in pack.lineage for picture in link.pictures.values()]
            found |= {name: path for path in paths if (name := fingerprint_of(path)) in wanted and name}
    return found


def _note_path(looks: Looks) -> Path:
    return pictures_folder() / f"{hashlib.sha256(''.join(looks.fingerprints).encode()).hexdigest()[:32]}.json"


def _noted(looks: Looks) -> dict[str, bytes]:
    """Paths are kept as bytes, since a file's name need not be text."""
    try:
        return msgspec.json.decode(_note_path(looks).read_bytes(), type=dict[str, bytes])
    except (OSError, msgspec.MsgspecError):
        return {}
