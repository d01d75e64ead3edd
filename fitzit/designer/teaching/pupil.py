"""The referee as it learns one card."""

from collections.abc import Iterator, Sequence

from ...base.i18n import Messages
from ...lore import Lore, load_lore
from ...lore.learning import Lesson
from ...lore.learning.examples import read_examples
from ...lore.theme import is_own
from ...packs import Entry, PackError
from ...packs.examples import Examples
from .beliefs import beliefs, least_sure
from .checks import near_spelling
from .notebook import Notebook
from .theme import common_kind

_ = Messages(__file__)

# The examples that a pack must have, before the questions keep to their kind.
TELLING_EXAMPLES = 5


class Pupil:
    def __init__(self, notebook: Notebook, card: str) -> None:
        self._notebook, self._card, self._language = notebook, card, notebook.pack.language

    @property
    def entry(self) -> Entry:
        return self._notebook.pack.entries[self._card]

    @property
    def _lore(self) -> Lore:
        # Without the examples, which would have all the objects loaded again after each answer.
        return load_lore(self._notebook.pack.tables)

    def _lesson(self) -> Lesson:
        return Lesson(self._lore, self.entry.examples.table(self.entry.script))

    def _theme(self) -> int:
        """The objects worth asking about: the pack's theme, or else the kind that all its examples are of."""
        pack, lore = self._notebook.pack, self._lore
        lists = [entry.examples for entry in pack.entries.values()]
        named = {lore.find(name, one.language) for one in lists for name in (*one.fits, *one.does_not_fit)} - {0}
        telling = any(one.does_not_fit for one in lists) and len(named) >= TELLING_EXAMPLES
        theme = pack.keep_to or (telling and common_kind(lore, named, widest=True))
        objects = lore.theme(theme) | lore.own if theme else 0
        for senses in named if is_own(pack.keep_to) else ():
            objects |= senses
        return (objects or lore.everything) & lore.in_theme

    def questions(self) -> Iterator[str]:
        """Objects' names, the one that it is least sure of first."""
        things = least_sure(self._lore, self._lesson(), self._theme(), self._language)
        return (thing.name(self._language) for thing in things)

    def beliefs(self) -> list[str]:
        lesson = self._lesson()
        lines = list(beliefs(self._lore, lesson.fit, self._theme(), self._language, lesson.objects))
        if lesson.fit.guessed and not lesson.fit.safe & lesson.fit.guessed:
            lines.append("  " + _("I have not quite grasped it, so bots will play only your examples."))
        return lines

    def beliefs_with(self, script: str) -> list[str]:
        """What it would believe with a script: nothing, if an example denies it or no object fits it."""
        fit, theme = self._lore.fit(script), self._theme()
        plain = [example for example in self._lesson().examples if example.plain]
        if not fit.yes & theme or any(not one.things & ~(fit.no if one.fits else fit.yes) for one in plain):
            return []
        return list(beliefs(self._lore, fit, theme, self._language))

    def unknown(self) -> list[str]:
        return [example.name for example in self._lesson().examples if not example.things]

    def spelt(self, name: str) -> str | None:
        return near_spelling(name, self._language, self._lore)

    def respell(self, name: str, meant: str) -> None:
        old = self.entry.examples
        fits, others = (tuple(meant if one == name else one for one in side) for side in (old.fits, old.does_not_fit))
        self.go_back_to(Examples(fits, others, old.language))

    def learn(self, names: Sequence[str], *, fits: bool) -> None:
        """An object that changes sides leaves the other one."""
        new = read_examples(Examples(tuple(names), (), self._language).table(None), self._lore)
        kept = [example for example in self._lesson().examples if all(example.key != one.key for one in new)]
        sides = {side: tuple(example.name for example in kept if example.fits == side) for side in (True, False)}
        sides[fits] += tuple(example.name for example in new)
        self.go_back_to(Examples(sides[True], sides[False], self._language))

    def go_back_to(self, examples: Examples) -> None:
        self._notebook.set_examples(self._card, examples)

    def take_script(self, script: str) -> None:
        self._notebook.set_script(self._card, script)

    def understands(self, name: str, like: str) -> bool:
        """Add an object that is like another, if that one is known."""
        try:
            self._notebook.explain(name, self._language, like)
        except PackError:
            return False
        return True
