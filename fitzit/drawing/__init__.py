"""What renderers share: the grid as lines and cells, text in terminal cells, safe HTML, and a page's parts."""

from ..base.layout import Paint, beside, cells, coloured, columns, flow, plain, rule, shortened, wrap, wrapped
from ..base.markup import Child, Html, document, tag
from ..model.board import Cell, GridLine, Marks, Window, around, grid_lines, has_room, marks_of
from .gallery import Gallery
from .parts_json import hand_json, table_json
from .scripts import one_script, page_files

__all__ = [
    "Cell",
    "Child",
    "Gallery",
    "GridLine",
    "Html",
    "Marks",
    "Paint",
    "Window",
    "around",
    "beside",
    "cells",
    "coloured",
    "columns",
    "document",
    "flow",
    "grid_lines",
    "hand_json",
    "has_room",
    "marks_of",
    "one_script",
    "page_files",
    "plain",
    "rule",
    "shortened",
    "table_json",
    "tag",
    "wrap",
    "wrapped",
]
