"""Rule sets, derived values, checks and odds. Knows no millimetres."""
