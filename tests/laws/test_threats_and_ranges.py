"""Against a bare target, a threat's mean is the sum of the range tables' means.

Which weapons bear in each arc is read here from the design as it was typed.
"""

import json
from collections import Counter
from typing import NamedTuple

import pytest

import shipsheet
from support.generated import FULL_THRUST, LEVIATHAN_BAYS, what_can_be_lost
from support.generated_designs import ARCS
from support.matches import for_matches
from support.threats import Threat, close_to, distances_in, load_lines

BARE = {
    "expanse": {"faction": "unn", "mass": 40, "hull": 12, "thrust": 2},
    "fleet-book": {"mass": 40, "hull": 12, "thrust": 2},
    "continuum": {"mass": 40, "hull": 12, "thrust": 2},
    "gothic": {"type": "Cruiser", "hits": 4, "speed": "20cm", "armour": "4+"},
    "leviathan": {"type": "destroyer", "thrust": 2, "armour": 0},
    "warp-ships": {"size": "II", "armor": "unarmored", "agility": 0, "crew": 1},
}
POINT_BLANK = 0.5


class Weapon(NamedTuple):
    arcs: tuple
    rows: list  # records of its range table; one with no band holds at any range
    number: int = 1
    reach: float = 1000

    def mean_at(self, distance):
        """That of its best setting."""
        means = [
            row["mean"]
            for row in self.rows
            if distance <= self.reach
            and (row["up_to"] is None or row["over"] < distance <= row["up_to"])
        ]
        return self.number * max(means, default=0)


def in_best_arc(weapons, distance):
    sums = [sum(each.mean_at(distance) for each in weapons if arc in each.arcs) for arc in ARCS]
    return pytest.approx(max(sums), abs=1e-4)


def assert_guns_add_up(found, weapons):
    ends = [row["up_to"] for weapon in weapons for row in weapon.rows if row["up_to"]]
    for distance in {*distances_in(found), *ends}:
        assert found.at("guns", distance).mean == in_best_arc(weapons, distance), distance


def threat_to_bare_target(match, line):
    target = {"design": {"ruleset": match.ruleset, "class": "Bare"} | BARE[match.ruleset]}
    if match.ruleset == "leviathan":
        target["damage"] = {"pdaf": "all"}
    ship, bare = load_lines([line, target | {"name": "Bare"}], match.rules)
    return Threat(ship, bare), range_records(ship)


def range_records(ship):
    return json.loads(shipsheet.render_ranges(ship, format="json", force=True))


def rows_of(records, **fields):
    return [each for each in records if all(each[key] in fields[key] for key in fields)]


def with_only_lost_weapons(line, keys):
    """Other losses may silence a weapon that still works, so they are taken off."""
    damage = {key: lost for key, lost in line.get("damage", {}).items() if key in keys}
    return line | {"damage": damage}


class Losses:
    """Hands out a line's losses to its systems, in the order that they are listed."""

    def __init__(self, line):
        self.lost, self.seen = line["damage"], Counter()

    def working(self, key, number):
        first = self.seen[key]
        self.seen[key] += number
        return number - sum(self.lost.get(key, [])[first : first + number])


# Full Thrust

ORDNANCE = {"salvo-launcher", "salvo-rack", "heavy-missile", "antimatter-missile", "rocket-pod"}
ORDNANCE |= {"plasma-bolt-launcher", "fighters"}
NOT_RECKONED = {"gunboats", "mt-missile"}
NO_DEFENCE = {"no screen", "any screen", "stealth 0", "any stealth"}


def key_of(item):
    return "k-gun" if item["type"] == "railgun" else item["type"]


def with_no_other_weapon(design, item):
    alone = {key: value for key, value in item.items() if key != "magazine"}
    if "magazine" in item:
        alone["salvos"] = 1
    return {"design": design | {"systems": ["fire-control", alone]}}


def bare_target_rows(ship, item):
    return [
        row
        for row in rows_of(range_records(ship), table=[key_of(item)])
        if set(row["target"].split(", ") if row["target"] else ()) <= NO_DEFENCE
    ]


def mounted(design):
    """Each item, with the arcs that it bears in."""
    for item in design["systems"]:
        arcs = tuple(item["arcs"].split()) if "arcs" in item else ARCS
        for each in item.get("weapons", [item]):
            yield each, arcs


def full_thrust_weapons(match, line, keys):
    design, losses = line["design"], Losses(line)
    fitted = [(item, arcs) for item, arcs in mounted(design) if key_of(item) in keys]
    lines = [with_no_other_weapon(design, item) for item, _ in fitted]
    ships = load_lines(lines, match.rules) if lines else []
    return [
        Weapon(
            arcs, bare_target_rows(ship, item), losses.working(key_of(item), item.get("count", 1))
        )
        for ship, (item, arcs) in zip(ships, fitted, strict=True)
    ]


@for_matches(FULL_THRUST, share=2 / 3)
def test_full_thrust_guns(match):
    line = match.line("Red")
    systems, _ = what_can_be_lost(line["design"])
    keys = systems.keys() - ORDNANCE - NOT_RECKONED
    keys -= {"fire-control", "advanced-fire-control", "turret", "salvo-magazine", "hangar"}
    line = with_only_lost_weapons(line, keys)

    found, _ = threat_to_bare_target(match, line)

    assert_guns_add_up(found, full_thrust_weapons(match, line, keys))


@for_matches(["fleet-book", "continuum"])
def test_full_thrust_ordnance(match):
    line = with_only_lost_weapons(match.line("Red"), ORDNANCE)
    systems = [item for item in line["design"]["systems"] if item["type"] not in NOT_RECKONED]
    line["design"]["systems"] = [
        item | {"salvos": 3} if "salvos" in item else item for item in systems
    ] + [{"type": "fire-control", "count": 4}]

    found, _ = threat_to_bare_target(match, line)

    weapons = full_thrust_weapons(match, line, ORDNANCE)
    assert found.at("ordnance", POINT_BLANK).mean == in_best_arc(weapons, POINT_BLANK)


@for_matches(["expanse"])
def test_expanse_missiles(match):
    line = match.line("Red", damaged=False)
    design = line["design"]
    design["systems"] = [
        item | {"missiles": 12} if "missiles" in item else item for item in design["systems"]
    ] + [{"type": "advanced-fire-control", "count": 2}]

    found, records = threat_to_bare_target(match, line)

    def hits_of(warhead):
        rows = rows_of(records, table=["missile-hits"], target=["Guided"], column=["ECM 0"])
        return [row for row in rows if row["row"].startswith(warhead)]

    weapons = []
    for item, arcs in mounted(design):
        if item["type"] in ("salvo-launcher", "salvo-rack"):
            weapons.append(Weapon(arcs, hits_of("Standard"), number=6))
        if item["type"] == "heavy-missile":
            weapons.append(Weapon(arcs, hits_of("Heavy"), item.get("count", 1)))
    assert found.at("ordnance", 24).mean == in_best_arc(weapons, 24)


# The conversions

GOTHIC_SIDES = {"Front": ("F",), "Left": ("FP", "AP"), "Right": ("FS", "AS"), "All round": ARCS}
GOTHIC_GUNS = {
    "battery": "Battery",
    "gunz": "Gun",
    "heavy-gunz": "Heavy gun",
    "lance": "Lance",
    "pulsar": "Pulsar",
}
LEVIATHAN_SIDES = {"F": ("F",), "P": ("FP", "AP"), "S": ("FS", "AS"), "A": ("A",)}


def gothic_arcs(weapon):
    return tuple(arc for side in weapon["arc"].split("/") for arc in GOTHIC_SIDES[side])


@for_matches(["gothic"])
def test_gothic_guns(match):
    line = with_only_lost_weapons(match.line("Red"), GOTHIC_GUNS)
    design = line["design"]
    design["weapons"] = [weapon for weapon in design["weapons"] if weapon["kind"] in GOTHIC_GUNS]

    found, records = threat_to_bare_target(match, line)

    weapons, losses = [], Losses(line)
    for weapon in design["weapons"]:
        kind = weapon["kind"]
        fitted, _ = what_can_be_lost(design | {"weapons": [weapon]})
        rows = rows_of(
            records, table=["guns"], row=[GOTHIC_GUNS[kind]], target=["Armour 4+", "Any armour"]
        )
        reach = int(weapon["range"].removesuffix("cm")) * 4 / 5
        weapons.append(Weapon(gothic_arcs(weapon), rows, losses.working(kind, fitted[kind]), reach))
    assert_guns_add_up(found, weapons)


@for_matches(["gothic"])
def test_gothic_torpedoes_and_craft(match):
    line = match.line("Red", damaged=False)
    design = line["design"]
    design["weapons"] = [each for each in design["weapons"] if each["kind"] == "torpedo"] + [
        {"name": "Launch bay", "range": "Fighters/Bombers", "strength": 4}
    ]

    found, records = threat_to_bare_target(match, line)

    torpedo = rows_of(records, table=["torpedoes"], target=["Armour 4+"], column=["0 turrets"])
    torpedo = rows_of(torpedo, row=["Eldar" if design["faction"] == "Eldar" else "Most"])
    bombers = rows_of(records, table=["craft"], row=["Bombers"], column=["Armour 4+"])
    *launchers, _ = design["weapons"]
    weapons = [Weapon(gothic_arcs(each), torpedo, each["strength"]) for each in launchers]
    weapons.append(Weapon(ARCS, bombers, number=2))
    assert found.at("ordnance", 6).mean == in_best_arc(weapons, 6)


@for_matches(["leviathan"])
def test_leviathan_bays_spinal_mounts_and_missiles(match):
    line = with_only_lost_weapons(match.line("Red"), [*LEVIATHAN_BAYS.values(), "spinal"])
    line["design"] |= {"fighters": 0, "small_craft": 0}
    (whole,) = load_lines([{"design": line["design"]}], match.rules)
    records, losses = range_records(whole), Losses(line)

    found, _ = threat_to_bare_target(match, line)

    weapons = [Weapon(("F",), rows_of(records, table=["spinals"]), losses.working("spinal", 1))]
    for bay in shipsheet.derive(whole).values["bays"]:
        title = "Bay " + "/".join(map(str, bay["dice"]))
        rows = rows_of(records, table=["bays"], row=[title], target=["No screen"])
        number = losses.working(LEVIATHAN_BAYS[bay["arc"]], bay["count"])
        weapons.append(Weapon(LEVIATHAN_SIDES[bay["arc"]], rows, number))
    assert_guns_add_up(found, weapons)
    salvo = Weapon(ARCS, rows_of(records, table=["missiles"], column=["No screen"]))
    assert found.at("ordnance", 3).mean == in_best_arc([salvo], 3)


@for_matches(["warp-ships"], share=1 / 2)
def test_warp_ships_severities(match):
    line = match.line("Red", damaged=False)
    line["design"]["weapons"].append("1xLL")  # its other weapons may have no damage roll

    found, records = threat_to_bare_target(match, line)

    tabled = {}
    for row in rows_of(records, target=["II"]):
        if row["table"].startswith("damage-") and row["column"].startswith("Body 4D"):
            tabled.setdefault(row["row"], {})[row["column"].split()[-1]] = row["chance"]
    assert found.severities()
    for weapon, chances in found.severities().items():
        in_table = tabled[weapon]
        assert chances == close_to(
            [in_table[key] for key in ("temporary", "permanent", "destroyed")]
        )
