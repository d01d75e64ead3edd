"""The turn loop, and all that has a clock."""
