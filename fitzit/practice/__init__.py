"""The classroom drill: no grid, a few cards, and one object to name."""

from .dealer import Dealer, Hand
from .drill import Drill

__all__ = ["Dealer", "Drill", "Hand"]
