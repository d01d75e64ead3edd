"""Turning a table's rows into cards, and noting all that is left behind."""

import re
from typing import Any

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import fold
from ...packs import Place
from ...packs.examples import KEYS
from ...packs.faults import short
from .examples import read_examples
from .layout import Layout, find_layout
from .table import Choices, Draft, Row, Table
from .titles import BULLET, is_no_card, reads_as_card

_ = Messages(__file__)

_LISTED_ROWS = 12


def take_rows(table: Table, choices: Choices, draft: Draft, file_name: str) -> None:
    """`file_name` is the table's, without its ending: a title often repeats it."""
    layout = find_layout(table, choices, file_name)
    _note_layout(layout, draft.notes)
    texts = layout.values(layout.columns["text"])
    # Only in a bare list: in an export, a leading dash belongs to the text.
    bulleted = len(layout.columns) == 1 and sum(bool(BULLET.match(text)) for text in texts) > max(1, len(texts) * 0.6)
    if bulleted:
        draft.notes.append(_("Removed the bullets or numbers in front of the texts."))
    seen = {fold(card["text"]) for card in draft.cards}
    blank, repeated, headers, headings = [], [], [], []
    for row in layout.body:
        _refuse_shifted(row, layout, table)
        card: dict[str, Any] = {
            field: cell
            for field in ("id", "text", "kind", "when", "copies")
            if field in layout.columns and (cell := row.cell(layout.columns[field]))
        }
        if bulleted and (bullet := BULLET.match(card.get("text", ""))):
            card["text"] = card["text"][bullet.end() :]
        if is_no_card(row) and row.number != choices.first_row and not ("id" in card and "text" in card):
            headings.append(row.number)
        elif not card.get("text"):
            blank.append(row.number)
        elif layout.header and row.filled == layout.header.filled:
            headers.append(row.number)
        elif "id" not in card and fold(card["text"]) in seen:
            repeated.append(row.number)
        else:
            seen.add(fold(card["text"]))
            draft.places["cards", len(draft.cards)] = Place(table.name, row.number)
            for key in KEYS:
                if (column := layout.columns.get(key)) is not None:
                    cell = draft.places["cards", len(draft.cards), key] = table.cell(row, column)
                    if names := read_examples(row.lines_in(column), cell, draft):
                        card[key] = names
            draft.cards.append(_with_copies(card))
    if blank:
        draft.notes.append(_("Skipped rows with no text: {rows}.", rows=_numbers(blank)))
    if headings:
        draft.notes.append(_("Skipped rows that are headings, lines or totals: {rows}.", rows=_numbers(headings)))
    if repeated:
        draft.notes.append(_("Skipped rows that repeat an earlier text: {rows}.", rows=_numbers(repeated)))
    if headers:
        draft.notes.append(_("Skipped rows that repeat the header: {rows}.", rows=_numbers(headers)))


def _with_copies(card: dict[str, Any]) -> dict[str, Any]:
    """The card with `copies` as a number. Anything but a whole number is left for the pack's check to report."""
    if whole := re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", card.get("copies", "")):
        card["copies"] = int(whole[1])
    return card


def _refuse_shifted(row: Row, layout: Layout, table: Table) -> None:
    if table.delimited and layout.header and any(row.cells[len(layout.header.cells) :]):
        raise FitzitError(
            _(
                "{file}:{line}: this row has more cells than the header. "
                "If its text contains the separator, put the text between double quotes.",
                file=table.name,
                line=row.number,
            )
        )


def _note_layout(layout: Layout, notes: list[str]) -> None:
    for row in layout.above[:_LISTED_ROWS]:
        text = short(" ".join(row.filled), 40)
        notes.append(_("Skipped row {row} as a title: «{text}» (see --first-row).", row=row.number, text=text))
    if len(layout.above) > _LISTED_ROWS:
        rest = _numbers([row.number for row in layout.above[_LISTED_ROWS:]])
        notes.append(_("Skipped more rows above the cards: {rows}.", rows=rest))
    names = {"id": _("ids"), "text": _("texts"), "kind": _("kinds"), "when": _("scripts"), "copies": _("copies")}
    names |= {"fits": _("what fits"), "does_not_fit": _("what does not fit")}
    if layout.header is None:
        first = layout.body[0]
        text = short(first.cell(layout.columns["text"]), 40)
        notes.append(_("No header: the first card is «{text}», in row {row}.", text=text, row=first.number))
        if not (layout.above or reads_as_card(text)):
            notes.append(_("If that is a title, import again with: --first-row {row} --force", row=first.number + 1))
    if layout.header or len(layout.used) > 1:
        taken = ", ".join(f"{layout.label(column)} ({names[field]})" for field, column in layout.columns.items())
        notes.append(_("Took the columns: {columns}.", columns=taken))
    if others := [layout.label(column) for column in layout.used if column not in layout.columns.values()]:
        notes.append(_("Skipped the columns: {columns}.", columns=", ".join(others)))


def _numbers(numbers: list[int]) -> str:
    shown = ", ".join(map(str, numbers[:_LISTED_ROWS]))
    return (
        shown if len(numbers) <= _LISTED_ROWS else _("{rows} and {n} more", rows=shown, n=len(numbers) - _LISTED_ROWS)
    )
