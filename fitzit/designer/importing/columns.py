"""Working out which column holds what."""

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.quoting import quoted
from ...base.text import fold
from ...packs import KINDS, kind_key
from ...packs.examples import KEYS, listed
from ...packs.faults import short
from ...packs.looks import read_colour
from .counts import may_be_counts, names_a_number
from .forms import form_columns
from .headers import TEXT_HEADER, field_of, is_aside, meaning, named_columns, numbered_texts, words_of
from .languages import guess_language, names_a_language
from .layout import Layout
from .shapes import are_cards, are_kinds, are_phrases, are_terms, has_words, most
from .table import Choices, Table, letter
from .ticks import are_ticks

_ = Messages(__file__)


def assign_columns(layout: Layout, table: Table, choices: Choices, file: str) -> None:
    """Fill in the layout's `texts` and `columns`. `file` is what to type to import the table again."""
    named = (form_columns if layout.is_form else named_columns)(layout.header) if layout.header else {}
    headed, other = named.pop("text", []), named.pop("other", [])
    named = {
        field: [at for at in columns if _holds(field, at, layout, bool(headed))] for field, columns in named.items()
    }
    layout.columns = {field: columns[0] for field, columns in named.items() if columns}
    if choices.columns:
        texts = list(dict.fromkeys(_chosen(choice, layout, table.name) for choice in choices.columns))
    elif table.front is not None and not headed:
        texts = [table.front]
    else:
        texts, sure = _form_texts(headed, other, layout) if layout.is_form else _texts(headed, layout)
        if not (sure and texts):
            raise _unclear(texts or layout.used, layout, table, file)
    layout.columns = {field: column for field, column in layout.columns.items() if column not in texts}
    by_heading = len(texts) > 1 and not layout.is_form and "kind" not in layout.columns
    numbered = numbered_texts(layout.header) if layout.header else []
    for column in texts:
        heading = layout.heading(column).rstrip(": ")
        is_kind = by_heading and column not in headed + numbered and "?" not in heading and len(heading) <= 64
        layout.texts[column] = heading if is_kind else ""
    free = [column for column in layout.used if column not in (*texts, *layout.columns.values())]
    if layout.header is None and (kinds := [column for column in free if are_kinds(layout.values(column))]):
        layout.columns["kind"] = kinds[0]
    for column in free:
        if names_a_number(layout.heading(column)) and may_be_counts(layout.values(column)):
            layout.columns.setdefault("copies", column)
    if len(texts) == 1:
        sides = {at: key for key in KEYS if key in layout.columns for at in named[key] if at not in texts}
        merged = {at: field_of(layout.heading(at)) for at in free if layout.header and not layout.header.cell(at)}
        layout.examples = dict(
            sorted((sides | {at: key for at, key in merged.items() if key in sides.values() and key}).items())
        )
    else:
        # One id or script in a row cannot serve several cards.
        layout.columns = {field: at for field, at in layout.columns.items() if field in ("kind", "copies", "colour")}


def _holds(field: str, column: int, layout: Layout, has_text: bool) -> bool:
    """Whether a column holds what its header says. «Color» and «Cantidad» may head the cards of those kinds."""
    cells = layout.values(column)
    if field == "colour":
        beside_kinds = layout.header is not None and "kind" in named_columns(layout.header)
        return (has_text or beside_kinds) and (not cells or any(map(read_colour, cells)))
    if field in ("fits", "does_not_fit"):
        return not cells or (has_words(cells) and not are_ticks(cells) and not _are_sentences(column, layout))
    return has_text or field not in ("copies", "kind") or not are_cards(cells)


def _are_sentences(column: int, layout: Layout) -> bool:
    """«Ejemplo» alone often heads a sentence that uses the word."""
    if words_of(layout.heading(column)).removesuffix("s") not in ("ejemplo", "example"):
        return False
    items = (listed(row.lines_in(column)) for row in layout.body if row.cell(column))
    return most(any(len(item.split()) > 3 for item in cell) for cell in items)


def _chosen(choice: str, layout: Layout, name: str) -> int:
    known = {key: column for column in layout.used for key in (str(column + 1), letter(column).lower())}
    if layout.header:
        known |= {fold(layout.header.cell(column)): column for column in reversed(layout.used)}
    if fold(choice) not in known:
        raise FitzitError(
            _(
                "{file}: there is no column «{column}». It has: {columns}.",
                file=name,
                column=short(choice),
                columns=", ".join(map(layout.label, layout.used)),
            )
        )
    return known[fold(choice)]


def _form_texts(asked: list[int], other: list[int], layout: Layout) -> tuple[list[int], bool]:
    asked, other = ([at for at in columns if has_words(layout.values(at))] for columns in (asked, other))
    cards = [column for column in other if are_cards(layout.values(column))]
    if asked or cards:
        return sorted(asked + cards), True
    return other, len(other) == 1


def _texts(headed: list[int], layout: Layout) -> tuple[list[int], bool]:
    """The columns that may hold the cards, and whether that is sure."""
    ranks = {column: found for column in headed if (found := meaning(layout.heading(column)))}
    # A column «Carta» of numbers is not the text; a column «Texto» is, whatever it holds.
    ranks = {column: rank for column, rank in ranks.items() if rank == TEXT_HEADER or has_words(layout.values(column))}
    numbered = numbered_texts(layout.header) if layout.header else []
    if numbered and TEXT_HEADER not in (rank for column, rank in ranks.items() if column not in numbered):
        return [column for column in numbered if layout.values(column)], _one_language(numbered, layout)
    free = [column for column in layout.used if column not in layout.columns.values()]
    if ranks:
        best = [column for column, rank in ranks.items() if rank == min(ranks.values())]
        # A header merged over several columns heads them all.
        under = [at for at in free if at not in ranks and layout.heading(at) == layout.heading(best[0])]
        if ranks[best[0]][1] < 4 or not any(are_cards(layout.values(at)) for at in free if at not in best):
            return best + [at for at in under if are_cards(layout.values(at))], len(best) == 1
    worded = [at for at in free if has_words(layout.values(at))]
    worded = [at for at in worded if not is_aside(layout.heading(at))] or worded
    plain = [at for at in worded if not are_kinds(layout.values(at))] or worded
    cards = [at for at in plain if are_cards(layout.values(at))]
    of_kinds = [at for at in plain if at in cards or kind_key(layout.heading(at)) in KINDS]
    if layout.header and len(of_kinds) > 1 and (len(cards) != 1 or kind_key(layout.heading(cards[0])) in KINDS):
        return plain, of_kinds == plain and _one_language(plain, layout)
    phrases = [at for at in plain if are_phrases(layout.values(at))]
    if cards and not layout.header:
        phrases = cards  # A flashcard's front, beside its back.
    if not cards and len(phrases) == 1:
        # Beside single words, phrases that do not read as cards may be their synonyms or meanings.
        phrases = sorted({*phrases, *(at for at in plain if at < phrases[0] and are_terms(layout.values(at)))})
    return phrases or plain, len(phrases or plain) == 1


def _one_language(columns: list[int], layout: Layout) -> bool:
    guesses = {guess.code for at in columns if (guess := guess_language(layout.values(at))).sure}
    return len(guesses) < 2 and not any(names_a_language(layout.heading(at)) for at in columns)


def _unclear(columns: list[int], layout: Layout, table: Table, file: str) -> FitzitError:
    message = _(
        "{file}: it is not clear which column has the cards' text: {columns}. Choose one, as in --column {letter}.",
        file=table.name,
        columns=", ".join(map(layout.label, columns)),
        letter=letter(columns[0]),
    )
    command = f"fitzit pack import {file}" + (f" --sheet {quoted(table.sheet)}" if table.name.endswith("]") else "")
    every = [column for column in columns if field_of(layout.heading(column)) in (None, "text", "colour", "copies")]
    lines = [message, f"  {command} --column {letter(columns[0])}"]
    if len(every) > 1:
        lines += [_("If they all hold cards:"), f"  {command} " + " ".join(f"--column {letter(at)}" for at in every)]
    return FitzitError("\n".join(lines))
