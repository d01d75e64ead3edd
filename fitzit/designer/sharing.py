"""Installing and removing packs. Each installed pack is a folder, named by its id, in the user's data folder."""

import os
import shutil
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from ..base.errors import FitzitError
from ..base.i18n import Messages
from ..base.text import fold
from ..packs import Pack, PackError, Place, load_pack
from ..packs.faults import short, suggestion
from ..packs.finding import MAIN_FILE, find_id, installed_folder, is_id, known_packs
from ..packs.source import Source, read_within, text_at
from . import archives

_ = Messages(__file__)


def install_pack(given: Path, *, force: bool = False) -> Pack:
    """Check a pack in a file, a folder or a zip, and copy it with the files that it extends."""
    if given.suffix.lower() != ".zip":
        is_loose = given.is_dir() and not (given / MAIN_FILE).exists()
        return _install(load_pack(_main_file(given, str(given)) if is_loose else given), force)
    with TemporaryDirectory() as folder:
        archives.unpack_toml(read_within(given, archives.FILE_MEGABYTES), str(given), Path(folder))
        try:
            pack = load_pack(_main_file(Path(folder), str(given)))
        except PackError as error:
            places = [Place(fault.place.file.replace(folder, str(given)), fault.place.line) for fault in error.faults]
            raise PackError(*(replace(f, place=p) for f, p in zip(error.faults, places, strict=True))) from None
        return _install(pack, force)


def _main_file(folder: Path, name: str) -> Path:
    """The pack in a folder, or in the one folder that it wraps. The files that it extends may be beside it."""
    while len(inside := [path for path in folder.iterdir() if not path.name.startswith(".")]) == 1:
        if not inside[0].is_dir() or inside[0].is_symlink():
            break
        folder = inside[0]
    files = sorted(path for path in inside if path.suffix.lower() == ".toml" and path.is_file())
    if folder / MAIN_FILE in files:
        return folder / MAIN_FILE
    extended = {PureWindowsPath(_extends(path) or "") for path in files}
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


def _install(pack: Pack, force: bool) -> Pack:
    taken = find_id(pack.id)
    if taken and taken.origin == "built-in":
        raise FitzitError(_("«{id}» is the id of a built-in pack. Give this one another id.", id=pack.id))
    ancestor = pack.parent
    while ancestor:
        if taken and ancestor.path == taken.path:
            raise FitzitError(_("«{id}» would replace a pack that it extends. Give it another id.", id=pack.id))
        ancestor = ancestor.parent
    target = installed_folder() / fold(pack.id)
    if (taken or os.path.lexists(target)) and not force:
        raise FitzitError(_("There is already a pack «{id}» here. Add --force to replace it.", id=pack.id))
    installed_folder().mkdir(parents=True, exist_ok=True)
    # Built aside and moved in whole, so that a failure leaves the old pack as it was.
    with TemporaryDirectory(prefix=".", dir=installed_folder()) as folder:
        draft, old = Path(folder, "new"), Path(folder, "old")
        for path, text in _files(pack).items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(text.encode())
        load_pack(draft)
        if os.path.lexists(target):
            target.rename(old)
        try:
            draft.rename(target)
        except OSError:
            if os.path.lexists(old):
                old.rename(target)
            raise
    return load_pack(target)


def _files(pack: Pack) -> dict[Path, str]:
    """The pack's text and that of each file that it extends by path, as they were when they were checked."""
    files = {Path(MAIN_FILE): pack.source.text}
    link = pack
    while link.parent and not is_id(link.source.header["extends"]):
        link = link.parent
        path = link.path.relative_to(pack.path.parent)
        if fold(str(path)) == MAIN_FILE:
            raise FitzitError(
                _("{file}: to be installed, it cannot extend a file named pack.toml. Rename that one.", file=pack.path)
            )
        files[path] = link.source.text
    return files


def remove_pack(pack_id: str, *, force: bool = False) -> str:
    """Delete an installed pack. Saved games hold their own cards, and still open."""
    found = find_id(pack_id)
    if found is None:
        installed = [other.id for other in known_packs() if other.origin == "installed"]
        raise FitzitError(_("No pack «{id}» is installed.", id=short(pack_id)) + suggestion(pack_id, installed))
    if found.origin == "built-in":
        raise FitzitError(_("«{id}» comes with fitzit, and cannot be removed.", id=found.id))
    if found.origin == "plugin":
        raise FitzitError(_("«{id}» comes from the plugin {plugin}. Uninstall that.", id=found.id, plugin=found.plugin))
    if (children := _extending(found.id)) and not force:
        raise FitzitError(
            _(
                "«{id}» is extended by: {packs}. Remove those first, or add --force.",
                id=found.id,
                packs=", ".join(children),
            )
        )
    folder = found.path.parent
    if folder.is_symlink():
        folder.unlink()
    else:
        shutil.rmtree(folder)
    return found.id


def _extending(pack_id: str) -> list[str]:
    """The other installed packs with a file that extends this one."""
    files = (path for path in installed_folder().glob("[!.]*/**/*.toml") if fold(_extends(path) or "") == fold(pack_id))
    return sorted({path.relative_to(installed_folder()).parts[0] for path in files} - {pack_id})


def _extends(path: Path) -> str | None:
    try:
        return text_at(Source.read(path).header, "extends")
    except PackError:
        return None
