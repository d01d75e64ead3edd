"""Small games whose every card is known."""

from fitzit.testing import numbered_deck, numbered_game, play

__all__ = ["numbered_deck", "numbered_game", "numbered_pack", "play", "state_of"]


def state_of(game):
    """All of a game, secrets included, for checking its invariants."""
    return game._state


def numbered_pack(folder, cards=265):
    """The cards of `numbered_deck` as a pack file, for the command."""
    entries = "".join(f'\n[[cards]]\nid = "{card.id}"\ntext = "{card.text}"\n' for card in numbered_deck(cards).cards)
    path = folder / "numbered.toml"
    path.write_text(f'[pack]\nid = "numbered"\nname = "Numerado"\nlanguage = "es"\n{entries}', encoding="utf-8")
    return path
