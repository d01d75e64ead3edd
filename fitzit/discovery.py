"""Finding the installed plugins, without letting a broken one take anything down."""

import os
from functools import cache
from importlib.metadata import entry_points

from msgspec import Struct

from .hooks import RULE_HOOKS
from .text import clean

# The classic game, in the order in which it is asked. These alone change rules without being chosen.
CLASSIC = ("classic-validation", "referee", "majority-voting", "classic-gifts")


class Plugin(Struct, frozen=True):
    """An installed plugin. `code` is None if it is turned off or, as `fault` then says, broken."""

    name: str
    package: str = ""
    version: str = ""
    code: object = None
    fault: str = ""

    @property
    def built_in(self) -> bool:
        return self.package == "fitzit"

    @property
    def hooks(self) -> list[str]:
        names = [name for name in dir(self.code) if name.startswith("fitzit_")]
        return [name for name in names if hasattr(getattr(self.code, name), "fitzit_impl")]

    @property
    def summary(self) -> str:
        """What the plugin's own `summary()` says of it in the current language, or else its docstring."""
        try:
            said = getattr(self.code, "summary", None)
            return clean(said() if said else (self.code.__doc__ or "").strip().partition("\n")[0] if self.code else "")
        except Exception:
            return ""

    @property
    def must_be_chosen(self) -> bool:
        return not (self.built_in and self.name in CLASSIC) and not RULE_HOOKS.isdisjoint(self.hooks)


def third_party_allowed() -> bool:
    return os.environ.get("FITZIT_NO_PLUGINS", "") in ("", "0")


def installed() -> tuple[Plugin, ...]:
    """Every plugin in the entry-point group `fitzit`, in the order of asking."""
    return _load(third_party_allowed())


@cache
def _load(third_party: bool) -> tuple[Plugin, ...]:
    plugins: dict[str, Plugin] = {}
    points = [(point, point.dist.metadata if point.dist else None) for point in entry_points(group="fitzit")]
    found = [(point, (about["Name"], about["Version"]) if about else ("", "")) for point, about in points]
    for point, (package, version) in sorted(found, key=lambda pair: pair[1][0] != "fitzit"):
        # A name that is taken stays with its first owner, so that nobody can stand in for a built-in plugin.
        name = f"{package}:{point.name}" if point.name in plugins else point.name
        try:
            plugins[name] = Plugin(name, package, version, point.load() if third_party or package == "fitzit" else None)
        except (Exception, SystemExit) as error:
            plugins[name] = Plugin(name, package, version, fault=describe_fault(error))
    return tuple(sorted(plugins.values(), key=_rank))


def _rank(plugin: Plugin) -> tuple[bool, int, str]:
    return plugin.built_in, CLASSIC.index(plugin.name) if plugin.name in CLASSIC else -1, plugin.name


def describe_fault(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]
