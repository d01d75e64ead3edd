"""What `fitzit plugins` says of each installed plugin."""

from typing import Literal

from msgspec import Struct

from ..base.errors import FitzitError
from ..base.i18n import Messages
from ..model.policy import RuleOption
from ..plugin.discovery import Plugin, installed
from ..plugin.registry import Registry

_ = Messages(__file__)

Standing = Literal["active", "optional", "broken", "off"]


class Listed(Struct):
    """`source` is the package that it came in. An `optional` plugin acts only in a game that chose it."""

    name: str
    source: str
    version: str
    built_in: bool
    state: Standing
    hooks: list[str]
    summary: str
    rules: list[RuleOption]
    error: str | None


def list_plugins() -> list[Listed]:
    return [_examine(plugin) for plugin in sorted(installed(), key=lambda plugin: not plugin.built_in)]


def _examine(plugin: Plugin) -> Listed:
    """Some faults show only when a plugin is registered, so try it as a game would."""
    registry = Registry([plugin.name], warn=lambda message: None)
    fault, rules = registry.plugins[plugin.name].fault, []
    if "fitzit_rule_options" in plugin.hooks:
        try:
            rules = registry.rule_options_of(plugin.name)
        except FitzitError as error:
            fault = str(error)
    state: Standing = (
        "broken" if fault else "off" if plugin.code is None else "optional" if plugin.must_be_chosen else "active"
    )
    return Listed(
        name=plugin.name,
        source=plugin.package,
        version=plugin.version,
        built_in=plugin.built_in,
        state=state,
        hooks=plugin.hooks,
        summary=plugin.summary,
        rules=rules,
        error=fault or None,
    )


def describe(plugins: list[Listed]) -> str:
    titles = {
        "active": _("Always active"),
        "optional": _("Variants: choose one with --plugin NAME"),
        "broken": _("Broken"),
        "off": _("Turned off"),
    }
    width = max(len(plugin.name) for plugin in plugins)
    lines = []
    for state, title in titles.items():
        if some := [plugin for plugin in plugins if plugin.state == state]:
            lines += ["", title]
        for plugin in some:
            hooks = ", ".join(hook.removeprefix("fitzit_") for hook in plugin.hooks)
            lines.append(f"  {plugin.name:<{width}}  {plugin.source} {plugin.version}  {hooks}".rstrip())
            # The classic plugins' docstrings are for programmers, and in English.
            details = [plugin.summary if state == "optional" or not plugin.built_in else "", plugin.error]
            details += [f"--rule {rule.name}={str(rule.default).lower()}  {rule.help}" for rule in plugin.rules]
            lines += [f"      {detail}" for detail in details if detail]
    return "\n".join(lines[1:])
