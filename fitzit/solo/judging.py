"""Which of the puzzle's cards an object takes."""

from collections.abc import Sequence
from typing import NamedTuple

from ..base.errors import Refusal
from ..base.i18n import Messages
from ..lore import load_lore
from ..model.cards import Card
from ..model.naming import repeat_of
from ..plugin.registry import registry_for

_ = Messages(__file__)

LONGEST_NAME = 60


class Attempt(NamedTuple):
    """An object that has counted. It takes the cards that surely fit, and leaves the `doubtful` ones. Both are ids."""

    object: str
    language: str
    taken: tuple[str, ...]
    doubtful: tuple[str, ...]


def attempt(name: str, language: str, cards: Sequence[Card], earlier: Sequence[Attempt] = ()) -> Attempt:
    """Raises a `Refusal`, which costs nothing, unless the referee can give a new object a fair verdict."""
    if len(name) > LONGEST_NAME:
        raise Refusal("too_long", _("Name the object in {limit} letters or fewer.", limit=LONGEST_NAME))
    judgement = registry_for(()).judge(name, cards, (), language)
    if judgement.tangible == "no":
        raise Refusal("idea", _("«{name}» is an idea. Name something that you can touch.", name=name))
    if not judgement.known:
        raise Refusal("unknown", _unknown(name, judgement.suggestions))
    _refuse_additions(name, language)
    if same := _repeated(name, language, earlier):
        raise Refusal("repeat", _("You have already named «{name}».", name=same))
    taken = tuple(card.id for card in cards if judgement.cards.get(card.id) == "yes")
    doubtful = tuple(card.id for card in cards if judgement.cards.get(card.id) not in ("yes", "no"))
    if doubtful and not taken:
        # The player may well be right, and must not pay for the referee's doubt.
        text = next(card.text for card in cards if card.id in doubtful)
        message = _("«{name}» might fit «{card}», but only a sure fit takes a card.", name=name, card=text)
        raise Refusal("unsure", message)
    return Attempt(name, language, taken, doubtful)


def _unknown(name: str, suggestions: Sequence[str]) -> str:
    message = _("The referee does not know «{name}».", name=name)
    near = ", ".join(f"«{one}»" for one in suggestions)
    return message + " " + _("Did you mean {near}?", near=near) if near else message


def _refuse_additions(name: str, language: str) -> None:
    """Anything could be made to fit by calling it red, wooden and on wheels."""
    phrase = load_lore().read(name, language)
    if phrase.things and (phrase.modifiers or phrase.copy):
        raise Refusal("modified", _("Give just the object's name, with nothing added: «{name}».", name=phrase.head))
    if not phrase.things:
        raise Refusal("unknown", _unknown(name, ()))


def _repeated(name: str, language: str, earlier: Sequence[Attempt]) -> str | None:
    lore = load_lore()
    things = lore.find(name, language)
    synonyms = (one.object for one in earlier if lore.find(one.object, one.language) == things)
    return repeat_of(name, [one.object for one in earlier], language) or next(synonyms, None)
