"""Top-down drawings of ships, computed from what they carry. They know no game."""
