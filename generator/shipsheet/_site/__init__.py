"""The designer as static files, and the shell that runs it in a visitor's browser."""
