"""Seeded ships of every rule set, with damage, house rules and twins, for property tests.

All is plain data, as a player would type it. A "line" is a line of a fleet's `ships`, with its
`design` written in place, a `name`, and perhaps `damage`. No function changes what it is given.

    rules = random_house_rules("gothic", seed)
    line = random_line("gothic", seed, damaged=True, rules=rules)
    path = write_fleet(folder / "red.yaml", [line, twin_of(line)], rules)
"""

from collections import Counter
from copy import deepcopy
from random import Random

import yaml

from support.generated_designs import ARCS, DESIGNERS, WARP_ARMOUR, arcs

RULE_SETS = tuple(DESIGNERS)
FULL_THRUST = ("expanse", "fleet-book", "continuum")
LEVIATHAN_BAYS = {"F": "fore-bay", "P": "port-bay", "S": "starboard-bay", "A": "aft-bay"}
SHIELDS_BY_FACING = {
    "tracks": {"shields": {"name": "Shields", "by": "facing", "armour": True}},
    "items": {
        "deflector": {
            "name": "deflector",
            "group": "defence",
            "options": {"boxes": {"most": 12}},
            "arcs": {"default": "F"},
            "mass": 1,
            "points": {"each": 3, "per": "boxes"},
            "tracks": {"shields": {"per": "boxes"}},
            "symbol": "screen",
        }
    },
}


def random_design(ruleset, seed, rules=None):
    """A ship file's keys. With house `rules`, it may carry what they add."""
    dice = Random(f"design {ruleset} {seed}")
    design = {"ruleset": ruleset, "class": f"Type {seed}"} | DESIGNERS[ruleset](dice)
    if rules and "deflector" in rules.get("items", {}):
        for side in dice.sample(("F", "FP AP", "FS AS", "A"), dice.randint(1, 3)):
            design["systems"].append(
                {"type": "deflector", "boxes": dice.randint(1, 3), "arcs": side}
            )
    return design


def random_line(ruleset, seed, damaged=False, rules=None):
    line = {"design": random_design(ruleset, seed, rules), "name": f"Ship {seed}"}
    if damaged:
        for step in range(Random(f"damage {seed}").randint(1, 4)):
            line = with_further_loss(line, f"{seed} {step}")
    return line


def twin_of(line, name=None):
    """The same design with the same damage, under another name."""
    return deepcopy(line) | {"name": name or f"{line['name']} twin"}


def yaml_of(data):
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


def write_yaml(path, data):
    path.write_text(yaml_of(data), encoding="utf-8")
    return path


def write_fleet(path, lines, rules=None, **keys):
    """Writes a fleet file, with its house rules in a file beside it, and gives its path."""
    if rules:
        keys["ruleset"] = write_yaml(path.with_name("house-rules.yaml"), rules).name
    return write_yaml(path, keys | {"ships": [deepcopy(line) for line in lines]})


# House rules


def random_house_rules(ruleset, seed):
    """A rules file's keys: changed bands and dice, and in Full Thrust, shields by facing."""
    dice = Random(f"rules {ruleset} {seed}")
    changes = _full_thrust_rules if ruleset in FULL_THRUST else _CONVERSION_RULES[ruleset]
    return {"extends": ruleset, "title": "House rules"} | changes(dice, ruleset)


def _full_thrust_rules(dice, ruleset):
    rules = deepcopy(SHIELDS_BY_FACING)
    width = dice.choice((5, 7, 8))
    bands = [width * band for band in range(1, 6)]
    rules["items"]["k-gun"] = {"fire": {"by_range": {"standard": {"bands": bands}}}}
    point_defence = {"hits": dice.choice(([0, 0, 1, 1, 1, 2], [0, 0, 0, 0, 1, 2]))}
    rules["figures"] = {
        "dice": {"point-defence": point_defence},
        "warheads": {"standard": {"damage": dice.choice(("1D3", "1D6", "1D6+1"))}},
    }
    if ruleset != "expanse":
        rules["items"]["beam"] = {"fire": {"bands": [dice.choice((9, 10, 15))]}}
        rules["figures"]["dice"]["beam"] = {"hits": [0, 0, dice.randint(0, 1), 1, 1, 2]}
    return rules


def _gothic_rules(dice, _):
    figures = {
        "bands": dice.choice(([10, 20], [15, 30])),
        "shields": {"diamonds": dice.randint(2, 4)},
        "weapons": {"lance": {"hits_on": dice.randint(3, 5), "damage": dice.randint(2, 4)}},
        "torpedoes": {"damage": dice.choice(("1D6", "2D6")), "standard": {"turret": 5}},
    }
    return {"figures": figures}


def _leviathan_rules(dice, _):
    figures = {
        "armour": {"per_box": dice.choice((8, 15))},
        "bays": {"damage_per_die": dice.choice((4, 7))},
        "pdaf": {"scores": [0, 0, dice.randint(0, 1), 1, 1, 1]},
        "missiles": {"types": {"A": {"range": 12}, "D": {"hit_die": "D4"}}},
    }
    return {"figures": figures}


def _warp_ships_rules(dice, _):
    weapons = {"LL": {"damage": dice.choice(("4D", "6D+1"))}, "GV": {"damage": "6D"}}
    return {"rulings": {"wild-die": dice.choice(("on", "off"))}, "figures": {"weapons": weapons}}


_CONVERSION_RULES = {
    "gothic": _gothic_rules,
    "leviathan": _leviathan_rules,
    "warp-ships": _warp_ships_rules,
}


# Losses


def with_further_loss(line, seed):
    """The line with one more system lost, or more of one track. It is never made a wreck."""
    dice = Random(f"loss {seed}")
    damage = deepcopy(line.get("damage", {}))
    systems, tracks = what_can_be_lost(line["design"])
    working = [
        (key, place)
        for key, number in systems.items()
        for place, lost in enumerate(damage.get(key, [0] * number))
        if not lost
    ]
    unspent = [key for key, most in tracks.items() if damage.get(key, 0) < most]
    if unspent and (not working or dice.random() < 0.4):
        key = dice.choice(unspent)
        damage[key] = dice.randint(damage.get(key, 0) + 1, tracks[key])
    elif working:
        key, place = dice.choice(working)
        damage.setdefault(key, [0] * systems[key])[place] = 1
    return deepcopy(line) | {"damage": damage}


def what_can_be_lost(design):
    """By key of `damage`: how many systems there are, and the most that a track may lose."""
    ruleset = design["ruleset"]
    find = _full_thrust_losses if ruleset in FULL_THRUST else _CONVERSION_LOSSES[ruleset]
    systems, tracks = find(design)
    return +Counter(systems), +Counter(tracks)


def _full_thrust_losses(design):
    armour = design.get("armour", 0)
    systems = Counter({"screen": design.get("screen", 0), "ecm": design.get("ecm", 0)})
    tracks = Counter(hull=design["hull"] - 1)
    tracks["armour"] = sum(armour) if isinstance(armour, list) else armour
    for item in design["systems"]:
        for each in (item, *item.get("weapons", ())):
            key = "k-gun" if each["type"] == "railgun" else each["type"]
            systems[key] += each.get("count", 1) * each.get("level", 1)
        for load in ("missiles", "salvos"):
            tracks[load] += item.get(load, 0)
            if load in item and item["type"] == "salvo-launcher":
                systems["salvo-magazine"] += 1
        if item["type"] == "fighters":
            tracks["craft"] += 6
    return systems, tracks


def _gothic_losses(design):
    systems = Counter(pds=design["turrets"])
    if design["shields"] == "Holofields":
        systems["holofields"] = 1
    else:
        systems["shield"] = design["shields"]
    tracks = Counter(hull=design["hits"] * 3 - 1, armour=design["armour_boxes"])
    for weapon in design["weapons"]:
        share = 1 / 2 if weapon["kind"] in ("battery", "gunz", "heavy-gunz", "bay") else 1
        if weapon["kind"] == "battery" and design["faction"] == "Eldar":
            share = 2 / 3
        systems[weapon["kind"]] += round(weapon["strength"] * share)
        if weapon["kind"] == "bay":
            tracks["fighters"] += 6
    return systems, tracks


def _leviathan_losses(design):
    pdaf = {"destroyer": 2, "frigate": 3, "cruiser": 4, "battleship": 5}[design["type"]]
    systems = Counter(pdaf=pdaf)
    tracks = Counter(hull=17, power=2)
    for bay in design["bays"]:
        systems[LEVIATHAN_BAYS[bay["arc"]]] += bay["count"]
    for arc, points in design["armour"].items():
        tracks[f"armour-{arc.lower()}"] = points // 15
    if design["type"] != "destroyer":
        tracks["screen"] = 1
    if "missiles" in design:
        systems.update(["launcher", "magazine"])
        tracks["salvoes"] = 1
    if "spinal" in design:
        systems["spinal"] = 1
    if design["fighters"]:
        tracks["fighters-1"] = 3
    return systems, tracks


def _warp_ships_losses(design):
    tracks = Counter(structure=3, sensors=1)
    for weapon in design["weapons"]:
        number, code = weapon.split("x")
        tracks[code.lower()] = int(number)
    return {}, tracks


_CONVERSION_LOSSES = {
    "gothic": _gothic_losses,
    "leviathan": _leviathan_losses,
    "warp-ships": _warp_ships_losses,
}


# Defences


def with_further_defence(line, seed, rules=None):
    """The line with one more defence, and all else as it was. It may be over its mass."""
    dice = Random(f"defence {seed}")
    line = deepcopy(line)
    design = line["design"]
    if design["ruleset"] in FULL_THRUST:
        design |= dice.choice(_full_thrust_defences(design, dice, rules))
    else:
        design |= dice.choice(_CONVERSION_DEFENCES[design["ruleset"]](design, dice))
    systems, _ = what_can_be_lost(design)
    for key, lost in line.get("damage", {}).items():
        if isinstance(lost, list):
            lost += [0] * (systems[key] - len(lost))
    return line


def _full_thrust_defences(design, dice, rules):
    """Each is the keys of the design that it changes."""
    ruleset = design["ruleset"]
    items = [{"type": "pds"}]
    changes = []
    if rules and "deflector" in rules.get("items", {}):
        items.append({"type": "deflector", "boxes": 2, "arcs": dice.choice(("FP AP", "FS AS"))})
    if ruleset != "expanse":
        items += [{"type": "scattergun"}, {"type": "beam", "class": 1}]
        layers = design["armour"] if isinstance(design["armour"], list) else [design["armour"]]
        changes.append({"armour": [layers[0] + 2, *layers[1:]]})
    if ruleset == "continuum":
        items += [{"type": "grapeshot"}, {"type": "ads", "arcs": arcs(dice, 3, 6)}]
        items += _further_fields(design)
    for key in ("screen", "ecm"):
        if key in design and design[key] < 2:
            changes.append({key: design[key] + 1})
    if "stealth" in design and stealth_of(design) < 2:
        changes.append({"stealth": design["stealth"] + 1})
    return changes + [{"systems": [*design["systems"], item]} for item in items]


def stealth_of(design):
    """Levels of hull and field together."""
    fields = [item for item in design.get("systems", ()) if item["type"] == "stealth-field"]
    return design.get("stealth", 0) + sum(field.get("level", 1) for field in fields)


def _further_fields(design):
    kinds = ["screen", "advanced-screen", "stealth-field", "holofield"]
    if fitted := [item for item in design["systems"] if item["type"] in kinds]:
        kinds = [item["type"] for item in fitted if item.get("level") == 1]
    return [{"type": kind} for kind in kinds if kind != "stealth-field" or stealth_of(design) < 2]


def _gothic_defences(design, _):
    changes = [{"turrets": design["turrets"] + 1}, {"armour_boxes": design["armour_boxes"] + 2}]
    if design["shields"] != "Holofields":
        changes += [{"shields": design["shields"] + 1}, {"armour": "6+"}]
    return changes


def _leviathan_defences(design, dice):
    armour = design["armour"]
    facing = dice.choice(ARCS)
    bay, *other_bays = design["bays"]
    return [
        {"armour": armour | {facing: armour[facing] + 30}},
        {"armour": {arc: points + 20 for arc, points in armour.items()}},
        {"bays": [bay | {"count": bay["count"] + 1}, *other_bays]},
    ]


def _warp_ships_defences(design, _):
    heavier = WARP_ARMOUR[WARP_ARMOUR.index(design["armor"]) + 1 :]
    return [{"size": "V"}, *({"armor": armour} for armour in heavier)]


_CONVERSION_DEFENCES = {
    "gothic": _gothic_defences,
    "leviathan": _leviathan_defences,
    "warp-ships": _warp_ships_defences,
}
