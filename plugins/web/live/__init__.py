"""One game as browsers see it. Its table's thread writes here, and the server's thread reads."""
