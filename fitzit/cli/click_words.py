"""Spanish for click's own messages."""

from importlib import import_module

from ..i18n import Messages

_ = Messages(__file__)


def install() -> None:
    """click reads only compiled system catalogues, so hand its modules this package's instead."""
    for name in ("core", "decorators", "exceptions", "formatting", "parser", "types"):
        vars(import_module(f"click.{name}")).update(
            _=lambda text: _.forms(text, (text,))[0],
            ngettext=lambda one, many, n: _.forms(one, (one, many))[0 if n == 1 else -1],
        )


def _listed(*forms: str) -> tuple[str, ...]:
    return forms


_listed_plural = _listed

# Listed for the catalogue: the texts of click's that a user can meet, across the supported versions.
_TEXTS = (
    _listed("Usage:"),
    _listed("Options"),
    _listed("Commands"),
    _listed("Show this message and exit."),
    _listed("default: {default}"),
    _listed("required"),
    _listed("Error: {message}"),
    _listed("Try '{command} {option}' for help."),
    _listed("Missing command."),
    _listed("Missing argument"),
    _listed("Missing option"),
    _listed("No such option {name!r}."),
    _listed("No such option: {name}"),
    _listed("No such command {name!r}."),
    _listed("Invalid value: {message}"),
    _listed("Invalid value for {param_hint}: {message}"),
    _listed("Option {name!r} does not take a value."),
    _listed("Choose from:\n\t{choices}"),
    _listed("{value!r} is not a valid {number_type}."),
    _listed("{value} is not in the range {range}."),
    _listed("file"),
    _listed("directory"),
    _listed("path"),
    _listed("{name} {filename!r} does not exist."),
    _listed("{name} {filename!r} is a file."),
    _listed("{name} {filename!r} is a directory."),
    _listed("{name} {filename!r} is not readable."),
    _listed("{name} {filename!r} is not writable."),
    _listed_plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    _listed_plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    _listed_plural("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    _listed_plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)
