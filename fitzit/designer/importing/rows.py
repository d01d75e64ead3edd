"""Turning a table's rows into cards, and noting all that is left behind."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.quoting import quoted
from ...base.text import fold
from ...packs import Place, kind_key
from ...packs.examples import KEYS
from .columns import assign_columns
from .counts import read_count
from .examples import add_examples
from .grouping import Groups
from .layout import find_layout
from .notes import Skipped, note_layout
from .table import Choices, Draft, Row, Table
from .titles import BULLET, is_no_card, reads_as_card

_ = Messages(__file__)

_PLAIN_KEYS = ("id", "text", "kind", "when", "copies", "picture", "icon")


class Rows:
    """Adds one table's cards to a draft. `file` is its path, whose name a title often repeats."""

    def __init__(self, table: Table, choices: Choices, draft: Draft, file: Path) -> None:
        self.table, self.choices, self.draft = table, choices, draft
        self.layout = layout = find_layout(table, choices, file.stem)
        if not layout.body:
            raise FitzitError(_("{file}: there are no cards in it.", file=table.name))
        assign_columns(layout, table, choices, quoted(file))
        self.groups = Groups(layout, fill_down=choices.fill_down)
        self.skipped = Skipped()
        self.last: tuple[int, int] | None = None  # the card last taken, and its last row
        self.seen = {fold(card["text"]): index for index, card in enumerate(draft.cards)}
        texts = [text for column in layout.texts for text in layout.values(column)]
        # Only in a bare list: in an export, a leading dash belongs to the text.
        bullets = sum(bool(BULLET.match(text)) for text in texts)
        self.bulleted = not layout.columns and bullets > max(1, len(texts) * 0.6)

    def take(self) -> None:
        layout, draft = self.layout, self.draft
        draft.keys |= set(layout.columns)
        rows = [row for row in layout.body if self._has_cards(row)]
        # Cards come kind by kind from a column for each, and otherwise row by row.
        if any(layout.texts.values()):
            cells = [(row, column) for column in layout.texts for row in rows]
        else:
            cells = [(row, column) for row in rows for column in layout.texts]
        for row, column in cells:
            if self._has_only_examples(row):
                self._continue_card(row)
            for text in self._texts(row, column):
                self._take(text, row, column)
        note_layout(layout, draft.notes)
        if self.bulleted:
            draft.notes.append(_("Removed the bullets or numbers in front of the texts."))
        draft.notes += [*self.groups.notes(), *self.skipped.notes()]

    def _has_cards(self, row: Row) -> bool:
        layout, header = self.layout, self.layout.header
        if self.table.delimited and header and any(row.cells[len(header.cells) :]):
            raise FitzitError(
                _(
                    "{file}:{line}: this row has more cells than the header. "
                    "If its text contains the separator, put the text between double quotes.",
                    file=self.table.name,
                    line=row.number,
                )
            )
        has_text = any(row.cell(column) for column in layout.texts)
        has_id = "id" in layout.columns and row.cell(layout.columns["id"])
        is_heading = is_no_card(row) or row.number in self.groups.headings
        if is_heading and row.number != self.choices.first_row and not (has_id and has_text):
            self.skipped.headings.append(row.number)
        elif not (has_text or self._has_only_examples(row)):
            self.skipped.blank.append(row.number)
        elif header and row.filled == header.filled:
            self.skipped.headers.append(row.number)
        else:
            return True
        return False

    def _has_only_examples(self, row: Row) -> bool:
        return all(at in self.layout.examples for at, cell in enumerate(row.cells) if cell)

    def _continue_card(self, row: Row) -> None:
        """A card's further examples may stand below it, one in each row."""
        if self.last and self.last[1] == row.number - 1:
            self._take_examples(self.last[0], row)
            self.skipped.continuing.append(row.number)
        else:
            self.skipped.blank.append(row.number)

    def _texts(self, row: Row, column: int) -> Iterator[str]:
        lines = list(filter(None, row.lines_in(column)))
        bare = [line[bullet.end() :] if (bullet := BULLET.match(line)) else line for line in lines]
        if self.layout.is_form and len(lines) > 1 and all(map(reads_as_card, bare)):
            yield from bare  # One answer, with a card on each line.
        elif text := row.cell(column):
            yield text[bullet.end() :] if self.bulleted and (bullet := BULLET.match(text)) else text

    def _take(self, text: str, row: Row, column: int) -> None:
        cells = {field: row.cell(at) for field, at in self.layout.columns.items()}
        cells |= {"text": text, "kind": self.layout.texts[column] or self.groups.kinds.get(row.number, "")}
        card: dict[str, Any] = {key: cells[key] for key in _PLAIN_KEYS if cells.get(key)}
        if "copies" in card:
            card["copies"] = read_count(card["copies"])
        if card.get("copies") == 0:
            self.skipped.unwanted.append(row.number)
        elif fold(text) in self.seen and ("id" not in card or column in row.continued):
            # A card may take several rows, to give each example its own.
            if not self._take_examples(self.seen[fold(text)], row) and column not in row.continued:
                self.skipped.repeated.append(row.number)
        else:
            index = self.seen[fold(text)] = self.draft.add_card(card, Place(self.table.name, row.number))
            for key in (*KEYS, "picture", "icon"):
                if key in self.layout.columns:
                    self.draft.places["cards", index, key] = self.table.cell(row, self.layout.columns[key])
            self._take_examples(index, row)
            if cells.get("colour"):
                self._take_colour(cells["kind"], cells["colour"], row)

    def _take_examples(self, index: int, row: Row) -> bool:
        columns = {at: key for at, key in self.layout.examples.items() if row.cell(at)}
        self.last = index, row.number
        for column, key in columns.items():
            add_examples(self.draft, index, key, row.lines_in(column), self.table.cell(row, column))
        return bool(columns)

    def _take_colour(self, kind: str, colour: str, row: Row) -> None:
        colours = self.draft.colours
        kind = next((known for known in colours if kind_key(known) == kind_key(kind)), kind)
        if kind and fold(colours.setdefault(kind, colour)) == fold(colour):
            self.draft.places.setdefault(("colours", kind), self.table.cell(row, self.layout.columns["colour"]))
        else:
            self.skipped.colours.append(row.number)
