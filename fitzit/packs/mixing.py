"""Mixing packs into the deck of one game."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ..base.errors import SetupError
from ..base.i18n import Messages
from ..base.text import fold
from ..model.cards import Card, Deck
from .faults import PackError, short, suggestion
from .ids import Ids
from .kinds import kind_key, kind_name
from .loading import examine_pack
from .pack import Entry, Pack, lore_of

_ = Messages(__file__)

DEFAULT_PACK = "es-base"


def load_deck(refs: Sequence[str | Path], kinds: Sequence[str] = ()) -> Deck:
    """Mix packs (es-base if there are none), keeping only the cards of `kinds` if any are given."""
    packs = load_packs(refs or [DEFAULT_PACK])
    deck = deck_of(packs, kinds)
    if not any(pack.has_looks for pack in packs):
        return deck
    from .deck_looks import looks_of

    return replace(deck, looks=looks_of(packs, deck.cards, _mix(packs)[1]))


def load_packs(refs: Sequence[str | Path]) -> list[Pack]:
    """Raises `PackError` with the faults of all of them."""
    examined = [examine_pack(ref) for ref in refs]
    if faults := dict.fromkeys(fault for _pack, found in examined for fault in found):
        raise PackError(*faults)
    return [pack for pack, _faults in examined if pack]


def deck_of(packs: list[Pack], kinds: Sequence[str] = ()) -> Deck:
    cards, _entries = _mix(packs)
    return Deck(
        cards=tuple(_of_kinds(cards, kinds) if kinds else cards),
        language=packs[0].language,
        packs=tuple(dict.fromkeys(pack.id for pack in packs)),
        lore=lore_of(packs),
    )


def _mix(packs: list[Pack]) -> tuple[list[Card], dict[str, Entry]]:
    """The cards, and by each one's id the entry that has its picture and icon."""
    if len(packs) == 1:
        return list(packs[0].cards), packs[0].entries
    entries: dict[str, Entry] = {}
    cards: dict[str, Card] = {}
    copies: Counter[str] = Counter()
    earlier: dict[str, str] = {}
    ids = Ids()
    for pack in packs:
        added: dict[str, str] = {}
        for entry in pack.entries.values():
            card = entry.card
            if same := earlier.get(fold(card.text)):
                # A bare list of texts gains the kinds and scripts of the pack that it is mixed with.
                kept = cards[same]
                cards[same] = replace(kept, kind=kept.kind or card.kind, when=kept.when or card.when)
                first = entries[same]
                entries[same] = replace(first, picture=first.picture or entry.picture, icon=first.icon or entry.icon)
                continue
            card_id = ids.claim(f"{pack.id}:{card.id}" if card.id in ids.taken else card.id)
            cards[card_id] = replace(card, id=card_id)
            copies[card_id], entries[card_id] = entry.copies, entry
            added.setdefault(fold(card.text), card_id)
        earlier |= added
    return [cards[card_id] for card_id in copies.elements()], entries


def _of_kinds(cards: list[Card], kinds: Sequence[str]) -> list[Card]:
    there = {kind_key(card.kind): kind_name(card.kind) for card in cards if card.kind}
    if not there:
        raise SetupError(_("No card here has a kind, so --kind has nothing to pick from."))
    asked = [part for kind in kinds for part in ([kind] if kind_key(kind) in there else kind.split(","))]
    for kind in asked:
        if kind_key(kind) not in there:
            names = sorted(there.values(), key=fold)
            message = _(
                "No card is of the kind «{kind}». There are: {kinds}.", kind=short(kind), kinds=", ".join(names)
            )
            raise SetupError(message + suggestion(kind, names))
    wanted = set(map(kind_key, asked))
    return [card for card in cards if card.kind and kind_key(card.kind) in wanted]
