"""`fitzit practice`."""

import click

from ..base.i18n import Messages
from .dialogue import answers, show
from .options import lang_option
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
    show(drill.opening())
    for line in answers():
        show(drill.answer(line))
        if drill.over:
            break
    show(drill.closing())
