"""Check starship designs, and print record sheets, cards and range tables."""
