"""What a terminal offers before a game and after it: the menu that starts one, and the rematch."""
