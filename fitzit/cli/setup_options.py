"""The SETUP options that `run`, `new` and `simulate` share."""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import click
from msgspec import Struct

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..base.text import clean, fold
from ..game.game import Game
from ..game.starting import new_game
from ..model.cards import Deck
from ..packs import load_deck
from ..packs.finding import known_packs
from ..plugin.discovery import installed
from ..plugin.registry import Registry, registry_for
from ..plugin.transport import kind_name
from ..rules.setup import LONG_PILE, MOST_PLAYERS, MOST_SIDES
from .bot_words import as_seat, bot_seats
from .options import lang_option, speak

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_ = Messages(__file__)
F = TypeVar("F", bound=Callable[..., Any])


def _pack_ids(context: click.Context, option: click.Parameter, typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    ids = [CompletionItem(found.id) for found in known_packs() if found.id.startswith(typed)]
    return ids or [CompletionItem(typed, type="file")]


def _plugin_names(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    return [plugin.name for plugin in installed() if plugin.must_be_chosen and plugin.name.startswith(typed)]


pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar=_("ID|PATH"),
    shell_complete=_pack_ids,
    help=_("Card pack; repeat it to mix packs. Default: es-base."),
)
kind_option = click.option(
    "--kind", "kinds", multiple=True, metavar=_("KIND"), help=_("Use only cards of these kinds, such as colour,size.")
)

_OPTIONS = [
    pack_option,
    kind_option,
    click.option(
        "--players", multiple=True, metavar="Ana,Beto", help=_("Who plays, in seating order. «easy bot» is a bot.")
    ),
    click.option(
        "--team", "teams", multiple=True, metavar=_("Red=Ana,Beto"), help=_("A team; repeat it for each one.")
    ),
    click.option("--bots", type=click.IntRange(0, MOST_PLAYERS), metavar="N", help=_("Add this many bots.")),
    click.option("--first", metavar=_("NAME"), help=_("Who starts. Default: by chance.")),
    click.option("--seed", type=int, metavar="N", help=_("Deal the same game again.")),
    click.option("--no-shuffle", is_flag=True, help=_("Keep the cards in the pack's order.")),
    click.option("--long", is_flag=True, help=_("Piles of 20 cards rather than 15.")),
    click.option(
        "--rule",
        "rules",
        multiple=True,
        metavar=_("NAME=VALUE"),
        help=_("House rule: pile=10, bridging=false, stack_gifts=false, referee=off, word=2."),
    ),
    click.option(
        "--plugin",
        "plugins",
        multiple=True,
        shell_complete=_plugin_names,
        metavar=_("NAME"),
        help=_("Play a variant; see «fitzit plugins»."),
    ),
    click.option(
        "--transport",
        metavar=_("HOW"),
        help=_("How every seat plays: stdin, web, file, email:ADDRESS, bot, or bot:easy|casual|normal|hard."),
    ),
    click.option("--seat", "seats", multiple=True, metavar=_("NAME=HOW"), help=_("How one seat plays.")),
    lang_option,
]


def setup_options(command: F) -> F:
    """Add the options. The command takes them as `**setup`, for `Asked(**setup)`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def split_names(values: Sequence[str]) -> list[str]:
    return [clean(name) for value in values for name in value.split(",") if clean(name)]


def asked_deck(packs: Sequence[str], kinds: Sequence[str] = ()) -> Deck:
    """Load the packs, and speak their language from here on."""
    deck = load_deck(packs or ["es-base"], split_names(kinds))
    speak(deck.language)
    return deck


def pairs(values: Sequence[str], flag: str, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for value in values:
        name, equals, rest = (clean(part) for part in value.partition("="))
        if not (name and equals):
            raise SetupError(
                _(
                    "{flag} «{value}» needs a name and an equals sign: {flag} {example}",
                    flag=flag,
                    value=clean(value),
                    example=example,
                )
            )
        if flag == "--team" and name in found:
            raise SetupError(_("There are two teams called «{name}». Give each a name of its own.", name=name))
        found[name] = rest
    return found


class Asked(Struct):
    """The setup as the user typed it."""

    packs: Sequence[str]
    kinds: Sequence[str]
    players: Sequence[str]
    teams: Sequence[str]
    bots: int | None
    first: str | None
    seed: int | None
    no_shuffle: bool
    long: bool
    rules: Sequence[str]
    plugins: Sequence[str]
    transport: str | None
    seats: Sequence[str]
    lang: str | None

    def __post_init__(self) -> None:
        self.transport = self.transport and as_seat(self.transport)

    @property
    def names_nobody(self) -> bool:
        return not (self.players or self.teams or self.seats)

    def deck(self) -> Deck:
        return asked_deck(self.packs, self.kinds)

    def deal(self, deck: Deck, *, by_post: bool = False, default_players: bool = True, watched: bool = False) -> Game:
        """A game in memory. Someone who would be alone gets a bot. In a `watched` one, bots have their own names."""
        teams = {
            name: split_names([members]) for name, members in pairs(self.teams, "--team", _("Red=Ana,Beto")).items()
        }
        seats = {name: as_seat(how) for name, how in pairs(self.seats, "--seat", "Ana=bot:hard").items()}
        players = split_names(self.players)
        if not players and not teams:
            players = self._unlisted_players(seats, default_players)
        taken = [*players, *teams, *(member for team in teams.values() for member in team)]
        numbered = not watched or any(name[-1:].isdigit() for name in (*seats, self.first or "") if name not in taken)
        names, described = self._bot_names(taken, numbered), {}

        def with_bots_named(people: list[str]) -> Iterator[str]:
            for person in people:
                hows = [] if fold(person) in map(fold, seats) else bot_seats(person)
                own = dict(zip(islice(names, len(hows)), hows, strict=True))
                described.update(own)
                yield from own or [person]

        teams = {name: list(with_bots_named(members)) for name, members in teams.items()}
        players = list(with_bots_named(players))
        if default_players and len(players) == 1 and players[0] in described and not (teams or self.bots):
            players.insert(0, _("Player{n}", n=1))
        alone = self.bots is None and len(players) == 1 and not teams and not by_post
        bots = list(islice(names, 1 if alone else self.bots or 0))
        level = self.transport if self._is_bot(self.transport or "") else None
        rules = {"pile": str(LONG_PILE)} if self.long else {}
        return new_game(
            [*players, *bots],
            packs=deck,
            teams=teams,
            first=self.first,
            seed=self.seed,
            shuffle=not self.no_shuffle,
            rules=rules | pairs(self.rules, "--rule", "pile=10"),
            plugins=split_names(self.plugins),
            language=speak(deck.language),
            seats={bot: level or self.default_bot() for bot in bots} | described | seats,
            transport=self.transport,
            by_post=by_post,
        )

    def default_bot(self) -> str:
        return self._registry().default_seat(bot=True)

    def _is_bot(self, how: str) -> bool:
        kind = self._registry().transports().get(kind_name(how))
        return bool(kind and kind.is_default_bot)

    def _registry(self) -> Registry:
        return registry_for(split_names(self.plugins))

    def _unlisted_players(self, seats: dict[str, str], default_players: bool) -> list[str]:
        """Who plays with no `--players`: those that `--seat` names, the added bots aside, or else default ones."""
        bots = [fold(name) for name in islice(self._bot_names((), numbered=True), self.bots or 0)]
        players = [name for name in seats if fold(name) not in bots]
        if not default_players or len(bots) >= MOST_SIDES:
            return players
        if len(players) == 1 and not bots and self._is_bot(seats[players[0]]):
            return [_("Player{n}", n=1), *players]  # A lone bot is there to be played against.
        return players or [_("Player{n}", n=n) for n in range(1, 2 if bots else 3)]

    def _bot_names(self, taken: Sequence[str], numbered: bool) -> Iterator[str]:
        start = os.urandom(1)[0] if self.seed is None else self.seed
        folded, names = set(map(fold, taken)), self._registry().bot_names(numbered=numbered, start=start)
        return (name for name in names if fold(name) not in folded)
