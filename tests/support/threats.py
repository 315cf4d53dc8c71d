"""Threat tables as a user gets them: from files, through the public API, as JSON."""

import json
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import shipsheet
from support.enumeration import Figures
from support.generated import write_fleet

KINDS = ("guns", "ordnance", "all")
NOTHING = Figures(0, 0, 0)
ROUNDING = 2e-6  # records have six decimal places


def close_to(expected):
    """Named tuples are made plain, so that pytest can show how they differ."""
    plain = tuple(expected) if isinstance(expected, tuple) else expected
    return pytest.approx(plain, abs=ROUNDING)


def load_lines(lines, rules=None):
    with TemporaryDirectory() as folder:
        return shipsheet.load(write_fleet(Path(folder) / "fleet.yaml", lines, rules))


def records_between(ships, enemies):
    return json.loads(shipsheet.render_threats(ships, enemies, format="json", force=True))


class Threat:
    """What one ship does to another."""

    def __init__(self, attacker, target):
        """Both are loaded ships, with different names."""
        records = records_between(attacker, target)
        assert {record["attacker"] for record in records} <= {attacker.name, target.name}
        self.records = [record for record in records if record["attacker"] == attacker.name]

    def at(self, kind, distance):
        found = [
            Figures(record["mean"], record["row"], record["destroyed"])
            for record in self.records
            if record["kind"] == kind and record["over"] < distance <= record["up_to"]
        ]
        assert len(found) <= 1, "bands overlap"
        return found[0] if found else NOTHING

    @property
    def left_out(self):
        return {name for record in self.records for name in record["left_out"]}

    def reach(self, kind):
        ends = [each["up_to"] for each in self.records if each["kind"] == kind and each["mean"]]
        return max(ends, default=0)

    def severities(self):
        """In Warp Ships: by weapon, the chances of a temporary, permanent and destroying hit."""
        return {
            record["weapon"]: (record["temporary"], record["permanent"], record["destroyed"])
            for record in self.records
        }


def threat(attacker, target, rules=None):
    """Each ship is a built-in name, or a design's keys with perhaps its `damage` among them."""
    return Threat(*load_lines([_line(attacker, "Attacker"), _line(target, "Target")], rules))


def _line(ship, name):
    if isinstance(ship, str):
        return {"design": ship, "name": name}
    design = {key: value for key, value in ship.items() if key != "damage"}
    line = {"design": {"class": f"{name} class"} | design, "name": name}
    return line | {"damage": ship["damage"]} if "damage" in ship else line


def distances_in(*threats):
    """A distance inside each band that these threats mark out between them."""
    records = [record for each in threats for record in each.records]
    ends = sorted({record[end] for record in records for end in ("over", "up_to")})
    return [(near + far) / 2 for near, far in pairwise(ends)]


def full_thrust_ship(*systems, **keys):
    """A Continuum ship with a fire control, and 8 hull boxes in rows of 2."""
    ship = {"ruleset": "continuum", "mass": 80, "hull": 8, "thrust": 2}
    return ship | {"systems": ["fire-control", *systems]} | keys
