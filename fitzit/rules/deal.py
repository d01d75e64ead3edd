"""The shuffle, and all else that a game begins from."""

import random
import secrets

from msgspec import Struct

from ..base.errors import FitzitError
from ..base.i18n import LANGUAGES, Messages
from ..model.cards import Deck
from .setup import MOST_SIDES, Setup

_ = Messages(__file__)

# Every format has these house rules. A later one may be missing from a save, and is then off.
_ALWAYS_SAVED = ("pile", "bridging", "stack_gifts")


class Deal(Struct, frozen=True):
    """`order` is the box, as places in the deck. The salt keeps a guessable seed out of the commitment's reach."""

    seed: str
    salt: str
    order: tuple[int, ...]
    first: str


class Start(Struct, frozen=True):
    """All that a game begins from: the first record of its journal."""

    setup: Setup
    deck: Deck
    deal: Deal

    def check(self) -> None:
        """Raise ValueError unless a game could have begun like this. A save may come from anyone."""
        teams, rules = self.setup.teams, self.setup.rules
        if not (
            2 <= len({team.name for team in teams}) == len(teams) <= MOST_SIDES
            and {member for team in teams for member in team.members} == set(self.setup.seats)
            and set(_ALWAYS_SAVED) <= set(rules)
            and sorted(self.deal.order) == list(range(len(self.deck.cards)))
            and all(name for team in teams for name in (team.name, *team.members))
            and self.setup.language in LANGUAGES
            and int(rules["pile"]) >= 5
        ):
            raise ValueError


def deal(setup: Setup, deck: Deck, seed: int | None, shuffle: bool, first: str | None) -> Start:
    """Rules 1 and 5."""
    _check_size(setup, deck)
    seed = secrets.randbits(128) if seed is None else seed
    chance = random.Random(seed)
    order = list(range(len(deck.cards)))
    if shuffle:
        chance.shuffle(order)
    first = first or chance.choice(setup.teams).name
    return Start(setup, deck, Deal(str(seed), secrets.token_hex(16), tuple(order), first))


def _check_size(setup: Setup, deck: Deck) -> None:
    sides, pile, have = len(setup.teams), int(setup.rules["pile"]), len(deck.cards)
    if have > sides * pile:
        return
    advice = [
        _(
            "{packs} has {have} cards, too few for this table: {sides} piles of {pile} and a first card take {need}.",
            packs=" + ".join(deck.packs), have=have, sides=sides, pile=pile, need=sides * pile + 1,
        )
    ]  # fmt: skip
    if (base := "en-base" if deck.language == "en" else "es-base") not in deck.packs:
        advice.append(_("Mix it with the base pack: add --pack {base}", base=base))
    if (have - 1) // sides >= 5:
        advice.append(_("Smaller piles would do: add --rule pile={pile}", pile=(have - 1) // sides))
    raise FitzitError("\n".join(advice))
