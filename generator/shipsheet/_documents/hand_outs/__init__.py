"""A sheet of paper for each player."""
