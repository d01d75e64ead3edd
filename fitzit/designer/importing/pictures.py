"""Finding the pictures that a table names, which are in its folder, for a pack that may be in another."""

import re
from pathlib import Path
from typing import Any

from ...base.i18n import Messages
from ...packs import Fault, PackError, Place, limits
from ...packs.faults import KeyPath
from ...packs.looks import Folder, Picture, PictureError, is_emoji
from ...packs.picture_files import PICTURE_ENDINGS
from ..carrying import Carrier
from .table import Cell, Draft
from .wording import some

_ = Messages(__file__)


def find_pictures(draft: Draft, table: Path, carrier: Carrier) -> None:
    """Give each picture the path that it will have beside the pack."""
    folder, faults, skipped = Folder(table.parent), list[Fault](), []
    sound: set[Path] = set()
    named: list[tuple[dict[str, Any], KeyPath]] = [(draft.header, ("pack", "back"))]
    named += [(card, ("cards", at, key)) for at, card in enumerate(draft.cards) for key in ("picture", "icon")]
    for holder, path in named:
        key, place = str(path[-1]), draft.places.get(path, Place(str(table)))
        written = holder.get(key)
        if not written or not isinstance(written, str) or len(written) > limits.PATH or len(faults) > limits.FAULTS:
            continue
        if is_emoji(written) and key == "icon":
            continue
        if is_emoji(written) and not written.isascii() and key == "picture" and "icon" not in holder:
            holder["icon"] = holder.pop(key)
            continue
        if key == "icon" and not any(map(str.isalnum, written)) and not written.isascii():
            continue  # Too many emoji, as the pack's check will say.
        try:
            picture = _picture(written, folder)
            if picture.path not in sound:
                _decode(picture)
                sound.add(picture.path)
            holder[key] = carrier.name(picture)
        except PictureError as error:
            if isinstance(place, Cell) and not _is_file_name(written):
                skipped.append(place.address)  # Perhaps a note for whoever will draw it.
                del holder[key]
            else:
                faults.append(Fault(place, "picture", str(error)))
    if faults:
        raise PackError(*faults)
    if skipped:
        message = _(
            "Skipped pictures and icons that are not files beside the table, such as web addresses: {cells}.",
            cells=some(skipped),
        )
        draft.notes.append(message)


def given_back(path: Path, carrier: Carrier) -> str:
    """The picture of --back, which may be anywhere."""
    _decode(Picture(str(path), path))
    return carrier.name(Picture(path.name, path))


def _decode(picture: Picture) -> None:
    """Now, while a fault can still be placed at its cell."""
    from ...packs.pictures import check_whole

    check_whole(picture)


def _picture(written: str, folder: Folder) -> Picture:
    """Windows hides endings, so «rana» may mean rana.png."""
    if not _is_file_name(written):
        for ending in PICTURE_ENDINGS:
            try:
                return folder.picture(written + ending)
            except PictureError:
                continue
    return folder.picture(written)


def _is_file_name(written: str) -> bool:
    return re.search(r"\.\w{3,4}$|^[./\\~]|^\w:", written) is not None and not re.match(r"https?:|www\.", written)
