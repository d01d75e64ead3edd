"""`fitzit daily`."""

from datetime import date
from functools import cache
from typing import Any

import click

from ..base.i18n import Messages
from ..base.text import clean
from ..plugin.registry import registry_for
from ..solo.conversation import Conversation
from ..solo.notebook import Notebook
from .dialogue import answers, show
from .options import json_option, lang_option
from .output import say_json, warn
from .piped import piped_lines

_ = Messages(__file__)


def _served() -> click.Command | None:
    """A built-in plugin's command of the same name, which offers the puzzle somewhere other than this terminal."""
    return registry_for(()).commands(built_in=True).get("daily")


class _WithServedOptions(click.Command):
    # Worked out when it is read, which is after `--no-plugins` has taken effect.
    @property
    def params(self) -> list[click.Parameter]:
        return self._with_options_of(_served())

    @params.setter
    def params(self, own: list[click.Parameter]) -> None:
        self._with_options_of = cache(lambda served: [*own, *(served.params if served else ())])


def _day(context: click.Context, option: click.Parameter, text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        message = _(
            "--date takes year-month-day, such as {today}, and not «{text}».",
            today=date.today(),
            text=clean(text or ""),
        )
        raise click.UsageError(message) from None


@click.command(
    "daily",
    cls=_WithServedOptions,
    help=_("Today's puzzle, the same for everyone: clear nine cards with as few objects as you can."),
)
@click.option(
    "--date", "day", callback=_day, metavar=_("YYYY-MM-DD"), help=_("Another day's puzzle. It leaves the streak alone.")
)
@json_option
@lang_option
def command(day: date | None, as_json: bool, lang: str | None, **elsewhere: Any) -> None:
    today = date.today()
    other_day = None if day == today else day
    if (served := _served()) and any(value not in (None, False) for value in elsewhere.values()):
        click.get_current_context().invoke(served, day=other_day, as_json=as_json, **elsewhere)
        return
    notebook = Notebook(other_day or today, warn, counts=not other_day)
    if as_json:
        _play_in_json(notebook)
        return
    conversation = Conversation(notebook)
    show(conversation.opening())
    for line in () if conversation.over else answers():
        show(conversation.answer(line))
        if conversation.over:
            break
    show(conversation.closing())


def _play_in_json(notebook: Notebook) -> None:
    """The board, and then the board again after each line."""
    conversation = Conversation(notebook)
    say_json(notebook.daily.board())
    for line in () if conversation.over else piped_lines():
        conversation.answer(line)
        refusal = conversation.refusal
        refused = {"refused": {"code": refusal.code, "message": refusal.message}} if refusal else {}
        say_json(notebook.daily.board() | refused)
        if conversation.over:
            break
