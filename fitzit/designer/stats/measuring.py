"""Measuring a pack and the base pack in the same way."""

from collections import Counter
from collections.abc import Callable
from statistics import median

from ...game.starting import new_game
from ...lore import Lore, load_lore
from ...model.cards import Card, Deck
from ...packs import Pack, kind_key, load_pack
from ...packs.mixing import deck_of
from ...plugin.registry import registry_for
from ...simulation import CardCounts, Summary, plan_from, simulate
from ..playing import FOUR_PLAYERS, base_pack
from .advice import advise
from .fits import Pairs, best_plays, reaches, worded_alike
from .records import CardStats, Figures, Games, Stats
from .suggesting import suggestions

PLAYERS = 4
SPREAD_STEPS = 5
# A card is stuck if it waits twice as long as the base pack's do, over enough turns to tell.
STUCK_WAIT, STUCK_TURNS = 2, 30
ARGUABLE = 0.25

Progress = Callable[[int], None]


def measure(pack: Pack, games: int, seed: int, progress: Progress = lambda done: None) -> Stats:
    """`progress` hears how many bot games are done, of twice `games`."""
    base = load_pack(base_pack(pack.language))
    own = {card_id for card_id, entry in pack.entries.items() if entry.source is pack.source}
    cards = [entry.card for entry in pack.entries.values()]
    # A small pack is played with the base, so that is where its cards get stuck or turn out to be repeats.
    mixed_with = base.id if len(pack.cards) < FOUR_PLAYERS else None
    deck = deck_of([pack, base] if mixed_with else [pack])
    # Bots can only guess at a card with no script.
    playable = games > 0 and 2 * sum(bool(card.when) for card in pack.cards) >= len(pack.cards)
    played = _play(deck, games, seed, progress) if playable else None
    figures, pairs = _figures(pack, own, seed, _games(played, mixed_with))
    base_figures = figures
    if pack.path != base.path:
        base_played = _play(deck_of([base]), games, seed, lambda done: progress(games + done)) if playable else None
        base_figures = _figures(base, set(), seed, _games(base_played, None))[0]
    lore = load_lore(pack.lore)
    card_stats = [_card(card, pack, lore, card.id in own, played) for card in cards]
    twins = Pairs(reaches(deck.cards, load_lore(deck.lore)), own) if mixed_with else pairs
    duplicates = [*worded_alike([*dict.fromkeys(deck.cards)], own), *twins.duplicates]
    stats = Stats(
        seed=seed,
        pack=figures,
        base=base_figures,
        cards=card_stats,
        contradictions=pairs.contradictions,
        duplicates=list({frozenset(pair.ids): pair for pair in duplicates}.values()),
        stuck=_stuck(card_stats, base_figures.games, ARGUABLE * figures.objects),
        suggestions=list(suggestions([card for card in cards if card.id in own and not card.when], base)),
    )
    stats.advice = list(advise(stats))
    return stats


def _play(deck: Deck, games: int, seed: int, progress: Progress) -> Summary:
    game = new_game(
        [f"Bot{n + 1}" for n in range(PLAYERS)], packs=deck, transport=registry_for(()).default_seat(bot=True)
    )
    return simulate(plan_from(game, seed), games, by_card=True, progress=progress)


def _games(played: Summary | None, mixed_with: str | None) -> Games | None:
    if played is None:
        return None
    held, laid = (sum(getattr(card, count) for card in played.cards.values()) for count in ("held", "laid"))
    return Games(
        games=played.games,
        players=PLAYERS,
        mixed_with=mixed_with,
        turns=played.turns,
        lengths=played.lengths,
        cards_per_play=played.cards_per_play.value,
        discards_per_game=played.discards_per_game,
        wait=round(held / max(laid, 1), 2),
    )


def _figures(pack: Pack, own: set[str], seed: int, games: Games | None) -> tuple[Figures, Pairs]:
    lore = load_lore(pack.lore)
    scripted = reaches(pack.cards, lore)
    objects = lore.in_theme.bit_count()
    shares = [card.objects.bit_count() / objects for card in scripted]
    spread = Counter(min(int(share * SPREAD_STEPS), SPREAD_STEPS - 1) for share in shares)
    pairs, best = Pairs(scripted, own), best_plays(scripted, seed)
    figures = Figures(
        id=pack.id,
        name=pack.name,
        cards=len(pack.cards),
        scripted=len(scripted),
        objects=objects,
        kinds=dict(Counter(kind_key(card.kind or "") for card in pack.cards).most_common()),
        median_fit=round(median(shares), 4) if shares else None,
        fit_spread=[round(spread[step] / len(shares), 4) for step in range(SPREAD_STEPS)] if shares else None,
        compared=pairs.compared,
        contradicting=pairs.contradicting,
        duplicating=pairs.duplicating,
        dead_hands=best[0] if best else None,
        best_play=best,
        games=games,
    )
    return figures, pairs


def _card(card: Card, pack: Pack, lore: Lore, own: bool, played: Summary | None) -> CardStats:
    entry, fit = pack.entries[card.id], lore.fit(card.when)
    counts = (played.cards.get(card.id) if played else None) or CardCounts(0, 0, 0)
    yes, maybe, unknown = ((objects & lore.in_theme).bit_count() for objects in (fit.yes, fit.maybe, fit.unknown))
    found = (yes, maybe, unknown, counts.held, counts.laid, counts.discarded)
    return CardStats(card.id, card.text, card.kind, entry.script, own, *found, entry.examples.count)


def _stuck(cards: list[CardStats], base: Games | None, arguable: float) -> list[str]:
    # Bots hold back what is arguable, which people lay gladly.
    seen = [card for card in cards if card.own and card.judged and card.held >= STUCK_TURNS and card.reach < arguable]
    return [
        card.id for card in sorted(seen, key=lambda card: -card.wait) if base and card.wait >= STUCK_WAIT * base.wait
    ]
