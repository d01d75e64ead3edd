"""`fitzit practice`."""

import sys
from collections.abc import Iterable, Iterator
from shutil import get_terminal_size
from textwrap import fill

import click

from ..base.i18n import Messages
from ..base.text import clean
from .options import lang_option
from .output import say
from .piped import piped_lines
from .setup_options import asked_deck, kind_option, pack_option

_ = Messages(__file__)


@click.command(
    "practice",
    help=_("A drill with no grid: see a few cards, name an object, and hear what the referee thinks."),
    epilog=_("For a lesson on colours and shapes: fitzit practice --kind colour,shape --cards 2"),
)
@pack_option
@kind_option
@click.option("--cards", type=click.IntRange(1, 10), default=3, metavar="N", help=_("Cards in a round. Default: 3."))
@click.option("--rounds", type=click.IntRange(1), metavar="N", help=_("Stop after this many rounds."))
@click.option("--seed", type=int, metavar="N", help=_("Deal the same cards again, as for a whole class."))
@lang_option
def command(
    packs: tuple[str, ...], kinds: tuple[str, ...], cards: int, rounds: int | None, seed: int | None, lang: str | None
) -> None:
    from ..practice import Drill

    drill = Drill(asked_deck(packs, kinds), cards, seed, rounds)
    _show(drill.opening())
    for line in _typed() if sys.stdin.isatty() else _piped():
        _show(drill.answer(line))
        if drill.over:
            break
    _show(drill.closing())


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        width = max(get_terminal_size().columns - 1, 20) if sys.stdout.isatty() else sys.maxsize
        say(fill(line, width, subsequent_indent="    " if line.startswith(" ") else ""))


def _piped() -> Iterator[str]:
    for line in piped_lines():
        say(f"> {clean(line)}")
        yield line


def _typed() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    ask = PromptSession[str]().prompt if sys.stdout.isatty() else input
    try:
        while True:
            if line := clean(ask("> ")):
                yield line
    except (EOFError, KeyboardInterrupt):
        return
