"""Telling a designer how a pack can be played: alone, or mixed with the base."""

from pathlib import Path

from ..base.i18n import Messages
from ..base.quoting import quoted
from ..packs import Pack

_ = Messages(__file__)

# Every pile, and the card that starts the grid.
SMALLEST_GAME = 2 * 5 + 1
TWO_PLAYERS = 2 * 15 + 1
FOUR_PLAYERS = 4 * 15 + 1


def size_advice(pack: Pack, ref: str | Path) -> list[str]:
    """How to play a pack that cannot deal a game for four. `ref` is what the user would type for it."""
    count = len(pack.cards)
    if count >= FOUR_PLAYERS:
        return []
    if count < SMALLEST_GAME:
        reach = _("It is too small to play alone: the shortest game needs {needed} cards.", needed=SMALLEST_GAME)
    elif count < TWO_PLAYERS:
        reach = _(
            "Alone, it is enough only for a short game (--rule pile=5): two players need {needed} cards.",
            needed=TWO_PLAYERS,
        )
    else:
        reach = _("Alone, it is enough for two players; four need {needed} cards.", needed=FOUR_PLAYERS)
    if pack.language not in ("es", "en"):
        return [reach]  # No base pack is in its language.
    mixed = f"fitzit run --pack {quoted(ref)} --pack {base_pack(pack.language)}"
    return [reach, _("Mix it with the base pack: {command}", command=mixed)]


def base_pack(language: str) -> str:
    return "en-base" if language.lower().startswith("en") else "es-base"
