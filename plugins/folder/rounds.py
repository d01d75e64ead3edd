"""Going round the players' folders."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from fitzit import Desk, Letter, Messages, Notice, Seat, TransportError, View, describe_os_error, speaking

from . import claims
from .memory import Memory
from .reading import version
from .tray import Tray, Waiting

_ = Messages(__file__)

SETTLE_SECONDS = 2.0


class Rounds:
    """Reads and writes the folders. Trouble with one holds up no other, and is raised when the round ends."""

    def __init__(self, seats: Sequence[Seat], desk: Desk) -> None:
        self._seats, self._desk = {seat.name: seat for seat in seats}, desk
        self._root = Path(desk.options["folder"])
        self._language = desk.view(None).language
        self._unsettled: dict[Path, tuple[tuple[int, int], float]] = {}
        self._unheard: set[str] = set()
        self._begin()

    def _begin(self) -> None:
        self._loaded: Memory | None = None
        self._trays: dict[str, Tray | None] = {}
        self._taken: dict[str | None, Waiting] = {}
        self._troubles: list[str] = []

    @property
    def _memory(self) -> Memory:
        if not self._loaded:
            assert self._desk.store
            self._loaded = Memory(self._desk.store)
        return self._loaded

    def receive(self) -> Iterator[Letter]:
        self._begin()
        self._unheard.clear()
        files: list[Waiting] = []
        for name in self._seats:
            with self._minding(name):
                files += tray.waiting() if (tray := self._tray(name)) else ()
        self._unsettled = {file.path: self._unsettled[file.path] for file in files if file.path in self._unsettled}
        for file in sorted(files):
            letter = None
            if not self._has_settled(file):
                self._unheard.add(file.player)
            # A player's later file must not overtake one that could not be read yet.
            elif (tray := self._tray(file.player)) and file.player not in self._unheard:
                with self._minding(file.player), suppress(FileNotFoundError):
                    letter = tray.letter(file)
            if letter:
                self._taken[letter.key] = file
                yield letter

    def put_away(self, letter: Letter) -> None:
        if (file := self._taken.pop(letter.key, None)) and (tray := self._tray(file.player)):
            self._memory.save()
            tray.put_away(file)

    def send(self, name: str, view: View, notice: Notice) -> None:
        """Write a player's view. It repeats the last receipts until there are newer ones."""
        remembered = self._memory.of(name)
        if remembered.notice and not notice.receipts:
            notice = replace(notice, receipts=tuple(replace(one, offers=()) for one in remembered.notice.receipts))
        if tray := self._tray(name):
            tray.draw(view, notice)
        remembered.notice = notice
        if notice.question:
            for last in remembered.read.values():
                last.note_question()
        self._memory.save()

    def end(self) -> None:
        """Put back any view that is missing or old."""
        try:
            for name, tray in self._trays.items():
                if tray and tray.needs_view and (notice := self._memory.of(name).notice):
                    with self._minding(name):
                        tray.draw(self._desk.view(name), notice)
            if self._loaded:
                self._loaded.save()
            if self._troubles:
                raise TransportError(" ".join(dict.fromkeys(self._troubles)))
        finally:
            self._begin()

    def is_arriving(self, name: str) -> bool:
        """Whether this player may have answered in a file that has not been read."""
        return name in self._unheard

    def _tray(self, name: str) -> Tray | None:
        if name not in self._trays:
            with speaking(self._desk.host_language):
                folder, seat, remembered = self._folder(name), self._seats[name], self._memory.of(name)
            self._trays[name] = Tray(folder, seat, self._desk, self._language, remembered) if folder else None
        return self._trays[name]

    def _folder(self, name: str) -> Path | None:
        """This player's folder, claimed if need be. None once this game is over and another has taken it."""
        remembered = self._memory.of(name)
        if remembered.folder and (folder := Path(remembered.folder)).parent == self._root:
            if claims.is_ours(folder, self._desk, name):
                return folder
            if self._desk.view(None).phase == "over":
                return None
        folder = claims.claim(self._root, self._desk, name, self._language, list(self._seats))
        remembered.folder = str(folder)
        if folder.name != name:
            self._desk.warn(_("The folder to share with {name} is {path}", name=name, path=folder))
        return folder

    def _has_settled(self, file: Waiting) -> bool:
        """Whether the file has stopped changing. It is watched for that, since the sender's clock may be wrong."""
        if not self._desk.options.get("patient"):
            return True
        seen, since = self._unsettled.get(file.path, (None, 0.0))
        if seen != version(file.status):
            since = time.monotonic()
            self._unsettled[file.path] = version(file.status), since
        return time.monotonic() - since >= SETTLE_SECONDS

    @contextmanager
    def _minding(self, name: str) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError) as error:
            self._unheard.add(name)
            with speaking(self._desk.host_language):
                self._troubles.append(describe_os_error(error) if isinstance(error, OSError) else str(error))
