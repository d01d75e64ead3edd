"""Loading a pack: its file, the packs that it extends, and the checks that a user's pack needs."""

import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from ..base.files import decode_text
from ..base.i18n import Messages
from ..base.quoting import quoted
from . import limits
from .building import Builder
from .faults import Fault, PackError, Place
from .finding import BUILT_IN, find, find_parent
from .pack import Pack
from .source import Source, read_within, text_at

_ = Messages(__file__)

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json")


def load_pack(ref: str | Path) -> Pack:
    """Load a pack by its id, its TOML file or its folder. Raises `PackError` with every fault."""
    return sound(*examine_pack(ref))


def sound(pack: Pack | None, faults: list[Fault]) -> Pack:
    """The pack that was examined, unless it has faults."""
    if pack is None or faults:
        raise PackError(*faults)
    return pack


def examine_pack(ref: str | Path, *, thorough: bool = False) -> tuple[Pack | None, list[Fault]]:
    """As much of a pack as can be read, with its faults.

    Only if `thorough` are built-in packs checked, pictures decoded, and warnings about colours given.
    """
    try:
        path = find(ref)
        _refuse_other_files(path)
        return examine_source(Source.read(path), thorough=thorough)
    except PackError as error:
        return None, error.faults


def examine_source(
    source: Source, children: tuple[Source, ...] = (), *, thorough: bool = False
) -> tuple[Pack, list[Fault]]:
    """Build a pack from a parsed file. `children` are the packs that extend it, outermost first."""
    parent, faults = _parent(source, children)
    builder = Builder(source, parent)
    pack = builder.build()
    found: Iterator[Fault] = iter(builder.faults)
    if (thorough or source.path.parent != BUILT_IN) and not past_a_limit(builder.faults):
        from .meaning import meaning_faults
        from .shape import shape_faults

        found = chain(found, shape_faults(source), () if builder.orphan else meaning_faults(pack))
        if thorough:
            from .look_checks import colour_warnings, picture_faults

            found = chain(found, picture_faults(pack), () if builder.orphan else colour_warnings(pack))
    faults += islice(found, limits.FAULTS)
    if next(found, None):
        message = _("Only the first {limit} faults are listed. Mend them and check again.", limit=limits.FAULTS)
        faults.append(source.fault((), "limit", message))
    if not pack.entries and not faults:
        message = _('The pack has no cards. Add one: a line [[cards]], and text = "…" below it.')
        faults.append(source.fault(("pack",), "empty", message))
    return pack, faults


def past_a_limit(faults: list[Fault]) -> bool:
    """Whether the pack breaks a size limit. It is then checked no further, so that its refusal is quick."""
    return any(fault.code == "limit" for fault in faults)


def _parent(source: Source, children: tuple[Source, ...]) -> tuple[Pack | None, list[Fault]]:
    ref = text_at(source.header, "extends")
    if not ref:
        return None, []
    lineage = (*children, source)
    path = find_parent(ref, source.path)
    if isinstance(path, str):
        message = path
    elif os.path.realpath(path) in [os.path.realpath(link.path) for link in lineage]:
        circle = " → ".join([*(text_at(link.header, "id") or link.path.name for link in lineage), ref])
        message = _("These packs extend each other in a circle: {circle}. Remove one «extends».", circle=circle)
    elif len(lineage) > limits.EXTENDS:
        message = _("More than {limit} packs extend one another in a chain. Merge some.", limit=limits.EXTENDS)
    else:
        try:
            return examine_source(Source.read(path), lineage)
        except PackError as error:
            return None, error.faults
    return None, [source.fault(("pack", "extends"), "extends", message)]


def _refuse_other_files(path: Path) -> None:
    # Notepad may have added .txt to a pack's name.
    is_list = path.suffix.lower() == ".txt" and "[pack]" not in decode_text(read_within(path, limits.FILE_MEGABYTES))
    if is_list or path.suffix.lower() in SPREADSHEETS:
        message = _("This is a table, not a pack yet. Make one from it: fitzit pack import {file}", file=quoted(path))
    elif path.suffix.lower() == ".zip":
        message = _("This is a zip. Install the pack in it first: fitzit pack install {file}", file=quoted(path))
    else:
        return
    raise PackError(Fault(Place(str(path)), "not_a_pack", message))
