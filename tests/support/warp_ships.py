"""Warp Ships designs and house rules for tests."""

import yaml

from support.ships import CASES, ships_in


def warp_ship(**changes):
    """A legal, unarmed ship. A key set to None is left out."""
    ship = {"ruleset": "warp-ships", "name": "Test", "size": "II", "armor": "armored"}
    ship |= {"agility": 0, "crew": 4, "tech_level": 6, **changes}
    return {key: value for key, value in ship.items() if value is not None}


def worked(name):
    return ships_in(CASES / "warp-ships" / f"{name}.yaml")[0]


def house_rules(folder, **figures):
    path = folder / "house.yaml"
    path.write_text(yaml.safe_dump({"extends": "warp-ships", "figures": figures}), "utf-8")
    return str(path)
