"""Finding the installed plugins, without letting a broken one take anything down."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from importlib.metadata import entry_points

from msgspec import Struct

from ..base.text import clean
from .hooks import RULE_HOOKS

# The classic game, in the order in which it is asked. These alone change rules without being chosen.
CLASSIC = ("classic-validation", "referee", "majority-voting", "classic-gifts")


class Fault(Exception):
    """What a plugin's code raised, whatever that was, in words. The original is its `__cause__`."""


@contextmanager
def contained(*, may_print: bool = False) -> Iterator[None]:
    """Run a plugin's code. Anything that it raises but Ctrl-C becomes a `Fault`.

    What it prints goes to standard error, since standard output may be JSON or a screen.
    """
    try:
        with redirect_stdout(sys.stdout if may_print else sys.stderr):
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise Fault(describe_fault(error)) from error


def describe_fault(error: BaseException) -> str:
    with suppress(Exception):  # Its `__str__` is the plugin's too.
        return clean(f"{type(error).__name__}: {error}"[:300])
    return type(error).__name__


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
        """The hooks that it implements, under whatever names."""
        with suppress(Fault), contained():
            marks = {name: getattr(getattr(self.code, name, None), "fitzit_impl", None) for name in dir(self.code)}
            return sorted({mark.get("specname") or name for name, mark in marks.items() if isinstance(mark, dict)})
        return []

    @property
    def summary(self) -> str:
        """What the plugin's own `summary()` says of it in the current language, or else its docstring."""
        with suppress(Fault), contained():
            said = getattr(self.code, "summary", None)
            return clean(said() if said else (self.code.__doc__ or "").strip().partition("\n")[0] if self.code else "")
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
            with contained():
                code = point.load() if third_party or package == "fitzit" else None
            plugins[name] = Plugin(name, package, version, code)
        except Fault as fault:
            plugins[name] = Plugin(name, package, version, fault=str(fault))
    return tuple(sorted(plugins.values(), key=_rank))


def _rank(plugin: Plugin) -> tuple[bool, int, str]:
    return plugin.built_in, CLASSIC.index(plugin.name) if plugin.name in CLASSIC else -1, plugin.name
