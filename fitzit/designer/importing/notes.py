"""Telling the user what was taken from a table of cards, and what was skipped."""

from collections.abc import Iterator

from msgspec import Struct

from ...base.i18n import Messages
from ...packs.faults import short
from .counts import may_be_counts
from .headers import is_aside
from .layout import Layout
from .shapes import are_cards
from .table import Row, letter
from .titles import reads_as_card
from .wording import LISTED, some

_ = Messages(__file__)


class Skipped(Struct):
    """Rows' numbers, by the reason."""

    blank: list[int] = []
    headings: list[int] = []
    repeated: list[int] = []
    headers: list[int] = []
    unwanted: list[int] = []
    colours: list[int] = []
    continuing: list[int] = []

    def notes(self) -> Iterator[str]:
        if self.blank:
            yield _("Skipped rows with no text: {rows}.", rows=some(self.blank))
        if self.continuing:
            yield _("Took rows with no text as more examples of the card above: {rows}.", rows=some(self.continuing))
        if self.headings:
            yield _("Skipped rows that are headings, lines or totals: {rows}.", rows=some(self.headings))
        if self.repeated:
            yield _("Skipped rows that repeat an earlier text: {rows}.", rows=some(self.repeated))
        if self.headers:
            yield _("Skipped rows that repeat the header: {rows}.", rows=some(self.headers))
        if self.unwanted:
            yield _("Skipped rows with 0 copies: {rows}.", rows=some(self.unwanted))
        if self.colours:
            yield _(
                "Skipped the colour in rows {rows}. A colour belongs to a kind: give each row a kind, "
                "and each kind one colour.",
                rows=some(self.colours),
            )


def note_titles(above: list[Row], notes: list[str]) -> None:
    for row in above[:LISTED]:
        text = short(" ".join(row.filled), 40)
        notes.append(_("Skipped row {row} as a title: «{text}» (see --first-row).", row=row.number, text=text))
    if len(above) > LISTED:
        notes.append(_("Skipped more rows above the cards: {rows}.", rows=some(row.number for row in above[LISTED:])))


def note_layout(layout: Layout, notes: list[str]) -> None:
    note_titles(layout.above, notes)
    if layout.header is None:
        first = layout.body[0]
        text = short(first.cell(next(iter(layout.texts))), 40)
        notes.append(_("No header: the first card is «{text}», in row {row}.", text=text, row=first.number))
        if not (layout.above or reads_as_card(text)):
            notes.append(_("If that is a title, import again with: --first-row {row} --force", row=first.number + 1))
    used, names = layout.used, field_names()
    taken = {column: _("cards of this kind") if kind else names["text"] for column, kind in layout.texts.items()}
    taken |= {column: names[field] for field, column in sorted(layout.columns.items(), key=lambda item: item[1])}
    taken |= {column: names[key] for column, key in layout.examples.items()}
    if layout.header or len(used) > 1:
        columns = ", ".join(f"{layout.label(column)} ({name})" for column, name in sorted(taken.items()))
        notes.append(_("Took the columns: {columns}.", columns=columns))
    if "colour" in layout.columns and not layout.values(layout.columns["colour"]):
        notes.append(_("The column of colours is empty. A cell's fill is not read: write its name, such as «red»."))
    if others := [column for column in used if column not in taken]:
        notes.append(_("Skipped the columns: {columns}.", columns=", ".join(map(layout.label, others))))
    others = [column for column in others if not is_aside(layout.heading(column))]
    if more := [column for column in others if are_cards(layout.values(column))]:
        flags = " ".join(f"--column {letter(column)}" for column in sorted([*layout.texts, *more]))
        notes.append(_("If those hold cards too, import again with: {flags} --force", flags=flags))
    if "copies" not in layout.columns and not layout.is_form:
        for column in [column for column in others if may_be_counts(layout.values(column))][:1]:
            notes.append(_("If column {column} has the number of copies, head it «copies».", column=letter(column)))


def field_names() -> dict[str, str]:
    return {
        "id": _("ids"),
        "text": _("texts"),
        "kind": _("kinds"),
        "when": _("scripts"),
        "copies": _("copies"),
        "fits": _("what fits"),
        "does_not_fit": _("what does not fit"),
        "picture": _("pictures"),
        "icon": _("icons"),
        "colour": _("colours"),
    }
