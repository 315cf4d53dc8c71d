"""The designer: a page in the browser over the same files and rules as the commands."""
