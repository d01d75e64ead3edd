"""The public API: every name here is importable from `fitzit`, and stays so in later releases.

`fitzit.events`, `fitzit.moves`, `fitzit.lore` and `fitzit.testing` are public too.
"""

from . import events, moves
from .cards import Card, Deck
from .console import say_drawn, say_json, take_warnings, wants_colour
from .errors import FitzitError, Refusal, SetupError
from .files import data_folder, decode_text, describe_os_error, write_atomically
from .game import Game
from .grid import Direction, Grid, Line, Opening, Placed
from .guard import PluginError
from .hooks import hookimpl
from .i18n import Messages, language, speaking
from .json_view import event_json, view_json
from .letters import moment_line
from .naming import repeat_of
from .narration import answers, how_to_answer, listing, narrate, question
from .notation import meaning_of, parse, split_speaker, verb_of, verbs, word, write
from .packs import load_deck
from .policy import Allowance, Dispute, Doubt, Judgement, Note, OpenPlay, Proposal, RuleOption, Ruling, Verdict
from .quoting import quoted
from .reopening import open_game
from .rulebook import moves_text, rules_text
from .rules.laying import line_of
from .settings_file import read_settings
from .starting import new_game
from .streams import read_lines
from .table import Table
from .text import clean, closest, fold
from .transport import Desk, Early, Letter, Notice, Outcome, Receipt, Screen, Seat, Transport, TransportError
from .view import Moment, Named, SideView, View

__all__ = [
    "Allowance",
    "Card",
    "Deck",
    "Desk",
    "Direction",
    "Dispute",
    "Doubt",
    "Early",
    "FitzitError",
    "Game",
    "Grid",
    "Judgement",
    "Letter",
    "Line",
    "Messages",
    "Moment",
    "Named",
    "Note",
    "Notice",
    "OpenPlay",
    "Opening",
    "Outcome",
    "Placed",
    "PluginError",
    "Proposal",
    "Receipt",
    "Refusal",
    "RuleOption",
    "Ruling",
    "Screen",
    "Seat",
    "SetupError",
    "SideView",
    "Table",
    "Transport",
    "TransportError",
    "Verdict",
    "View",
    "answers",
    "clean",
    "closest",
    "data_folder",
    "decode_text",
    "describe_os_error",
    "event_json",
    "events",
    "fold",
    "hookimpl",
    "how_to_answer",
    "language",
    "line_of",
    "listing",
    "load_deck",
    "meaning_of",
    "moment_line",
    "moves",
    "moves_text",
    "narrate",
    "new_game",
    "open_game",
    "parse",
    "question",
    "quoted",
    "read_lines",
    "read_settings",
    "repeat_of",
    "rules_text",
    "say_drawn",
    "say_json",
    "speaking",
    "split_speaker",
    "take_warnings",
    "verb_of",
    "verbs",
    "view_json",
    "wants_colour",
    "word",
    "write",
    "write_atomically",
]
