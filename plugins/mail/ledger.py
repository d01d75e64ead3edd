"""What one game keeps about its mail, in the host's private folder."""

import time
from pathlib import Path

import msgspec
from msgspec import Struct, field

from fitzit import FitzitError, Messages, Receipt, write_atomically

_ = Messages(__file__)

FORMAT = 1


class Thread(Struct):
    """One seat's side of the correspondence."""

    #: The Message-IDs of the first and the latest message to the seat, and of a reply that is not yet answered.
    first: str = ""
    latest: str = ""
    reply: str = ""
    #: The step of the last view that was mailed, and the moves that had been handed back by then.
    step: int = 0
    handed_back: list[str] = []
    #: Receipts that a daily cap held back. They go with the next message.
    owed: list[Receipt] = []
    #: When mail to the seat last failed for good, and when a later message left.
    failed_at: float | None = None
    retried_at: float | None = None


class Tally(Struct):
    """The messages that one address has had on one day, of the kinds that are capped."""

    day: int = 0
    empty: int = 0
    idle: int = 0
    talk: int = 0


class Queued(Struct):
    """A message that has not left. Its bytes are in the file `name`; `since` and `receipts` are its notice's."""

    name: str
    secret: str
    since: int
    receipts: list[Receipt]
    thread_before: Thread
    failures: int = 0
    not_before: float = 0


class Ledger(Struct):
    """`threads` go by the seat's secret, which changes with its address. `noticed` are the warnings given."""

    began: float = field(default_factory=time.time)
    serial: int = 0
    threads: dict[str, Thread] = {}
    tallies: dict[str, Tally] = {}
    queue: list[Queued] = []
    noticed: set[str] = set()
    #: The whole outlet's trouble, while it lasts, and the settings that met it.
    failures: int = 0
    not_before: float = 0
    fault: str = ""
    fault_with: str = ""
    format: int = FORMAT

    def thread(self, secret: str) -> Thread:
        return self.threads.setdefault(secret, Thread())

    def tally(self, address: str) -> Tally:
        today, address = int(time.time() // 86400), address.lower()
        if self.tallies.get(address, Tally()).day != today:
            self.tallies[address] = Tally(today)
        return self.tallies[address]


class Store:
    """The ledger and the queued messages. The game's lock guards them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "ledger.json"
        self._on_disk = b""
        self.ledger = Ledger()

    def load(self) -> None:
        """Read it afresh, since another process may have had the game."""
        try:
            data = self._path.read_bytes()
            if data != msgspec.json.encode(self.ledger):
                if msgspec.json.decode(data, type=dict).get("format", FORMAT) != FORMAT:
                    message = _("{path} was written by a newer fitzit. Upgrade fitzit.", path=self._path)
                    raise FitzitError(message)
                self.ledger = msgspec.json.decode(data, type=Ledger)
        except FileNotFoundError:
            # The game may be older than its ledger, if someone deleted that.
            self.ledger, self._on_disk = Ledger(began=0) if self.folder.exists() else Ledger(), b""
        except (msgspec.MsgspecError, ValueError) as error:
            message = _(
                "{path} is damaged. Delete it: the game goes on, without the mail that was queued.", path=self._path
            )
            raise FitzitError(message) from error
        else:
            self._on_disk = msgspec.json.encode(self.ledger)

    def save(self) -> None:
        if (data := msgspec.json.encode(self.ledger)) != self._on_disk:
            self.write(self._path.name, data)
            self._on_disk = data

    def write(self, name: str, data: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        write_atomically(self.folder / name, data, private=True)
