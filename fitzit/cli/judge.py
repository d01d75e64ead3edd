"""`fitzit judge`."""

import sys
from collections.abc import Iterator

import click

from ..base.i18n import Messages
from ..base.text import clean
from .options import chosen_language, json_option, lang_option, speak
from .output import say, say_json, warn
from .piped import piped_lines

_ = Messages(__file__)


@click.command(
    "judge",
    help=_("Ask the referee about an object or, without one, about each line of standard input."),
    epilog=_('For example: fitzit judge --card wood --after fork "wooden spoon"'),
)
@click.argument("words", nargs=-1, metavar=_("[OBJECT]"))
@click.option("--pack", "packs", multiple=True, metavar=_("PACK"), help=_("The pack to take cards and objects from."))
@click.option("--card", "asked", multiple=True, metavar="ID", help=_("A card's id or text. By default, every card."))
@click.option("--after", multiple=True, metavar=_("OBJECT"), help=_("An object that was named earlier."))
@click.option("--argue", "argument", default="", metavar=_("TEXT"), help=_("Judge it as after this argument."))
@json_option
@lang_option
def command(
    words: tuple[str, ...],
    packs: tuple[str, ...],
    asked: tuple[str, ...],
    after: tuple[str, ...],
    argument: str,
    as_json: bool,
    lang: str | None,
) -> None:
    from msgspec.structs import replace

    from ..lore.telling import pick_cards, tell_judgement
    from ..packs import load_deck
    from ..plugin.registry import Registry
    from ..words.json_view import judgement_json

    deck = load_deck(packs or [f"{chosen_language() or 'es'}-base"])
    speak(deck.language)
    cards, registry = pick_cards(deck, asked), Registry()
    for phrase, *others in [[" ".join(words)]] if words else (line.strip().split("\t") for line in _lines()):
        earlier = list(dict.fromkeys(filter(None, map(clean, [*after, *others]))))
        named = clean(phrase)
        heard = registry.hear(named, clean(argument), deck.language, deck.lore)
        judgement = replace(registry.judge(heard, cards, earlier, deck.language, deck.lore), object=heard)
        if as_json:
            say_json(judgement_json(judgement, named))
        else:
            if argument and heard == named:
                say(_("That argument adds nothing that the referee can use."))
            say("\n".join(tell_judgement(judgement, cards, bool(earlier), bool(asked))))


def _lines() -> Iterator[str]:
    if sys.stdin and sys.stdin.isatty():
        warn(_("Type one object a line. An empty line ends."))
        return iter(lambda: sys.stdin.readline().strip(), "")
    return piped_lines()
