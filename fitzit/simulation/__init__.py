"""Many games of bots against bots, and what they show."""

from .games import Plan, plan_from
from .summary import CardCounts, Estimate, Summary, simulate

__all__ = ["CardCounts", "Estimate", "Plan", "Summary", "plan_from", "simulate"]
