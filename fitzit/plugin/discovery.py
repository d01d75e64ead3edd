"""Finding the installed plugins, without letting a broken one take anything down."""

import os
from contextlib import suppress
from functools import cache
from importlib.metadata import Distribution, entry_points

from msgspec import Struct

from ..base.text import clean
from .containment import Fault, contained
from .hooks import RULE_HOOKS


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
    def classic(self) -> bool:
        """Whether it is part of the classic game, as a built-in plugin says with `classic = True`."""
        return self.built_in and getattr(self.code, "classic", False)

    @property
    def hooks(self) -> list[str]:
        """The hooks that it implements, under whatever names."""
        with suppress(Fault), contained(may_print=self.built_in):
            marks = {name: getattr(getattr(self.code, name, None), "fitzit_impl", None) for name in dir(self.code)}
            return sorted({mark.get("specname") or name for name, mark in marks.items() if isinstance(mark, dict)})
        return []

    @property
    def summary(self) -> str:
        """What the plugin's own `summary()` says of it in the current language, or else its docstring."""
        with suppress(Fault), contained(may_print=self.built_in):
            said = getattr(self.code, "summary", None)
            return clean(said() if said else (self.code.__doc__ or "").strip().partition("\n")[0] if self.code else "")
        return ""

    @property
    def must_be_chosen(self) -> bool:
        """Only the classic plugins change the rules of a game that did not choose them."""
        return not self.classic and not RULE_HOOKS.isdisjoint(self.hooks)


def third_party_allowed() -> bool:
    return os.environ.get("FITZIT_NO_PLUGINS", "") in ("", "0")


def installed() -> tuple[Plugin, ...]:
    """Every plugin in the entry-point group `fitzit`, in the order of asking."""
    return _load(third_party_allowed())


@cache
def _load(third_party: bool) -> tuple[Plugin, ...]:
    plugins: dict[str, Plugin] = {}
    package_of = cache(_package)  # Reading a package's metadata is slow, and fitzit's has many plugins.
    found = [(point, package_of(point.dist)) for point in entry_points(group="fitzit")]
    for point, (package, version) in sorted(found, key=lambda pair: pair[1][0] != "fitzit"):
        # A name that is taken stays with its first owner, so that nobody can stand in for a built-in plugin.
        name = f"{package}:{point.name}" if point.name in plugins else point.name
        try:
            with contained(may_print=package == "fitzit"):
                code = point.load() if third_party or package == "fitzit" else None
            plugins[name] = Plugin(name, package, version, code)
        except Fault as fault:
            plugins[name] = Plugin(name, package, version, fault=str(fault))
    return tuple(sorted(plugins.values(), key=_rank))


def _package(distribution: Distribution | None) -> tuple[str, str]:
    about = distribution.metadata if distribution else None
    return (about["Name"], about["Version"]) if about else ("", "")


def _rank(plugin: Plugin) -> tuple[bool, bool, str]:
    return plugin.built_in, plugin.classic, plugin.name
