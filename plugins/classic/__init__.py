"""The classic rules that a variant may replace."""
