"""Copying pictures beside a file that is written in another folder, and never over another picture."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath

from ..base.i18n import Messages
from ..packs.looks import Picture

_ = Messages(__file__)


class Carrier:
    """`copies` has each file that `folder` lacks, by where it will go."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.copies: dict[Path, Path] = {}
        self._names: dict[Path, str] = {}

    def name(self, picture: Picture) -> str:
        """The path that the picture will have from the folder: the same as now, if that is free."""
        if picture.path not in self._names:
            self._names[picture.path] = self._free_name(picture)
        return self._names[picture.path]

    def _free_name(self, picture: Picture) -> str:
        root, real = Path(os.path.realpath(self.folder)), Path(os.path.realpath(picture.path))
        if real.is_relative_to(root):
            return real.relative_to(root).as_posix()
        wanted = PurePosixPath(PureWindowsPath(picture.written).as_posix())
        if not Path(os.path.realpath(root / wanted.parent)).is_relative_to(root):
            wanted = PurePosixPath(wanted.name)  # A link there leads out of the folder.
        names = (wanted if n == 1 else wanted.with_stem(f"{wanted.stem}-{n}") for n in count(1))
        name = next(name for name in names if self._claim(self.folder / name, picture.path))
        return str(name)

    def _claim(self, target: Path, source: Path) -> bool:
        if target not in self.copies and not os.path.lexists(target):
            self.copies[target] = source
            return True
        there = self.copies.get(target, target)
        return there.is_file() and not target.is_symlink() and filecmp.cmp(there, source, shallow=False)

    def notes(self) -> Iterator[str]:
        if self.copies:
            n, folder = len(self.copies), self.folder.resolve()
            yield _.plural("Copied {n} picture to {folder}.", "Copied {n} pictures to {folder}.", n, folder=folder)

    @contextmanager
    def copied(self) -> Iterator[None]:
        """Copy them, and take the copies away again if the block fails."""
        made: list[Path] = []
        try:
            for target, source in self.copies.items():
                made += [folder for folder in reversed(target.parents) if not folder.exists()]
                target.parent.mkdir(parents=True, exist_ok=True)
                made.append(target)
                shutil.copyfile(source, target)
            yield
        except BaseException:
            for path in reversed(made):
                with suppress(OSError):
                    path.rmdir() if path.is_dir() else path.unlink()
            raise
