"""Opening zips from strangers. Spreadsheets are zips too."""

import io
import lzma
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from ..base.errors import FitzitError
from ..base.i18n import Messages
from ..packs.faults import short
from ..packs.limits import MEGABYTE, NESTING

_ = Messages(__file__)

FILE_MEGABYTES = 20
UNPACKED_MEGABYTES = 50
MEMBERS = 2_000

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OverflowError)


@contextmanager
def open_zip(data: bytes, name: str) -> Iterator[zipfile.ZipFile]:
    """A zip that is within the limits. Damage found inside the block is reported as a message too."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MEMBERS:
                raise FitzitError(_("{file}: it holds more than {limit} files.", file=name, limit=MEMBERS))
            if sum(member.file_size for member in members) > UNPACKED_MEGABYTES * MEGABYTE:
                raise FitzitError(
                    _("{file}: unpacked, it is over the limit of {limit} MB.", file=name, limit=UNPACKED_MEGABYTES)
                )
            # zipfile bounds what it inflates at a time only for these two methods.
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise FitzitError(_("{file}: its compression is unusual. Save it as an ordinary zip.", file=name))
            yield archive
    except _DAMAGE:
        raise damaged(name) from None


def damaged(name: str) -> FitzitError:
    return FitzitError(_("{file}: it is damaged, or has a password. Save or download it again.", file=name))


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member's bytes, read no further than its declared size, which is what the limit was checked against."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def unpack_toml(data: bytes, name: str, folder: Path) -> None:
    """Write a zip's TOML files into an empty folder. A zip with one name that points outside is refused whole."""
    with open_zip(data, name) as archive:
        members = [(member, _safe_parts(member, name)) for member in archive.infolist()]
        for member, parts in members:
            wanted = 0 < len(parts) <= NESTING and not member.is_dir() and parts[-1].lower().endswith(".toml")
            if wanted and not any(part.startswith((".", "__MACOSX")) for part in parts):
                _write_new(folder.joinpath(*parts), read_member(archive, member), name)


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
        return member.filename


def _write_new(path: Path, data: bytes, name: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        message = _("{file}: «{member}» is in it twice, or cannot be unpacked.", file=name, member=short(path.name))
        raise FitzitError(message) from error
