"""How a pack plays, beside the base pack, and what to change in it."""

from .measuring import measure
from .records import Stats

__all__ = ["Stats", "measure"]
