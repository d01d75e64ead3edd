"""A grid's ticks become its cards' examples."""

from collections.abc import Iterator
from pathlib import Path

from ...base.i18n import Messages
from ...base.text import fold
from ...packs.examples import KEYS, listed
from ...packs.ids import slug
from .examples import add_names, read_name
from .grids import Grid
from .notes import note_titles
from .rows import Rows
from .table import Cell, Choices, Draft, Row, letter
from .ticks import crosses_deny, read_tick
from .wording import quoted_list

_ = Messages(__file__)


def card_index(draft: Draft) -> dict[str, int]:
    """Where each card is, by its id, by its text, and by its text without punctuation."""
    texts = {fold(card["text"]): index for index, card in enumerate(draft.cards)}
    ids = {fold(card["id"]): index for index, card in enumerate(draft.cards) if "id" in card}
    return {slug(text): index for text, index in texts.items() if 0 < len(slug(text)) < 40} | ids | texts


def find_card(label: str, cards: dict[str, int]) -> int | None:
    return cards.get(fold(label), cards.get(slug(label)))


def take_grid(grid: Grid, choices: Choices, draft: Draft, file: Path) -> dict[str, Cell]:
    """Returns the grid's objects, each with its cell."""
    table, layout, before = grid.table, grid.layout, len(draft.cards)
    assert layout.header
    rows = [row for row in layout.body if row.cell(grid.label)]
    down = [(row.cell(grid.label), table.cell(row, grid.label)) for row in rows]
    across = [(layout.heading(column), table.cell(layout.header, column)) for column in grid.ticks]
    ticks = [[(row, column) for column in grid.ticks] for row in rows]
    if grid.cards_in_rows:
        _take_rows(grid, layout.header, choices, draft, file)
    else:
        note_titles(layout.above, draft.notes)
        down, across, ticks = across, down, [list(line) for line in zip(*ticks, strict=True)] or [[]] * len(across)
    names = [read_name(next(iter(listed(label)), label), cell, draft) for label, cell in across]
    denies = crosses_deny([row.cell(column) for row in rows for column in grid.ticks], draft.notes)
    cards, blank = card_index(draft), []
    for (label, cell), line in zip(down, ticks, strict=True):
        if (index := find_card(label, cards)) is None:
            if grid.cards_in_rows:
                continue  # Its row was skipped, and the notes say why.
            index = cards[fold(label)] = draft.add_card({"text": label}, cell)
        answers = [read_tick(table, row, column, crosses_deny=denies) for row, column in line]
        if not any(row.cell(column) for row, column in line):
            blank.append(label)
            continue
        for key, wanted in zip(KEYS, ("yes", "no"), strict=True):
            add_names(
                draft, index, key, [name for name, said in zip(names, answers, strict=True) if said == wanted], cell
            )
    draft.keys |= set(KEYS)
    draft.notes += _notes(grid, len(names), [card["text"] for card in draft.cards[before:]] if before else [], blank)
    return {name: cell for name, (_label, cell) in zip(names, across, strict=True)}


def _take_rows(grid: Grid, header: Row, choices: Choices, draft: Draft, file: Path) -> None:
    """The cards that are new, with their kinds and whatever else stands beside the ticks."""
    cards = card_index(draft)
    new = [row for row in grid.layout.body if row.cell(grid.label) and find_card(row.cell(grid.label), cards) is None]
    if new:
        rows = [*grid.layout.above, header, *(row.without(grid.ticks)._replace(widths={}) for row in new)]
        chosen = Choices(column=letter(grid.label), first_row=header.number + 1, fill_down=choices.fill_down)
        Rows(grid.table._replace(rows=rows, front=None), chosen, draft, file).take()


def _notes(grid: Grid, objects: int, added: list[str], blank: list[str]) -> Iterator[str]:
    if grid.cards_in_rows:
        yield _("Took a grid as examples: a card in each row, against {n} objects (see --grid).", n=objects)
    else:
        yield _("Took a grid as examples: a card in each column, against {n} objects (see --grid).", n=objects)
    if added:
        yield _("Added the cards that only the grid has: {cards}.", cards=quoted_list(added))
    if blank:
        yield _("These cards have no tick at all, so they get no examples: {cards}.", cards=quoted_list(blank))
