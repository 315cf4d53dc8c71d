"""Short ways to write Full Thrust ships in tests."""

import yaml

from support.ships import CASES

SHIPS = CASES / "full-thrust"
PC, FB = "continuum", "fleet-book"


def design(systems="", keys="", ruleset=PC):
    """Both are the insides of YAML flow collections."""
    bare = {"ruleset": ruleset, "name": "Test", "mass": 100, "hull": 20, "thrust": 0}
    return bare | yaml.safe_load(f"{{{keys}}}") | {"systems": yaml.safe_load(f"[{systems}]")}


def house_rules(folder, text, extends=PC):
    path = folder / "house.yaml"
    path.write_text(f"extends: {extends}\n{text}", encoding="utf-8")
    return str(path)
