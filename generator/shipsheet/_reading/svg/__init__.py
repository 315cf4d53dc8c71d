"""A club's SVG as plain outlines. Nothing else in it is kept, so nothing can run or fetch."""
