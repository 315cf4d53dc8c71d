"""Fleets, scenarios, variants and campaign damage. They work on nodes, so they know no game."""
