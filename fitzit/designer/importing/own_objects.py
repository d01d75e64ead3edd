"""The objects, kinds and traits that a table adds to a pack."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ...base.i18n import Messages
from ...base.text import closest, fold
from ...lore import Lore, load_lore
from ...lore.faults import identifier
from ...lore.kinds import everyday_words, kind_named
from ...lore.things import split_names
from ...packs import Place
from ...packs.ids import Ids, slug
from ..flatten import words_in
from .table import Draft
from .traits import GROUP, Traits
from .wording import quoted_list, some

_ = Messages(__file__)


class OwnObjects:
    """Adds to the draft's tables. `inherited` are those of the pack that it extends."""

    def __init__(self, draft: Draft, inherited: tuple[dict[str, Any], ...], language: str) -> None:
        self.draft, self.language = draft, "es" if language.lower().startswith("es") else "en"
        self.objects: dict[str, Any] = dict(draft.lore.get("objects", {}))
        self.kinds: dict[str, Any] = {}
        self.likened: list[str] = []
        self.unknown: list[str] = []
        self._tables = (*inherited, draft.lore) if draft.lore else inherited
        self._by_name = {name: key for key, entry in self.objects.items() for name in _names(entry)}

    @cached_property
    def lore(self) -> Lore:
        return load_lore(self._tables)

    @cached_property
    def traits(self) -> Traits:
        return Traits(self.lore.vocabulary, (card.get("when", "") for card in self.draft.cards), self.language)

    @cached_property
    def _ids(self) -> Ids:
        # «Pan» must not amend the shipped `pan`, which is for frying.
        return Ids([*self.objects, *(thing.id for thing in self.lore.things)])

    def add(self, entry: dict[str, Any], places: Mapping[str, Place], place: Place, key: str | None = None) -> None:
        """Add an object, or amend the pack's own of that id or name. `places` has each field's cell."""
        names = _names(entry)
        key = key or self._by_name.get(names[0]) or self._ids.claim(slug(names[0]).replace("-", "_") or "object")
        self._ids.taken.add(key)
        self.objects[key] = self.objects.get(key, {}) | entry
        self._by_name |= dict.fromkeys(names, key)
        self.draft.places["objects", key] = place
        self.draft.places |= {("objects", key, field): cell for field, cell in places.items()}

    def add_unknown(self, name: str, place: Place) -> None:
        names = _names({"es": name})
        if names and names[0] not in self._by_name and not self.lore.find(name[:200], self.language):
            self.add({self.language: name}, {}, place)
            self.unknown.append(name)

    def kind(self, written: str) -> str:
        """A kind as the pack writes it. A word that names none, and is no slip, makes a new one."""
        if kind_named(written, self.lore.vocabulary.kinds):
            return written
        name = slug(written).replace("-", "_")
        if not name or closest(name, everyday_words(), cutoff=0.85):
            return written
        if name not in self.lore.vocabulary.kinds:
            self.kinds[name] = {}
        return name

    def known_as(self, entry: dict[str, Any]) -> str | None:
        """The known object that an entry names, unless its kind shows that it is another."""
        code = next((code for code in (self.language, "es", "en") if split_names(entry.get(code, ""))), None)
        if code is None:
            return None
        name = split_names(entry[code])[0]
        read = self.lore.read(name[:200], code)
        things = 0 if read.copy or _names(entry)[0] in self._by_name else read.things
        if things and "kind" in entry:
            kind = kind_named(entry["kind"], self.lore.vocabulary.kinds)
            fit = self.lore.fit(identifier(kind.name) if kind else None)
            things &= fit.yes | fit.maybe
        if things:
            self.likened.append(name if fold(name) == fold(read.head) else f"{name} = {read.head}")
        return read.head if things else None

    def finish(self) -> None:
        lore = self.draft.lore
        new = self.traits.new if "traits" in self.__dict__ else {}
        if new:
            groups = lore.get("traits", {})
            old = groups.get(GROUP, {})
            old = old if isinstance(old, dict) else {word: {} for word in words_in(old)}
            lore = lore | {"traits": groups | {GROUP: old | new}}
        if self.kinds:
            lore = lore | {"kinds": lore.get("kinds", {}) | self.kinds}
        self.draft.lore = lore | {"objects": self.objects} if self.objects else lore
        self.draft.notes += self._notes(list(new))

    def _notes(self, traits: list[str]) -> Iterator[str]:
        if self.likened:
            yield _(
                "These keep what the referee knows of them: {objects}. If one is something else, give its kind.",
                objects=quoted_list(self.likened),
            )
        if self.unknown:
            yield _(
                "The referee did not know these, so they are now the pack's own: {objects}. "
                "To say what one is like, write it as «axolotl = salamander».",
                objects=quoted_list(self.unknown),
            )
        if self.kinds:
            yield _("New kinds of object, which scripts can name: {kinds}.", kinds=some(self.kinds))
        if traits:
            yield _("New traits, which scripts can name: {traits}.", traits=some(traits))


def _names(entry: object) -> list[str]:
    """The usual name in each language, folded."""
    written = (entry.get(code) for code in ("es", "en")) if isinstance(entry, dict) else ()
    texts = (",".join(map(str, names)) if isinstance(names, list) else str(names or "") for names in written)
    return [fold(names[0]) for text in texts if (names := split_names(text))]
