"""The tints of cards whose pack chooses no look. A tint is a hue, in twelfths of the wheel."""

from functools import lru_cache
from zlib import crc32

from ..model.cards import Card
from ..packs.kinds import kind_key

TINTS = 12


def tint_of(card: Card, kinds: tuple[str, ...]) -> float:
    """Cards of one kind share a tint, which is only decoration. `kinds` are those of the deck."""
    return _tints(kinds).get(card.kind or "", _hashed(card.kind or card.id))


@lru_cache(maxsize=16)
def _tints(kinds: tuple[str, ...]) -> dict[str, float]:
    """A kind has the tint of its name's hash. If another has that, it takes a free one, and then one between two."""
    wanted = {kind_key(kind): _hashed(kind) for kind in kinds}
    owners = {tint: key for key, tint in wanted.items()}
    free = [*(tint for tint in range(TINTS) if tint not in owners), *(step * 5 % TINTS + 0.5 for step in range(TINTS))]
    moved = dict(zip((key for key, tint in wanted.items() if owners[tint] != key), free, strict=False))
    return {kind: moved.get(kind_key(kind), wanted[kind_key(kind)]) for kind in kinds}


def _hashed(name: str) -> int:
    return crc32(name.encode()) % TINTS
