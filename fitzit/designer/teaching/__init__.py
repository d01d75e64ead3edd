"""Teaching the referee a pack's cards, by example."""
