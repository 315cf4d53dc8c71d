"""Whole jobs: from sources to checked ships, and from ships to pages."""
