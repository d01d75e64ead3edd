"""The `terminal` and `linear` formats. The map and the lists are plain text unless a `Paint` is passed."""
