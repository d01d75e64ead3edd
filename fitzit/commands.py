"""For a plugin's command that starts or hosts games: the options and the steps of fitzit's own commands."""

from .base.console import warn
from .base.i18n import LANGUAGES
from .cli.causes import cause_of
from .cli.hosting_options import HostingCommand, adopt_option, reseat
from .cli.options import json_option, speak
from .cli.saved_game import open_saved
from .cli.setup_options import Asked, setup_options, split_names
from .cli.stopping import Stop
from .game.journal import refuse_to_overwrite
from .game.saves import find_save, new_save_path
from .host.clock import duration
from .host.plan import given_to
from .kit.listing import list_plugins
from .packs.listing import list_packs
from .plugin.registry import registry_for
from .plugin.transport import kind_name
from .rules.setup import checked_name
from .solo.daily import Daily
from .solo.record import LevelRecord, count_game

__all__ = [
    "LANGUAGES",
    "Asked",
    "Daily",
    "HostingCommand",
    "LevelRecord",
    "Stop",
    "adopt_option",
    "cause_of",
    "checked_name",
    "count_game",
    "duration",
    "find_save",
    "given_to",
    "json_option",
    "kind_name",
    "list_packs",
    "list_plugins",
    "new_save_path",
    "open_saved",
    "refuse_to_overwrite",
    "registry_for",
    "reseat",
    "setup_options",
    "speak",
    "split_names",
    "warn",
]
