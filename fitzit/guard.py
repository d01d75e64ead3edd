"""Keeping a third-party hook's failures and nonsense out of the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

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
}


def guarded(
    plugin: str, hook: str, function: Callable[..., object], warn: Callable[[str], None]
) -> Callable[..., object]:
    """Wrap a hook. If it fails, a rule hook stops the move, and any other is passed over with a warning."""

    def fail(fault: str) -> object:
        message = _("The plugin «{name}» failed in {hook}: {fault}.", name=plugin, hook=hook, fault=clean(fault))
        if hook in RULE_HOOKS:
            raise PluginError(message + " " + _("Nothing has changed."))
        warn(message)
        return None

    def call(*args: object) -> object:
        try:
            answer = function(*args)
        except (Exception, SystemExit) as error:
            if not (isinstance(error, Refusal) and hook == "fitzit_validate"):
                return fail(describe_fault(error))
            answer = error
        try:
            return None if answer is None else _CHECKS[hook](answer)
        except (TypeError, AttributeError, msgspec.ValidationError):
            return fail(_("it answered {answer}, which that hook cannot use", answer=repr(answer)[:80]))

    return call
