"""The game's nouns: cards, the grid, moves, events, views and letters."""
