"""Writes the benchmark's ships into the current folder. No two in a set are alike."""

import json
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


def write_different_ships(folder, number, rulesets):
    dice, seen = Random(1), set()
    folder.mkdir()
    for index in range(number):
        ruleset = rulesets[index % len(rulesets)]
        name = f"{dice.choice(WORDS)} {dice.choice(THINGS)} {index + 1}"
        for tries in count():
            assert tries < 1000, f"no legal {ruleset} ship turns up"
            ship = sketch(dice, ruleset, round(dice.triangular(10, 240, 40)))
            path = folder / f"{index:04}.yaml"
            if repr(ship) not in seen and write_if_legal({"name": name} | ship, path):
                seen.add(repr(ship))
                break


def write_unfinished(ships, folder):
    """Each has a hull box too few, and so has unused mass."""
    folder.mkdir()
    for file in ships.iterdir():
        ship = yaml.safe_load(file.read_bytes())
        write(ship | {"hull": ship["hull"] - 1}, folder / file.name)


def write_untidy(ships, folder):
    """As people type and save them. Each has one of four findings, or leaves a figure to us."""
    folder.mkdir()
    for index, file in enumerate(sorted(ships.iterdir())):
        ship = yaml.safe_load(file.read_bytes())
        slips = [
            {"stated": {"points": 100}},
            {"hull": ship["hull"] + 2},
            {"thurst": 4},
            {"systems": [*ship["systems"], "fire-controll"]},
            {"mass": "auto"},
            {"hull": "fill"},
        ]
        ship |= slips[index % len(slips)] | {"name": f"{ship['name']}, l’Étoile"}
        text = yaml.dump({key.title(): value for key, value in ship.items()}, allow_unicode=True)
        encoding = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "utf-8")[index % 5]
        (folder / file.name).write_text(f"# Mine\n{text}", encoding=encoding, newline="\r\n")


def export(source, path):
    words = ["export", source, "--to", "ftlibship", "-o", path]
    subprocess.run([sys.executable, "-m", "shipsheet", *words], check=True, capture_output=True)


def write_fleets(path):
    """Seven fleets of thirteen Fleet Book ships, of which about a fifth have fighters."""
    write_different_ships(Path("91"), 91, ["fleet-book"])
    export("91", path)
    ships = json.loads(path.read_bytes())["ships"]
    fleets = [{"name": f"Fleet {at + 1}", "ships": ships[at::7]} for at in range(7)]
    path.write_text(json.dumps(fleets, indent=1), encoding="utf-8")


if __name__ == "__main__":
    shutil.copy(SHIPDATA / "expanse/ships/unn-cruiser.yaml", "cruiser.yaml")
    shutil.copy(SHIPDATA / "continuum/ships/warden.yaml", "escort.yaml")
    export("fleet-book/longbow", "cruiser.json")
    write_fleets(Path("91.json"))
    write_different_ships(Path("1000"), 1000, list(WEAPONS))
    write_unfinished(Path("1000"), Path("unfinished"))
    write_untidy(Path("1000"), Path("untidy"))
