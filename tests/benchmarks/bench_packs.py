"""`pack check` must grow no faster than the pack."""

from itertools import product

from measure import FITZIT, Figure, cost

from fitzit.designer.writing import pack_toml
from fitzit.packs import load_pack

PLACES = ["casa", "invierno", "verano", "clase", "viajes", "sueños", "fiestas", "cuentos", "secreto", "familia"]


def grown(folder, times):
    """The base pack several times over, each card with a text and a script of its own, and its warnings."""
    cards = [
        {"id": f"{card.id}-{n}", "text": f"{card.text} en {PLACES[n]}", "kind": card.kind, "when": script(card, n)}
        for n, card in product(range(times), load_pack("es-base").cards)
    ]
    path = folder / f"grown-{times}.toml"
    path.write_text(pack_toml({"id": "grown", "name": "Grown", "language": "es"}, cards, {}), encoding="utf-8")
    return path


def script(card, n):
    other = ["metal", "wood", "plastic", "round", "soft", "alive", "sharp", "edible", "wheels", "hollow"][n]
    return f"({card.when or 'maybe'}) and {other}"


def run(folder):
    small, large = (cost(FITZIT, "pack", "check", grown(folder, times), runs=5) for times in (1, 10))
    yield Figure("pack check, 265 cards", small.seconds, "s")
    yield Figure("pack check, 2,650 cards", large.seconds, "s")
    yield Figure("pack check, 2,650 cards against 265", large.seconds / small.seconds, "x", 12)
    yield Figure("pack check, 2,650 cards, peak memory", large.megabytes, "MB", 150)
