"""Whole documents, laid out from their content. They know no game."""
