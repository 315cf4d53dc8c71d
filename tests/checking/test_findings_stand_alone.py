"""Waiving a code changes nothing but the findings of that code."""

import random

import pytest
import yaml

from shipsheet._jobs.built_ins import built_in_files
from shipsheet._reading.findings import errors_in
from support.ships import findings_of, typed_job

SLIPS = [
    *({"hull_rows": rows} for rows in (3, 9)),
    *({key: value} for key, value in [("stealth", 3), ("armour", 4), ("hull", 1), ("pdcs", 9)]),
    {"mass": 10},
    {"stated": {"points": 1}},
]
ITEMS = [
    *("pds", "ftl", "vapour-shroud", "fighters", "salvo-launcher"),
    {"type": "k-gun", "class": 3, "arcs": "all"},
    {"type": "turret", "arcs": "all", "weapons": ["pds"]},
]
STARTS = [
    path
    for id in ("expanse", "continuum", "fleet-book")
    for path in built_in_files(id, "ships").values()
]


@pytest.mark.parametrize("seed", range(40))
def test_a_waiver_touches_only_its_own_code(seed):
    chance = random.Random(seed)
    ship = yaml.safe_load(chance.choice(STARTS).read_text("utf-8"))
    for slip in chance.sample(SLIPS, 2):
        ship |= slip
    ship["systems"] = [*ship["systems"], *chance.sample(ITEMS, 2)]
    before = findings_of(ship)
    assert before
    for code in {finding.code for finding in before}:
        after = findings_of(ship | {"waive": {code: "agreed"}})
        assert [each for each in after if each.code not in (code, "unused-waiver")] == [
            each for each in before if each.code != code
        ]


def test_a_waived_hull_hides_neither_mass_nor_points():
    errors = errors_in(typed_job("waiver-hides-over-mass.yaml").findings)
    assert [each.code for each in errors] == ["over-mass", "stated-mismatch"]
    assert "weighs 27, but the mass is 10" in errors[0].message
