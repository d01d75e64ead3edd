"""Another game for the same table."""

import re

import click

from ...base.errors import SetupError
from ...base.i18n import Messages
from ...base.text import fold
from ...game.game import Game
from ...game.saves import rematch_paths
from ...game.starting import new_game
from ...host.plan import given_to, used_options
from ...host.seating import hosted_people
from ..asking import until_valid
from ..bot_words import bot_seat, bots_in, level_in, levels
from ..dialogue import show
from ..saving import begin_at_first_free
from .players import level_named
from .tally import tally_after

_ = Messages(__file__)

_YES = re.compile(
    r"(?:(?:s|si+|y|yes|yeah|yep|ok|okay|vale|va|venga|dale|bueno|claro|que si|sure|vamos|por favor|please|otra"
    r"|vez|mas|partida|una|la|revancha|rematch|again|play|another|one|more) )+"
)
_NO = re.compile(r"(?:(?:n|no|nope|ahora|hoy|ya|gracias|not|now|today|thanks|thank you|basta|adios|bye) )+")


def offer_rematch(game: Game, seed: int | None) -> Game | None:
    """The next game, saved, if everyone sits at this computer and they want one. `seed` is the one to deal it with."""
    here = any(map(game.registry.at_keyboard, game.seats.values()))
    if not here or game.setup.by_post or hosted_people(game):
        return None
    tally = tally_after(game)
    show([tally.text()] * (tally.games > 1))
    has_bots = any(map(bots_in, game.seats.values()))
    prompt = _("A rematch? (y/n, or a level: «easy bot»)") if has_bots else _("A rematch? (y/n)")
    try:
        seats = until_valid(prompt, lambda answer: _seats_wanted(game, answer))
    except click.exceptions.Exit:
        return None
    if not seats:
        return None
    assert game.path
    given = given_to(game)
    kept = {name: given[name] for name in used_options(game, given)}
    rematch = begin_at_first_free(_deal(game, seats, seed), rematch_paths(game.path), kept)
    tally.keep_for(rematch)
    return rematch


def _seats_wanted(game: Game, answer: str) -> dict[str, str]:
    """Nobody's, for a no. Enter alone is no answer: it has just accepted the last play, and may be pressed twice."""
    said = "".join(f"{one} " for one in re.findall(r"\w+", fold(answer)))
    if _YES.fullmatch(said):
        return dict(game.seats)
    if _NO.fullmatch(said):
        return {}
    bots = [name for name, how in game.seats.items() if bots_in(how)]
    if bots and (bots_in(said.strip()) or level_in(said) in levels()):
        return {**game.seats, **dict.fromkeys(bots, bot_seat(level_named(said.strip())))}
    raise SetupError(_("Write y to play again, or n to finish."))


def _deal(last: Game, seats: dict[str, str], seed: int | None) -> Game:
    """The same sides, cards and rules. The next side starts."""
    deal, sides = last.start.deal, [team.name for team in last.setup.teams]
    return new_game(
        teams={side: [name for name in seats if last.find(name)[1] == side] for side in sides},
        packs=last.deck,
        first=sides[(sides.index(deal.first) + 1) % len(sides)],
        seed=seed,
        shuffle=list(deal.order) != sorted(deal.order),
        rules=last.setup.rules,
        plugins=last.view().plugins,
        language=last.language,
        seats=seats,
    )
