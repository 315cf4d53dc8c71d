"""The sheet model, its layout, and packing pages. Knows no game."""
