"""Other programs' files, in and out. Knows nothing of drawing."""
