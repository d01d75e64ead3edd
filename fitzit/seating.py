"""Opening the transports that a game's seats name."""

import hashlib
import hmac
from collections.abc import Callable, Mapping

from .errors import SetupError
from .game import Game, state_of
from .hosting import Hosting, store_of
from .i18n import Messages
from .transport import Desk, Seat, Transport
from .view import View

_ = Messages(__file__)


def kind_of(game: Game, how: str) -> type[Transport]:
    kinds = game.registry.transports()
    if kind := kinds.get(how.partition(":")[0].lower()):
        return kind
    raise SetupError(_("There is no kind of seat «{how}». There are: {all}.", how=how, all=", ".join(sorted(kinds))))


def has_remote_seats(game: Game) -> bool:
    return any(kind_of(game, how).remote for how in game.seats.values())


def seats_by_kind(game: Game, hosting: Hosting | None) -> dict[type[Transport], list[Seat]]:
    deal = state_of(game).start.deal
    seats: dict[type[Transport], list[Seat]] = {}
    for name, how in game.seats.items():
        # The secret follows the address, so that a seat which moves locks its old holder out.
        secret = (
            hmac.new(hosting.secret.encode(), f"{name}:{how}".encode(), "sha256").hexdigest()[:20] if hosting else ""
        )
        seed = int.from_bytes(hashlib.sha256(f"{deal.seed}:{name}".encode()).digest()[:8])
        seat = Seat(name, game.find(name)[1], how.partition(":")[2].strip(), secret, seed)
        seats.setdefault(kind_of(game, how), []).append(seat)
    return seats


def open_transport(
    game: Game,
    kind: type[Transport],
    seats: list[Seat],
    options: Mapping[str, str],
    hosted: bool,
    warn: Callable[[str], None],
) -> Transport:
    own = {name for seat in seats for name in (seat.name, seat.side)}

    def view(name: str | None) -> View:
        if name is not None and name not in own:
            raise LookupError(f"{name} has no {kind.name} seat")
        return game.view(name)

    title = game.path.stem if game.path else ""
    store = store_of(game) if hosted else None
    return kind(seats, Desk(game.id, title, game.deck, options, store, view, game.registry.render, warn))
