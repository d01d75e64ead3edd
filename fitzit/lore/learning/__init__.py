"""Judging every object from a card's few examples. docs/referee.md explains the method."""

from .lesson import Lesson

__all__ = ["Lesson"]
