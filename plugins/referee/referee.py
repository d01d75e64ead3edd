"""The referee's answers. Where there is doubt it is never sure, because a wrong "no" spoils a game."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from fitzit import Card, Doubt, Judgement, Messages, Note, Proposal, Ruling, Verdict, language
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

    def judge(self, phrase: str, cards: Sequence[Card], earlier: Sequence[str]) -> Judgement:
        reading = self.read(phrase)
        opinions = {card.id: self.opinion(phrase, card) for card in cards}
        return Judgement(
            phrase,
            reading.known,
            reading.tangible,
            tuple(self._close(reading, earlier)),
            {card: verdict for card, (verdict, _why) in opinions.items()},
            {card: why for card, (_verdict, why) in opinions.items()},
            self._suggestions(phrase),
        )

    def opinion(self, phrase: str, card: Card) -> tuple[Verdict, str]:
        """Whether a card fits, and why."""
        return self._opinions(phrase, card.when, language())

    def objection(self, phrase: str, earlier: Sequence[str]) -> Doubt | None:
        """Rules 14 and 16, as rule 17 applies them."""
        reading = self.read(phrase)
        if reading.tangible == "no":
            return Doubt(
                "not_tangible", _("The referee takes «{name}» for an idea, not a thing to touch.", name=phrase)
            )
        if close := self._close(reading, earlier):
            message = _("The referee finds «{name}» too close to «{earlier}».", name=phrase, earlier=close[0])
            return Doubt("related_object", message)
        return None

    def disclaimer(self, proposal: Proposal) -> Note | None:
        """Say so when a play stands on its player's word."""
        phrase, reading = proposal.object, self.read(proposal.object)
        if not reading.known:
            message = _("The referee does not know «{name}», and takes {side}'s word.", name=phrase, side=proposal.side)
            if near := self._suggestions(phrase):
                message += " " + _("Perhaps: {names}.", names=", ".join(f"«{name}»" for name in near))
            return Note("unknown_object", message)
        # An invented adjective would otherwise get any object past any card unnoticed.
        if reading.strange and any(self.lore.fit(each.card.when).no & reading.named for each in proposal.line.cards):
            message = _(
                "The referee does not know what «{word}» changes, and takes {side}'s word.",
                word=reading.strange[0],
                side=proposal.side,
            )
            return Note("unknown_object", message)
        return None

    def rule_on_card(self, phrase: str, card: Card) -> Ruling:
        """Rule 21: with nobody to vote, the referee votes if it is sure."""
        verdict, why = self.opinion(phrase, card)
        if verdict == "yes":
            return Ruling(True, _("The referee votes yes for «{name}»: {why}.", name=phrase, why=why))
        if verdict == "no":
            return Ruling(False, _("The referee votes no for «{name}»: {why}.", name=phrase, why=why))
        return Ruling(True, _("The referee is not sure ({why}), so it is a tie.", why=why))

    def rule_on_object(self, phrase: str, earlier: Sequence[str]) -> Ruling:
        reading = self.read(phrase)
        surely = [other for other in earlier if reading.surely_close_to(self.read(other), self.lore)]
        if doubt := self.objection(phrase, surely):
            return Ruling(False, doubt.message)
        if reading.known and not self._close(reading, earlier):
            return Ruling(True, _("The referee votes yes: «{name}» is a thing, and a new one.", name=phrase))
        return Ruling(True, _("The referee is not sure about «{name}», so it is a tie.", name=phrase))

    def _close(self, reading: Reading, earlier: Sequence[str]) -> list[str]:
        return [other for other in earlier if reading.close_to(self.read(other))]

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
