"""The words and numbers that the terminal's summary and the page share."""

from collections.abc import Callable, Iterator, Sequence

from ...base.i18n import Messages, language
from ...packs import kind_key, kind_name
from ...packs.faults import short
from .fits import MOST_COMPARED
from .records import Figures, Games, Pair, Stats

_ = Messages(__file__)


def number(value: float, places: int = 1) -> str:
    return f"{value:.{places}f}".replace(".", "," if language() == "es" else ".")


def percent(share: float | None) -> str:
    if share is None:
        return "-"
    places = 0 if share == 0 or share >= 0.0995 else 1 if share >= 0.00095 else 2
    return _("{n}%", n=number(100 * share, places))


def quoted(texts: Sequence[str], most: int = 3) -> str:
    shown = ", ".join(f"«{short(text, 45)}»" for text in texts[:most])
    return shown if len(texts) <= most else _("{texts} and {n} more", texts=shown, n=len(texts) - most)


def pair_text(pair: Pair, sign: str) -> str:
    return f"{pair.texts[0]} {sign} {pair.texts[1]}"


def comparison(stats: Stats) -> Iterator[tuple[str, str, str]]:
    """Each figure's name, the pack's value and the base pack's."""
    rows: dict[str, Callable[[Figures], str]] = {
        _("Cards"): lambda pack: str(pack.cards),
        _("Cards with a script or examples"): lambda pack: percent(pack.scripted / pack.cards),
        _("Objects that a typical card fits"): lambda pack: percent(pack.median_fit),
        _("Pairs that contradict"): lambda pack: percent(pack.contradicting),
        _("Pairs that fit the same objects"): lambda pack: percent(pack.duplicating),
        _("Dead hands (no sure play)"): lambda pack: percent(pack.dead_hands),
        _("Poor hands (two cards at most)"): lambda pack: percent(poor_hands(pack)),
    }
    for name, value in rows.items():
        yield name, value(stats.pack), value(stats.base)
    played: dict[str, Callable[[Games], str]] = {
        _("Turns in a game"): lambda games: (
            f"{number(games.turns.value)} ±{number(games.turns.high - games.turns.value)}"
        ),
        _("Cards in a play"): lambda games: number(games.cards_per_play, 2),
        _("Turns that a card waits in the hand"): lambda games: number(games.wait),
    }
    if stats.pack.games and stats.base.games:
        for name, measured in played.items():
            yield name, measured(stats.pack.games), measured(stats.base.games)


def poor_hands(pack: Figures) -> float | None:
    return sum(pack.best_play[:3]) if pack.best_play else None


def kind_shares(stats: Stats) -> list[tuple[str, float, float]]:
    """Each kind's name, with its share of the pack and of the base pack."""
    written = [card.kind for card in stats.cards if card.kind]
    names = {kind_key(kind): kind_name(kind) for kind in (*stats.base.kinds, *written)} | {"": _("no kind")}
    pack, base = stats.pack, stats.base
    return [
        (names[kind], pack.kinds.get(kind, 0) / pack.cards, base.kinds.get(kind, 0) / base.cards)
        for kind in pack.kinds | base.kinds
    ]


def method(stats: Stats) -> str:
    """Where the figures come from."""
    pack, games = stats.pack, stats.pack.games
    parts = [_("Measured on the {n} objects that the referee knows; people know more.", n=pack.objects)]
    if games and games.mixed_with:
        parts.append(
            _("Four bots played {n} games, with the pack mixed into {base}.", n=games.games, base=games.mixed_with)
        )
    elif games:
        parts.append(_("Four bots played {n} games.", n=games.games))
    elif 2 * pack.scripted < pack.cards:
        parts.append(_("Bots play only when half of the cards have scripts or examples."))
    if pack.compared == MOST_COMPARED:
        parts.append(_("Only {n} cards were compared in pairs.", n=pack.compared))
    return " ".join(parts)
