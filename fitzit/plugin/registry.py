"""The plugins of one game, with a typed method for each hook."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any

import click
import pluggy

from ..base import console
from ..base.errors import PluginError, Refusal
from ..base.i18n import Messages
from ..base.suggesting import did_you_mean
from ..base.text import clean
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
from ..rules.laying import could_lay, line_of
from ..rules.setup import Chosen, classic_options
from . import hooks
from .containment import Fault, contained
from .discovery import Plugin, installed, third_party_allowed
from .transport import Screen, Transport, kind_name

_ = Messages(__file__)

_warned: set[str] = set()


def warn_once(message: str) -> None:
    if message not in _warned:
        _warned.add(message)
        console.warn(clean(message))


class Registry:
    """The active plugins: the `chosen` ones, and all that leave the rules alone.

    `extra` adds plugin objects that are not installed, as chosen. A chosen plugin that is missing is
    no error until `require` is called, so that its game can still be looked at.
    """

    def __init__(
        self,
        chosen: Sequence[str | Chosen] = (),
        extra: Mapping[str, object] | None = None,
        warn: Callable[[str], None] = warn_once,
    ) -> None:
        self.warn = warn
        self._manager = _new_manager()
        self._hook = self._manager.hook
        self.plugins = {plugin.name: plugin for plugin in installed()}
        self.plugins |= {name: Plugin(name, code=code) for name, code in (extra or {}).items()}
        wanted = [Chosen(one) if isinstance(one, str) else one for one in (*chosen, *(extra or ()))]
        self._wanted = {one.name: next(first for first in wanted if first.name == one.name) for one in wanted}
        order = [name for name in self._wanted if name in self.plugins]
        order += [name for name, plugin in self.plugins.items() if name not in order and not plugin.must_be_chosen]
        # pluggy asks the last registered first.
        for name in reversed(order):
            self._register(self.plugins[name])
        if len(judges := _plain_hooks(self._hook.fitzit_judge)) > 1:
            from .panel import Panel

            self._manager.register(Panel(judges))

    def _register(self, plugin: Plugin) -> None:
        if plugin.code is not None:
            try:
                with contained(may_print=plugin.built_in):
                    self._manager.register(self._stand_in(plugin) if self._guards(plugin) else plugin.code, plugin.name)
            except Fault as fault:
                plugin = Plugin(plugin.name, plugin.package, plugin.version, fault=str(fault))
                self.plugins[plugin.name] = plugin
        if plugin.fault and plugin.name not in self._wanted:
            self.warn(
                _("The plugin «{name}» is broken, and is left out: {fault}", name=plugin.name, fault=plugin.fault)
            )

    def _guards(self, plugin: Plugin) -> bool:
        """The built-in plugins are tested with the engine, and are quicker unguarded."""
        return not plugin.built_in

    def _stand_in(self, plugin: Plugin) -> object:
        """A spare manager finds the plugin's hooks, and refuses any with a wrong name or argument."""
        from .guard import StandIn  # Most games have no third-party plugin.

        spare = _new_manager()
        spare.register(plugin.code, plugin.name)
        spare.check_pending()
        return StandIn(plugin.name, spare, self.warn)

    def require(self) -> tuple[Chosen, ...]:
        """The chosen plugins, to record in a save. Raises `PluginError` if one cannot be used."""
        for name, wanted in self._wanted.items():
            plugin = self.plugins.get(name)
            if plugin is None and wanted.package:
                raise PluginError(
                    _(
                        "This game uses the plugin «{name}». To go on, install the package {package} ({version}).",
                        name=name, package=wanted.package, version=wanted.version,
                    )
                )  # fmt: skip
            if plugin is None:
                message = _("No plugin «{name}» is installed; «fitzit plugins» lists those that are.", name=name)
                raise PluginError(message + did_you_mean(name, self.plugins))
            if plugin.fault:
                raise PluginError(_("The plugin «{name}» is broken: {fault}", name=name, fault=plugin.fault))
            if plugin.code is None:
                raise PluginError(_("This game needs «{name}», but third-party plugins are turned off.", name=name))
        return tuple(Chosen(name, self.plugins[name].package, self.plugins[name].version) for name in self._wanted)

    def validate(self, view: View, proposal: Proposal) -> list[Refusal | Doubt | Note]:
        answers: list[Refusal | Doubt | Note] = self._hook.fitzit_validate(
            view=view, proposal=proposal, judge=self._judge_for(view)
        )
        return answers

    def voters(self, view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str]:
        return self._hook.fitzit_voters(view=view, play=play, dispute=dispute) or ()

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling:
        ruling = self._hook.fitzit_tally(
            view=view, play=play, dispute=dispute, votes=votes, judge=self._judge_for(view), hear=self._hear_for(view)
        )
        return ruling or Ruling(stays=True)

    def gifts(self, view: View, play: OpenPlay) -> Allowance:
        return self._hook.fitzit_gifts(view=view, play=play) or Allowance()

    def score(self, view: View, play: OpenPlay) -> Sequence[Score]:
        return [score for some in self._hook.fitzit_score(view=view, play=play) for score in some]

    def points(self, view: View, play: Play) -> int:
        """What a play would score for this view's side, if it were laid and stood."""
        scores = self.score(view, OpenPlay(view.side or "", play.object, line_of(view, play)))
        return sum(score.points for score in scores if score.side == view.side)

    def ending(self, view: View, classic: GameEnded | None) -> Ending | None:
        ending: Ending | None = self._hook.fitzit_ending(view=view, classic=classic)
        return ending

    def has_hook(self, name: str) -> bool:
        """Whether an active plugin implements the hook of this name."""
        return bool(getattr(self._hook, name).get_hookimpls())

    def rules_text(self, rules: Mapping[str, RuleValue]) -> list[Mapping[str, str]]:
        """Each plugin's sentences for the rulebook, by section, the classic ones first."""
        return [*reversed(self._hook.fitzit_rules_text(rules=rules))]

    def rule_options_of(self, plugin: str) -> list[RuleOption]:
        return [option for name, option in _supplied(self._hook.fitzit_rule_options) if name == plugin]

    def rule_options(self) -> list[RuleOption]:
        options = classic_options() + [option for some in self._hook.fitzit_rule_options() for option in some]
        return [option for n, option in enumerate(options) if option.name not in [o.name for o in options[:n]]]

    def render(self, view: View, screen: Screen) -> str:
        drawn: str | None = self._hook.fitzit_render(view=view, screen=screen)
        if drawn is None:
            raise PluginError(_("No plugin draws the table as «{name}».", name=screen.format))
        return drawn

    def transports(self) -> dict[str, type[Transport]]:
        return self._transports.copy()

    @cached_property
    def _transports(self) -> dict[str, type[Transport]]:
        return {kind.name: kind for some in reversed(self._hook.fitzit_transports()) for kind in some}

    def at_keyboard(self, how: str) -> bool:
        kind = self._transports.get(kind_name(how))
        return bool(kind and kind.is_keyboard)

    def default_seat(self, *, bot: bool = False) -> str:
        """How a person, or a `bot`, plays when nobody has said. Installing another transport does not change it."""
        for name, kind in self._transports.items():  # The built-in ones come first.
            if kind.is_default_bot if bot else kind.is_keyboard:
                return name
        raise PluginError(_("No plugin supplies that kind of seat; «fitzit plugins» shows which are broken."))

    def bot_names(self, *, numbered: bool = False, start: int = 0) -> Iterator[str]:
        """Names for added bots, without end, going round from `start`. Scripts count on the `numbered` ones."""
        own = () if numbered else self._transports[self.default_seat(bot=True)].names
        yield from (own[(start + n) % len(own)] for n in range(len(own)))
        yield from (f"Bot{n}" for n in count(1))

    def commands(self, *, built_in: bool) -> dict[str, click.Command]:
        """The commands that fitzit's own plugins add or, if not `built_in`, those that the others do."""
        supplied = reversed(_supplied(self._hook.fitzit_commands))
        return {command.name: command for name, command in supplied if self.plugins[name].built_in == built_in}

    def packs(self) -> list[tuple[str, Path]]:
        """The packs that plugins supply, each with its plugin's name."""
        return _supplied(self._hook.fitzit_packs)

    def judge(
        self,
        phrase: str,
        cards: Sequence[Card] = (),
        earlier: Sequence[str] = (),
        language: str = "es",
        lore: Sequence[dict[str, Any]] = (),
    ) -> Judgement:
        answer = self._hook.fitzit_judge(phrase=phrase, cards=cards, earlier=earlier, language=language, lore=lore)
        return answer or Judgement(phrase, cards={card.id: "unknown" for card in cards})

    def hear(self, phrase: str, argument: str, language: str = "es", lore: Sequence[dict[str, Any]] = ()) -> str:
        """The phrase with what an argument adds to it (rule 33)."""
        heard: str | None = argument and self._hook.fitzit_hear(
            phrase=phrase, argument=argument, language=language, lore=lore
        )
        return heard or phrase

    def hint(self, view: View, level: int) -> str:
        hint = self._hook.fitzit_hint(
            view=view, level=level, allows=partial(could_lay, view, self), judge=self._judge_for(view)
        )
        return hint or _("There is no hint to give just now.")

    def _judge_for(self, view: View) -> Judge:
        return partial(self.judge, language=view.pack_language, lore=view.lore)

    def _hear_for(self, view: View) -> Hear:
        return partial(self.hear, language=view.pack_language, lore=view.lore)


def _new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("fitzit")
    manager.add_hookspecs(hooks)
    return manager


def _plain_hooks(hook: pluggy.HookCaller) -> list[pluggy.HookImpl]:
    """The implementations that are not wrappers, in the order of asking."""
    return [impl for impl in reversed(hook.get_hookimpls()) if not (impl.wrapper or impl.hookwrapper)]


def _supplied(hook: pluggy.HookCaller) -> list[tuple[str, Any]]:
    """Each item that plugins supply, after its plugin's name. They are asked one by one, so wrappers have no part."""
    answers: list[tuple[str, Any]] = [(impl.plugin_name, impl.function()) for impl in _plain_hooks(hook)]
    return [(name, item) for name, items in answers for item in items or ()]


def registry_for(chosen: Sequence[str | Chosen]) -> Registry:
    """The registry for these chosen plugins. It holds nothing of any one game, so games that chose alike share it."""
    return _shared(tuple(chosen), third_party_allowed())


@cache
def _shared(chosen: tuple[str | Chosen, ...], third_party: bool) -> Registry:
    return Registry(chosen)
