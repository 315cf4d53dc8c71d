"""Small legal designs for every rule set, made from dice. `generated.py` puts them in fleets."""

ARCS = ("F", "FS", "AS", "A", "AP", "FP")
FIGHTER_KINDS = {
    "fleet-book": ("standard", "interceptor", "attack", "torpedo"),
    "continuum": ("standard", "attack", "torpedo", "graser", "plasma", "mkp", "missile", "light"),
}
GUNBOATS = ("beam", "plasma", "graser", "pulse-torpedo", "k-gun", "rocket", "gatling", "mkp")
GOTHIC_ARCS = ("Front", "Left", "Right", "Left/Front/Right", "Front/Right", "All round")
GOTHIC_ARMOUR = ("4+", "5+", "6+", "6+Front/5+", "6+Prow/5+Sides/4+Rear")
GOTHIC_WEAPONS = {
    "Imperial": ("battery", "battery", "lance", "nova-cannon", "torpedo", "bay"),
    "Chaos": ("battery", "lance", "lance", "torpedo", "bay"),
    "Ork": ("gunz", "heavy-gunz", "torpedo", "bay"),
    "Eldar": ("battery", "pulsar", "torpedo", "bay"),
}
GOTHIC_NAMES = {
    "battery": "Weapons battery",
    "lance": "Lance battery",
    "nova-cannon": "Nova cannon",
    "torpedo": "Torpedoes",
    "bay": "Launch bay",
    "gunz": "Gunz battery",
    "heavy-gunz": "Heavy gunz",
    "pulsar": "Pulsar lance",
}
WARP_WEAPONS = ("EB", "GV", "HP", "LL", "ML", "PP", "RG")
WARP_MISSILES = ("mine", "missile", "warp-decoy", "warp-torpedo", "warp-torpedo-draconian")
WARP_ARMOUR = ("unarmored", "armored", "heavily-armored")


def arcs(dice, *widths):
    """A run of adjacent arcs that starts anywhere."""
    first = dice.randrange(len(ARCS))
    return " ".join(ARCS[(first + step) % len(ARCS)] for step in range(dice.choice(widths)))


def _some(dice, fits, least, most):
    """The systems of a few of these fits. A fit is a list of systems that belong together."""
    return [system for fit in dice.sample(fits, dice.randint(least, most)) for system in fit]


def _shared_magazine(dice, **load):
    launcher = {"type": "salvo-launcher", "magazine": "main"}
    return [
        launcher | {"arcs": arcs(dice, 3)},
        launcher | {"arcs": arcs(dice, 3)},
        {"type": "salvo-magazine", "id": "main", **load},
    ]


def _basics(dice):
    return [
        {"type": "fire-control", "count": dice.randint(1, 2)},
        *({"type": "pds"} for _ in range(dice.randint(0, 3))),
    ]


def expanse_design(dice):
    railgun = {"type": "railgun", "class": dice.randint(2, 3)}
    fits = [
        [{"type": "railgun", "class": 1}],
        [{"type": "railgun", "class": dice.randint(2, 4), "arcs": dice.choice(("F", "F FS"))}],
        [{"type": "turret", "arcs": arcs(dice, 2, 3, 5), "weapons": [railgun]}],
        [{"type": "salvo-launcher", "arcs": arcs(dice, 3), "missiles": dice.choice((6, 12))}],
        _shared_magazine(dice, missiles=dice.choice((6, 12))),
        [{"type": "salvo-rack", "arcs": arcs(dice, 3)}],
        [{"type": "heavy-missile", "arcs": arcs(dice, 3), "count": dice.randint(1, 3)}],
        [{"type": "advanced-fire-control"}, {"type": "heavy-missile", "arcs": arcs(dice, 3)}],
    ]
    return {
        "faction": "earthcorp",
        "mass": 80,
        "hull": dice.randint(8, 16),
        "thrust": dice.randint(1, 3),
        "stealth": dice.choice((0, 0, 1, 2)),
        "ecm": dice.choice((0, 0, 1, 2)),
        "sensors": dice.choice(("military", "military", "civilian")),
        "systems": _basics(dice) + _some(dice, fits, 1, 3),
    }


def _shared_guns(dice):
    return [
        [{"type": "beam", "class": 1, "count": dice.randint(1, 2)}],
        [{"type": "beam", "class": 2, "arcs": arcs(dice, 3, 6)} for _ in range(2)],
        [{"type": "beam", "class": 3, "arcs": arcs(dice, 1, 2, 3)}],
        [{"type": "pulse-torpedo", "arcs": arcs(dice, 1, 2, 3)}],
        [{"type": "k-gun", "class": 1}],
        [{"type": "k-gun", "class": dice.randint(2, 3), "arcs": arcs(dice, 1)}],
        [{"type": "mkp", "arcs": arcs(dice, 1)}],
        [{"type": "pulser", "range": dice.choice(("medium", "long")), "arcs": arcs(dice, 1, 3)}],
        [{"type": "scattergun"}],
    ]


def _shared_ordnance(dice, ruleset):
    fighters = {"type": "fighters", "kind": dice.choice(FIGHTER_KINDS[ruleset])}
    if fighters["kind"] == "standard":
        fighters[dice.choice(("heavy", "fast", "long_range"))] = dice.random() < 0.7
    return [
        [{"type": "salvo-launcher", "arcs": arcs(dice, 3), "salvos": dice.randint(1, 3)}],
        _shared_magazine(dice, salvos=dice.randint(1, 3)),
        [{"type": "salvo-rack", "arcs": arcs(dice, 3), "range": dice.choice(("standard", "er"))}],
        [{"type": "plasma-bolt-launcher", "class": dice.randint(1, 2), "arcs": arcs(dice, 3)}],
        [{"type": "hangar"}, fighters],
    ]


def _full_thrust_hull(dice):
    return {"mass": 100, "hull": dice.randint(10, 16), "thrust": dice.randint(1, 2)}


def fleet_book_design(dice):
    guns = [
        *_shared_guns(dice),
        [{"type": "needle-beam", "arcs": arcs(dice, 1)}],
        [{"type": "submunition", "arcs": arcs(dice, 1)}],
    ]
    ordnance = [*_shared_ordnance(dice, "fleet-book"), [{"type": "mt-missile"}]]
    return _full_thrust_hull(dice) | {
        "armour": dice.choice((0, 0, 2, 5)),
        "screen": dice.choice((0, 0, 1, 2)),
        "systems": _basics(dice) + _some(dice, guns, 1, 3) + _some(dice, ordnance, 0, 2),
    }


def continuum_design(dice):
    in_turret = {"type": dice.choice(("beam", "k-gun")), "class": 2}
    guns = [
        *_shared_guns(dice),
        [{"type": "needle-beam", "class": 1, "arcs": arcs(dice, 2, 3)}],
        [{"type": "submunition", "arcs": arcs(dice, 3)}],
        [{"type": "graser", "class": 1, "arcs": arcs(dice, 3, 6)}],
        [{"type": "heavy-graser", "class": 1, "arcs": arcs(dice, 1, 3)}],
        [{"type": "plasma-cannon", "class": dice.randint(1, 2), "arcs": arcs(dice, 3)}],
        [{"type": dice.choice(("gatling", "twin-particle-array")), "arcs": arcs(dice, 1, 3)}],
        [{"type": "fusion-array", "mode": dice.choice(("flare", "torpedo")), "arcs": "F"}],
        [{"type": "pulse-torpedo", "range": "variable", "arcs": arcs(dice, 1)}],
        [{"type": "turret", "arcs": arcs(dice, 2, 4), "weapons": [in_turret]}],
        [{"type": "ads", "arcs": arcs(dice, 3, 6)}, {"type": "grapeshot"}],
    ]
    ordnance = [
        *_shared_ordnance(dice, "continuum"),
        [{"type": "heavy-missile", "arcs": arcs(dice, 3), "count": dice.randint(1, 2)}],
        [{"type": "antimatter-missile", "arcs": arcs(dice, 3)}],
        [{"type": "rocket-pod", "arcs": arcs(dice, 3)}],
        [{"type": "gunboats", "boats": dice.choices(GUNBOATS, k=2), "ftl": True}],
    ]
    field = dice.choice(("", "", "screen", "advanced-screen", "stealth-field", "holofield"))
    systems = _basics(dice) + _some(dice, guns, 1, 3) + _some(dice, ordnance, 0, 2)
    if field == "holofield":
        systems.append({"type": field})
    elif field:
        systems.append({"type": field, "level": dice.randint(1, 2)})
    return _full_thrust_hull(dice) | {
        "hull_rows": dice.choice((3, 4, 4, 5)),
        "armour": dice.choice((0, 0, 3, [2, 1], [3, 2])),
        "stealth": 0 if field == "stealth-field" else dice.choice((0, 0, 0, 1, 2)),
        "ecm": dice.choice((0, 0, 0, 1, 2)),
        "orientation": dice.choice(("alpha", "alpha", "alpha", "beta")),
        "systems": systems,
    }


def _gothic_weapon(dice, kind):
    weapon = {"name": GOTHIC_NAMES[kind], "kind": kind}
    if kind == "bay":
        craft = dice.choice(("Fighters/Bombers", "Fighta-bombas", "Fighters/Assault boats"))
        return weapon | {"range": craft, "strength": 2}
    if kind == "nova-cannon":
        return weapon | {"range": "30-150cm", "strength": 1, "arc": "Front"}
    by_the_pair = kind in ("battery", "gunz", "heavy-gunz")
    return weapon | {
        "range": dice.choice(("15cm", "30cm", "45cm", "60cm")),
        "strength": dice.choice((2, 4)) if by_the_pair else dice.randint(1, 3),
        "arc": dice.choice(GOTHIC_ARCS),
    }


def gothic_design(dice):
    faction = dice.choice(list(GOTHIC_WEAPONS))
    kinds = dice.choices(GOTHIC_WEAPONS[faction], k=dice.randint(1, 3))
    design = {
        "faction": faction,
        "type": dice.choice(("Escort", "Cruiser")),
        "hits": dice.choice((1, 2, 4, 6)),
        "speed": "20cm",
        "shields": dice.randint(0, 2),
        "armour": dice.choice(GOTHIC_ARMOUR),
        "turrets": dice.randint(0, 3),
        "armour_boxes": dice.choice((0, 0, 0, 2)),
        "weapons": [_gothic_weapon(dice, kind) for kind in kinds],
    }
    if faction == "Eldar":
        design |= {"speed": "10/20/30cm", "shields": "Holofields", "armour": "4+", "turrets": 0}
    return design


def leviathan_design(dice):
    def bay(arc):
        damage = sorted(dice.choices((0, 4, 9, 14), k=3), reverse=True)
        return {"arc": arc, "count": dice.randint(1, 2), "damage": [15, *damage]}

    design = {
        "type": dice.choice(("destroyer", "destroyer", "frigate", "cruiser", "battleship")),
        "thrust": dice.randint(2, 4),
        "armour": {arc: dice.choice((10, 20, 40, 60)) for arc in ARCS},
        "bays": [bay(arc) for arc in dice.sample("FPSA", dice.randint(1, 3))],
        "fighters": dice.choice((0, 0, 18, 48)),
        "small_craft": dice.choice((0, 0, 4)),
    }
    if dice.random() < 0.6:
        design["missiles"] = dice.choice("ABCDEFG")
    if dice.random() < 0.5:
        design["spinal"] = dice.choice("ABCDE")
    return design


def warp_ships_design(dice):
    codes = dice.sample(WARP_WEAPONS, dice.randint(1, 3))
    design = {
        "size": dice.choice(("I", "II", "III", "IV")),
        "armor": dice.choice(WARP_ARMOUR),
        "agility": dice.randint(-2, 3),
        "crew": dice.randint(1, 40),
        "weapons": [f"{dice.randint(1, 3)}x{code}" for code in codes],
    }
    if "ML" in codes:
        design["missiles"] = dice.sample(WARP_MISSILES, 2)
    return design


DESIGNERS = {
    "expanse": expanse_design,
    "fleet-book": fleet_book_design,
    "continuum": continuum_design,
    "gothic": gothic_design,
    "leviathan": leviathan_design,
    "warp-ships": warp_ships_design,
}
