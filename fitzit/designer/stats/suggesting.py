"""Scripts for cards that have none, from base cards, traits and kinds of like wording."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ...base.text import fold
from ...lore import load_vocabulary
from ...lore.kinds import everyday_kinds
from ...model.cards import Card
from ...packs import Pack
from .records import Suggestion

# One word that the model lacks may turn the meaning round: «smaller than a car».
LIKE_ENOUGH, WITH_OTHER_WORDS = 0.6, 0.85

_IT_IS = {"es": "Es", "en": "It is"}
_NEGATION = re.compile(r"\b(no|nunca|not|never|cannot)\b|n['’]t\b")
_FILLER = re.compile(
    r"el|l[ao]s?|una?|un[ao]s|es|son|ser|estar?|estan|del?|al?|en|o|y|se|que|por|para|con|muy|hech[ao]|suele|puedes?"
    r"|sabe|tiene|lleva|color|forma|an|the|it|its|is|are|s|of|or|and|in|on|to|be|very|made|usually|can|you|has|does|doesn|isn"
)


def suggestions(cards: Iterable[Card], base: Pack) -> Iterator[Suggestion]:
    """A script for each card from the most alike wording, where rare words weigh more. «No» negates the script."""
    code = "es" if base.language == "es" else "en"
    traits = load_vocabulary().traits.values()
    models = [(card.text, card.when) for card in base.cards if card.when]
    models += [((trait.phrase(base.language) or trait.name).capitalize(), trait.name) for trait in traits]
    models += [(f"{_IT_IS[code]} {getattr(kind, code)}", kind.noun(code)) for kind in everyday_kinds().values()]
    stems = [_stems(text) for text, _when in models]
    having: defaultdict[str, list[int]] = defaultdict(list)
    for at, words in enumerate(stems):
        for word in words:
            having[word].append(at)
    rarity = {word: math.log(len(models) / len(found)) for word, found in having.items()}
    weights = [sum(rarity[word] for word in words) for words in stems]
    for card in cards:
        words, shared = _stems(card.text), Counter[int]()
        weight = sum(rarity.get(word, math.log(len(models))) for word in words)
        for word in words:
            shared.update(dict.fromkeys(having.get(word, ()), rarity.get(word, 0)))
        likeness = {at: round(2 * both / (weight + weights[at]), 6) for at, both in sorted(shared.items())}
        near = [
            at for at in likeness if likeness[at] >= (LIKE_ENOUGH if {*words} <= {*stems[at]} else WITH_OTHER_WORDS)
        ]
        if near:
            like, when = models[max(near, key=likeness.__getitem__)]
            if _denies(like) != _denies(card.text):
                when = f"not ({when})" if " " in when else f"not {when}"
            yield Suggestion(card.id, card.text, when, like)


def _denies(text: str) -> bool:
    return _NEGATION.search(fold(text)) is not None


def _stems(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", _NEGATION.sub(" ", fold(text)))
    return sorted(
        {re.sub(r"(?<=\w{3})(?:[aei]r|[aeo]?s?)$", "", word) for word in words if not _FILLER.fullmatch(word)}
    )
