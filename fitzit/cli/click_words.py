"""Spanish for click's own messages."""

from importlib import import_module

import click

from ..base.i18n import Messages

_ = Messages(__file__)


def install() -> None:
    """click reads only compiled system catalogues, so hand its modules this package's instead."""
    for name in ("core", "decorators", "exceptions", "formatting", "parser", "types"):
        vars(import_module(f"click.{name}")).update(
            _=lambda text: _.forms(text, (text,))[0],
            ngettext=lambda one, many, n: _.forms(one, (one, many))[0 if n == 1 else -1],
        )
    click.Context.formatter_class = _Formatter


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        """click has no translation for its placeholders."""
        args = args.replace("[OPTIONS]", _("[OPTIONS]")).replace("[ARGS]", _("[ARGS]")).replace("COMMAND", _("COMMAND"))
        super().write_usage(prog, args, prefix)


def _click_text(*forms: str) -> tuple[str, ...]:
    return forms


_click_plural = _click_text

# Listed for the catalogue: the texts of click's that a user can meet, across the supported versions.
_TEXTS = (
    _click_text("Usage:"),
    _click_text("Options"),
    _click_text("Commands"),
    _click_text("Show this message and exit."),
    _click_text("default: {default}"),
    _click_text("required"),
    _click_text("Error: {message}"),
    _click_text("Try '{command} {option}' for help."),
    _click_text("Missing command."),
    _click_text("Missing argument"),
    _click_text("Missing option"),
    _click_text("No such option {name!r}."),
    _click_text("No such option: {name}"),
    _click_text("No such command {name!r}."),
    _click_text("Invalid value: {message}"),
    _click_text("Invalid value for {param_hint}: {message}"),
    _click_text("Option {name!r} does not take a value."),
    _click_text("Choose from:\n\t{choices}"),
    _click_text("{value!r} is not a valid {number_type}."),
    _click_text("{value} is not in the range {range}."),
    _click_text("file"),
    _click_text("directory"),
    _click_text("path"),
    _click_text("{name} {filename!r} does not exist."),
    _click_text("{name} {filename!r} is a file."),
    _click_text("{name} {filename!r} is a directory."),
    _click_text("{name} {filename!r} is not readable."),
    _click_text("{name} {filename!r} is not writable."),
    _click_plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    _click_plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    _click_plural("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    _click_plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)
