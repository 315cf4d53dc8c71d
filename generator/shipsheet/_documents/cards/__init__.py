"""Quick references: on the two sides of a sheet, or as cards to cut out."""
