"""Finding, reading and mixing card packs. docs/packs.md describes the format.

Every command imports this package, so the parser and the checkers are imported only where they are used.
"""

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
