"""The conversation of `fitzit pack teach`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from ...base.i18n import Messages
from ...lore import load_lore
from ...packs import load_pack
from ...packs.examples import Examples
from ..playing import base_pack
from ..stats.suggesting import suggestions
from .answers import Answer, read_answer
from .beliefs import sample
from .notebook import Notebook
from .pupil import Pupil
from .theme import evident_theme

_ = Messages(__file__)

FURTHER_QUESTIONS = 5

Show = Callable[[Iterable[str]], None]


class _Quit(Exception):
    pass


class _NextCard(Exception):
    pass


def teach(notebook: Notebook, cards: Sequence[str], questions: int, lines: Iterator[str], show: Show) -> None:
    """`lines` are the designer's answers, and `show` takes what is said to them."""
    show(_help())
    pack = notebook.pack
    bare = [pack.entries[card].card for card in cards if not pack.entries[card].script]
    suggested = {found.id: found.when for found in suggestions(bare, load_pack(base_pack(pack.language)))}
    with suppress(_Quit):
        for number, card in enumerate(cards, 1):
            text = pack.entries[card].card.text
            show(["", _("Card {n} of {all}: «{text}»", n=number, all=len(cards), text=text)])
            with suppress(_NextCard):
                _Talk(Pupil(notebook, card), lines, show).hold(suggested.get(card), questions)
    undecided = not pack.keep_to and "keep_to" not in pack.source.header
    if undecided and notebook.changed and (theme := evident_theme(notebook.pack)):
        notebook.keep_to(theme)
        lore = load_lore(notebook.pack.tables)
        message = _(
            "Bots and hints will keep to things like your examples: {names} "
            'To undo that, write keep_to = "" in the pack.',
            names=sample(lore, lore.theme(theme), pack.language),
        )
        show(["", message])


class _Talk:
    """About one card. `_earlier` has its examples before each answer, with the object that was asked about."""

    def __init__(self, pupil: Pupil, lines: Iterator[str], show: Show) -> None:
        self._pupil, self._lines, self._show = pupil, lines, show
        self._earlier: list[tuple[Examples, str]] = []
        self._explained: set[str] = set()

    def hold(self, script: str | None, questions: int) -> None:
        self._have_explained()
        if script and self._takes(script):
            self._pupil.take_script(script)
            return
        self._ask_for_examples()
        self._ask_about_objects(questions)
        self._review()

    def _ask(self, question: str) -> Answer:
        while True:
            self._show([question])
            answer = read_answer(next(self._lines, "quit"))
            if answer.word == "quit":
                raise _Quit
            if answer.word == "next":
                raise _NextCard
            if answer.word not in ("help", "show"):
                return answer
            self._show(_help() if answer.word == "help" else self._beliefs())

    def _beliefs(self) -> list[str]:
        return [_("Now I believe this:"), *self._pupil.beliefs()]

    def _takes(self, script: str) -> bool:
        if not (beliefs := self._pupil.beliefs_with(script)):
            return False
        self._show([_("Its words suggest the script «{script}». With it:", script=script), *beliefs])
        while (answer := self._ask(_("Shall I use that script? (yes, no)"))).word not in ("yes", "no", "skip"):
            if answer.fits is not None:
                self._learn(answer.objects, answer.fits)
        return answer.word == "yes"

    def _ask_for_examples(self) -> None:
        first, then = _("Name some objects that fit, with commas between them."), _("Now some that do not fit.")
        for fits, prompt in ((True, first), (False, then)):
            examples = self._pupil.entry.examples
            if not (examples.fits if fits else examples.does_not_fit):
                if not (answer := self._ask(prompt)).objects:
                    return
                self._learn(answer.objects, fits if answer.fits is None else answer.fits)

    def _ask_about_objects(self, questions: int) -> None:
        start, name = len(self._asked()), ""
        while (done := max(len(self._asked()) - start, 0)) < questions:
            if not (name := name or next((one for one in self._pupil.questions() if one not in self._asked()), "")):
                return
            answer = self._ask(_("{n}/{all} Does «{name}» fit?", n=done + 1, all=questions, name=name))
            if answer.word in ("yes", "no"):
                self._learn([name], answer.word == "yes", asked=name)
            elif answer.word == "skip":
                self._earlier.append((self._pupil.entry.examples, name))
            name = "" if answer.word in ("yes", "no", "skip") else self._amend(answer)

    def _asked(self) -> list[str]:
        return [name for _examples, name in self._earlier if name]

    def _review(self) -> None:
        question = _("Is that right? Say «yes» to go on, «no» for more questions, or correct it: «no: bat».")
        while True:
            self._show(self._beliefs())
            if (answer := self._ask(question)).word in ("yes", "skip"):
                return
            if answer.word == "no":
                self._ask_about_objects(FURTHER_QUESTIONS)
            else:
                self._amend(answer)

    def _amend(self, answer: Answer) -> str:
        """Take an answer that is not to the question. After an undo, this gives the object to ask about again."""
        if answer.word == "undo" and self._earlier:
            examples, asked = self._earlier.pop()
            self._pupil.go_back_to(examples)
            self._show([_("The last answer is forgotten.")])
            return asked
        if answer.fits is None:
            self._show(_help())
        else:
            self._learn(answer.objects, answer.fits)
        return ""

    def _learn(self, names: Sequence[str], fits: bool, asked: str = "") -> None:
        self._earlier.append((self._pupil.entry.examples, asked))
        self._pupil.learn(names, fits=fits)
        self._have_explained()

    def _have_explained(self) -> None:
        for name in [name for name in self._pupil.unknown() if name not in self._explained]:
            self._explained.add(name)
            if (meant := self._pupil.spelt(name)) and self._ask(
                _("I do not know «{name}». Did you mean «{word}»? (yes, no)", name=name, word=meant)
            ).word == "yes":
                self._pupil.respell(name, meant)
                continue
            answer = self._ask(_("I do not know «{name}». What known thing is it like? (or «skip»)", name=name))
            while answer.objects and not self._pupil.understands(name, like := answer.objects[0]):
                again = _("I do not know «{name}» either. Try a commoner thing, or a kind such as «fruit».", name=like)
                answer = self._ask(again)


def _help() -> list[str]:
    return [
        _("Answer «yes», «no» or «skip». To give objects of your own: «yes: frog, toad» or «no: bat»."),
        _("You can also write «show», «undo», «next» or «quit». Each answer is saved at once."),
    ]
