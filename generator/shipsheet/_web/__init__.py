"""The shell that serves the designer to a browser: Flask, its guards, and the page."""
