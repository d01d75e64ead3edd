"""Reading CSV, TSV and plain lists, in whichever encoding and with whichever separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from ...base.errors import FitzitError, SetupError
from ...base.files import decode_text
from ...base.i18n import Messages
from ...base.text import clean
from ...packs.faults import short
from ..formulas import unguard
from .anki import read_anki
from .separators import DASH, ONE_COLUMN, SEPARATORS, guess_separator
from .table import ROWS, Choices, Row, Table, make_table, not_a_table, too_large

_ = Messages(__file__)

_EXPECTED = frozenset("áéíóúüñÁÉÍÓÚÜÑ¿¡«»ºª°€£‘’“”–—…•·àèòçâêôãõäöß\xa0")


def decode(data: bytes, encoding: str | None, name: str) -> str:
    """As `decode_text`, and also Excel's «CSV (Macintosh)» and «CSV (MS-DOS)»."""
    if encoding:
        try:
            return decode_text(data.decode(encoding).encode())
        except (LookupError, ValueError):
            message = _("{file}: it cannot be read as «{encoding}».", file=name, encoding=short(encoding))
            raise SetupError(message) from None
    text = decode_text(data)
    if text.isascii() or text != decode_text(data.decode("cp1252", "replace").encode()):
        return text
    if data.startswith(codecs.BOM_UTF8) or _strange(text) == 0:
        return text
    others = [decode_text(data.decode(other).encode()) for other in ("mac_roman", "cp850")]
    return min([text, *others], key=_strange)


def _strange(text: str) -> int:
    return sum(not letter.isascii() and letter not in _EXPECTED for letter in text)


def read_delimited(data: bytes, path: Path, choices: Choices) -> Table:
    name = str(path)
    text = decode(data, choices.encoding, name).rstrip("\0\x1a")
    if text.lstrip().startswith(("{\\rtf", "%PDF", "<!DOCTYPE", "<html", "<?xml")) or "\0" in text:
        raise not_a_table(name)
    if re.search(r"^\[pack\]$", text, re.MULTILINE):
        raise FitzitError(_("{file}: it is a pack already. Use it with --pack.", file=name))
    if text.strip().count("\n") >= ROWS:
        raise too_large(name)
    separator = choices.separator
    if declared := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        text, separator = text[declared.end() - 1 :], separator or declared[1]
    if anki := read_anki(text):
        separator = separator or anki.separator or guess_separator(anki.body, name, is_csv=False)
        return anki.fields_of(make_table(name, _rows(anki.body, separator, name)), separator)
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    separator = separator or guess_separator(text, name, is_csv)
    if separator == DASH:
        text, separator = text.replace("\t", " ").replace(f" {DASH} ", "\t"), "\t"
    if separator not in SEPARATORS + ONE_COLUMN + ":":
        raise FitzitError(_("{file}: its separator is unusual. Choose one with --separator.", file=name))
    if separator != ONE_COLUMN:
        return make_table(name, _rows(text, separator, name), delimited=True)
    try:
        rows = _rows(text, ONE_COLUMN, name) if is_csv else _lines(text)
    except FitzitError:
        rows = _lines(text)  # The quotes were typed, and are part of the text.
    return make_table(name, rows)


def _lines(text: str) -> list[Row]:
    return [Row(number, [clean(line)]) for number, line in enumerate(text.split("\n"), 1)]


def _rows(text: str, separator: str, name: str) -> list[Row]:
    try:
        return list(_strict_rows(text, separator, name))
    except FitzitError:
        # Spaces after a closing quote are harmless, but the strict reader, which notices a lost quote, rejects them.
        trimmed = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    try:
        return list(_strict_rows(trimmed, separator, name))
    except FitzitError:
        if separator != "\t":
            raise
    # Google Sheets never quotes a cell of a TSV file, so its quotes are part of the text.
    return [Row(number, list(map(clean, line.split("\t")))) for number, line in enumerate(text.split("\n"), 1)]


def _strict_rows(text: str, separator: str, name: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=True)
    line = 1
    try:
        for row, cells in enumerate(reader, 1):
            yield Row.of(line, [unguard(cell.strip()) for cell in cells], row)
            line = reader.line_num + 1
    except csv.Error:
        message = _(
            "{file}:{line}: a cell opens a quote and does not end with one. Close it, or use « and ».",
            file=name,
            line=line,
        )
        raise FitzitError(message) from None
