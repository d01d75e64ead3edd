"""The hooks. A plugin implements any of them, marked with `@fitzit.hookimpl`, and may leave out arguments.

Plugins are asked in this order: those that the game chose with `--plugin`, as they were named; other
third-party plugins, by name; then the built-in ones. Where one answer is needed, the first that is not
None wins. A plugin with any of the `RULE_HOOKS` changes the rules, and acts only in a game that chose it.

`judge(phrase, cards, earlier)` gives the referee's opinion, which is what all the `fitzit_judge` hooks say together.
`fitzit verify` never asks the referee: where a hook calls `judge` or `hear`, its decision is taken from the journal.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click
import pluggy

from ..base.errors import Refusal
from ..model.cards import Card
from ..model.events import GameEnded
from ..model.moves import Play
from ..model.policy import (
    Allowance,
    Dispute,
    Doubt,
    Ending,
    Hear,
    Judge,
    Judgement,
    Note,
    OpenPlay,
    Proposal,
    RuleOption,
    RuleValue,
    Ruling,
    Score,
)
from ..model.view import View
from .transport import Screen, Transport

hookspec = pluggy.HookspecMarker("fitzit")
hookimpl = pluggy.HookimplMarker("fitzit")

RULE_HOOKS = frozenset(
    {
        "fitzit_validate",
        "fitzit_voters",
        "fitzit_tally",
        "fitzit_gifts",
        "fitzit_score",
        "fitzit_ending",
        "fitzit_rule_options",
    }
)


@hookspec
def fitzit_validate(view: View, proposal: Proposal, judge: Judge) -> Refusal | Doubt | Note | None:
    """Check a play before it is laid. `view` is its player's.

    Every plugin is asked. The first `Refusal` refuses the play; failing that, the first `Doubt` does,
    unless the player insists. Doubts and notes of a play that is laid are shown to everyone.
    """


@hookspec(firstresult=True)
def fitzit_voters(view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str] | None:
    """Name the sides that vote on a challenge, once the argument is in. `view` is a spectator's."""


@hookspec(firstresult=True)
def fitzit_tally(
    view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool], judge: Judge, hear: Hear
) -> Ruling | None:
    """Settle a challenge. `votes` goes by side, True for "it fits", and is empty if nobody voted.

    `hear(phrase, argument)` gives the phrase with what the argument adds to it, as the `fitzit_hear` hooks have it.
    """


@hookspec(firstresult=True)
def fitzit_gifts(view: View, play: OpenPlay) -> Allowance | None:
    """Say what a settled play may give away. The engine cuts the answer to what the side has."""


@hookspec
def fitzit_score(view: View, play: OpenPlay) -> Sequence[Score] | None:
    """Say what a play scores as it settles. Every plugin is asked, and their points add up.

    A game with this hook keeps a score for each side. Bots also ask it about the plays that they are weighing.
    """


@hookspec(firstresult=True)
def fitzit_ending(view: View, classic: GameEnded | None) -> Ending | None:
    """End the game, or return None to leave it to the classic rules. `view` is a spectator's.

    It is asked when a play has settled and been scored, and after every turn. `classic` is how rules 29 and 30
    would end the game now, if they would: an answer then changes who wins.
    """


@hookspec
def fitzit_rule_options() -> Sequence[RuleOption] | None:
    """Declare house rules for `--rule NAME=VALUE`. Their values are in `view.rules`."""


@hookspec
def fitzit_rules_text(rules: Mapping[str, RuleValue]) -> Mapping[str, str] | None:
    """Add sentences to `fitzit rules`, by section: aim, turn, cards, object, challenges, gifts or end."""


@hookspec(firstresult=True)
def fitzit_render(view: View, screen: Screen) -> str | None:
    """Draw a view, or return None if `screen.format` is not one of yours."""


@hookspec
def fitzit_transports() -> Sequence[type[Transport]] | None:
    """Supply kinds of seat for `--seat NAME=HOW`. Of two with one name, the first wins."""


@hookspec
def fitzit_packs() -> Sequence[Path] | None:
    """Supply card packs, as paths of TOML files or pack folders."""


@hookspec(firstresult=True)
def fitzit_judge(
    phrase: str, cards: Sequence[Card], earlier: Sequence[str], language: str, lore: Sequence[dict[str, Any]]
) -> Judgement | None:
    """Give an opinion of an object: against these cards and earlier objects, with the packs' own `lore`.

    The answer may be partial: what it leaves out or calls `unknown` is asked of the next plugin.
    """


@hookspec(firstresult=True)
def fitzit_hear(phrase: str, argument: str, language: str, lore: Sequence[dict[str, Any]]) -> str | None:
    """Name the object that an argument makes of a phrase (rule 33), or return None if it adds nothing."""


@hookspec(firstresult=True)
def fitzit_hint(view: View, level: int, allows: Callable[[Play], bool], judge: Judge) -> str | None:
    """Help the side whose view this is. `level` is 1 for a nudge, and higher when it asks again.

    `allows` says whether a play would be laid under this game's rules, its variants included.
    """


@hookspec
def fitzit_commands() -> Sequence[click.Command] | None:
    """Add commands: `fitzit NAME`. Each is given `--lang`. fitzit's own names cannot be taken, and the first wins."""
