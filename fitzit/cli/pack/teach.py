"""`fitzit pack teach`."""

import click

from ...base.i18n import Messages
from ...lore.telling import pick_cards
from ...packs.mixing import deck_of
from ..dialogue import answers, show
from ..options import lang_option, speak
from .shared import say_how_to_play

_ = Messages(__file__)


@click.command(
    "teach",
    help=_(
        "Teach the referee your cards by example. It asks about the objects that it is least sure of, "
        "shows what it then believes, and saves your answers in the pack."
    ),
)
@click.argument("ref", metavar=_("PACK"))
@click.option(
    "--card",
    "asked",
    multiple=True,
    metavar=_("CARD"),
    help=_("Only this card, by its text or id. Repeat it for more."),
)
@click.option(
    "--questions",
    type=click.IntRange(0, 1000),
    default=6,
    metavar="N",
    help=_("Questions for each card. By default, 6."),
)
@lang_option
def command(ref: str, asked: tuple[str, ...], questions: int, lang: str | None) -> None:
    from ...designer.teaching.notebook import Notebook
    from ...designer.teaching.session import teach

    notebook = Notebook(ref)
    pack = notebook.pack
    speak(pack.language)
    cards = [card.id for card in pick_cards(deck_of([pack]), asked)]
    if not asked:
        # Those that need it most come first, so that a second sitting goes on where the first left off.
        cards = [card for card in cards if not pack.entries[card].script]
        cards.sort(key=lambda card: pack.entries[card].examples.count)
    if not cards:
        show([_("Every card has a script. To give one of them exceptions, name it with --card.")])
        return
    teach(notebook, cards, questions, answers(), show)
    left = sum(not entry.card.when for entry in notebook.pack.entries.values())
    show(["", _("Saved in {file}.", file=pack.path) if notebook.changed else _("Nothing was changed.")])
    if left:
        show([_.plural("{n} card is still untaught.", "{n} cards are still untaught.", left)])
    else:
        say_how_to_play(notebook.pack, ref)
