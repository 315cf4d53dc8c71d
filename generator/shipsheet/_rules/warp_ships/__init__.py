"""Warp Ships: Quantum statistics converted to Mini-Six vehicles."""
