"""Leviathan ships for tests: the worked conversions, variations on one, and random ones."""

import random

import yaml

from support.ships import CASES, ships_in

FACINGS = ("F", "FS", "AS", "A", "AP", "FP")


def worked(name):
    return ships_in(CASES / "leviathan" / f"{name}.yaml")[0]


def cruiser(**changes):
    """Iron Verdict as a dict; a change of None takes the key out."""
    ship = yaml.safe_load((CASES / "leviathan" / "iron-verdict.yaml").read_text()) | changes
    return {key: value for key, value in ship.items() if value is not None}


def random_ship(seed):
    dice = random.Random(seed)
    bays = [
        {
            "arc": dice.choice("FPSA"),
            "count": dice.randint(1, 4),
            "damage": sorted([dice.randint(1, 60), *dice.choices(range(30), k=3)], reverse=True),
        }
        for _ in range(dice.randint(0, 6))
    ]
    return cruiser(
        type=dice.choice(["battleship", "cruiser", "frigate", "destroyer"]),
        thrust=dice.randint(0, 8),
        armour={facing: dice.choice([0, dice.randint(0, 260)]) for facing in FACINGS},
        bays=bays,
        missiles=dice.choice([None, *"ABCDEFG"]),
        spinal=dice.choice([None, *"ABCDE"]),
        fighters=dice.choice([0, dice.randint(1, 300)]),
        small_craft=dice.choice([0, dice.randint(1, 30)]),
    )
