"""Variants that a game can choose with `--plugin`."""
