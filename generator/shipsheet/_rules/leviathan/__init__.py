"""Renegade Legion: Leviathan capital ships, converted for Full Thrust.

`game.py` ties the parts together, and is the one to read first. L numbers name the rulings in
`shipdata/leviathan/rulings.yaml`.
"""
