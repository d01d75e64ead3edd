"""Checking a pack's scripts, and the traits and objects that it brings."""

from collections.abc import Iterator
from itertools import islice

from ..i18n import Messages
from . import limits
from .faults import Fault, short
from .pack import Pack
from .source import text_at

_ = Messages(__file__)


def meaning_faults(pack: Pack) -> list[Fault]:
    return list(islice(_faults(pack), limits.FAULTS))


def _faults(pack: Pack) -> Iterator[Fault]:
    source = pack.source
    scripts = [(index, when) for index, card in enumerate(source.cards) if (when := text_at(card, "when"))]
    if not scripts and not source.lore:
        return
    from ..lore import ScriptError, check_lore, check_script

    if source.lore:
        for path, message in check_lore(source.lore, pack.lore[:-1]):
            yield source.fault(tuple(path), "lore", message)
    for index, script in scripts:
        try:
            check_script(script, pack.lore)
        except ScriptError as error:
            where = _("In the script «{script}», column {column}", script=short(script), column=error.column)
            yield source.fault(("cards", index, "when"), "script", f"{where}: {error.message}")
