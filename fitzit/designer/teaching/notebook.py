"""Writing what is taught into the pack's own file, whose comments and order stay as they are."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit

from ...base.errors import FitzitError
from ...base.files import write_atomically
from ...base.i18n import Messages
from ...packs import Pack, limits, load_pack
from ...packs.examples import KEYS, Examples
from ...packs.finding import BUILT_IN
from ...packs.ids import Ids, slug
from ...packs.loading import examine_source, sound
from ...packs.source import Source
from ..writing import refuse_too_large

_ = Messages(__file__)


class Notebook:
    """Each change is checked, and on disk, before the next question. `pack` is the pack as last written."""

    def __init__(self, ref: str | Path) -> None:
        self.pack = load_pack(ref)
        if self.pack.path.parent == BUILT_IN:
            message = _(
                "«{id}» comes with fitzit, and cannot be changed. Teach a pack that builds on it: "
                "fitzit pack new mine --extends {id}",
                id=self.pack.id,
            )
            raise FitzitError(message)
        self.changed = False

    def set_examples(self, card: str, examples: Examples) -> None:
        def change(document: Any, pack: Pack) -> None:
            table = _card(document, pack, card)
            for key in KEYS:
                inherited = pack.parent and card in pack.parent.entries
                names, written = getattr(examples, key), table.get(key)
                if isinstance(written, list) and names:
                    _amend(written, names)
                elif names or inherited:
                    table[key] = list(names)
                else:
                    table.pop(key, None)

        self._write(change)

    def set_script(self, card: str, script: str) -> None:
        self._write(lambda document, pack: _card(document, pack, card).update(when=script))

    def keep_to(self, theme: str) -> None:
        self._write(lambda document, _pack: document["pack"].update(keep_to=theme))

    def explain(self, name: str, language: str, like: str) -> None:
        """Add an object that is like a known one."""

        def change(document: Any, pack: Pack) -> None:
            entry = tomlkit.inline_table()
            entry.update({"es" if language == "es" else "en": name, "like": like})
            taken = Ids([key for tables in pack.tables for key in tables.get("objects", {})])
            document.setdefault("objects", tomlkit.table())[taken.claim(slug(name) or "object")] = entry

        self._write(change)

    def _write(self, change: Callable[[Any, Pack], None]) -> None:
        path = self.pack.path
        # Its designer may have it open in an editor too.
        pack = self.pack if Source.read(path).text == self.pack.source.text else load_pack(path)
        document: Any = tomlkit.parse(pack.source.text)
        change(document, pack)
        # In a pack that extends another, the format also says which cards it inherits.
        if not pack.parent:
            document["pack"]["format"] = limits.FORMAT
        text = tomlkit.dumps(document)
        refuse_too_large(text, path)
        changed = sound(*examine_source(Source(path, text)))
        write_atomically(path.resolve(), text.encode())
        self.pack, self.changed = changed, True


def _card(document: Any, pack: Pack, card: str) -> Any:
    """A card's table. An inherited card gets one, with its id."""
    if card not in pack.entries:
        raise FitzitError(_("{file}: the card «{id}» is no longer in it.", file=pack.path, id=card))
    if (entry := pack.entries[card]).source is pack.source:
        return document["cards"][entry.index]
    document.setdefault("cards", tomlkit.aot()).append({"id": card})
    return document["cards"][-1]


def _amend(written: list[Any], names: tuple[str, ...]) -> None:
    """Change a list in place, which keeps the comments between its lines."""
    for at in reversed(range(len(written))):
        if written[at] not in names:
            del written[at]
    for name in names:
        if name not in written:
            written.append(name)
