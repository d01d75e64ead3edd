"""The public API: every name here is importable from `fitzit`, and stays so in later releases.

`fitzit.events`, `.moves`, `.lore`, `.drawing`, `.hooks`, `.registry` and `.testing` are public too.
"""

from . import events, moves
from .base.console import say_drawn, say_json, take_warnings, wants_colour
from .base.errors import FitzitError, PluginError, Refusal, SetupError
from .base.feed import standard_input
from .base.files import data_folder, decode_text, describe_os_error, write_atomically
from .base.i18n import Messages, language, speaking
from .base.quoting import quoted
from .base.streams import read_lines
from .base.text import clean, closest, fold
from .game.game import Game
from .game.reopening import open_game
from .game.starting import new_game
from .host.moments import moment_line
from .host.plan import host_game
from .host.table import Table
from .model.cards import Card, Deck
from .model.grid import Direction, Grid, Line, Opening, Placed
from .model.letters import Early, Letter, Notice, Outcome, Pause, Receipt
from .model.looks import Look, Looks
from .model.naming import repeat_of
from .model.policy import (
    Allowance,
    Dispute,
    Doubt,
    Ending,
    Hear,
    Judge,
    Judgement,
    Note,
    OpenPlay,
    Proposal,
    RuleOption,
    Ruling,
    Score,
    Standing,
    Verdict,
)
from .model.view import Moment, Named, SideView, View
from .packs import load_deck
from .packs.settings_file import read_settings
from .plugin.hooks import hookimpl
from .plugin.rulebook import moves_text, rules_text
from .plugin.transport import Desk, HostOption, Screen, Seat, Transport, TransportError
from .rules.laying import line_of
from .words.json_view import event_json, view_json
from .words.narration import answers, argument_tip, how_to_answer, listing, narrate, question, score_text, words_text
from .words.notation import meaning_of, parse, split_speaker, verb_of, verbs, word, write
from .words.reading import Reading, understand
from .words.report import Report, ReportLine, report

__all__ = [
    "Allowance",
    "Card",
    "Deck",
    "Desk",
    "Direction",
    "Dispute",
    "Doubt",
    "Early",
    "Ending",
    "FitzitError",
    "Game",
    "Grid",
    "Hear",
    "HostOption",
    "Judge",
    "Judgement",
    "Letter",
    "Line",
    "Look",
    "Looks",
    "Messages",
    "Moment",
    "Named",
    "Note",
    "Notice",
    "OpenPlay",
    "Opening",
    "Outcome",
    "Pause",
    "Placed",
    "PluginError",
    "Proposal",
    "Reading",
    "Receipt",
    "Refusal",
    "Report",
    "ReportLine",
    "RuleOption",
    "Ruling",
    "Score",
    "Screen",
    "Seat",
    "SetupError",
    "SideView",
    "Standing",
    "Table",
    "Transport",
    "TransportError",
    "Verdict",
    "View",
    "answers",
    "argument_tip",
    "clean",
    "closest",
    "data_folder",
    "decode_text",
    "describe_os_error",
    "event_json",
    "events",
    "fold",
    "hookimpl",
    "host_game",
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
    "report",
    "rules_text",
    "say_drawn",
    "say_json",
    "score_text",
    "speaking",
    "split_speaker",
    "standard_input",
    "take_warnings",
    "understand",
    "verb_of",
    "verbs",
    "view_json",
    "wants_colour",
    "word",
    "words_text",
    "write",
    "write_atomically",
]
