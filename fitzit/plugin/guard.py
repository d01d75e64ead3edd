"""Keeping a third-party plugin's failures and nonsense out of the game, and giving them its name."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache
from inspect import isfunction
from typing import Any

import click

from ..base.errors import FitzitError, Refusal
from ..base.i18n import Messages
from ..model.view import View
from . import hook_checks as checks
from .discovery import Fault, contained
from .hooks import RULE_HOOKS
from .transport import Desk, Seat, Transport

_ = Messages(__file__)


class PluginError(FitzitError):
    """A plugin is missing or has failed. The game is as it was."""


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
    """Stands in for one hook of one plugin. If that fails, a rule hook stops the move, and any other is passed over."""

    def __init__(self, plugin: str, hook: str, function: Callable[..., Any], warn: Callable[[str], None]) -> None:
        self._plugin, self._hook, self._function, self._warn = plugin, hook, function, warn

    def call(self, *args: object) -> object:
        try:
            answer = _checked(self._answer(args), checks.CHECKS[self._hook])
            if answer and (stand_in := _STAND_INS.get(self._hook)):
                with contained():
                    return [stand_in(self._plugin, one) for one in answer]
            return answer
        except Fault as fault:
            self._fail(fault)
            return None

    def _answer(self, args: tuple[object, ...]) -> object:
        with contained():
            try:
                return self._function(*args)
            except Refusal as refusal:
                if self._hook != "fitzit_validate":
                    raise
                return refusal

    def wrap(self, *args: object) -> Generator[None, object, object]:
        """The same for a wrapper, which gets the others' answer, or their list of answers, and returns its own."""
        try:
            with contained():
                next(wrapper := self._function(*args))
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
        message = _failure(self._plugin, self._hook, fault)
        if self._hook in RULE_HOOKS:
            raise PluginError(message + " " + _("Nothing has changed.")) from fault.__cause__
        self._warn(message)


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


@cache
def _guarded_transport(plugin: str, kind: Any) -> type:
    def guarded(method: str) -> Callable[..., object]:
        def call(self: Transport, *args: object, **named: object) -> object:
            with _blaming(plugin, f"{kind.__name__}.{method}"):
                return getattr(kind, method)(self, *args, **named)

        return call

    class Guarded(kind):  # type: ignore[misc]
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
