"""The conversation of `fitzit pack teach`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...lore import Lore, load_lore
from ...lore.kinds import everyday_kind
from ...lore.learning import Lesson
from ...packs import Entry, load_pack
from ...packs.examples import Examples
from ..playing import base_pack
from ..stats.suggesting import suggestions
from .answers import Answer, read_answer
from .beliefs import beliefs, least_sure, sample
from .notebook import Notebook
from .theme import common_kind, evident_theme

_ = Messages(__file__)

# The examples that a pack must have, before the questions keep to their kind.
TELLING_EXAMPLES = 5


class _Quit(Exception):
    pass


class _NextCard(Exception):
    pass


class Session:
    """`lines` are the designer's answers, and `show` takes what is said to them."""

    def __init__(self, notebook: Notebook, lines: Iterator[str], show: Callable[[Iterable[str]], None]) -> None:
        self._notebook, self._lines, self._show = notebook, lines, show
        self._card = ""
        self._earlier: list[Examples] = []
        self._learn_objects()

    def _learn_objects(self) -> None:
        self._lore: Lore = load_lore(self._notebook.pack.tables)

    @property
    def _entry(self) -> Entry:
        return self._notebook.pack.entries[self._card]

    @property
    def _language(self) -> str:
        return self._notebook.pack.language

    def teach(self, cards: Sequence[str], questions: int) -> None:
        self._show(_help())
        pack = self._notebook.pack
        bare = [pack.entries[card].card for card in cards if not pack.entries[card].script]
        suggested = {found.id: found.when for found in suggestions(bare, load_pack(base_pack(pack.language)))}
        with suppress(_Quit):
            for number, card in enumerate(cards, 1):
                self._card, self._earlier = card, []
                self._show(["", _("Card {n} of {all}: «{text}»", n=number, all=len(cards), text=self._entry.card.text)])
                with suppress(_NextCard):
                    if not (card in suggested and self._offer(suggested[card])):
                        self._ask_for_examples()
                        self._ask_about_objects(questions)
                    self._review()
        if not self._notebook.pack.keep_to and "keep_to" not in pack.source.header and self._notebook.changed:
            self._keep_to_a_theme()

    def _ask(self, question: str) -> Answer:
        """An answer to this question. One that lists objects for either side is taken in, and still returned."""
        while True:
            self._show([question])
            answer = read_answer(next(self._lines, "quit"))
            if answer.word == "quit":
                raise _Quit
            if answer.word == "next":
                raise _NextCard
            if answer.word == "help":
                self._show(_help())
            elif answer.word == "show":
                self._tell_beliefs()
            else:
                return answer

    def _offer(self, script: str) -> bool:
        """Whether the designer takes a script that the card's words suggest, and its examples do not deny."""
        lore, fit, among = self._lore, self._lore.fit(script), self._among()
        lesson = self._lesson()
        denied = any(one.plain and not one.things & ~(fit.no if one.fits else fit.yes) for one in lesson.examples)
        if denied or not fit.yes & among:
            return False
        self._show([_("Its words suggest the script «{script}». With it:", script=script)])
        self._show(beliefs(lore, fit, among, self._language))
        while (answer := self._ask(_("Shall I use that script? (yes, no)"))).word not in ("yes", "no", "skip"):
            pass
        if answer.word == "yes":
            self._notebook.set_script(self._card, script)
            raise _NextCard
        return False

    def _ask_for_examples(self) -> None:
        prompts = {
            True: _("Name some objects that fit, with commas between them."),
            False: _("Now some that do not fit."),
        }
        for fits, prompt in prompts.items():
            if not (self._entry.examples.fits if fits else self._entry.examples.does_not_fit):
                answer = self._ask(prompt)
                if not answer.objects:
                    return
                self._add(answer.objects, fits if answer.fits is None else answer.fits)

    def _ask_about_objects(self, questions: int) -> None:
        asked: list[str] = []
        again = ""
        while len(asked) < questions:
            names = (
                thing.name(self._language)
                for thing in least_sure(self._lore, self._lesson(), self._among(), self._language)
            )
            if not (name := again or next((name for name in names if name not in asked), "")):
                return
            answer, again = self._ask(_("{n}/{all} Does «{name}» fit?", n=len(asked) + 1, all=questions, name=name)), ""
            if answer.word in ("yes", "no"):
                self._add([name], answer.word == "yes")
            elif answer.word != "skip":
                self._amend(answer)
                again = asked.pop() if answer.word == "undo" and asked else name
                continue
            asked.append(name)

    def _review(self) -> None:
        while True:
            self._tell_beliefs()
            answer = self._ask(
                _("Is that right? Say «yes» to go on, «no» for more questions, or correct it: «no: bat».")
            )
            if answer.word in ("yes", "skip"):
                return
            if answer.word == "no":
                self._ask_about_objects(5)
            else:
                self._amend(answer)

    def _amend(self, answer: Answer) -> None:
        if answer.word == "undo" and self._earlier:
            self._notebook.set_examples(self._card, self._earlier.pop())
            self._show([_("The last answer is forgotten.")])
        elif answer.fits is not None:
            self._add(answer.objects, answer.fits)
        else:
            self._show(_help())

    def _add(self, names: Sequence[str], fits: bool) -> None:
        """An object that changes sides leaves the other one."""
        old, lore, language = self._entry.examples, self._lore, self._language
        keys = {one.key for one in Lesson(lore, Examples(tuple(names), (), language).table(None)).examples}
        kept = [one for one in self._lesson().examples if one.key not in keys]
        sides = [
            (*[one.name for one in kept if one.fits == side], *(names if side == fits else ()))
            for side in (True, False)
        ]
        self._notebook.set_examples(self._card, Examples(sides[0], sides[1], language))
        self._earlier.append(old)
        for name in names:
            if not self._lore.read(name, language).things:
                self._have_explained(name)

    def _have_explained(self, name: str) -> None:
        question = _("I do not know «{name}». What known thing is it like? (or «skip»)", name=name)
        while (answer := self._ask(question)).objects:
            like = answer.objects[0]
            if self._lore.find(like, self._language) or everyday_kind(like):
                with suppress(FitzitError):  # It may be like an object that is only like another.
                    self._notebook.explain(name, self._language, like)
                    self._learn_objects()
                    return
            question = _("I do not know «{name}» either. Try a commoner thing, or a kind such as «fruit».", name=like)

    def _lesson(self) -> Lesson:
        return Lesson(self._lore, self._entry.examples.table(self._entry.script))

    def _among(self) -> int:
        """The objects worth asking about: the pack's theme, or else the kind that all its examples are of."""
        pack, lore = self._notebook.pack, self._lore
        lists = [entry.examples for entry in pack.entries.values()]
        named = {lore.find(name, one.language) for one in lists for name in (*one.fits, *one.does_not_fit)} - {0}
        both_ways = any(one.does_not_fit for one in lists) and len(named) >= TELLING_EXAMPLES
        theme = pack.keep_to or (both_ways and common_kind(lore, named, widest=True))
        objects = lore.theme(theme) | lore.own if theme else lore.everything
        if pack.keep_to and lore.theme(pack.keep_to) == lore.own:
            objects |= sum({1 << senses.bit_length() - 1 for senses in named})
        return (objects or lore.everything) & lore.in_theme

    def _tell_beliefs(self) -> None:
        lesson = self._lesson()
        self._show(
            [_("Now I believe this:"), *beliefs(self._lore, lesson.fit, self._among(), self._language, lesson.objects)]
        )

    def _keep_to_a_theme(self) -> None:
        if theme := evident_theme(self._notebook.pack):
            self._notebook.keep_to(theme)
            message = _(
                'Bots and hints will keep to things like your examples: {names} '
                'To undo that, write keep_to = "" in the pack.',
                names=sample(self._lore, self._lore.theme(theme), self._language),
            )
            self._show(["", message])


def _help() -> list[str]:
    return [
        _("Answer «yes», «no» or «skip». To give objects of your own: «yes: frog, toad» or «no: bat»."),
        _("You can also write «show», «undo», «next» or «quit». Each answer is saved at once."),
    ]
