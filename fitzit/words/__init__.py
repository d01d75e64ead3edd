"""Text to moves, and events, refusals and receipts to sentences."""
