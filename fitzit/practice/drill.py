"""The drill's conversation: it takes lines, and gives the lines to show."""

from collections import Counter
from collections.abc import Iterator

from ..base.i18n import Messages
from ..base.text import clean, fold
from ..lore import load_lore
from ..model.cards import Deck
from ..model.policy import Judgement
from ..plugin.registry import Registry
from .dealer import Dealer

_ = Messages(__file__)

LONGEST_ANSWER = 200
EXAMPLES = 5

_MARKS = {"yes": "✓", "no": "✗", "maybe": "~", "unknown": "?"}
# Both languages are understood, as in a game.
_WORDS = {
    "pasar": "pass", "paso": "pass", "pass": "pass", "pista": "hint", "hint": "hint",
    "salir": "quit", "quit": "quit", "exit": "quit", "ayuda": "help", "help": "help", "?": "help",
}  # fmt: skip


class Drill:
    """It is `over` once the player quits, or after `rounds`."""

    def __init__(self, deck: Deck, cards: int, seed: int | None = None, rounds: int | None = None) -> None:
        self._deck, self._asked, self._rounds = deck, cards, rounds
        self._dealer, self._registry = Dealer(deck, cards, seed), Registry()
        self._results: Counter[str] = Counter()
        self._hints = 0
        self.hand = self._dealer.deal()
        self.over = False

    def opening(self) -> Iterator[str]:
        dealer = self._dealer
        yield _help()
        if not dealer.checked:
            yield _("These cards lack scripts, so the referee cannot tell what fits them: you be the judge.")
        elif dealer.left_out:
            yield _.plural(
                "{n} card is left out: the referee has no object for it.",
                "{n} cards are left out: the referee has no object for them.",
                dealer.left_out,
            )
        if dealer.size < self._asked:
            yield _("No more than {n} of these cards go together, so that is how many you get.", n=dealer.size)
        yield from self._question()

    def answer(self, line: str) -> Iterator[str]:
        phrase = clean(line).strip(".¡!") or clean(line)
        match _WORDS.get(fold(phrase)):
            case "quit":
                self.over = True
            case "help":
                yield _help()
            case "hint":
                yield self._hint()
            case "pass":
                yield from self._next("passed", "")
            case _:
                yield from self._judge(phrase)

    def closing(self) -> Iterator[str]:
        if rounds := self._results.total():
            names = {"yes": _("right"), "maybe": _("for you to judge"), "no": _("wrong"), "passed": _("passed")}
            counts = [f"{name}: {self._results[result]}" for result, name in names.items() if self._results[result]]
            yield ""
            yield " · ".join([_.plural("{n} round", "{n} rounds", rounds), *counts])

    def _question(self) -> Iterator[str]:
        yield ""
        yield _("Round {n}", n=self._results.total() + 1)
        yield from (f"  · {card.text}" for card in self.hand.cards)

    def _judge(self, phrase: str) -> Iterator[str]:
        if len(phrase) > LONGEST_ANSWER:
            yield _("Name the object in {limit} letters or fewer.", limit=LONGEST_ANSWER)
            return
        judgement = self._registry.judge(phrase, self.hand.cards, (), self._deck.language, self._deck.lore)
        if judgement.tangible == "no":
            yield _("«{name}» is an idea. Name something that you can touch.", name=phrase)
        elif judgement.suggestions and self._dealer.checked and not judgement.known:
            near = ", ".join(f"«{name}»" for name in judgement.suggestions)
            yield _("The referee does not know «{name}». Try again (perhaps {near}), or pass.", name=phrase, near=near)
        elif judgement.known and any(card.when for card in self.hand.cards):
            yield from self._verdicts(judgement)
        else:
            if self._dealer.checked:
                yield _("The referee does not know «{name}», and takes your word.", name=phrase)
            yield from self._next("maybe", phrase)

    def _verdicts(self, judgement: Judgement) -> Iterator[str]:
        verdicts = [judgement.cards.get(card.id, "unknown") for card in self.hand.cards]
        for card, verdict in zip(self.hand.cards, verdicts, strict=True):
            why = judgement.reasons.get(card.id) if verdict != "yes" else None
            yield f"  {_MARKS[verdict]} {card.text}" + (f" ({why})" if why else "")
        name = judgement.object
        # On a matter of opinion, «maybe» is the best that any object gets.
        best = ["maybe" if self._dealer.is_opinion(card) else "yes" for card in self.hand.cards]
        right = "yes" in verdicts and all(got in ("yes", most) for got, most in zip(verdicts, best, strict=True))
        if failed := verdicts.count("no"):
            yield _.plural("«{name}» misses {n} card.", "«{name}» misses {n} cards.", failed, name=name)
        elif right:
            yield _("Well done! «{name}» fits.", name=name)
        else:
            yield _("«{name}» may fit: make your case.", name=name)
        yield from self._next("no" if failed else "yes" if right else "maybe", name)

    def _next(self, result: str, phrase: str) -> Iterator[str]:
        language = self._deck.language
        named = load_lore(self._deck.lore).find(phrase, language) if phrase else 0
        others = [*dict.fromkeys(thing.name(language) for thing in self.hand.answers if not named >> thing.index & 1)]
        if others:
            names = ", ".join(others[:EXAMPLES])
            if len(others) > EXAMPLES:
                names = _("{names} and {n} more", names=names, n=len(others) - EXAMPLES)
            yield (
                _("What else fits: {names}.", names=names) if result == "yes" else _("What fits: {names}.", names=names)
            )
        self._results[result] += 1
        self.over = self._results.total() == self._rounds
        if not self.over:
            self.hand, self._hints = self._dealer.deal(), 0
            yield from self._question()

    def _hint(self) -> str:
        """Each hint shows one more letter of the same answer."""
        if not self.hand.answers:
            return _("The referee has no answer for these cards.")
        self._hints += 1
        name = self.hand.answers[0].name(self._deck.language)
        shown = [letter if at < self._hints or not letter.isalpha() else "_" for at, letter in enumerate(name)]
        return _("One answer: {letters}", letters=" ".join(shown))


def _help() -> str:
    return _("Name one object that fits all the cards. Or type hint, pass or quit.")
