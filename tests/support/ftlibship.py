"""Ships in ftLibShip's JSON, made up here from its schema. Nothing is taken from our own table."""

import json
from collections import Counter
from random import Random

from shipsheet._formats.ftlibship.export import export_ship
from support.ships import job_of_file, ships_read_whole

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]
HULL = {"points": 30, "rows": 4, "stealth": "0", "streamlining": "none"}
LISTS = ("systems", "weapons", "ordnance", "fighters", "gunboatSquadrons")


def bare(**keys):
    return {"name": "Plover", "mass": 100, "hull": HULL, **keys}


def arcs(left, number):
    return {"leftArc": left, "numArcs": number}


def job_from(content, **request):
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    return job_of_file("ship.json", text, **request)


def ship_from(content, **request):
    return ships_read_whole(job_from(content, **request))[0]


def faults_of(content, **request):
    """But for the mass and the fire control, which these sketches do not trouble with."""
    idle = ("unused-mass", "no-fire-control")
    return [found for found in job_from(content, **request).findings if found.code not in idle]


def exported(ship):
    written, findings = export_ship(ship)
    return json.loads(json.dumps(written)), findings


def design_of(ship):
    """All that makes it this design, however its file is arranged."""
    parts = Counter()
    for part in ship.design.parts:
        options = {name: part.variables.get(name) for name in part.kind.options}
        words = {k: sorted(v.words) if hasattr(v, "words") else v for k, v in options.items()}
        where = sorted(part.arcs or ()), part.in_turret, part.entry.get("facing")
        parts[repr((part.id, words, where))] += part.number
    values = {key: worked.value for key, worked in ship.derived.values.items()}
    return ship.name, ship.ship_class, ship.design.thrust, values, parts


FLAG = (False, True)
CLASSES = {"class": (1, 2, 3, 4)}
ANY = (1, 2, 3, 4, 5, 6)
STAGES = {"modifier": (None, "er", "twostage")}
REACH = {"modifier": (None, "short", "long")}
# By list and name, the values that each key may have. None leaves the key out.
SCHEMA = {
    "systems": {
        "fireControl adfc sensors": {"advanced": FLAG},
        "hangar": {"isRack": FLAG},
        "launchTube": {"catapult": FLAG},
        "screen": {"advanced": FLAG, "area": FLAG, "level": (None, 1, 2)},
        "suicide mineSweeper damageControl marines stealthField holofield cloakDevice cloakField "
        "ortillery reflex shroud gunboatRack": {},
        "mineLayer": {"capacity": (None, 0, 2, 5)},
        "decoy": {"type": (None, "cruiser", "capital")},
        "bay": {
            "type": ("cargo", "passenger", "troop", "boat", "tender"),
            "capacity": (1, 2.5, 7, 12),
            "ratio": (None, None, 1 / 3, 2),
        },
        "ecm": {"area": FLAG},
    },
    "ordnance": {"amt rocketPod": {"numArcs": (3,)}, "missile salvo": {"numArcs": (3,), **STAGES}},
    "weapons": {
        "pds scatterGun grapeshot spinalNova spinalWave": {},
        "spinalBeam spinalPlasma spinalSingularity": {"range": ("short", "medium", "long")},
        "ads": {"numArcs": (3, 6)},
        "submunition": {"numArcs": (3,)},
        "pulser": {"numArcs": (1, 3, 6), "range": (None, "undefined", "long", "medium", "short")},
        "beam emp plasmaCannon phaser transporter needle graser": {"numArcs": ANY, **CLASSES},
        "graser": {"numArcs": ANY, "class": (1, 2, 3), "heavy": (True,), "highIntensity": FLAG},
        "gatling particle meson": {"numArcs": ANY},
        "fusion": {"numArcs": ANY, "mode": (None, "undefined", "flare", "torpedo")},
        "torpedoPulse": {"numArcs": ANY, **REACH},
        "kgun": {"numArcs": ANY, "class": ANY, **REACH},
        "gravitic": {"numArcs": ANY, "class": (1, 2, 3)},
        "pbl": {"numArcs": ANY, "class": ANY},
        "mkp": {"arc": ARCS},
    },
}
FIGHTERS = (
    "standard interceptor attack torpedo graser plasma MKP missile multiRole light "
    "lightInterceptor lightAttack assault"
)
BOATS = (
    "beam plasma graser needle pointDefense pulseTorpedo submunition kGun missile rocket ads "
    "gatling mkp scatterpack plasmaBomber"
)


def generated_ship(seed):
    """Valid by the schema, and seldom legal."""
    dice = Random(seed)
    ship = {name: [] for name in LISTS}

    def add(list_name, name, choices):
        entry = {key: dice.choice(values) for key, values in choices.items()}
        entry = {key: value for key, value in entry.items() if value is not None}
        entry |= {"leftArc": dice.choice(ARCS)} if "numArcs" in entry else {}
        ship[list_name].append({"name": name, **entry, "id": f"{dice.getrandbits(40):x}"})
        return ship[list_name][-1]["id"]

    add("systems", "drive", {"thrust": range(9), "advanced": FLAG})
    if dice.random() < 0.8:
        add("systems", "ftl", {"advanced": FLAG, "transferMass": (None, 0, 5, 60)})
    for list_name, kinds in SCHEMA.items():
        for names, choices in kinds.items():
            for name in names.split() * 2:
                if dice.random() < 0.2:
                    add(list_name, name, choices)
    for list_name, launcher, magazine, choices in (
        ("ordnance", "salvoLauncher", "magazine", STAGES),
        ("weapons", "boardingTorpedoLauncher", "boardingTorpedoMagazine", {}),
    ):
        for _ in range(dice.randrange(3)):
            id = add("systems", magazine, {"capacity": (None, 2, 5), **choices})
            for _ in range(dice.randrange(3)):
                add(list_name, launcher, {"numArcs": (3,), "magazine": (id,)})
    for _ in range(dice.randrange(3)):
        gun = {"class": (3, 4), "numArcs": (1,)}
        guns = [add("weapons", name, gun) for name in dice.choices(("beam", "kgun"), k=2)]
        turret = {"numArcs": ANY, "facingArc": (None, *ARCS), "weapons": (guns,)}
        add("systems", "turret", turret)
    ship["fighters"], ship["gunboatSquadrons"] = _craft(ship["systems"], dice)
    return ship | _hull(dice) | {"name": f"Seed {seed}", "class": "Test"}


def _hull(dice):
    return {
        "mass": dice.randrange(5, 301),
        "civilian": dice.choice(FLAG),
        "flawed": dice.random() < 0.2,
        "orientation": dice.choice(("alpha", "beta")),
        "armour": [[dice.randrange(5), dice.randrange(3)] for _ in range(dice.randrange(4))],
        "hull": {
            "points": dice.randrange(1, 90),
            "rows": dice.randrange(3, 7),
            "stealth": dice.choice("012"),
            "streamlining": dice.choice(("none", "partial", "full")),
        },
    }


def _craft(systems, dice):
    fighters = [
        {
            "type": dice.choice(FIGHTERS.split()),
            "mods": dice.sample(("heavy", "fast", "longRange", "ftl", "robot"), dice.randrange(3)),
            "skill": dice.choice(("standard", "ace", "turkey")),
            "number": dice.randrange(7),
            **({"hangar": hangar["id"]} if dice.random() < 0.8 else {}),
        }
        for hangar in systems
        if hangar["name"] == "hangar"
    ]
    racks = [{"rack": rack["id"]} for rack in systems if rack["name"] == "gunboatRack"]
    squadrons = [
        {
            **where,
            **dice.choice(({}, {"protection": "heavy"}, {"protection": "screened"})),
            "ecm": dice.randrange(4),
            "endurance": dice.randrange(7),
            "boats": [{"type": type} for type in dice.choices(BOATS.split(), k=dice.randint(1, 6))],
        }
        for where in [*racks, *[{"mods": ["ftl"]}] * dice.randrange(2)]
    ]
    return fighters, squadrons


SKETCH = {"ruleset": "continuum", "name": "Plover", "mass": 100, "hull": 30, "thrust": 2}
# Keys to lay over it that their file cannot hold, with words from the warning.
LOSSES = [
    ({"systems": ["tuffley-cloak"]}, "Tuffley cloak is left out"),
    ({"systems": [{"type": "beam", "class": 5, "count": 2}]}, "2 × beam-5 is left out"),
    ({"systems": [{"type": "pulse-torpedo", "range": "variable"}]}, "left out"),
    ({"systems": [{"type": "k-gun", "class": 2, "flak": True}]}, "without flak"),
    ({"systems": [{"type": "beam", "class": 3, "arcs": "FP FS"}]}, "not FS FP"),
    ({"systems": [{"type": "salvo-launcher", "salvos": 1}]}, "as 2 salvos"),
    ({"systems": [{"type": "salvo-launcher", "salvos": 1, "er_salvos": 2}]}, "as 3 salvos"),
    ({"systems": [{"type": "salvo-launcher", "salvos": 2, "mass": 5}]}, "without mass"),
    ({"systems": ["hangar", "launch-tube"]}, "for a hangar bay"),
    ({"systems": [{"type": "fighters", "kind": "light-missile"}]}, "left out"),
    ({"ftl": True, "systems": [{"type": "tug-drive", "transfer": 12}]}, "one for 15"),
    ({"mass": 4, "hull": 1}, "mass 4 is written as 5"),
    ({"ruleset": "fleet-book", "systems": ["submunition"]}, "arcs FP F FS, not F"),
]
