"""The public API: every name here is importable from `fitzit`, and stays so in later releases."""

from .cards import Card, Deck
from .errors import FitzitError, Refusal
from .files import data_folder, decode_text, write_atomically
from .i18n import Messages, language, speaking
from .text import clean, closest, fold

__all__ = [
    "Card",
    "Deck",
    "FitzitError",
    "Messages",
    "Refusal",
    "clean",
    "closest",
    "data_folder",
    "decode_text",
    "fold",
    "language",
    "speaking",
    "write_atomically",
]
