"""What to change, the most useful first."""

from collections.abc import Iterator, Sequence

from ...base.i18n import Messages
from ..playing import FOUR_PLAYERS
from .records import Advice, CardStats, Stats
from .wording import kind_shares, number, percent, poor_hands, quoted

_ = Messages(__file__)

# Shares of the known objects, or of the pack's cards.
NARROW, WIDE, UNLABELLED, ONE_KIND = 0.02, 0.85, 0.5, 0.4
# How much worse than the base pack's a figure must be to matter.
WORSE_HANDS, LONGER_GAME = 0.1, 1.25


def advise(stats: Stats) -> Iterator[Advice]:
    yield from _scripts(stats)
    yield from _cards(stats)
    yield from _whole(stats)


def _about(code: str, message: str, cards: Sequence[CardStats]) -> Iterator[Advice]:
    if cards:
        yield Advice(code, f"{message} {quoted([card.text for card in cards])}.", tuple(card.id for card in cards))


def _scripts(stats: Stats) -> Iterator[Advice]:
    bare = [card for card in stats.cards if card.own and not card.judged]
    message = _("Give examples (fitzit pack teach) or scripts («when»), so that the referee and the bots understand:")
    yield from _about("no_script", message, bare)
    vague = [card for card in stats.own_scripted if card.unknown > UNLABELLED * stats.pack.objects]
    message = _("Label more objects with your traits, or join these to usual ones. The referee mostly cannot judge:")
    yield from _about("unlabelled", message, [card for card in vague if card.when])
    message = _("Give more examples (fitzit pack teach). The referee mostly cannot judge:")
    yield from _about("few_examples", message, [card for card in vague if not card.when])


def _cards(stats: Stats) -> Iterator[Advice]:
    objects, by_id = stats.pack.objects, {card.id: card for card in stats.cards}
    narrow = [card for card in stats.own_scripted if card.reach < NARROW * objects]
    yield from _about("narrow", _("Loosen what under {n} of objects fit:", n=percent(NARROW)), narrow)
    stuck = [by_id[card_id] for card_id in stats.stuck if by_id[card_id] not in narrow]
    yield from _about("stuck", _("Loosen or drop what gets stuck in the hand:"), stuck)
    wide = [card for card in reversed(stats.own_scripted) if card.yes > WIDE * objects]
    yield from _about("wide", _("Tighten what over {n} of objects surely fit:", n=percent(WIDE)), wide)
    twins = [next(by_id[one] for one in pair.ids if one in by_id and by_id[one].own) for pair in stats.duplicates]
    yield from _about("duplicate", _("Reword or drop what repeats another card:"), [*dict.fromkeys(twins)])


def _whole(stats: Stats) -> Iterator[Advice]:
    pack, base = stats.pack, stats.base
    if (poor_hands(pack) or 0) > (poor_hands(base) or 0) + WORSE_HANDS:
        message = _(
            "Add cards that many objects fit: {mine} of hands are poor, against {base} in the base pack.",
            mine=percent(poor_hands(pack)),
            base=percent(poor_hands(base)),
        )
        yield Advice("poor_hands", message)
    if pack.games and base.games and pack.games.turns.low > LONGER_GAME * base.games.turns.value:
        message = _(
            "Games take {mine} turns, against {base}. Add easier cards, or play with --rule pile=10.",
            mine=number(pack.games.turns.value, 0),
            base=number(base.games.turns.value, 0),
        )
        yield Advice("long_game", message)
    kind, share, _usual = kind_shares(stats)[0]
    if pack.kinds.get("", 0) > pack.cards / 2:
        yield Advice("no_kinds", _("Give the cards kinds, to print them in colours and pick them with --kind."))
    elif share > ONE_KIND and pack.cards >= 10 and next(iter(pack.kinds)):
        message = _("Add other kinds: {n} of the cards are of the kind «{kind}».", n=percent(share), kind=kind)
        yield Advice("one_kind", message)
    if pack.cards < FOUR_PLAYERS:
        message = _("For four players, mix it with {base} or bring it to {n} cards.", base=base.id, n=FOUR_PLAYERS)
        yield Advice("small", message)
