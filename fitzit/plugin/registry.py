"""The plugins of one game, behind one typed face."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import click
import pluggy

from ..base import console
from ..base.errors import Refusal
from ..base.i18n import Messages
from ..base.suggesting import did_you_mean
from ..base.text import clean
from ..model.cards import Card
from ..model.moves import Play
from ..model.policy import Allowance, Dispute, Doubt, Judgement, Note, OpenPlay, Proposal, RuleOption, Ruling
from ..model.view import View
from ..rules.laying import earlier_objects, line_of
from ..rules.setup import Chosen, classic_options
from . import hooks
from .discovery import Fault, Plugin, contained, installed, third_party_allowed
from .guard import Guard, PluginError
from .transport import Screen, Transport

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
        self._warn = warn
        self._manager = pluggy.PluginManager("fitzit")
        self._manager.add_hookspecs(hooks)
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

    def _register(self, plugin: Plugin) -> None:
        if plugin.code is not None:
            try:
                with contained():
                    self._manager.register(plugin.code, plugin.name)
                    self._manager.check_pending()
            except Fault as fault:
                if self._manager.has_plugin(plugin.name):
                    self._manager.unregister(name=plugin.name)
                plugin = Plugin(plugin.name, plugin.package, plugin.version, fault=str(fault))
                self.plugins[plugin.name] = plugin
        if plugin.fault and plugin.name not in self._wanted:
            self._warn(
                _("The plugin «{name}» is broken, and is left out: {fault}", name=plugin.name, fault=plugin.fault)
            )
        if plugin.code is not None and not plugin.built_in:
            for caller in self._manager.get_hookcallers(plugin.code) or ():
                for impl in caller.get_hookimpls():
                    if impl.plugin is plugin.code and caller.has_spec():
                        guard = Guard(plugin.name, caller.name, impl.function, self._warn)
                        impl.function = guard.wrap if impl.wrapper or impl.hookwrapper else guard.call  # type: ignore[misc]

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
        answers: list[Refusal | Doubt | Note] = self._hook.fitzit_validate(view=view, proposal=proposal)
        return answers

    def voters(self, view: View, play: OpenPlay, dispute: Dispute) -> Sequence[str]:
        return self._hook.fitzit_voters(view=view, play=play, dispute=dispute) or ()

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling:
        return self._hook.fitzit_tally(view=view, play=play, dispute=dispute, votes=votes) or Ruling(stays=True)

    def gifts(self, view: View, play: OpenPlay) -> Allowance:
        return self._hook.fitzit_gifts(view=view, play=play) or Allowance()

    def rule_options(self) -> list[RuleOption]:
        options = classic_options() + [option for some in self._hook.fitzit_rule_options() for option in some]
        return [option for n, option in enumerate(options) if option.name not in [o.name for o in options[:n]]]

    def render(self, view: View, screen: Screen) -> str:
        drawn: str | None = self._hook.fitzit_render(view=view, screen=screen)
        if drawn is None:
            raise PluginError(_("No plugin draws the table as «{name}».", name=screen.format))
        return drawn

    def transports(self) -> dict[str, type[Transport]]:
        return {kind.name: kind for some in reversed(self._hook.fitzit_transports()) for kind in some}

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
        return answer or Judgement(phrase, False, "unknown", cards={card.id: "unknown" for card in cards})

    def hint(self, view: View, level: int) -> str:
        hint = self._hook.fitzit_hint(view=view, level=level, allows=partial(self._allows, view))
        return hint or _("There is no hint to give just now.")

    def _allows(self, view: View, play: Play) -> bool:
        """Whether this view's side could lay the play on its turn, with nobody objecting."""
        try:
            proposal = Proposal(view.side or "", play.object, line_of(view, play), earlier_objects(view))
        except Refusal:
            return False
        return all(isinstance(answer, Note) for answer in self.validate(view, proposal))


def _supplied(hook: pluggy.HookCaller) -> list[tuple[str, Any]]:
    """Each item that plugins supply, after its plugin's name. They are asked one by one, so wrappers have no part."""
    impls = [impl for impl in reversed(hook.get_hookimpls()) if not (impl.wrapper or impl.hookwrapper)]
    answers: list[tuple[str, Any]] = [(impl.plugin_name, impl.function()) for impl in impls]
    return [(name, item) for name, items in answers for item in items or ()]


def registry_for(chosen: Sequence[str | Chosen]) -> Registry:
    """A registry holds nothing of any one game, so games that chose alike share one."""
    return _shared(tuple(chosen), third_party_allowed())


@cache
def _shared(chosen: tuple[str | Chosen, ...], third_party: bool) -> Registry:
    return Registry(chosen)
