"""Checking for machines: reports that CI reads, `--fix`, and JSON Schema for editors."""
