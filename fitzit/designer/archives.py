"""Opening zips from strangers. Spreadsheets are zips too."""

import errno
import io
import lzma
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from ..base.errors import FitzitError
from ..base.files import describe_os_error
from ..base.i18n import Messages
from ..packs.faults import short
from ..packs.limits import ALL_PICTURES_MEGABYTES, MEGABYTE, NESTING, PICTURE_MEGABYTES
from ..packs.picture_files import PICTURE_ENDINGS

_ = Messages(__file__)

FILE_MEGABYTES = 20
UNPACKED_MEGABYTES = 50
MEMBERS = 2_000

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OverflowError)


@contextmanager
def open_zip(data: bytes | BinaryIO, name: str, *, with_pictures: bool = False) -> Iterator[zipfile.ZipFile]:
    """A zip that is within the limits. Damage found inside the block is reported as a message too.

    A pack's zip is opened `with_pictures`, which have a limit of their own.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data) if isinstance(data, bytes) else data) as archive:
            members = archive.infolist()
            if len(members) > MEMBERS:
                raise too_many_files(name)
            pictures = [one for one in members if with_pictures and one.filename.lower().endswith(PICTURE_ENDINGS)]
            check_all_pictures(pictures_size := sum(member.file_size for member in pictures), name)
            if sum(member.file_size for member in members) - pictures_size > UNPACKED_MEGABYTES * MEGABYTE:
                raise FitzitError(
                    _("{file}: unpacked, it is over the limit of {limit} MB.", file=name, limit=UNPACKED_MEGABYTES)
                )
            # zipfile bounds what it inflates at a time only for these two methods.
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise FitzitError(_("{file}: its compression is unusual. Save it as an ordinary zip.", file=name))
            yield archive
    except _DAMAGE:
        raise damaged(name) from None


@contextmanager
def open_pack_zip(path: Path, name: str) -> Iterator[zipfile.ZipFile]:
    """With its photos it may be large, so it is never read whole."""
    most, size, listed = UNPACKED_MEGABYTES + ALL_PICTURES_MEGABYTES, 0, 0
    try:
        file = path.open("rb")
    except OSError as error:
        raise FitzitError(describe_os_error(error)) from None
    with file:
        # zipfile would list millions of members before they could be counted.
        while chunk := file.read(MEGABYTE):
            size, listed = size + len(chunk), listed + chunk.count(b"PK\x01\x02")
            if size > most * MEGABYTE:
                raise FitzitError(_("{file}: it is over the limit of {limit} MB.", file=name, limit=most))
            if listed > 10 * MEMBERS:
                raise too_many_files(name)
        try:
            with open_zip(file, name, with_pictures=True) as archive:
                yield archive
        except OSError as error:
            if error.errno != errno.EINVAL:  # A damaged offset, which leads outside the file.
                raise
            raise damaged(name) from None


def too_many_files(name: str) -> FitzitError:
    return FitzitError(_("{file}: it holds more than {limit} files.", file=name, limit=MEMBERS))


def check_all_pictures(size: int, name: str) -> None:
    if size > ALL_PICTURES_MEGABYTES * MEGABYTE:
        message = _(
            "{file}: its pictures add up to over {limit} MB. Save smaller copies: 1500 pixels a side are plenty.",
            file=name,
            limit=ALL_PICTURES_MEGABYTES,
        )
        raise FitzitError(message)


def damaged(name: str) -> FitzitError:
    return FitzitError(_("{file}: it is damaged, or has a password. Save or download it again.", file=name))


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member's bytes, read no further than its declared size, which is what the limit was checked against."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def unpack(archive: zipfile.ZipFile, name: str, folder: Path, wanted: Callable[[tuple[str, ...]], bool]) -> None:
    """Write the files whose paths are `wanted` into a folder. One name that points outside refuses the zip whole."""
    members = [(member, _safe_parts(member, name)) for member in archive.infolist()]
    for member, parts in members:
        if 0 < len(parts) <= NESTING and not member.is_dir() and "__MACOSX" not in parts and wanted(parts):
            # No file may be so large, and one byte too many is enough for its own check to say so.
            with archive.open(member) as file:
                data = file.read(min(member.file_size, PICTURE_MEGABYTES * MEGABYTE) + 1)
            _write_new(folder.joinpath(*parts), data, name)


def _safe_parts(member: zipfile.ZipInfo, name: str) -> tuple[str, ...]:
    path = PureWindowsPath(_member_name(member))
    # Windows drops trailing dots and spaces, and reads a colon as a drive or a stream.
    if (
        path.anchor
        or stat.S_ISLNK(member.external_attr >> 16)
        or any(":" in p or not p.strip(". ") for p in path.parts)
    ):
        raise FitzitError(
            _(
                "{file}: «{member}» is a link, or points outside the zip. Nothing was installed.",
                file=name,
                member=short(member.filename),
            )
        )
    return path.parts


def _member_name(member: zipfile.ZipInfo) -> str:
    """A member's name, read as UTF-8 if it can be: many zip programs use that without saying so."""
    try:
        return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        # Windows in Spanish writes cp850, which has Á, Í, Ó and Ú where cp437 has lines.
        return member.filename.encode("cp437", "replace").decode("cp850")


def _write_new(path: Path, data: bytes, name: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        message = _("{file}: «{member}» is in it twice, or cannot be unpacked.", file=name, member=short(path.name))
        raise FitzitError(message) from error
