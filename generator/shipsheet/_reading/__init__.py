"""Bytes to data that remembers its line. Knows no game."""
