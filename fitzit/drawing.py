"""What renderers share: the grid as lines and cells, text in terminal cells, and safe HTML."""

from .base.layout import Paint, beside, cells, coloured, columns, flow, plain, rule, shortened, wrap, wrapped
from .base.markup import Child, Html, document, tag
from .model.board import Cell, GridLine, Marks, Window, around, grid_lines, has_room, marks_of

__all__ = [
    "Cell",
    "Child",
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
    "has_room",
    "marks_of",
    "plain",
    "rule",
    "shortened",
    "tag",
    "wrap",
    "wrapped",
]
