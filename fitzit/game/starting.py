"""Starting a game."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..base.errors import SetupError
from ..base.i18n import LANGUAGES, Messages, speaking
from ..base.text import clean, fold
from ..model.cards import Deck
from ..model.looks import Looks
from ..model.policy import RuleValue
from ..plugin.registry import Registry, registry_for
from ..rules.deal import deal
from ..rules.setup import Setup, Team, form_teams, house_rules, words_each
from .game import Game
from .journal import Journal

_ = Messages(__file__)


def new_game(
    players: Sequence[str] = (),
    *,
    packs: Sequence[str | Path] | Deck = ("es-base",),
    teams: Mapping[str, Sequence[str]] | None = None,
    first: str | None = None,
    seed: int | None = None,
    shuffle: bool = True,
    rules: Mapping[str, RuleValue] | None = None,
    plugins: Sequence[str] | Mapping[str, object] = (),
    language: str | None = None,
    seats: Mapping[str, str] | None = None,
    transport: str | None = None,
    by_post: bool = False,
    save: Path | str | None = None,
) -> Game:
    """Deal a game. It lives in memory unless `save` names a new file.

    `plugins` are installed plugins' names, or names with plugin objects of one's own. `seats` gives
    a person's or a team's transport, and `transport` everyone else's: by default, this computer's keyboard.
    """
    if isinstance(packs, Deck):
        deck = packs
    else:
        from ..packs import load_deck

        deck = load_deck([packs] if isinstance(packs, str) else packs)
    language = language or deck.language
    language = language if language in LANGUAGES else "en"
    with speaking(language):
        registry = Registry(extra=plugins) if isinstance(plugins, Mapping) else registry_for(plugins)
        chosen = registry.require()
        sides = form_teams(players, teams or {})
        transport = transport or registry.default_seat()
        hows = {member: transport for team in sides for member in team.members}
        for name, how in (seats or {}).items():
            hows |= dict.fromkeys(_named(sides, name)[1], clean(how))
        house = house_rules(registry.rule_options(), rules or {})
        scored, own_ending = registry.has_hook("fitzit_score"), registry.has_hook("fitzit_ending")
        setup = Setup(sides, hows, house, language, chosen, by_post, scored, own_ending, words_each(house))
        game = Game(deal(setup, deck, seed, shuffle, first and _named(sides, first)[0]), registry=registry)
        return saved(game, Path(save)) if save else game


def saved(game: Game, path: Path) -> Game:
    """Write a game that has just been dealt to a new file, and return the game that lives there."""
    start, journal = game.start, Journal(path)
    journal.create(start)
    if isinstance(start.deck.looks, Looks):
        from ..packs.whereabouts import note_whereabouts

        note_whereabouts(start.deck.looks)
    return Game(start, journal, game.registry)


def _named(teams: Sequence[Team], name: str) -> tuple[str, tuple[str, ...]]:
    """The side that a name belongs to, and the people that it stands for."""
    for team in teams:
        if people := tuple(member for member in team.members if fold(member) == fold(name)):
            return team.name, people
        if fold(team.name) == fold(name):
            return team.name, team.members
    everyone = ", ".join(member for team in teams for member in team.members)
    raise SetupError(_("Nobody here is called «{name}». Playing: {all}.", name=clean(name), all=everyone))
