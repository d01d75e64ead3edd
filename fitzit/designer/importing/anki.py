"""The lines that Anki writes above an export, such as `#separator:tab`."""

import re
from itertools import count
from typing import NamedTuple

from .table import Row, Table

_LINE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)",
    re.IGNORECASE,
)
_SEARCHED_LINES = 12
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


class Anki(NamedTuple):
    """`body` has blank lines in place of the settings, so that its rows keep their numbers."""

    settings: dict[str, str]
    body: str

    @property
    def separator(self) -> str | None:
        given = self.settings.get("separator", "")
        sign = _SEPARATORS.get(given.strip("\t,; ").lower()) or given[:1]
        # A spreadsheet saves the file again with its own.
        return sign if sign and (sign in self.body or sign not in "\t,;" or not self._is_table) else None

    @property
    def _is_table(self) -> bool:
        lines = list(filter(None, self.body.split("\n")))
        return any(all(re.search(rf"{sign}(?! )", line) for line in lines) for sign in "\t,;")

    def fields_of(self, table: Table, separator: str) -> Table:
        """The table with only the notes' fields, the first of which is the front."""
        numbers = (re.match(r" *(\d{1,3})", value) for key, value in self.settings.items() if key.endswith(" column"))
        own = {int(number[1]) - 1 for number in numbers if number}
        rows = [row.without(own) for row in table.rows]
        if "columns" in self.settings:
            header = Row.of(list(self.settings).index("columns") + 1, self.settings["columns"].split(separator))
            rows.insert(0, header.without(own))
        front = next(column for column in count() if column not in own)
        return table._replace(rows=[row for row in rows if row.filled], delimited=False, front=front)


def read_anki(text: str) -> Anki | None:
    """The settings near the top. They may have been through a spreadsheet, or pasted below a title."""
    lines = text.split("\n", _SEARCHED_LINES)
    found = {at: line for at, written in enumerate(lines[:_SEARCHED_LINES]) if (line := _LINE.fullmatch(written))}
    if not found:
        return None
    settings = {line[1].lower(): line[2] for line in found.values()}
    return Anki(settings, "\n" * (max(found) + 1) + "\n".join(lines[max(found) + 1 :]))
