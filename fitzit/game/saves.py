"""The user's saved games: those in the data folder, and those that were saved elsewhere."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..base.files import data_folder

SUFFIX = ".fitzit"


def new_save_path() -> Path:
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    paths = (data_folder() / "games" / f"{stamp}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


def remember(path: Path) -> None:
    """Have `games` and `resume` find a game that lives elsewhere. The game does not depend on it."""
    with suppress(OSError):
        if path.resolve() not in saved_games():
            data_folder().mkdir(parents=True, exist_ok=True)
            with (data_folder() / "games.txt").open("a", encoding="utf-8", errors="surrogateescape") as index:
                index.write(f"{path.resolve()}\n")


def saved_games() -> list[Path]:
    """The latest first."""
    paths = list((data_folder() / "games").glob(f"*{SUFFIX}"))
    with suppress(OSError):
        paths += map(Path, (data_folder() / "games.txt").read_text("utf-8", "surrogateescape").splitlines())
    changed = {}
    for path in paths:
        with suppress(OSError, ValueError):
            changed[path.resolve()] = path.stat().st_mtime_ns
    return sorted(changed, key=changed.__getitem__, reverse=True)


def find_save(name: str) -> Path:
    """A path, with or without its ending, or the name of a game as `games` lists it."""
    for path in (Path(name), Path(name + SUFFIX)):
        if path.is_file():
            return path
    in_data_folder = data_folder() / "games" / (name.removesuffix(SUFFIX) + SUFFIX)
    return in_data_folder if Path(name).name == name and in_data_folder.is_file() else Path(name)
