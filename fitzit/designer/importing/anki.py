"""The lines that Anki writes above an export, such as `#separator:tab`."""

import re
from itertools import count
from typing import NamedTuple

from .table import Row, Table

_LINE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)(?:\n|$)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


class Anki(NamedTuple):
    """`body` has blank lines in place of the settings, so that its rows keep their numbers."""

    settings: dict[str, str]
    body: str

    @property
    def separator(self) -> str | None:
        given = self.settings.get("separator", "")
        return _SEPARATORS.get(given.strip("\t,; ").lower()) or given[:1] or None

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
    settings: dict[str, str] = {}
    start = len(text) - len(text.lstrip("\n"))
    while line := _LINE.match(text, start):
        settings[line[1].lower()], start = line[2], line.end()
    return Anki(settings, "\n" * text.count("\n", 0, start) + text[start:]) if settings else None
