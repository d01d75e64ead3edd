"""Guessing what separates the columns of a text file."""

import csv
import io
import re
from itertools import islice

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.text import clean
from ...packs import KINDS, kind_key
from .forms import form_header
from .headers import TEXT_HEADER, fields, find_header, meaning
from .object_headers import object_field
from .table import Row
from .ticks import are_ticks

_ = Messages(__file__)

SEPARATORS = "\t;,|"
ONE_COLUMN = "\0"
DASH = "-"  # with a space on each side, as Quizlet offers


def _sample(text: str, separator: str) -> list[Row]:
    try:
        cells = islice(filter(any, csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)), 200)
        return [Row(number, [clean(cell) for cell in row]) for number, row in enumerate(cells)]
    except csv.Error:
        return []


def guess_separator(text: str, name: str, is_csv: bool) -> str:
    """The separator that gives the best header; with no header, one that is not just punctuation."""
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    found = {sep: form_header(rows) or find_header(rows) for sep, rows in samples.items()}
    found = {sep: row or _object_header(samples[sep]) for sep, row in found.items()}
    headers = {sep: row for sep, row in found.items() if row and len(row.cells) > 1}
    if headers:
        return max(headers, key=lambda sep: (len(fields(headers[sep])), len(headers[sep].cells)))
    lines = [line for line in re.sub(r'"[^"\n]*"|&#?\w{2,8};|<[^<>\n]*>', "x", text).split("\n") if line.strip()][:200]
    if not lines or meaning(lines[0]) == TEXT_HEADER:
        return ONE_COLUMN
    for separator in SEPARATORS:
        if _separates(separator, lines, is_csv):
            return separator
    for separator in ";,|":
        split = [row for row in samples[separator] if len(row.cells) > 1]
        if len(split) > 1 and all(kind_key(row.cells[1]) in KINDS for row in split):
            return separator
        if len(split) < max(2, 0.8 * len(lines)):
            continue
        if all(kind_key(row.cells[1]) in KINDS or row.cells[0].isdecimal() for row in split[1:]):
            return separator
        if is_csv:
            raise _in_doubt(name, separator)
    if sum(bool(re.search(rf"[^\W\d].* {DASH} \w", line[:500])) for line in lines) >= max(3, 0.9 * len(lines)):
        raise _in_doubt(name, DASH)
    return ONE_COLUMN


def _object_header(rows: list[Row]) -> Row | None:
    """A grid's first row, as in «Objeto, Vuela, Nada»."""
    is_grid = len(rows) > 1 and object_field(rows[0].cell(0)) == "name" and are_ticks(rows[1].cells[1:])
    return rows[0] if is_grid else None


def _in_doubt(name: str, sign: str) -> FitzitError:
    return FitzitError(
        _(
            "{file}: «{sign}» may separate columns, or be part of the texts. "
            'Say which, with --separator "{sign}" or --separator none.',
            file=name,
            sign=sign,
        )
    )


def _separates(separator: str, lines: list[str], is_csv: bool) -> bool:
    # In prose, a space follows a comma or a semicolon; «1,5 kg» is a number.
    tight = {"\t": r"[^\t]\t", ";": r";(?! )", ",": r"(?<!\d),(?! )|,(?![ \d])", "|": r"\|"}[separator]
    count = sum(bool(re.search(tight, line)) for line in lines)
    return count > 0 if separator == "\t" or (is_csv and separator == ";") else count > len(lines) / 2
