"""`fitzit pack traits`."""

import click

from ...base.i18n import Messages, language
from ...lore import load_lore
from ...lore.telling import describe_words, tell_words
from ...packs import load_deck
from ..options import json_option, lang_option, speak
from ..output import say, say_json

_ = Messages(__file__)


@click.command("traits", help=_("List the words that scripts can use, with examples. Name a pack to see its own too."))
@click.argument("named", nargs=-1, metavar=_("[PACK]"))
@click.option("--pack", "packs", multiple=True, hidden=True)
@click.option("--search", default="", metavar=_("WORD"), help=_("List only those that have this word in them."))
@json_option
@lang_option
def command(named: tuple[str, ...], packs: tuple[str, ...], search: str, as_json: bool, lang: str | None) -> None:
    deck = load_deck([*named, *packs]) if named or packs else None
    if deck:
        speak(deck.language)
    words = describe_words(load_lore(deck.lore if deck else ()), language(), search)
    if as_json:
        say_json(words)
    else:
        say("\n".join(tell_words(words)))
