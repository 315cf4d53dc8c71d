"""Renegade Legion: Leviathan capital ships, converted for Full Thrust."""
