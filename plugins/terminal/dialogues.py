"""What a terminal asks before it sends a line: who speaks, which object, and whether they are sure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fitzit import Messages, Reading, View, clean, fold, moves, understand, verb_of, word, write

from .asking import LinePrompter, Question
from .speakers import Speakers
from .words import draft_of, is_yes, topic_of

_ = Messages(__file__)


class Dialogues:
    """Follow-up questions, each shown under the page of the main one. An empty answer, or the clock, drops the line."""

    def __init__(self, prompter: LinePrompter, speakers: Speakers, seconds_left: Callable[[], float | None]) -> None:
        self._prompter, self._speakers, self._seconds_left = prompter, speakers, seconds_left

    def _ask(self, under: Question, text: str, label: str = "", offers: Sequence[str] = ()) -> str:
        def complete(typed: str) -> list[str]:
            return [offer for offer in offers if fold(offer).startswith(fold(typed))]

        question = Question(under.page, label, _("Enter alone: go back"), text, complete=complete)
        typed = None
        while typed is None and (left := self._seconds_left()) != 0:
            typed = self._prompter.ask(question, left)
        answer = clean(typed or "")
        if topic_of(answer) == "quit":
            raise EOFError
        return answer

    def speaker(self, under: Question, view: View, line: str, holder: str | None, *, alone: bool = False) -> str | None:
        """Who says a line that names nobody, asking if it matters. "" leaves it implied, and None drops the line."""
        verb, sides = verb_of(line), self._speakers.playing(view)
        if (verb == "challenge" or (verb == "accept" and alone)) and view.phase == "challenge":
            names = self._speakers.waiting(view)
        elif verb == "resign":
            names = [name for side in sides for name in self._speakers.people(view, side)]
        elif verb in ("say", "trust", "distrust", "hand") and not holder:
            names = sides
        else:
            return ""
        if len(names) < 2:
            return "".join(names)
        menu = "  ".join(f"{n} {name}" for n, name in enumerate(names, 1))
        text = _("Who says «{line}»?", line=line[:60])
        while answer := self._ask(under, f"{text}  {menu}", offers=names):
            exact = [name for n, name in enumerate(names, 1) if fold(answer) in (fold(name), str(n))]
            if len(found := exact or [name for name in names if fold(name).startswith(fold(answer))]) == 1:
                return found[0]
            text = _("Write one of these names, or its number.")
        return None

    def challenge_of(self, under: Question, view: View, side: str) -> moves.Challenge | None:
        """For a side that objects to the play, and has not said to what."""
        assert view.play
        targets = [*(placed.number for placed in view.play.line.cards), None]
        offers = [str(one or word("object")) for one in targets if one not in view.play.challenged]
        text = _("What does {name} challenge? {targets}", name=side, targets=" · ".join(offers))
        while answer := self._ask(under, text, side, offers):
            for line in (answer, f"challenge {answer}"):
                for move in understand(line, view).moves:
                    if isinstance(move, moves.Challenge):
                        return move
        return None

    def sure_to_resign(self, under: Question, name: str) -> bool:
        text = _("{name}, do you leave this game for good? To go on later, use «quit» instead. (y/n)", name=name)
        return is_yes(self._ask(under, text))

    def with_object(self, under: Question, line: str, preview: Callable[[str, int | None], str]) -> str:
        """A play that was sent with no object, completed while its cards are in sight."""
        name = self._ask(replace(under, page=preview), _("Which object fits all those cards?"), word("object"))
        if any(isinstance(move, moves.Play | moves.Discard) for move in understand(name).moves):
            return name
        cards = line.partition(":")[0].rstrip("?")
        # «Es una taza» names «taza». Anything else is the object as it stands.
        named = understand(name, after=Reading("unclear", draft=draft_of(cards))).moves
        return write(named[0]) if named and isinstance(named[0], moves.Play) else name and f"{cards}: {name}"
