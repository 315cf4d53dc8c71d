"""Writes the benchmark's ships into the current folder. They are legal, and no two are alike."""

import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random

import yaml

import shipsheet
from shipsheet._paths import SHIPDATA

DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
ARCS = ["F", "FS", "AS", "A", "AP", "FP"]
CLASSES = {20: "Corvette", 35: "Frigate", 55: "Destroyer", 100: "Cruiser", 160: "Battleship"}
WORDS = ("Iron", "Distant", "Patient", "Bright", "Last", "Cold", "Crimson", "Silent", "Bold")
THINGS = ("Heron", "Anvil", "Promise", "Meridian", "Lantern", "Verdict", "Tide", "Harrier")


def arcs(dice, *widths):
    first = dice.randrange(6)
    return " ".join(ARCS[(first + step) % 6] for step in range(dice.choice(widths)))


def expanse_weapons(dice):
    railgun = {"type": "railgun", "class": dice.randint(2, 4)}
    return [
        {"type": "railgun", "class": 1},
        {**railgun, "arcs": arcs(dice, 1)},
        {"type": "turret", "arcs": arcs(dice, 3, 4, 5), "weapons": [railgun]},
        {"type": "salvo-launcher", "arcs": arcs(dice, 3), "missiles": 6 * dice.randint(2, 5)},
        {"type": "salvo-rack", "arcs": arcs(dice, 3)},
        {"type": "heavy-missile", "arcs": arcs(dice, 3), "count": dice.randint(1, 3)},
        {"type": "breaching-pod", "count": dice.randint(1, 3)},
    ]


def fleet_book_weapons(dice):
    return [
        {"type": "beam", "class": 1, "count": dice.randint(1, 2)},
        {"type": "beam", "class": 2, "arcs": arcs(dice, 3, 6), "count": dice.randint(1, 2)},
        {"type": "beam", "class": 3, "arcs": arcs(dice, 1, 2, 3)},
        {"type": "pulse-torpedo", "arcs": arcs(dice, 1, 2, 3)},
        {"type": "needle-beam", "class": 1, "arcs": arcs(dice, 1)},
        {"type": "salvo-launcher", "arcs": arcs(dice, 3), "salvos": dice.randint(2, 4)},
    ]


def continuum_weapons(dice):
    return [
        *fleet_book_weapons(dice),
        {"type": "graser", "class": dice.randint(1, 2), "arcs": arcs(dice, 3, 6)},
        {"type": "k-gun", "class": dice.randint(2, 4), "arcs": arcs(dice, 1)},
        {"type": "gatling", "arcs": arcs(dice, 1, 3)},
        {"type": "plasma-cannon", "class": 2, "arcs": arcs(dice, 3)},
    ]


WEAPONS = {
    "expanse": expanse_weapons,
    "fleet-book": fleet_book_weapons,
    "continuum": continuum_weapons,
}


def sketch(dice, ruleset, mass):
    """All but the hull."""
    size = next((name for most, name in CLASSES.items() if mass <= most), "Dreadnought")
    ship = {"ruleset": ruleset, "class": size, "mass": mass, "thrust": dice.randint(2, 6)}
    if ruleset == "expanse":
        ship |= {"faction": dice.choice(("mcrn", "unn")), "ecm": dice.randint(0, 1)}
    else:
        ship |= {"ftl": True, "armour": dice.randint(0, mass // 12), "screen": dice.randint(0, 1)}
    systems = [
        {"type": "fire-control", "count": 1 + mass // 60},
        {"type": "pds", "count": dice.randint(1, 1 + mass // 30)},
        *(dice.choice(WEAPONS[ruleset](dice)) for _ in range(1 + mass // 20)),
    ]
    if ruleset != "expanse" and mass > 120 and dice.random() < 0.5:
        systems[2:2] = [{"type": "hangar"}, {"type": "fighters"}]
    return ship | {"systems": systems}


def write(ship, path):
    text = yaml.dump(ship, Dumper=DUMPER, sort_keys=False, default_flow_style=None, width=200)
    path.write_text(text, encoding="utf-8")


def write_if_legal(ship, path):
    """Systems go until a fifth of the mass is left for the hull, which takes all that is left."""
    write(ship | {"hull": 1}, path)
    used = shipsheet.derive(*shipsheet.load(path)).values["mass_used"]
    hull = int(ship["mass"] - used + 1)
    if hull < ship["mass"] / 5:
        fewer = ship | {"systems": ship["systems"][:-1]}
        return len(fewer["systems"]) > 2 and write_if_legal(fewer, path)
    write(ship | {"hull": hull}, path)
    return not shipsheet.check(path)


def write_different_ships(folder, number):
    dice, seen = Random(1), set()
    folder.mkdir()
    for index in range(number):
        ruleset = list(WEAPONS)[index % len(WEAPONS)]
        name = f"{dice.choice(WORDS)} {dice.choice(THINGS)} {index + 1}"
        for tries in count():
            assert tries < 1000, f"no legal {ruleset} ship turns up"
            ship = sketch(dice, ruleset, round(dice.triangular(10, 240, 40)))
            path = folder / f"{index:04}.yaml"
            if repr(ship) not in seen and write_if_legal({"name": name} | ship, path):
                seen.add(repr(ship))
                break


def write_dreadnoughts():
    ship = yaml.safe_load((SHIPDATA / "fleet-book/ships/sovereign.yaml").read_bytes())
    write(ship, Path("dreadnought.yaml"))
    tenfold = {key: ship[key] * 10 for key in ("mass", "hull", "armour", "systems")}
    write(ship | tenfold, Path("tenfold.yaml"))


def write_cruisers():
    shutil.copy(SHIPDATA / "expanse/ships/unn-cruiser.yaml", "cruiser.yaml")
    export = ["export", "fleet-book/longbow", "--to", "ftlibship", "-o", "cruiser.json"]
    subprocess.run([sys.executable, "-m", "shipsheet", *export], check=True, capture_output=True)


if __name__ == "__main__":
    write_cruisers()
    write_dreadnoughts()
    write_different_ships(Path("1000"), 1000)
    Path("100").mkdir()
    for file in sorted(Path("1000").iterdir())[:100]:
        shutil.copy(file, "100")
