"""One game and its file."""
