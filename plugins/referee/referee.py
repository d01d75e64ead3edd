"""The built-in referee's opinions. Where there is doubt it is never sure, because a wrong "no" spoils a game."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from fitzit import Card, Judgement, Messages, Verdict, language
from fitzit.lore import Lore, load_lore

from .reading import Reading, read
from .reasons import reason
from .spelling import Speller

_ = Messages(__file__)

REMEMBERED = 20_000


class Referee:
    """The referee of games with this knowledge, whose objects are named in this language."""

    def __init__(self, lore: Lore, language: str) -> None:
        self.lore = lore
        self.language = language
        self.read = lru_cache(REMEMBERED)(lambda phrase: read(phrase, language, lore))
        self._opinions = lru_cache(REMEMBERED)(self._opinion)
        # A bot, the validation and the other bots all ask about one play in turn.
        self._last_judgement = lru_cache(1)(self._judgement)

    def judge(self, phrase: str, cards: Sequence[Card], earlier: Sequence[str]) -> Judgement:
        return self._last_judgement(phrase, tuple(cards), tuple(earlier), language())

    def _judgement(self, phrase: str, cards: Sequence[Card], earlier: Sequence[str], _wording: str) -> Judgement:
        reading = self.read(phrase)
        close = tuple([other for other in earlier if reading.close_to(self.read(other))])
        opinions = {card.id: self.opinion(phrase, card) for card in cards}
        return Judgement(
            phrase,
            reading.known,
            reading.tangible,
            close,
            {card: verdict for card, (verdict, _why) in opinions.items()},
            {card: why for card, (_verdict, why) in opinions.items()},
            self._suggestions(phrase),
            tuple([other for other in close if not reading.surely_close_to(self.read(other), self.lore)]),
            unknown_word=self._unknown_word(reading, cards),
        )

    def opinion(self, phrase: str, card: Card) -> tuple[Verdict, str]:
        """Whether a card fits, and why."""
        return self._opinions(phrase, card.when, language())

    def _unknown_word(self, reading: Reading, cards: Sequence[Card]) -> str:
        """An invented adjective would otherwise get any object past any card unnoticed."""
        strange = reading.strange
        return strange[0] if strange and any(self.lore.fit(card.when).no & reading.named for card in cards) else ""

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self.lore, self.language)

    def _suggestions(self, phrase: str) -> tuple[str, ...]:
        reading = self.read(phrase)
        if reading.tangible != "unknown":
            return ()
        return self._speller.near(*dict.fromkeys([phrase, reading.phrase.head]))

    def _opinion(self, phrase: str, script: str | None, _wording: str) -> tuple[Verdict, str]:
        reading = self.read(phrase)
        if not reading.known:
            return "unknown", _("the referee does not know this object")
        if not script:
            return "unknown", _("this card has no script")
        senses = reading.senses
        findings = [self.lore.examine(script, sense.labels) for sense in senses]
        if reading.overriding and reading.rarer and all(finding.verdict == "unknown" for finding in findings):
            senses = reading.rarer
            findings = [self.lore.examine(script, sense.labels) for sense in senses]
        verdict, verdicts = findings[0].verdict, {finding.verdict for finding in findings}
        if verdict == "no" and not reading.overriding:
            verdicts |= {self.lore.examine(script, sense.labels).verdict for sense in reading.rarer} - {
                "maybe",
                "unknown",
            }
        if len(verdicts) > 1:
            return "maybe", _("«{name}» means more than one thing", name=reading.phrase.head)
        if verdict == "unknown" and not findings[0].grounds:
            return verdict, _("this card's script cannot be read")
        if verdict == "maybe" and findings[0].grounds and reading.strange:
            return verdict, _("the referee does not know what «{word}» changes", word=reading.strange[0])
        return verdict, reason(findings[0], senses[0].labels)


@lru_cache(maxsize=8)
def _referee(lore: Lore, language: str) -> Referee:
    return Referee(lore, language if language == "es" else "en")


def referee_for(lore: Sequence[dict[str, Any]], language: str) -> Referee:
    return _referee(load_lore(lore), language)
