"""Making a pack from its file and the pack that it extends. Values that failed the schema are passed over."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..base.i18n import Messages
from ..model.cards import Card
from . import limits
from .examples import KEYS, Examples, listed
from .faults import Fault, short, suggestion
from .first_cards import as_known_to
from .ids import Ids, slug
from .kinds import kind_key, kind_name
from .looks import Looks
from .pack import Entry, Pack
from .source import Source, text_at, too_many_cards

_ = Messages(__file__)

# Looking for a near id reads every card, so a file with many faults gets this help for the first few.
_SUGGESTIONS = 20


class Builder:
    """Builds one pack. It is an `orphan` if its parent did not load, and inherited cards then go unchecked."""

    def __init__(self, source: Source, parent: Pack | None) -> None:
        self.source = source
        self.parent = parent
        self.orphan = parent is None and "extends" in source.header
        self.language = (text_at(source.header, "language") or "es").partition("-")[0].lower()
        self.inherited = parent.entries if parent else {}
        self.entries = dict(self.inherited)
        self.faults: list[Fault] = []
        self.looks = Looks(source, self.faults)

    def build(self) -> Pack:
        self._leave_out()
        self._add_cards()
        if (count := sum(entry.copies for entry in self.entries.values())) > limits.CARDS:
            self.faults.insert(0, too_many_cards(self.source.name, count))
        pack_id, name, description = (text_at(self.source.header, key) or "" for key in ("id", "name", "description"))
        parent, looks = self.parent, self.looks
        back = looks.picture(self.source.header, ("pack", "back"), parent.back if parent else None)
        colours = looks.colours(parent.colours if parent else {})
        return Pack(
            pack_id, name, self.language, description, self.entries, self.source, parent, back, colours, looks.found
        )

    def _report(self, code: str, message: str, *path: str | int) -> None:
        self.faults.append(self.source.fault(path, code, message))

    def _near(self, word: str, choices: Iterable[str]) -> str:
        return suggestion(word, choices) if len(self.faults) < _SUGGESTIONS else ""

    def _items(self, key: str) -> Iterator[tuple[int, str]]:
        items = self.source.header.get(key)
        if not items or not isinstance(items, list) or self.orphan:
            return
        if self.parent is None:
            message = _("«{key}» needs a pack to take cards from. Add «extends», or delete this line.", key=key)
            self._report("extends", message, "pack", key)
            return
        yield from ((index, item) for index, item in enumerate(items[: limits.CARDS]) if isinstance(item, str))

    def _leave_out(self) -> None:
        for index, card_id in self._items("leave_out"):
            self.entries.pop(card_id, None)
            if card_id not in self.inherited:
                message = _("The extended pack has no card with the id «{id}» to leave out.", id=short(card_id))
                self._report("extends", message + self._near(card_id, self.inherited), "pack", "leave_out", index)
        unwanted = set()
        there = {kind_key(entry.card.kind) for entry in self.inherited.values() if entry.card.kind}
        for index, kind in self._items("leave_out_kinds"):
            unwanted.add(kind_key(kind))
            if kind_key(kind) not in there:
                message = _("The extended pack has no cards of the kind «{kind}» to leave out.", kind=short(kind))
                message += self._near(kind, map(kind_name, there))
                self._report("extends", message, "pack", "leave_out_kinds", index)
        if unwanted:
            self.entries = {
                card_id: entry
                for card_id, entry in self.entries.items()
                if not entry.card.kind or kind_key(entry.card.kind) not in unwanted
            }

    def _add_cards(self) -> None:
        # An id made from a text must not land on another card's, which would replace that card.
        ids = Ids([*self.inherited, *(text_at(written, "id") or "" for written in self.source.cards)])
        first_use: dict[str, int] = {}
        for index, written in enumerate(self.source.cards):
            if not isinstance(written, dict):
                continue
            card_id = text_at(written, "id") or ids.claim(slug(text_at(written, "text") or "") or "card")
            if first_use.setdefault(card_id, index) != index:
                line = self.source.place("cards", first_use[card_id], "id").line
                message = _("The card on line {line} has this id too. Give one of them another.", line=line)
                self._report("repeated_id", message, "cards", index, "id")
                card_id = ids.claim(card_id)
            if entry := self._entry(card_id, written, index):
                self.entries[card_id] = entry

    def _entry(self, card_id: str, written: dict[str, Any], index: int) -> Entry | None:
        old = self.inherited.get(card_id)
        text, kind, when = (text_at(written, key) for key in ("text", "kind", "when"))
        if old and (text or when):
            old = as_known_to(self.source, old)
        base = old or Entry(Card(card_id, ""), 1, self.language, self.source, index)
        if not (text or old):
            if self.parent and "text" not in written and text_at(written, "id"):
                message = _("The extended pack has no card with this id. Mend the id, or add a «text» for a new card.")
                self._report("extends", message + self._near(card_id, self.inherited), "cards", index, "id")
            return None
        script, examples = base.script if when is None else when or None, base.examples
        if "fits" in written or "does_not_fit" in written:
            lists = (listed(written[key]) if key in written else getattr(examples, key) for key in KEYS)
            examples = Examples(next(lists), next(lists), self.language)
        card = Card(
            card_id,
            text or base.card.text,
            base.card.kind if kind is None else kind or None,
            examples.name(script) if examples else script,
        )
        copies = written.get("copies")
        copies = int(copies) if isinstance(copies, int | float) and 1 <= copies <= limits.COPIES else base.copies
        picture = self.looks.picture(written, ("cards", index, "picture"), base.picture)
        icon = self.looks.icon(written, ("cards", index, "icon"), base.icon)
        language = self.language if text else base.language
        return Entry(card, copies, language, self.source, index, script, examples, picture, icon)
