"""Reading a file of cards, checking it as a pack, and writing it only if it is sound."""

from pathlib import Path
from typing import NamedTuple

from ...base.errors import FitzitError
from ...base.i18n import Messages, language
from ...base.text import fold
from ...packs import Pack, PackError, Place, limits
from ...packs.faults import KeyPath
from ...packs.loading import examine_source, sound
from ...packs.source import Source, read_within, too_many_cards
from .. import archives
from ..flatten import merged_lore
from ..writing import default_id, default_name, lowest_format, pack_toml, refuse_bad_flags, refuse_overwrite, write_file
from .delimited import decode, read_delimited
from .examples import with_explained
from .exported import read_json
from .replacing import Replaced
from .rows import take_rows
from .table import Choices, Draft
from .workbooks import XLS_START, ZIP_START, read_workbook

_ = Messages(__file__)

_COMMON_WORDS = {
    "es": {"es", "de", "tiene", "se", "en", "el", "la", "que", "un", "una", "puede", "esta", "hace", "suele", "para"},
    "en": {"it", "it's", "it’s", "is", "has", "the", "of", "you", "can", "in", "made", "makes", "with", "your"},
}


class Imported(NamedTuple):
    """`notes` say what was taken and what was skipped."""

    pack: Pack
    notes: list[str]


class _TableSource(Source):
    """The pack that is about to be written, whose faults are placed at the table's rows."""

    def __init__(self, path: Path, text: str, name: str, places: dict[KeyPath, Place]) -> None:
        self.places = places
        super().__init__(path, text, name)

    def place(self, *path: str | int) -> Place:
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path, Place(self.name))


def import_pack(
    table: Path,
    output: Path,
    header: dict[str, str] | None = None,
    choices: Choices | None = None,
    *,
    traits_from: Pack | None = None,
    force: bool = False,
) -> Imported:
    """Write the cards of `table` to `output`. `header` has the keys of [pack] that the user gave."""
    header = header or {}
    refuse_bad_flags(output, header)
    draft = _read(table, choices or Choices())
    refuse_overwrite(output, force=force)
    if not draft.cards:
        raise FitzitError(_("{file}: there are no cards in it.", file=table))
    if len(draft.cards) > limits.CARDS:
        raise PackError(too_many_cards(str(table), len(draft.cards)))
    name, guessed, old = default_name(output), _language(draft), Replaced(output)
    defaults = {"format": limits.FORMAT_ALONE, "id": default_id(name), "name": name, "language": guessed}
    cards = [{key: value for key, value in card.items() if key != "copies" or value != 1} for card in draft.cards]
    lore = draft.lore | (merged_lore(traits_from) if traits_from else {})
    if not lore and (lore := old.lore(inherited="extends" not in header)):
        draft.notes.append(_("Kept the traits and objects that {file} had.", file=output))
    details = defaults | old.details(guessed) | draft.header | header
    lore = with_explained(lore, draft, str(details["language"]))
    text = pack_toml(details | {"format": lowest_format(details, cards, lore)}, cards, lore)
    data = text.encode(errors="ignore")
    if len(data) > limits.FILE_MEGABYTES * limits.MEGABYTE:
        message = _("{file}: the pack would be over {limit} MB. Split it.", file=table, limit=limits.FILE_MEGABYTES)
        raise FitzitError(message)
    pack = sound(*examine_source(_TableSource(output, text, str(table), draft.places)))
    if copy := old.keep_copy(pack):
        draft.notes.append(_("The pack had cards or lines that the table lacks. They are in {file}.", file=copy))
    write_file(output, data, force=force)
    return Imported(pack, draft.notes)


def _read(path: Path, choices: Choices) -> Draft:
    name = str(path)
    data = read_within(path, archives.FILE_MEGABYTES)
    if path.suffix.lower() == ".json":
        return read_json(decode(data, choices.encoding, name), name)
    draft = Draft()
    if data.startswith((ZIP_START, XLS_START)):
        tables = read_workbook(data, name, choices.sheets, draft.notes)
    elif data and path.suffix.lower() in (".xlsx", ".ods"):
        raise archives.damaged(name)
    else:
        tables = [read_delimited(data, path, choices)]
    for table in tables:
        if len(tables) > 1:
            draft.notes.append(f"{table.name}:")
        take_rows(table, choices, draft, path.stem)
    return draft


def _language(draft: Draft) -> str:
    """The language whose common words the cards use most, or else the user's."""
    words = [word for card in draft.cards[:200] for word in fold(str(card.get("text", ""))).split()]
    return max(_COMMON_WORDS, key=lambda code: (sum(word in _COMMON_WORDS[code] for word in words), code == language()))
