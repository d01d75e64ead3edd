"""Keeping a third-party hook's failures and nonsense out of the game."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import click
import msgspec

from .discovery import describe_fault
from .errors import FitzitError, Refusal
from .hooks import RULE_HOOKS
from .i18n import Messages
from .policy import Allowance, Doubt, Judgement, Note, RuleOption, Ruling
from .text import clean
from .transport import Transport

_ = Messages(__file__)


class PluginError(FitzitError):
    """A plugin is missing or has failed. The game is as it was."""


def _record(*kinds: type) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if type(answer) not in kinds:
            raise TypeError
        # What cannot be read back would damage the save, and constructors check no field.
        fields = {
            key: clean(value) if isinstance(value, str) else value for key, value in msgspec.to_builtins(answer).items()
        }
        return msgspec.convert(fields, type(answer))

    return checked


def _instance(kind: type) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if not isinstance(answer, kind):
            raise TypeError
        return answer

    return checked


def _each(check: Callable[[Any], object]) -> Callable[[object], object]:
    def checked(answer: object) -> object:
        if not isinstance(answer, list | tuple):
            raise TypeError
        return [check(item) for item in answer]

    return checked


def _validation(answer: object) -> object:
    if isinstance(answer, Refusal):
        return Refusal(clean(answer.code), clean(answer.message))
    return _record(Doubt, Note)(answer)


def _transport(answer: type) -> object:
    if not (issubclass(answer, Transport) and isinstance(answer.name, str)):
        raise TypeError
    return answer


_CHECKS: dict[str, Callable[[object], object]] = {
    "fitzit_validate": _validation,
    "fitzit_voters": _each(_instance(str)),
    "fitzit_tally": _record(Ruling),
    "fitzit_gifts": _record(Allowance),
    "fitzit_rule_options": _each(_record(RuleOption)),
    "fitzit_render": _instance(str),
    "fitzit_transports": _each(_transport),
    "fitzit_packs": _each(Path),
    "fitzit_judge": _record(Judgement),
    "fitzit_hint": _instance(str),
    "fitzit_commands": _each(_instance(click.Command)),
}
_ALL_ANSWER = {"fitzit_validate", "fitzit_rule_options", "fitzit_transports", "fitzit_packs", "fitzit_commands"}


class Guard:
    """Stands in for one hook of one plugin. If that fails, a rule hook stops the move, and any other is passed over."""

    def __init__(self, plugin: str, hook: str, function: Callable[..., Any], warn: Callable[[str], None]) -> None:
        self._plugin, self._hook, self._function, self._warn = plugin, hook, function, warn

    def call(self, *args: object) -> object:
        try:
            answer = self._function(*args)
        except (Exception, SystemExit) as error:
            if not (isinstance(error, Refusal) and self._hook == "fitzit_validate"):
                return self._fail(describe_fault(error))
            answer = error
        return self._checked(answer, _CHECKS[self._hook])

    def wrap(self, *args: object) -> Generator[None, object, object]:
        """The same for a wrapper, which gets the other plugins' answer, or their list of answers, and returns its own."""
        try:
            wrapper = self._function(*args)
            next(wrapper)
        except (Exception, SystemExit) as error:
            self._fail(describe_fault(error))
            return (yield)
        theirs = yield
        try:
            wrapper.send(theirs)
        except StopIteration as end:
            check = _CHECKS[self._hook]
            answer = self._checked(end.value, _each(check) if self._hook in _ALL_ANSWER else check)
            return theirs if answer is None else answer
        except (Exception, SystemExit) as error:
            self._fail(describe_fault(error))
        return theirs

    def _checked(self, answer: object, check: Callable[[object], object]) -> object:
        try:
            return None if answer is None else check(answer)
        except (TypeError, AttributeError, msgspec.ValidationError):
            return self._fail(_("it answered {answer}, which that hook cannot use", answer=repr(answer)[:80]))

    def _fail(self, fault: str) -> object:
        message = _(
            "The plugin «{name}» failed in {hook}: {fault}.", name=self._plugin, hook=self._hook, fault=clean(fault)
        )
        if self._hook in RULE_HOOKS:
            raise PluginError(message + " " + _("Nothing has changed."))
        self._warn(message)
        return None
