"""Reading a file of cards, checking it as a pack, and writing it only if it is sound."""

from pathlib import Path
from typing import Any, NamedTuple

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...packs import Pack, PackError, Place, limits
from ...packs.faults import KeyPath
from ...packs.loading import examine_source, sound
from ...packs.source import Source, too_many_cards
from ..carrying import Carrier
from ..flatten import merged_lore
from ..writing import lowest_format, pack_toml, refuse_bad_flags, refuse_overwrite, refuse_too_large, write_file
from .describing import describe, read_keep_to
from .pictures import find_pictures, given_back
from .reading import Reading
from .replacing import Replaced
from .table import Choices, Draft

_ = Messages(__file__)


class Imported(NamedTuple):
    """`notes` say what was taken and what was skipped."""

    pack: Pack
    notes: list[str]


class _TableSource(Source):
    """The pack that is about to be written, whose faults are placed at the table's rows and cells."""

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
    given, carrier = dict(header or {}), Carrier(output.parent)
    # The theme may name the table's own kinds, and the back may have to be copied, so those are checked later.
    parent = refuse_bad_flags(output, {key: value for key, value in given.items() if key not in ("keep_to", "back")})
    if "back" in given:
        given["back"] = given_back(Path(given["back"]), carrier)
    reading = Reading(table, choices or Choices())
    draft = reading.draft
    refuse_overwrite(output, force=force)
    if not draft.cards:
        raise FitzitError("\n".join([*draft.notes, _("{file}: there are no cards in it.", file=table)]))
    if len(draft.cards) > limits.CARDS:
        raise PackError(too_many_cards(str(table), len(draft.cards)))
    old = Replaced(output)
    find_pictures(draft, table, carrier)
    old.keep_in(draft, given, carrier)
    details = describe(reading, old, given, output)
    _take_lore(reading, old, traits_from, inherited="extends" not in given)
    reading.take_objects(parent.tables if parent else (), str(details["language"]))
    theme_is_open = "keep_to" not in details and not reading.is_json
    if isinstance(word := details.pop("keep_to", ""), str) and (
        read_keep_to(word) or (word and parent and parent.keep_to)
    ):
        details["keep_to"] = read_keep_to(word)
    with carrier.copied():
        pack = _checked(details, draft, table, output)
        if theme_is_open and not pack.keep_to and (theme := _theme(pack, draft)):
            pack = _checked(details | {"keep_to": theme}, draft, table, output)
        if copy := old.keep_copy(pack):
            draft.notes.append(_("The pack had cards or lines that the table lacks. They are in {file}.", file=copy))
        write_file(output, pack.source.text.encode(errors="ignore"), force=force)
    return Imported(pack, [*draft.notes, *carrier.notes()])


def _take_lore(reading: Reading, old: Replaced, traits_from: Pack | None, *, inherited: bool) -> None:
    draft = reading.draft
    draft.lore |= merged_lore(traits_from) if traits_from else {}
    kept = {} if draft.lore else dict(old.lore(inherited=inherited))
    if reading.sheets.objects:
        # The sheet's objects replace the pack's, save those that only explain an example that is still there.
        examples = {name for card in draft.cards for key in ("fits", "does_not_fit") for name in card.get(key, ())}
        objects = kept.pop("objects", {}).items()
        kept["objects"] = {key: entry for key, entry in objects if _explains(entry, examples)}
    if kept := {name: entries for name, entries in kept.items() if entries}:
        draft.lore = kept
        draft.notes.append(_("Kept the traits and objects that {file} had.", file=old.path))


def _explains(entry: dict[str, Any], examples: set[str]) -> bool:
    return len(entry) == 2 and "like" in entry and any(str(entry.get(code)) in examples for code in ("es", "en"))


def _checked(details: dict[str, Any], draft: Draft, table: Path, output: Path) -> Pack:
    cards = [{key: value for key, value in card.items() if key != "copies" or value != 1} for card in draft.cards]
    tables = ({"colours": draft.colours} if draft.colours else {}) | draft.lore
    if details["format"] in (limits.FORMAT_ALONE, limits.FORMAT):
        details = details | {"format": lowest_format(details, cards, tables)}
    text = pack_toml(details, cards, tables)
    refuse_too_large(text, table)
    return sound(*examine_source(_TableSource(output, text, str(table), draft.places)))


def _theme(pack: Pack, draft: Draft) -> str | None:
    if not any(entry.examples for entry in pack.entries.values()) and not pack.tables:
        return None
    from ..teaching.theme import evident_theme

    theme = evident_theme(pack)
    if theme == "own":
        draft.notes.append(_("Bots and hints will name only the pack's own objects."))
    elif theme:
        draft.notes.append(_("Bots and hints will name only objects of the kind «{kind}».", kind=theme))
    if theme:
        draft.notes.append(_("To let them name anything, import again with: --keep-to all --force"))
    return theme
