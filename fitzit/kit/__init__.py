"""Tools for plugin authors and for those who install plugins."""
