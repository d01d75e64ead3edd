"""A pack as it travels: the files that make it up, and their zip."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from ..base.errors import FitzitError
from ..base.i18n import Messages
from ..base.text import clean, fold
from ..packs import Pack, PackError, Place, load_pack
from ..packs.faults import short
from ..packs.finding import MAIN_FILE, is_id
from ..packs.look_checks import picture_faults
from ..packs.picture_bytes import read_picture
from ..packs.picture_files import Picture, loosely
from ..packs.source import Source, text_at
from . import archives

_ = Messages(__file__)

#: A pack file's text, as it was when it was checked, or a picture.
Content = str | Picture


def checked_pack(ref: str | Path) -> Pack:
    """A pack whose pictures all decode."""
    pack = load_pack(ref)
    if faults := list(picture_faults(pack)):
        raise PackError(*faults)
    return pack


def own_links(pack: Pack) -> list[Pack]:
    """The pack and those that it extends by path, which travel with it."""
    links = [pack]
    while (parent := links[-1].parent) and not is_id(links[-1].source.header["extends"]):
        links.append(parent)
    return links


def files_of(pack: Pack) -> dict[Path, Content]:
    """The pack's file, those that it extends by path, and the pictures that they name."""
    files: dict[Path, Content] = {Path(MAIN_FILE): pack.source.text}
    for link in own_links(pack)[1:]:
        path = link.path.relative_to(pack.path.parent)
        if fold(str(path)) == MAIN_FILE:
            raise FitzitError(
                _("{file}: to be installed, it cannot extend a file named pack.toml. Rename that one.", file=pack.path)
            )
        files[path] = link.source.text
    pictures = {picture.path: picture for link in own_links(pack) for picture in link.pictures.values()}
    archives.check_all_pictures(sum(path.stat().st_size for path in pictures), str(pack.path))
    for path, picture in pictures.items():
        files.setdefault(Path(*map(clean, path.relative_to(pack.path.parent).parts)), picture)
    return files


def bytes_of(content: Content) -> bytes:
    return content.encode() if isinstance(content, str) else read_picture(content.path, content.written)


def write_zip(pack: Pack, path: Path) -> None:
    """All in one folder, so that unzipping it scatters nothing. The same pack always gives the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files_of(pack).items():
            member = zipfile.ZipInfo(f"{fold(pack.id)}/{name.as_posix()}")
            member.external_attr = 0o100644 << 16
            is_compressed = name.suffix.lower() not in (".toml", ".bmp")
            archive.writestr(member, bytes_of(content), zipfile.ZIP_STORED if is_compressed else zipfile.ZIP_DEFLATED)


@contextmanager
def unzipped(path: Path, name: str) -> Iterator[Pack]:
    """The checked pack of a zip. Its files last as long as the block, and messages call the zip `name`."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with archives.open_pack_zip(path, name) as archive:
            archives.unpack(archive, name, folder, _is_pack_file)
            main, named = main_file(folder, name), _picture_names(folder)
            archives.unpack(archive, name, folder, lambda at: loosely(at[-1]) in named and not _is_pack_file(at))
        try:
            pack = checked_pack(main)
        except PackError as error:
            places = [Place(fault.place.file.replace(temporary, name), fault.place.line) for fault in error.faults]
            raise PackError(*(replace(f, place=p) for f, p in zip(error.faults, places, strict=True))) from None
        yield pack


def _is_pack_file(parts: tuple[str, ...]) -> bool:
    return parts[-1].lower().endswith(".toml") and not any(part.startswith(".") for part in parts)


def _picture_names(folder: Path) -> set[str]:
    """The names of the files that the packs in a folder may take for pictures."""
    written: list[str | None] = []
    for path in folder.rglob("*"):
        with suppress(PackError):
            source = Source.read(path)
            written.append(text_at(source.header, "back"))
            written += [text_at(card, key) for card in source.cards for key in ("picture", "icon")]
    return {loosely(PureWindowsPath(path).name) for path in written if path}


def main_file(folder: Path, name: str) -> Path:
    """The pack in a folder, or in the one folder that it wraps. The files that it extends may be beside it."""
    while len(inside := [path for path in folder.iterdir() if not path.name.startswith(".")]) == 1:
        if not inside[0].is_dir() or inside[0].is_symlink():
            break
        folder = inside[0]
    files = sorted(path for path in inside if path.suffix.lower() == ".toml" and path.is_file())
    if folder / MAIN_FILE in files:
        return folder / MAIN_FILE
    extended = {PureWindowsPath(extends_of(path) or "") for path in files}
    if len(outermost := [path for path in files if PureWindowsPath(path.name) not in extended] or files) == 1:
        return outermost[0]
    if not files:
        raise FitzitError(_("{file}: there is no pack.toml in it.", file=name))
    raise FitzitError(
        _(
            "{file}: it holds several packs ({names}). Install the file of the one that you want.",
            file=name,
            names=short(", ".join(path.name for path in files), 200),
        )
    )


def extends_of(path: Path) -> str | None:
    try:
        return text_at(Source.read(path).header, "extends")
    except PackError:
        return None
