"""Playing alone: the daily puzzle, and a lone player's record against the bots."""
