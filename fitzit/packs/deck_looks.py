"""The looks of a game's cards, as a save keeps them."""

from collections.abc import Mapping, Sequence
from functools import cache

from ..model.cards import Card
from ..model.looks import Look, Looks
from .colours import colours_for
from .kinds import kind_key
from .pack import Entry, Pack
from .picture_files import Picture
from .whereabouts import fingerprint_of


def looks_of(packs: Sequence[Pack], cards: Sequence[Card], entries: Mapping[str, Entry]) -> Looks:
    """Where packs differ, the first decides. All cards share one back, since several would tell them apart."""

    @cache
    def named(picture: Picture | str | None) -> str | None:
        return fingerprint_of(picture.path) if isinstance(picture, Picture) else None

    looks = {}
    for card in cards:
        picture, icon = entries[card.id].picture, entries[card.id].icon
        if picture or icon:
            looks[card.id] = Look(named(picture), named(icon), icon if isinstance(icon, str) else None)
    chosen = {kind: colour for pack in reversed(packs) for kind, colour in pack.colours.items()}
    colours = colours_for((entry.card.kind for pack in packs for entry in pack.entries.values()), chosen)
    return Looks(
        cards=looks,
        colours={card.kind: colours[kind_key(card.kind)] for card in cards if card.kind},
        back=named(next((pack.back for pack in packs if pack.back), None)),
        pictured=any(look.picture for look in looks.values()),
    )
