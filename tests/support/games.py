"""Small games whose every card is known."""

import fitzit


def numbered_deck(cards=265):
    return fitzit.Deck(
        tuple(fitzit.Card(f"c{n:03}", f"Carta número {n}") for n in range(1, cards + 1)), "es", ("numbered",)
    )


def numbered_game(players=("Ana", "Beto", "Caro"), cards=265, rules=None, **setup):
    """Unshuffled, with the referee off and the first player to move."""
    setup = {"first": players[0] if players else None, "shuffle": False, **setup}
    return fitzit.new_game(players, packs=numbered_deck(cards), rules={"referee": "off", **(rules or {})}, **setup)


def play(game, *lines, hold=False):
    """Make `Speaker: move` lines, and return the codes of those that were refused."""
    refused = []
    for line in lines:
        speaker, _, move = line.partition(":")
        try:
            game.move(speaker, move, hold=hold)
        except fitzit.Refusal as refusal:
            refused.append(refusal.code)
    return refused


def numbered_pack(folder, cards=265):
    """The same cards as a pack file, for the command."""
    entries = "".join(f'\n[[cards]]\nid = "{card.id}"\ntext = "{card.text}"\n' for card in numbered_deck(cards).cards)
    path = folder / "numbered.toml"
    path.write_text(f'[pack]\nid = "numbered"\nname = "Numerado"\nlanguage = "es"\n{entries}', encoding="utf-8")
    return path
