"""Finding, reading and mixing card packs. docs/packs.md describes the format."""

from .faults import Fault, PackError, Place
from .kinds import KINDS, kind_key, kind_name
from .loading import examine_pack, load_pack
from .mixing import load_deck
from .pack import Entry, Pack

__all__ = [
    "KINDS",
    "Entry",
    "Fault",
    "Pack",
    "PackError",
    "Place",
    "examine_pack",
    "kind_key",
    "kind_name",
    "load_deck",
    "load_pack",
]
