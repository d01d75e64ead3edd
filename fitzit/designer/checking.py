"""What `pack check` adds to loading: warnings."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from ..base.i18n import Messages
from ..packs import Entry, Fault, Pack, examine_pack
from ..packs.faults import in_order, short
from ..packs.loading import past_a_limit
from ..packs.meaning import script_problem
from .similar import repeats

_ = Messages(__file__)

PRINTABLE_TEXT = 120
PRINTABLE_WORD = 24


class Report(Struct, frozen=True):
    pack: Pack | None
    faults: list[Fault]

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if not fault.warning]

    @property
    def warnings(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.warning]


def check_pack(ref: str | Path) -> Report:
    """Every error and warning of a pack, in the order of its lines."""
    pack, errors = examine_pack(ref, thorough=True)
    warnings = warnings_for(pack) if pack and not past_a_limit(errors) else ()
    return Report(pack, in_order([*errors, *warnings]))


def warnings_for(pack: Pack) -> Iterator[Fault]:
    """Warnings about the pack's own file. Those of a pack that it extends are for that pack's author."""
    own = [entry for entry in pack.entries.values() if entry.source is pack.source]
    inherited = [entry for entry in pack.entries.values() if entry.source is not pack.source]
    yield from _repeated(inherited, own)
    yield from _unprintable(own)
    yield from _untranslated(pack)
    yield from _judged(pack, own)


def _repeated(inherited: list[Entry], own: list[Entry]) -> Iterator[Fault]:
    entries = [*inherited, *own]
    for index, earlier, same in repeats([entry.card.text for entry in entries]):
        if index < len(inherited):
            continue
        entry, other = entries[index], entries[earlier]
        if other.source is entry.source:
            where = _("line {line}", line=other.place.line)
        else:
            where = _("card «{id}» of {pack}", id=other.card.id, pack=other.source.header.get("id"))
        if same:
            message = _("Its text is already there ({where}). Delete one; «copies» repeats a card.", where=where)
        else:
            message = _("It is nearly «{text}» ({where}). Reword one.", text=short(other.card.text), where=where)
        yield entry.fault("text", "repeated_text" if same else "similar_text", message, warning=True)


def _unprintable(entries: list[Entry]) -> Iterator[Fault]:
    for entry in entries:
        text = entry.card.text
        if len(text) > PRINTABLE_TEXT:
            message = _(
                "{n} characters are too many to print well. Keep to {limit}.", n=len(text), limit=PRINTABLE_TEXT
            )
        elif len(word := max(text.split(), key=len)) > PRINTABLE_WORD:
            message = _("«{word}» is too long for a printed card. Use a shorter word.", word=short(word))
        else:
            continue
        yield entry.fault("text", "long_text", message, warning=True)


def _untranslated(pack: Pack) -> Iterator[Fault]:
    for card_id, entry in pack.entries.items():
        if entry.language != pack.language:
            message = _(
                "«{text}» is not translated. Add a card with this id and a text, or list it in «leave_out».",
                text=short(entry.card.text),
            )
            place = entry.place if entry.source is pack.source else pack.source.place("pack", "extends")
            yield Fault(place, "untranslated", message, card_id, warning=True)


def _judged(pack: Pack, entries: list[Entry]) -> Iterator[Fault]:
    """The warnings that need the referee's objects."""
    if not (pack.keep_to or any(entry.card.when for entry in entries)):
        return
    from ..lore import load_lore
    from .teaching.checks import example_warnings, theme_warnings

    lore = load_lore(pack.lore)
    yield from theme_warnings(pack, lore)
    yield from example_warnings(entries, lore)
    for entry in entries:
        fit = lore.fit(entry.script and entry.card.when)
        if entry.script and not (fit.yes | fit.maybe) & lore.in_theme and not script_problem(entry.script, pack):
            message = _(
                "No known object fits «{script}». Loosen it, or add objects that do.", script=short(entry.script)
            )
            yield entry.fault("when", "nothing_fits", message, warning=True)
