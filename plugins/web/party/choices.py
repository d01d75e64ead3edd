"""What the host may pick in the lobby: the packs, bots, variants and house rules of this computer."""

from functools import cache
from pathlib import Path

from fitzit import Messages, SetupError, language, speaking
from fitzit.commands import LANGUAGES, list_packs, list_plugins, registry_for

from ..live.scene import Json
from ..record import Record, Settings
from .door import MOST_GUESTS
from .sides import MOST_SIDES

_ = Messages(__file__)

LONGEST_TIMER = 999_999


def choices(record: Record) -> Json:
    """In the current language. The first call reads every pack."""
    here = _installed(language())
    known = {pack["id"] for pack in here["packs"]}
    named = [{"id": ref, "name": Path(ref).stem} for ref in record.dealing.packs if ref not in known]
    return here | {"packs": [*named, *here["packs"]]}


@cache
def _installed(code: str) -> Json:
    with speaking(code):
        registry = registry_for(())
        variants = [one for one in list_plugins() if one.state == "optional"]
        return {
            "packs": _packs(),
            "levels": registry.transports()[registry.default_seat(bot=True)].levels,
            "rules": registry.rule_options(),
            "variants": [{"id": one.name, "about": one.summary or one.name, "rules": one.rules} for one in variants],
        }


@cache
def _packs() -> list[Json]:
    usable = [pack for pack in list_packs() if not (pack.hidden or pack.error)]
    return [{"id": pack.id, "name": pack.name, "language": pack.language, "cards": pack.cards} for pack in usable]


def checked(settings: Settings, record: Record) -> Settings:
    """A page may name only what it was offered, and never a file. The deal checks the house rules' values."""
    offered = choices(record)
    plugins = {variant["id"] for variant in offered["variants"]} | set(record.settings.plugins)
    if not (
        set(settings.packs) <= {pack["id"] for pack in offered["packs"]}
        and set(settings.plugins) <= plugins
        and settings.level in offered["levels"]
        and settings.language in LANGUAGES
        and 0 <= settings.bots < MOST_SIDES
        and (settings.timer in (0, record.settings.timer) or 5 <= settings.timer <= LONGEST_TIMER)
        and (not settings.table_size or 2 <= settings.table_size <= MOST_GUESTS)
    ):
        raise SetupError(_("That is not one of the choices."))
    if not settings.packs:
        raise SetupError(_("Keep at least one pack."))
    # A variant's own rules go with it.
    rules = {option.name for option in registry_for(settings.plugins).rule_options()}
    settings.rules = {name: value for name, value in settings.rules.items() if name in rules}
    return settings
