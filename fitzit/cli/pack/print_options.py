"""The options that cards and worksheets have in common."""

import click

from ...base.i18n import Messages
from ...packs import Pack
from ..options import chosen_language
from .shared import PATH

_ = Messages(__file__)

PAPERS = {"a4": "a4", "letter": "letter", "carta": "letter"}

paper_option = click.option(
    "--paper", type=click.Choice([*PAPERS], case_sensitive=False), default="a4", help=_("By default, A4.")
)
ink_option = click.option("--ink-saving", is_flag=True, help=_("Black on white, with no colours."))
kind_option = click.option(
    "--kind", "kinds", multiple=True, metavar=_("KIND"), help=_("Print only cards of these kinds.")
)
own_option = click.option("--own", is_flag=True, help=_("Leave out the cards of the pack that it extends."))
font_option = click.option("--font", type=PATH, metavar=_("FILE"), help=_("A .ttf font for the cards."))


def page_language(packs: list[Pack]) -> str:
    """That of the printed rules and instructions: the one asked for, or else the cards'."""
    return chosen_language() or ("es" if packs[0].language == "es" else "en")
