"""The tools behind `fitzit pack`."""
