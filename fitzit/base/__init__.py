"""Text, files, the console and translations. Nothing here knows the game."""
