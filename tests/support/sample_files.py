"""A small valid file of each format that is not a plain ship. All are model-made."""

import json

from support import gothic as bs

ROSTER = bs.roster(
    bs.force(
        bs.selection(
            "Barge",
            *(bs.unit(), bs.armament("Port lance", arc="Left"), bs.cost("150.0")),
            bs.selection("Big gun", bs.armament("Nova cannon", "30-150", 1), bs.cost(20)),
            customName="Côté & Co",
        ),
        bs.selection(
            "Sloop",
            *(bs.unit(hits=1, type="Escort"), bs.cost(90)),
            bs.selection("Tubes", bs.armament("Torpedoes", strength=1), bs.cost(30), number=4),
            number=2,
        ),
    )
)
CATALOGUE = bs.catalogue(
    bs.entry(
        "Barge",
        *(bs.unit(), bs.cost(150), bs.link("Gun", bs.needed())),
        bs.group("Prow", bs.needed(), bs.entry("Tubes", bs.armament("Torpedoes"), bs.cost(5))),
    ),
    bs.shared(bs.entry("Gun", bs.armament("Dorsal weapons battery"), bs.cost(10))),
)
FTLIBSHIP = json.dumps(
    {
        "name": "Côté",
        "class": "Cruiser",
        "mass": 90,
        "hull": {"points": 24, "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [[4, 0]],
        "systems": [
            {"name": "drive", "thrust": 4},
            {"name": "ftl"},
            {"name": "fireControl"},
            {"name": "screen"},
            {"name": "magazine", "id": "m", "capacity": 2},
            {"name": "hangar", "id": "h"},
            {"name": "turret", "leftArc": "FP", "numArcs": 3, "size": 1, "weapons": ["w"]},
        ],
        "ordnance": [{"name": "salvoLauncher", "leftArc": "FP", "numArcs": 3, "magazine": "m"}],
        "weapons": [
            {"name": "pds"},
            {"name": "beam", "class": 3, "leftArc": "FP", "numArcs": 2},
            {"name": "beam", "id": "w", "class": 2, "leftArc": "FP", "numArcs": 3},
        ],
        "fighters": [{"type": "standard", "hangar": "h"}],
    },
    indent=1,
    ensure_ascii=False,
)
FLEET = """
name: Patrol
points_limit: 3000
colour: "#1f5596"
rulings: {}
ships:
  - {design: expanse/corvette, count: 2, notes: Escorts}
  - {design: expanse/raptor, name: Kite, damage: {hull: 3, fire-control: 1}}
  - {design: expanse, pick: Morrigan, names: [A, B]}
  - based_on: expanse/unn-cruiser
    remove: [{type: heavy-missile, count: 2}]
    change: [{from: breaching-pod, to: {count: 5}}]
    add: [pds]
    stated: {points: 1, hull_rows: 1/2}
    waive: {pds-count: Refitted}
"""
