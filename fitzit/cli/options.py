"""Options that many commands share."""

import os

import click

from ..base import i18n

_ = i18n.Messages(__file__)

# `main` has already applied it; a command reads it only to override a pack's or a game's language.
lang_option = click.option("--lang", type=click.Choice(i18n.LANGUAGES), help=_("Language of the messages."))
json_option = click.option("--json", "as_json", is_flag=True, help=_("Print JSON, for scripts."))


def chosen_language() -> str | None:
    """The language that the user asked for outright, with `--lang` or `FITZIT_LANG`."""
    return i18n.current.get() or (i18n.system_language() if os.environ.get("FITZIT_LANG") else None)


def speak(default: str) -> str:
    """From here on use a pack's or a game's language, unless the user asked for another."""
    code = chosen_language() or (default if default in i18n.LANGUAGES else "en")
    i18n.current.set(code)
    return code
