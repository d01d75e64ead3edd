"""Worksheets: what is surely known of a deck, the exercises that follow from it, and their pages."""
