"""Checking all that a third-party plugin answers, and naming the plugin when it fails."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache, wraps
from inspect import isfunction
from typing import Any

import click
import pluggy

from ..base.errors import FitzitError, PluginError, Refusal
from ..base.i18n import Messages
from ..model.view import View
from . import hook_checks as checks
from .containment import Fault, PassedOver, contained
from .hooks import RULE_HOOKS, hookimpl
from .transport import Desk, Seat, Transport

_ = Messages(__file__)


def _failure(plugin: str, place: str, fault: Fault) -> str:
    return _("The plugin «{name}» failed in {hook}: {fault}.", name=plugin, hook=place, fault=str(fault))


def _checked(answer: object, check: Callable[[object], object]) -> Any:
    try:
        return None if answer is None else check(answer)
    except Exception:
        with contained():
            shown = ascii(answer)[:80]
        raise Fault(_("it answered {answer}, which that hook cannot use", answer=shown)) from None


class Guard:
    """Calls one hook of one plugin. If that fails, a rule hook stops the move, and any other is passed over."""

    def __init__(self, plugin: str, hook: str, function: Callable[..., Any], warn: Callable[[str], None]) -> None:
        self._plugin, self._hook, self._function, self._warn = plugin, hook, function, warn

    def call(self, *args: object, **named: object) -> object:
        try:
            answer = _checked(self._answer(args, named), checks.CHECKS[self._hook])
            if answer and (stand_in := _STAND_INS.get(self._hook)):
                with contained():
                    return [stand_in(self._plugin, one) for one in answer]
            return answer
        except Fault as fault:
            self._fail(fault)
            return None

    def _answer(self, args: tuple[object, ...], named: dict[str, object]) -> object:
        with contained():
            try:
                return self._function(*args, **named)
            except Refusal as refusal:
                if self._hook != "fitzit_validate":
                    raise
                return refusal

    def wrap(self, *args: object, **named: object) -> Generator[None, object, object]:
        """The same for a wrapper, which gets the others' answer, or their list of answers, and returns its own."""
        try:
            with contained():
                next(wrapper := self._function(*args, **named))
        except Fault as fault:
            self._fail(fault)
            return (yield)
        theirs, check = (yield), checks.CHECKS[self._hook]
        try:
            answer = _checked(
                _last_word(wrapper, theirs), checks.each(check) if self._hook in checks.ALL_ANSWER else check
            )
        except Fault as fault:
            self._fail(fault)
            return theirs
        return theirs if answer is None else answer

    def _fail(self, fault: Fault) -> None:
        if isinstance(fault.__cause__, PassedOver):
            return
        message = _failure(self._plugin, self._hook, fault)
        if self._hook in RULE_HOOKS:
            raise PluginError(message + " " + _("Nothing has changed.")) from fault.__cause__
        self._warn(message)


class StandIn:
    """What pluggy is given in place of a plugin: the same hooks, each behind a `Guard`.

    `manager` is a spare one, in which the plugin's own code has been registered.
    """

    def __init__(self, plugin: str, manager: pluggy.PluginManager, warn: Callable[[str], None]) -> None:
        callers = [caller for caller in manager.get_hookcallers(manager.get_plugin(plugin)) or () if caller.has_spec()]
        hooks = [(caller.name, impl) for caller in dict.fromkeys(callers) for impl in caller.get_hookimpls()]
        for number, (hook, impl) in enumerate(hooks):
            setattr(self, f"fitzit_{number:03}", _guarded_hook(Guard(plugin, hook, impl.function, warn), hook, impl))


def _guarded_hook(guard: Guard, hook: str, impl: pluggy.HookImpl) -> object:
    def call(*args: object, **named: object) -> object:
        return guard.call(*args, **named)

    def wrap(*args: object, **named: object) -> Generator[None, object, object]:
        return (yield from guard.wrap(*args, **named))

    mark = hookimpl(
        specname=hook, wrapper=impl.wrapper, hookwrapper=impl.hookwrapper, tryfirst=impl.tryfirst, trylast=impl.trylast
    )
    # `wraps` lets pluggy read which arguments the plugin's own function takes.
    return mark(wraps(impl.function, updated=())(wrap if impl.wrapper or impl.hookwrapper else call))


def _last_word(wrapper: Generator[None, object, object], theirs: object) -> object:
    with contained():
        try:
            wrapper.send(theirs)
        except StopIteration as end:
            return end.value
    return None


# What a transport or a command raises on purpose, and the user can read as it is.
_MEANT = (FitzitError, OSError, click.ClickException, click.Abort, click.exceptions.Exit)


@contextmanager
def _blaming(plugin: str, place: str, meant: tuple[type[BaseException], ...] = _MEANT) -> Iterator[None]:
    try:
        with contained(may_print=True):
            yield
    except Fault as fault:
        error = fault.__cause__
        if isinstance(error, meant):
            raise error from None
        raise PluginError(_failure(plugin, place, error if isinstance(error, Fault) else fault)) from error


class GuardedTransport:
    """Marks the subclass that guards a third-party transport, which overrides all its methods."""


@cache
def _guarded_transport(plugin: str, kind: Any) -> type:
    def guarded(method: str) -> Callable[..., object]:
        def call(self: Transport, *args: object, **named: object) -> object:
            with _blaming(plugin, f"{kind.__name__}.{method}"):
                return getattr(kind, method)(self, *args, **named)

        return call

    def guarded_on_class(method: str, check: Callable[[object], object], default: object) -> object:
        def call(*args: object) -> object:
            with _blaming(plugin, f"{kind.__name__}.{method}"):
                return _checked(getattr(kind, method)(*args), check) or default

        return staticmethod(call)

    class Guarded(kind, GuardedTransport):  # type: ignore[misc]
        host_options = guarded_on_class("host_options", checks.host_options, ())
        host_advice = guarded_on_class("host_advice", checks.text, "")
        level_of = guarded_on_class("level_of", checks.text, kind.name)

        def __init__(self, seats: Sequence[Seat], desk: Desk) -> None:
            with _blaming(plugin, kind.__name__):
                Transport.__init__(self, seats, desk)  # In case its own forgets to.
                super().__init__(seats, desk)

        def choose(self, seat: Seat, view: View) -> object:
            with _blaming(plugin, f"{kind.__name__}.choose"):
                return _checked(super().choose(seat, view), checks.bots_move)

        def receive(self) -> Iterator[object]:
            with _blaming(plugin, f"{kind.__name__}.receive", (*_MEANT, GeneratorExit)):
                yield from filter(None, (_checked(letter, checks.letter) for letter in super().receive()))

    for method, default in vars(Transport).items():
        if isfunction(default) and method not in vars(Guarded):
            setattr(Guarded, method, guarded(method))
    return Guarded


def _guarded_command(plugin: str, command: click.Command) -> click.Command:
    def invoke(context: click.Context) -> object:
        with _blaming(plugin, f"«fitzit {command.name}»", (*_MEANT, SystemExit)):
            return command.invoke(context)

    guarded = copy(command)
    vars(guarded)["invoke"] = invoke
    return guarded


# These hooks answer with code that runs later.
_STAND_INS: dict[str, Callable[[str, Any], object]] = {
    "fitzit_transports": _guarded_transport,
    "fitzit_commands": _guarded_command,
}
