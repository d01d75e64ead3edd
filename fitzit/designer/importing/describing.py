"""What goes under [pack]: from the flags, else the table, else the pack that is replaced, else the file's name."""

from pathlib import Path
from typing import Any

from ...base.i18n import LANGUAGES, Messages
from ...base.text import fold
from ...packs import limits
from ...packs.finding import BUILT_IN
from ..writing import default_id, default_name
from .languages import foreign_note, guess_language
from .reading import Reading
from .replacing import Replaced

_ = Messages(__file__)

_EVERYTHING = ("all", "todo", "todos", "any")
_OWN = ("propios", "propio")
_IDENTITY = ("id", "name", "language", "description")


def describe(reading: Reading, old: Replaced, given: dict[str, str], output: Path) -> dict[str, Any]:
    draft, name = reading.draft, default_name(output)
    guess = guess_language([str(card.get("text", "")) for card in draft.cards])
    stated = dict(draft.header)
    if not reading.is_json:
        built_in = stated.get("id") in {path.stem for path in BUILT_IN.glob("*.toml")}
        if built_in or "extends" in given or (old.pack and old.pack.id != stated.get("id", old.pack.id)):
            # The sheet was exported from one pack to make another.
            stated = {key: value for key, value in stated.items() if key not in _IDENTITY}
        if guess.sure and len(draft.cards) >= 5 and stated.get("language") in LANGUAGES:
            stated["language"] = guess.code  # It may have been translated since.
    defaults = {"format": limits.FORMAT_ALONE, "id": default_id(name), "name": name, "language": guess.code}
    details = defaults | old.details(guess.code) | stated | given
    if guess.code not in LANGUAGES and details["language"] == guess.code:
        draft.notes.append(foreign_note(guess.code))
    return details


def read_keep_to(word: str) -> str:
    """What the pack writes for a word of --keep-to, or of the table's: nothing, for all objects."""
    return "" if fold(word) in _EVERYTHING else "own" if fold(word) in _OWN else word
