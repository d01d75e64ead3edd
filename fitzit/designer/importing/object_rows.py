"""A sheet of objects: one in each row, with what it is like and its traits."""

from typing import Any

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...lore.things import split_names
from ...packs import Place
from .grids import find_ticks
from .headers import SEARCHED_ROWS
from .layout import Layout
from .measures import read_span
from .notes import note_titles
from .object_headers import NAMING, object_columns
from .own_objects import OwnObjects
from .table import Row, Table
from .ticks import answer, crosses_deny, read_tick
from .traits import GROUP
from .wording import some

_ = Messages(__file__)

_LABELS = ("yes", "maybe", "seldom", "no", "never")


def object_layout(table: Table) -> Layout:
    """A bare list of names has no header."""
    rows = table.rows
    if grid := find_ticks(table):
        return grid.layout
    header = max(rows[:SEARCHED_ROWS], key=lambda row: (len(object_columns(row)), len(row.filled)))
    named = object_columns(header)
    if not named or (len(named) == 1 and rows.index(header) > 2):
        return Layout([], None, rows)
    return Layout(rows[: rows.index(header)], header, rows[rows.index(header) + 1 :])


class ObjectRows:
    """`traits` are the columns of ticks to read. `cards` are those that a grid has taken."""

    def __init__(self, table: Table, layout: Layout, own: OwnObjects, traits: list[int], cards: list[int]) -> None:
        self.table, self.layout, self.own, self.cards = table, layout, own, cards
        named = object_columns(layout.header, own.lore.vocabulary.scales) if layout.header else {}
        self.columns = {field: at for field, at in named.items() if at not in traits + cards}
        self.traits = {column: own.traits.named(layout.heading(column)) for column in traits}
        self.crosses_deny = crosses_deny([row.cell(at) for row in layout.body for at in traits], own.draft.notes)
        # What `pack export` wrote is taken as it stands.
        self.exported = {"id", "es", "en"} <= self.columns.keys()
        free = [at for at in layout.used if at not in (*self.columns.values(), *traits, *cards)]
        worded = [at for at in free if not all(map(str.isdecimal, layout.values(at)))]
        if worded and not self.columns.keys() & set(NAMING[:3]):
            self.columns["name"] = worded[0]
        self.skipped = [column for column in free if column not in self.columns.values()]

    def take(self, *, every: bool) -> None:
        """In a grid, not `every` row is an object of the pack's own: only one that says more than a name."""
        notes, nameless, entries, keys = self.own.draft.notes, [], [], set()
        for row in self.layout.body:
            entry, key = self._entry(row), row.cell(self.columns["id"]) if "id" in self.columns else ""
            named = any(split_names(entry.get(code, "")) for code in ("es", "en"))
            if named and not self.exported:
                key = ""
            if key in keys:
                message = _("{cell}: an object above has this id too.", cell=self.table.cell(row, self.columns["id"]))
                raise FitzitError(message)
            keys |= {key} - {""}
            if not (key or named):
                nameless.append(row.number)
            elif every or entry.keys() - {"es", "en"}:
                entries.append((row, entry, key))
        has_own = bool(self.own.traits.new) or GROUP in self.own.lore.vocabulary.groups
        for row, entry, key in entries:
            if not key and "like" not in entry and (like := self.own.known_as(entry)):
                entry["like"] = like
            if has_own and not key:
                entry.setdefault("settles", GROUP)  # An object lacks those of the sheet's traits that it is not given.
            places = {field: self.table.cell(row, column) for field, column in self.columns.items()}
            self.own.add(entry, places, Place(self.table.name, row.number), key or None)
        if every and not self.cards:
            note_titles(self.layout.above, notes)
        if entries:
            notes.append(_.plural("Took {n} object.", "Took {n} objects.", len(entries)))
        if nameless:
            notes.append(_("Skipped rows with no object's name: {rows}.", rows=some(nameless)))
        if self.skipped:
            notes.append(_("Skipped the columns: {columns}.", columns=", ".join(map(self.layout.label, self.skipped))))

    def _entry(self, row: Row) -> dict[str, Any]:
        own, entry = self.own, dict[str, Any]()
        for field, column in self.columns.items():
            cell, lines = row.cell(column), list(filter(None, row.lines_in(column)))
            if not cell or field == "id":
                continue
            if field in own.lore.vocabulary.scales:
                scale = own.lore.vocabulary.scales[field]
                entry[field] = read_span(cell, scale, own.lore, own.language, self.table.cell(row, column))
            elif field in NAMING:
                names, _sign, like = ", ".join(lines).partition("=") if not self.exported else (cell, "", "")
                entry[own.language if field == "name" else field] = names.strip()
                entry |= {"like": like.strip()} if like.strip() else {}
            elif field in _LABELS:
                entry[field] = " ".join(own.traits.listed(lines))
            elif field in ("easy", "rare"):
                entry[field] = answer(cell) == "yes" if answer(cell) else cell
            else:
                entry[field] = own.kind(cell) if field == "kind" else cell
        for column, trait in self.traits.items():
            label = read_tick(self.table, row, column, crosses_deny=self.crosses_deny)
            entry[label] = f"{entry.get(label, '')} {trait}".strip()
        return entry
