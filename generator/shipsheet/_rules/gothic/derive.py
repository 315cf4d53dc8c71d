"""A converted ship's values, each with its working."""

from shipsheet._rules.derived import BillLine, Derived, Value, Worked
from shipsheet._rules.gothic.profile import ProfileKey
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._rules.hull import crew_stars

_COUNTS = {
    "batteries": "battery",
    "gunz": "gunz",
    "heavy_gunz": "heavy-gunz",
    "lances": "lance",
    "pulsars": "pulsar",
    "nova_cannon": "nova-cannon",
    "torpedoes": "torpedo",
    "bays": "bay",
}
TITLES = {
    "points": "Battlefleet Gothic points",
    "thrust": "Thrust; none with Eldar movement",
    "turn_limit": "The most thrust that may be spent on turning",
    "legs": "The longest Eldar leg: sunward, away and across",
    "hull_rows": "Hull boxes in each row",
    "crew_factors": "Crew factors",
    "crew_stars": "The hull boxes that hold a star",
    "armour": "The roll on each facing",
    "armour_boxes": "Armour boxes",
    "shields": "Shield generators",
    "diamonds": "Shield diamonds in each turn",
    "holofields": "Whether it has holofields",
    "pds": "Point-defence systems",
    **{key: f"How many {key.replace('_', ' ')}" for key in _COUNTS},
    "not_converted": "The names of the weapons that were not converted",
}


def derive(ship: GothicShip, rules: GothicRules) -> Derived:
    steps, boxes = ship.working.steps, sum(ship.hull_rows)

    def from_step(key: ProfileKey, value: Value) -> Worked:
        item, working, rule, *_ = steps[key]
        return Worked(value, f"{item}: {working}" + (f" ({rule})" if rule else ""))

    per_hit = rules.hull.crew_per_hit
    values = {
        "points": Worked(ship.profile.points, "as in Battlefleet Gothic (G28)"),
        "thrust": from_step("speed", ship.thrust),
        "turn_limit": from_step("type", ship.turn_limit),
        "legs": Worked(ship.legs and list(ship.legs), "for a speed in three parts (G10)"),
        "hull_rows": from_step("hits", ship.hull_rows),
        "crew_factors": Worked(ship.crew, f"{per_hit} for each hit (G16)"),
        "crew_stars": Worked(crew_stars(boxes, ship.crew), "spread evenly over the hull (G16)"),
        "armour": from_step("armour", {id: ship.armour.get(id) for id in rules.facings}),
        "armour_boxes": Worked(ship.profile.armour_boxes, "only as given in the file (G18)"),
        "shields": Worked(ship.shields, "a generator for each shield (G19)"),
        "diamonds": from_step("shields", ship.shields * rules.shields.diamonds),
        "holofields": Worked(ship.holofields, "from the profile's shields (G11, G20)"),
        "pds": from_step("turrets", ship.pds),
        **{key: _counted(ship, id) for key, id in _COUNTS.items()},
        "not_converted": Worked(ship.working.unconverted, "unknown or unreadable weapons (G25)"),
    }
    extras = (*ship.profile.special_rules, *ship.profile.upgrades)
    listed = (BillLine(name, "not converted", "G27") for name in extras)
    return Derived(values, (*steps.values(), *ship.working.armament, *listed))


def _counted(ship: GothicShip, id: str) -> Worked:
    lines = " + ".join(f"{each.number} {each.mount}" for each in ship.weapons if each.id == id)
    number = ship.number_of(id)
    pooled = "from the whole ship's strength (G21)" if number else "none in the profile"
    return Worked(number, f"{lines} (G2)" if lines else pooled)
