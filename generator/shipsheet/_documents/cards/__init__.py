"""Cards and range tables from templates. Knows no game, nor how a figure was derived."""
