"""Cells of examples: «rana, sapo, ajolote = salamandra»."""

from ...packs import Place
from ...packs.examples import listed
from .table import Draft
from .titles import BULLET


def read_name(written: str, cell: Place, draft: Draft) -> str:
    """An object's name. If it is explained as a known thing, that is left in the draft."""
    name, _sign, like = (part.strip() for part in written.partition("="))
    if name and like:
        draft.explained.setdefault(name, (like, cell))
    return name


def add_examples(draft: Draft, index: int, key: str, lines: list[str], cell: Place) -> None:
    """Add the objects in a cell's lines to a card's `fits` or `does_not_fit`."""
    bare = [line[bullet.end() :] if (bullet := BULLET.match(line)) else line for line in lines]
    names = [read_name(item, cell, draft) for item in listed(bare)]
    add_names(draft, index, key, [name for name in names if any(map(str.isalnum, name)) and name != "etc"], cell)


def add_names(draft: Draft, index: int, key: str, names: list[str], cell: Place) -> None:
    if names:
        card = draft.cards[index]
        if key not in card:
            draft.places["cards", index, key] = cell
        card[key] = list(dict.fromkeys([*card.get(key, ()), *names]))
