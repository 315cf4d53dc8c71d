"""Model-made files in the format of Full Thrust Fleet Manager."""

import json

from support.files import write

ALL = ["F", "FS", "AS", "A", "AP", "FP"]
FORE = ["FP", "F", "FS"]


def system(type, **parameters):
    return {"type": type, **parameters}


def beam(size, arcs, type="beam", **more):
    return system(type, arcs=arcs, **{"class": size}, **more)


def design(*systems, **keys):
    """Its systems get the uids s1, s2 and so on."""
    fitted = [{"uid": f"s{n}", **each} for n, each in enumerate(systems, start=1)]
    usual = {"schema_version": 2, "id": "d1", "ruleset": "fb", "name": "Plover", "tmf": 100}
    return usual | {"hull_boxes": 30, "thrust": 4, "ftl": True, "systems": fitted} | keys


def design_file(design):
    return json.dumps({"schema_version": 2, "kind": "FTDesign", "design": design}, indent=1)


def ship(name, design_id="d1", **keys):
    return {"uid": name.lower(), "design_id": design_id, "name": name, **keys}


def fleet(*ships, **keys):
    return {"id": "f1", "ruleset": "fb", "name": "Shore Watch", "ships": ships, **keys}


def fleet_file(fleet, *designs):
    file = {"schema_version": 2, "kind": "FTFleet", "fleet": fleet, "designs": designs}
    return json.dumps(file, indent=1)


def catalogue(*designs):
    return json.dumps({"schema_version": 1, "designs": designs}, indent=1)


# Mass 20 costs 20; 7 hull boxes 14; thrust 8 weighs 8 for 16; FTL 2 for 4; then 3, 3 and 4.
SCOUT_POINTS = 64
SCOUT = design(
    *(beam(1, ALL), system("pds"), system("fire_control")),
    **{"id": "fb:fb1:nac-stint", "name": "Stint", "tmf": 20, "hull_boxes": 7, "thrust": 8},
    source={"kind": "catalog", "book": "FB1", "page": 1, "npv_book": SCOUT_POINTS},
)


def write_fleet_with_a_catalogue_ship(folder="."):
    return write(f"{folder}/watch.FTFleet", fleet_file(fleet(ship("Peep", SCOUT["id"]))))
