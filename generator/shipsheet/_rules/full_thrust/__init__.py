"""Ships built with Full Thrust's mass and points, and the settings that are overlays on it."""
