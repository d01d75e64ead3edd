"""Plain text from a flashcard's: no HTML, sounds or cloze deletions."""

import html
import re

from .table import Row, Table

_BLOCKS = "br|div|p|li|ul|ol|tr|td|table|hr|h[1-6]"
_TAGS = rf"{_BLOCKS}|b|i|u|s|a|em|strong|span|font|img|sub|sup|mark|small|big|code|pre|tbody|ruby|rt|rb|audio|o:p"
_ATTRIBUTES = r"(?:\s[^<>]{0,2000})?/?>"
_BREAK = re.compile(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_TAGS}){_ATTRIBUTES}|<!--[^<>]*-->|<style[^<>]*>[^<]*</style>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}\d{0,2}|#\d{1,7}|#x[\da-fA-F]{1,6});")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|\[/?(?:anki:[^\[\]]*|latex|\$\$?)\]|\[\[type:[^\[\]]*\]\]")
_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*)\}\}")
# A tag that is never closed may be what the card is about.
_SURE = re.compile(rf"</(?:{_TAGS})>|<br ?/?>|<img ", re.IGNORECASE)


def has_markup(table: Table) -> bool:
    cells = (cell for row in table.rows for cell in row.cells if re.search(r"[<&\[{]", cell))
    return any(
        _SURE.search(cell) or _MEDIA.search(cell) or _CLOZE.search(cell) or _read(cell) != cell for cell in cells
    )


def without_markup(table: Table) -> Table:
    rows = []
    for row in table.rows:
        plain = Row.of(
            row.number, [_plain("\n".join(row.lines_in(at))) if cell else "" for at, cell in enumerate(row.cells)]
        )
        rows.append(row._replace(cells=plain.cells, lines=plain.lines))
    return table._replace(rows=[row for row in rows if row.filled])


def _plain(text: str) -> str:
    text = _TAG.sub("", _BREAK.sub("\n", _MEDIA.sub("", text)))
    for _depth in range(3):
        text = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], text)
    return _read(text)


def _read(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
