"""A party: one room with a code, its guests, and the tables that they play at."""
