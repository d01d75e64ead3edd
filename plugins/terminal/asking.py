"""A question for the people at the keyboard, and the plainest way to put it."""

from collections.abc import Callable
from dataclasses import dataclass

from fitzit import say_drawn, standard_input


@dataclass(frozen=True)
class Question:
    """`page` draws what stands above the prompt, given what has been typed and the rows that it may take.

    `owner` says whose history of lines the prompt has, and None is no history at all. `complete` gives the
    lines that Tab makes of what has been typed.
    """

    page: Callable[[str, int | None], str]
    label: str = ""
    keys: str = ""
    note: str = ""
    owner: str | None = None
    complete: Callable[[str], list[str]] = lambda typed: []


class LinePrompter:
    """For a terminal that can only print. Nothing is drawn twice, so it suits a screen reader too."""

    scrolls = True

    def __init__(self) -> None:
        self._page = self._note = self._keys = ""
        self._open = False

    def ask(self, question: Question, timeout: float | None) -> str | None:
        """The line that was typed, or None if there is none yet. Raises `EOFError` if the user leaves."""
        if self._print(question) or not self._open:
            print(f"{question.label}> ", end="", flush=True)
        line = standard_input().line(timeout)
        self._open = line is None
        self._note = self._note if self._open else ""
        return line

    def _print(self, question: Question) -> bool:
        """Print what has changed, and say whether anything has."""
        parts = question.page("", None), question.note, question.keys
        news = [part for part, old in zip(parts, (self._page, self._note, self._keys), strict=True) if part != old]
        self._page, self._note, self._keys = parts
        if any(news):
            self.stop()
            say_drawn("\n".join(filter(None, news)))
        return any(news)

    def stop_waiting(self) -> None:
        """Make `ask` return, from any thread. The question stays open."""
        standard_input().stop_waiting()

    def drop_pasted(self) -> int:
        """Forget the lines of a paste that have not been asked for yet, and say how many they were."""
        return 0

    def stop(self) -> None:
        """Give up a question that is still open."""
        if self._open:
            print()
        self._open = False

    def clear(self) -> None:
        """Make way for the next screen."""
        self.stop()

    def wipe(self) -> None:
        """Leave nothing of what was shown, on the screen or above it."""
        self.stop()
        self._page = self._note = self._keys = ""
        print("\n" * 200, end="", flush=True)

    def close(self) -> None:
        self.stop()
