"""`fleet_limits` hold wherever their rules are used. A Kestrel has mass 22 and costs 74 points."""

import json

import pytest

from support.fleets import duel, fleet_job, messages
from support.ships import job_of, run

KESTREL, LONGBOW = "fleet-book/kestrel", "fleet-book/longbow"


def rules(base="fleet-book", **limit):
    return {"extends": base, "fleet_limits": {"cap": limit}}


def breaches(job):
    assert job.whole, job.findings
    return [message for code, message in messages(job) if code == "fleet-limit"]


def hull(mass, *systems):
    return {"name": f"M{mass}", "mass": mass, "hull": 10, "thrust": 2, "systems": list(systems)}


def profile(type, **keys):
    return {"name": type, "type": type, "hits": 4, "speed": "20cm", "armour": "5+", **keys}


@pytest.mark.parametrize(("of", "total"), [("points", 3 * 74), ("mass", 3 * 22), ("ships", 3)])
def test_a_fleet_may_be_at_a_bound_but_not_past_it(of, total):
    def found(**bounds):
        return breaches(fleet_job({"design": KESTREL, "count": 3}, ruleset=rules(of=of, **bounds)))

    assert found(least=total, most=total) == []
    assert found(most=total - 1, because="we say so") == [
        f"the fleet has {total} {of}, but the limit cap is at most {total - 1}, because we say so"
    ]
    assert found(least=total + 1) == [
        f"the fleet has {total} {of}, but the limit cap is at least {total + 1}"
    ]


@pytest.mark.parametrize(("size", "mass"), [("escort", 44), ("cruiser", 45 + 90), ("capital", 91)])
def test_sizes_part_at_the_rulebooks_masses(size, mass):
    job = fleet_job(*map(hull, (44, 45, 90, 91)), ruleset=rules(of="mass", among=size, most=0))

    assert f"has {mass} mass in ships of type {size}," in breaches(job)[0]


def test_a_share_is_of_the_whole_fleets_total():
    def found(most):
        limit = rules(of="mass", among="capital", most=most)
        return breaches(fleet_job(hull(100), hull(60), hull(40), ruleset=limit))

    assert found("50%") == []
    assert "100 of its 200 mass in ships of type capital (50%)" in found("49.9 %")[0]


@pytest.mark.parametrize("of", ["fighters", "Fighter group", "hangar"])
def test_items_are_counted_by_any_of_their_names(of):
    carrier = hull(80, {"type": "hangar", "count": 2}, {"type": "fighters", "count": 2})
    job = fleet_job({"design": carrier, "count": 2}, ruleset=rules(of=of, most=3))

    assert breaches(job)[0].startswith("the fleet has 4 ")


def test_damage_lowers_nothing_and_a_wreck_is_no_ship():
    limit = rules(of="ships", least=2)

    assert not breaches(
        fleet_job(KESTREL, {"design": hull(40), "damage": {"hull": 9}}, ruleset=limit)
    )
    assert breaches(fleet_job(KESTREL, {"design": hull(40), "damage": {"hull": 10}}, ruleset=limit))


def test_each_side_of_a_scenario_is_bound_alone():
    job = job_of(duel([KESTREL], [KESTREL, LONGBOW], ruleset=rules(of="ships", most=1)))

    assert len(breaches(job)) == 1
    assert [ship.legal for ship in job.ships] == [True, False, False]


def test_gothic_has_its_own_types_and_its_extras_are_in_the_total():
    ships = profile("Battleship", points=300), profile("Grand Cruiser", points=200)
    limit = rules("gothic", of="points", among="battleship", most="49%")
    job = fleet_job(*ships, ruleset=limit, extras=[{"name": "Admiral", "points": 100}])

    assert "300 of its 600 points in ships of type battleship (50%)" in breaches(job)[0]


@pytest.mark.parametrize("ship", [profile("Battleship"), profile("Big one", points=300)])
def test_a_ship_does_not_slip_past_by_leaving_out_its_points_or_its_type(ship):
    job = fleet_job(ship, ruleset=rules("gothic", of="points", among="battleship", most=100))

    assert "cannot be checked" in breaches(job)[0]


LEVIATHAN = {
    "name": "L",
    "type": "Frigate",
    "thrust": 3,
    "armour": dict.fromkeys(("F", "FS", "AS", "A", "AP", "FP"), 70),
    "bays": [{"arc": "P", "count": 2, "damage": [20, 15, 10, 5]}],
    "fighters": 6,
    "small_craft": 2,
}
WARP = {"name": "W", "size": "II", "armor": "armored", "agility": 1, "crew": 4, "weapons": ["2xLL"]}


@pytest.mark.parametrize(
    ("base", "ship", "of", "among", "found"),
    [
        ("leviathan", LEVIATHAN, "mass", "frigate", 90),
        ("leviathan", LEVIATHAN, "port-bay", "frigate", 2),
        ("leviathan", LEVIATHAN, "fighters", "frigate", 1),
        ("leviathan", LEVIATHAN, "small-craft", "frigate", 1),
        ("warp-ships", WARP, "LL", "II", 2),
        ("gothic", profile("Cruiser", turrets=3), "pds", "cruiser", 3),
    ],
)
def test_every_family_counts_its_own_things(base, ship, of, among, found):
    job = fleet_job(ship, ruleset=rules(base, of=of, among=among, most=0))

    assert breaches(job)[0].startswith(f"the fleet has {found} ")


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        (rules(of="fihgters", most=1), "did you mean 'fighters'?"),
        (rules(of="ships", among="capitol", most=1), "did you mean 'capital'?"),
        (rules(of="ships"), "bounds nothing"),
        (rules(of="points", most="50%"), "needs `among`"),
        (rules(of="ships", among="escort", most="150%"), "from 0 to 100"),
        (rules(of="points", most="1,500"), "no separator"),
        (rules(of="ships", least=4, most=3), "no fleet can meet"),
        (rules("gothic", of="mass", most=3), "cannot count 'mass'"),
        (rules("warp-ships", of="points", most=3), "cannot count 'points'"),
    ],
)
def test_a_limit_that_makes_no_sense_is_one_error(limit, words):
    ((_, message),) = messages(job_of(limit))

    assert words in message


def test_limits_are_in_the_rules_the_schema_and_a_diff(folder, capsys):
    (folder / "club.yaml").write_text(json.dumps(rules(of="ships", least=2)))
    (folder / "fleet.yaml").write_text(f"ships: [{KESTREL}]")

    schema = json.loads(run(capsys, "schema", "fleet-book", "--for", "rules").out)
    diff = run(capsys, "diff", "fleet.yaml", "--rules", "club.yaml", "--format", "json")

    assert "fleet_limits" in schema["properties"]
    assert "fleet_limits:" in run(capsys, "rules", "club.yaml").out
    changes = {each["key"]: each["after"] for each in json.loads(diff.out)}
    assert changes == {"legal": False, "limit cap": "ships: at least 2"}
