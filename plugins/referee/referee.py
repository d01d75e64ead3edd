"""The built-in referee's opinions. It keeps "impossible" for what is plainly so, since a wrong one spoils a game."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from fitzit import Card, Judgement, Messages, Verdict, language
from fitzit.lore import Lore, load_lore

from .reading import Reading, read
from .reasons import reason, reason_for, reason_to_allow
from .spelling import Speller

_ = Messages(__file__)

REMEMBERED = 20_000


class Opinion(NamedTuple):
    verdict: Verdict
    why: str
    doubtful: bool = False


class Referee:
    """The referee of games with this knowledge, whose objects are named in this language."""

    def __init__(self, lore: Lore, language: str) -> None:
        self.lore = lore
        self.language = language if language == "es" else "en"
        self._is_foreign = language != self.language
        self.read = lru_cache(REMEMBERED)(self._read)
        self._opinions = lru_cache(REMEMBERED)(self._opinion)
        # A bot, the validation and the other bots all ask about one play in turn.
        self._last_judgement = lru_cache(1)(self._judgement)

    def _read(self, phrase: str) -> Reading:
        reading = read(phrase, self.language, self.lore)
        # In a language that it does not have, an English idea may be anything: «pain» is French for bread.
        return replace(reading, tangible="unknown") if self._is_foreign and not reading.known else reading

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
            {card: opinion.verdict for card, opinion in opinions.items()},
            {card: opinion.why for card, opinion in opinions.items()},
            self._suggestions(phrase),
            tuple([other for other in close if not reading.surely_close_to(self.read(other), self.lore)]),
            unknown_word=self._unknown_word(reading, cards),
            doubtful=tuple([card for card, opinion in opinions.items() if opinion.doubtful]),
        )

    def opinion(self, phrase: str, card: Card) -> Opinion:
        """Whether a card fits, and why."""
        return self._opinions(phrase, card.when, language())

    def _unknown_word(self, reading: Reading, cards: Sequence[Card]) -> str:
        """A word that may be why the player thinks that a card fits, and that the referee cannot weigh."""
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

    def _opinion(self, phrase: str, script: str | None, _wording: str) -> Opinion:
        reading = self.read(phrase)
        if not script:
            return Opinion("unknown", _("this card has no script"))
        lesson = self.lore.lesson(script)
        if lesson and (told := lesson.told(phrase, self.language)):
            return Opinion(told.verdict, told.why)
        if not reading.known:
            return Opinion("unknown", _("the referee does not know this object"), doubtful=True)
        if (plain := reading.plain) is not None and not lesson:
            # Bots play little else, and the table has the answer ready.
            fit = self.lore.fit(script)
            if fit.yes >> plain & 1:
                return Opinion("yes", reason_for(script, reading.senses[0].labels, self.lore))
            if fit.maybe >> plain & 1:
                return Opinion("maybe", reason_to_allow(script, self.lore))
        senses, rarer = reading.senses, reading.rarer
        findings = [self.lore.examine(script, sense.labels) for sense in senses]
        verdict, verdicts = findings[0].verdict, {finding.verdict for finding in findings}
        others = [self.lore.examine(script, sense.labels) for sense in rarer] if verdict == "no" else []
        if len(verdicts) > 1 or any(other.verdict == "yes" for other in others):
            return Opinion("maybe", _("«{name}» means more than one thing", name=reading.phrase.head))
        if verdict == "unknown" and not (findings[0].grounds or findings[0].why):
            return Opinion(verdict, _("this card's script cannot be read"))
        firm = all(finding.firm for finding in findings) and all(other.verdict != "maybe" for other in others)
        firm = firm and all(self.lore.examine(script, sense.labels).verdict != "yes" for sense in reading.puns)
        best = [sense.at_best for sense in senses if sense.at_best] if verdict == "no" and not firm else []
        if any(self.lore.examine(script, labels).verdict in ("yes", "maybe") for labels in best):
            return Opinion("maybe", reason_to_allow(script, self.lore))
        why = reason(replace(findings[0], firm=firm), senses[0].labels, script, self.lore)
        # Of a copy of something unknown, little is known either.
        unsure = verdict == "unknown" and not (reading.phrase.things and findings[0].firm)
        return Opinion(verdict, why, not firm if verdict == "no" else unsure)


@lru_cache(maxsize=8)
def _referee(lore: Lore, language: str) -> Referee:
    return Referee(lore, language)


def referee_for(lore: Sequence[dict[str, Any]], language: str) -> Referee:
    return _referee(load_lore(lore), language)
