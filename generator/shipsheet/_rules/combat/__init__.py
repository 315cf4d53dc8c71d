"""Attacks and defences as records, and the one evaluator of their odds. It knows no game."""
