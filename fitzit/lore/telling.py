"""The text of `fitzit judge` and `fitzit pack traits`."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Any

from ..base.errors import FitzitError
from ..base.i18n import Messages, language
from ..base.text import clean, fold
from ..model.cards import Card, Deck
from ..model.policy import Judgement
from .faults import identifier, with_nearest
from .kinds import Kind, everyday_kinds, tree_kinds
from .lore import Lore
from .vocabulary import Scale, Trait

_ = Messages(__file__)

WIDTH = 79
EXAMPLES = 3


def pick_cards(deck: Deck, asked: Sequence[str]) -> list[Card]:
    """The cards with these ids or texts; all of them if none is asked for."""
    by_id = {card.id: card for card in deck.cards}
    by_name = {fold(card.text): card for card in deck.cards} | {fold(card.id): card for card in deck.cards}
    picked = {}
    for name in asked:
        if not (card := by_id.get(name) or by_name.get(fold(name))):
            message = _("There is no card «{name}» in {packs}.", name=clean(name), packs=", ".join(deck.packs))
            raise FitzitError(with_nearest(message, name, [*by_id, *(card.text for card in deck.cards)]))
        picked[card.id] = card
    return list((picked or by_id).values())


def tell_judgement(judgement: Judgement, cards: Sequence[Card], compared: bool, each_card: bool) -> Iterator[str]:
    """With `each_card`, every verdict and its reason; otherwise the cards that fit."""
    yield _wrapped(f"«{judgement.object}»: {_opening(judgement)}")
    if judgement.suggestions:
        yield _wrapped(_("Perhaps: {names}.", names=_quoted(judgement.suggestions)), "  ")
    if judgement.related_to:
        yield _wrapped(_("It is too close to {names} (rule 16).", names=_quoted(judgement.related_to)), "  ")
    elif compared:
        yield "  " + _("The referee sees no close relative among the earlier objects.")
    words = {"yes": _("yes"), "maybe": _("maybe"), "doubtful": _("doubtful"), "no": _("no"), "unknown": _("unknown")}
    doubtful = set(judgement.doubtful)
    verdicts: list[tuple[Card, str]] = [
        (one, "doubtful" if one.id in doubtful else judgement.cards.get(one.id, "unknown")) for one in cards
    ]
    if each_card:
        width = max(len(words[verdict]) for _card, verdict in verdicts)
        for card, verdict in verdicts:
            why = judgement.reasons.get(card.id)
            yield _wrapped(card.text + (f" ({why})" if why else ""), f"  {words[verdict]:<{width}}  ", 0)
    elif judgement.known:
        if fitting := [card.text for card, verdict in verdicts if verdict == "yes"]:
            yield _wrapped(_("It fits: {cards}", cards=" · ".join(fitting)), "  ")
        counts = ", ".join(f"{word} {[v for _card, v in verdicts].count(verdict)}" for verdict, word in words.items())
        yield _wrapped(_("Cards: {counts}. For a reason, add --card and a card's id or text.", counts=counts), "  ")


def _opening(judgement: Judgement) -> str:
    if judgement.tangible == "no":
        return _("an idea, not a thing to touch (rule 14).")
    if judgement.known:
        return _("a thing that the referee knows.")
    return _("the referee does not know it, so any card is doubtful.")


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f"«{name}»" for name in names)


def _wrapped(text: str, start: str = "", hanging: int = 2) -> str:
    return fill(clean(text), WIDTH, initial_indent=start, subsequent_indent=" " * (len(start) + hanging))


def describe_words(lore: Lore, code: str, search: str = "") -> dict[str, list[dict[str, Any]]]:
    """The traits, scales and kinds whose name, group or wording has `search` in it, with examples named in `code`."""
    vocabulary, wanted = lore.vocabulary, identifier(search)

    def matches(word: Trait | Scale, group: str) -> bool:
        return any(wanted in identifier(text) for text in (word.name, group, *word.phrases.values()))

    def trait_json(trait: Trait) -> dict[str, Any]:
        fit = lore.fit(trait.name)
        named = {"name": trait.name, "group": trait.group, "text": trait.phrase(language())}
        return named | {"objects": fit.yes.bit_count(), "examples": _examples(lore, fit.yes, code)}

    def scale_json(scale: Scale) -> dict[str, Any]:
        steps = [
            {"name": step, "examples": _examples(lore, lore.fit(f"{scale.name} == {step}").yes, code)}
            for step in scale.steps
        ]
        return {"name": scale.name, "text": scale.phrase(language()), "steps": steps}

    def kind_json(kind: Kind) -> dict[str, Any]:
        objects = lore.fit(kind.name).yes
        named = {"name": kind.name, "text": kind.wording or None, "word": kind.noun(language())}
        return named | {"objects": objects.bit_count(), "examples": _examples(lore, objects, code)}

    own = {name: Kind(name) for name in sorted(vocabulary.kinds) if name not in tree_kinds()}
    kinds = [kind for kind in (everyday_kinds() | own).values() if kind.name not in vocabulary.traits]
    found = {
        "traits": [trait_json(trait) for trait in vocabulary.traits.values() if matches(trait, trait.group)],
        "scales": [scale_json(scale) for scale in vocabulary.scales.values() if matches(scale, "")],
        "kinds": [kind_json(one) for one in kinds if wanted in identifier(f"{one.name} {one.es} {one.en} {one.also}")],
    }
    if not any(found.values()):
        raise FitzitError(
            with_nearest(_("No trait has «{word}» in it.", word=clean(search)), search, vocabulary.traits)
        )
    return found


def _examples(lore: Lore, objects: int, code: str) -> list[str]:
    """A pack's own objects first, then well-known ones, taken from all along the list so that they differ."""
    things = list(lore.members(objects))
    names = [thing.name(code) for thing in things if thing.from_pack][:EXAMPLES]
    for choice in ([thing for thing in things if thing.easy], things):
        step = max(len(choice) // EXAMPLES, 1)
        names += [thing.name(code) for thing in choice[step // 2 :: step]]
    return list(dict.fromkeys(names))[:EXAMPLES]


def _group_title(group: str) -> str:
    """The name that `settles` takes, with its translation if it is a shipped group."""
    shipped = {
        "colour": _("colour"), "look": _("look"), "shape": _("shape"), "texture": _("texture"), "parts": _("parts"),
        "category": _("category"), "nature": _("nature"), "place": _("place"), "use": _("use"),
        "handling": _("handling"), "behaviour": _("behaviour"), "power": _("power"), "sound": _("sound"),
        "taste": _("taste"), "quantity": _("quantity"),
    }  # fmt: skip
    return f"{group}:" if shipped.get(group, group) == group else f"{group} ({shipped[group]}):"


def tell_words(words: dict[str, list[dict[str, Any]]]) -> Iterator[str]:
    for group in dict.fromkeys(trait["group"] for trait in words["traits"]):
        yield _group_title(group)
        for trait in words["traits"]:
            if trait["group"] == group:
                examples = ", ".join(trait["examples"]) or _("no object yet")
                yield _wrapped(": ".join(filter(None, [trait["text"], examples])), f"  {trait['name']:<13} ", 0)
        yield ""
    for scale in words["scales"]:
        title = scale["name"] if scale["text"] in (None, scale["name"]) else f"{scale['name']} ({scale['text']})"
        yield _("{scale}, from least to most:", scale=title)
        for step in scale["steps"]:
            yield _wrapped(", ".join(step["examples"]) or _("no object yet"), f"  {step['name']:<13} ", 0)
        yield ""
    if words["kinds"]:
        yield _("kinds of object:")
        for kind in words["kinds"]:
            yield _wrapped(", ".join(kind["examples"]) or _("no object yet"), f"  {kind['word']:<13} ", 0)
        yield ""
    yield _("A card's script joins these words with and, or, not and brackets:")
    yield '  when = "metal and not electric"\n  when = "size >= car"'
    yield _('For a matter of opinion: when = "maybe"')
