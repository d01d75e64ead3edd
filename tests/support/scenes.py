"""The tables that the samples of sentences were written for, and whether a line was read as its writer meant.

A sample's line is `scene | text | meaning`. Ana writes them all.
"""

from functools import cache

import fitzit
from fitzit import moves as mv
from fitzit.rules.laying import line_of
from fitzit.testing import numbered_game, play

HAND = {
    "es": ("Es de plástico", "Hace ruido", "Cabe en un bolsillo", "Tiene ruedas", "Suele ser rojo"),
    "en": ("It's made of plastic", "It makes a noise", "It fits in a pocket", "It has wheels", "It's usually red"),
}
TABLE = {
    "es": ("Se encuentra en una casa", "Es blando", "Se puede lavar"),
    "en": ("It's found in a house", "It's soft", "It can be washed"),
}
OBJECTS = {"es": ("toalla", "sartén", "silla"), "en": ("towel", "frying pan", "chair")}
SIDES = {"left": ("across", True), "right": ("across", False), "above": ("down", True), "below": ("down", False)}
LINES = {"row": "across", "column": "down"}
SCENES = ("first", "turn", "asked", "defend", "vote", "gift")


def game_at(scene, language="es", **setup):
    towel, pan, chair = OBJECTS[language]
    layer = "Ana" if scene in ("first", "defend", "gift") else "Caro"
    script = {
        "first": [],
        "turn": [f"Caro: play a 1 b: {towel}", "Ana: accept", "Beto: accept"],
        "asked": [f"Caro: play a 1 b: {pan}"],
        "defend": [f"Ana: play a 1 b: {chair}", "Beto: challenge 2"],
        "vote": [f"Caro: play a 1 b: {chair}", "Beto: challenge 2", "Caro: argue"],
        "gift": [f"Ana: play a b 1 c d e: {chair}", "Beto: accept", "Caro: accept"],
    }[scene]
    cards = [fitzit.Card(f"c{n}", f"Nº {n}") for n in range(120)]

    def dealt():
        deck = fitzit.Deck(tuple(cards), language)
        return numbered_game(packs=deck, first=layer, language=language, **setup)

    blank = dealt()
    texts = dict(zip((card.id for card in blank.view("Ana").hand), HAND[language], strict=True))
    if scene != "gift":
        texts |= dict(zip((card.id for card in blank.view(layer).hand), TABLE[language][1:] * (scene != "first")))  # noqa: B905
    texts[blank.view().grid.get(1).card.id] = TABLE[language][0]
    cards = [fitzit.Card(card.id, texts.get(card.id, card.text)) for card in cards]
    game = dealt()
    assert not play(game, *script)
    return game


@cache
def view_at(scene, language):
    return game_at(scene, language).view("Ana")


def reading_of(scene, text, language="es", after=None):
    with fitzit.speaking(language):
        return fitzit.understand(text, view_at(scene, language), after=after)


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [tuple(part.strip() for part in line.split(" | ")) for line in lines if line and not line.startswith("#")]


def mark(scene, text, meaning, language):
    """`right`, `asked` or `missed` for a move; `quiet` for a line that is none; `misread` for a move nobody meant."""
    reading = reading_of(scene, text, language)
    made = [move for move in reading.moves if not isinstance(move, mv.Query)]
    if meaning in ("none", "ask"):
        return "misread" if made else "quiet"
    meant = meaning.split("; ")
    moves = list(reading.moves)
    if meant[0] == "accept" and len(meant) > 1 and moves[:1] != [mv.Accept()]:
        meant = meant[1:]  # The next side's move accepts by itself.
    view = view_at(scene, language)
    if len(moves) == len(meant) and all(map(_is, moves, meant, [view] * len(moves))):
        return "right"
    return "misread" if made else "asked" if reading.kind == "unclear" else "missed"


def _is(move, meaning, view):
    verb, _, rest = meaning.partition(" ")
    match move:
        case mv.Play():
            return verb == "play" and _lays(move, rest, view)
        case mv.Discard():
            return sorted(move.letters) == sorted(rest) and verb in ("discard", "pass")
        case mv.Challenge():
            return verb == "challenge" and str(move.number or "object") == rest
        case mv.Vote():
            return meaning == ("vote yes" if move.yes else "vote no")
        case mv.Give():
            shares = sorted(f"{name.title()} {count or view.allowance.total}" for name, count in move.shares)
            return verb == "give" and (shares or ["none"]) == sorted(rest.split(", "))
        case mv.Query():
            return meaning == f"query {move.topic}"
    return meaning == type(move).__name__.lower()


def _lays(move, meaning, view):
    places, _, name = meaning.partition(": ")
    line = line_of(view, move)
    letter_of = dict(zip(line.new, [card for card in move.line if isinstance(card, str)], strict=True))
    reads = [letter_of.get(placed.number, placed.number) for placed in line.cards]
    parts = [part.split() for part in places.split(", ")]
    for letters, number, where in parts:
        direction, first = SIDES.get(where, (LINES.get(where), None))
        if int(number) not in reads or not set(letters) <= set(reads) or direction not in (None, line.direction):
            return False
        if first is not None and any((reads.index(letter) < reads.index(int(number))) != first for letter in letters):
            return False
    same_cards = sorted("".join(part[0] for part in parts)) == sorted(letter_of.values())
    return same_cards and fitzit.fold(move.object) == fitzit.fold(name)
