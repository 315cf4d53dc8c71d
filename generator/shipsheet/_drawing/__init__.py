"""The display list, symbols, fonts, and a painter for each format. Knows no ships."""
