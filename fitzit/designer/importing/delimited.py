"""Reading CSV, TSV and plain lists, in whichever encoding and with whichever separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ...base.errors import FitzitError, SetupError
from ...base.files import decode_text
from ...base.i18n import Messages
from ...base.text import clean
from ...packs import KINDS, kind_key
from ...packs.faults import short
from ..formulas import unguard
from .anki import read_anki
from .forms import form_header
from .headers import TEXT_HEADER, fields, find_header, meaning
from .table import ROWS, Choices, Row, Table, make_table, not_a_table, too_large

_ = Messages(__file__)

SEPARATORS = "\t;,|"
ONE_COLUMN = "\0"
DASH = "-"  # with a space on each side, as Quizlet offers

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
        separator = separator or anki.separator or _separator(anki.body, name, is_csv=False)
        return anki.fields_of(make_table(name, _rows(anki.body, separator, name)), separator)
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    separator = separator or _separator(text, name, is_csv)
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


def _sample(text: str, separator: str) -> list[Row]:
    try:
        cells = islice(filter(any, csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)), 200)
        return [Row(number, [clean(cell) for cell in row]) for number, row in enumerate(cells)]
    except csv.Error:
        return []


def _separator(text: str, name: str, is_csv: bool) -> str:
    """The separator that gives the best header; with no header, one that is not just punctuation."""
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    found = {sep: form_header(rows) or find_header(rows) for sep, rows in samples.items()}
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
