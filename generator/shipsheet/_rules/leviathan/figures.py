"""The form of the `figures` in Leviathan's rules files, and what a form cannot check."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from shipsheet._numbers import nearest, short
from shipsheet._reading import limits
from shipsheet._reading.field_types import Choice, FieldType, Number, Report, Text, Whole, refuse
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Form, ListOf, MapOf, ParsedRecord
from shipsheet._reading.nodes import Node, shown
from shipsheet._rules.dice import Dice
from shipsheet._rules.field_types import DiceType, Distance, Roll

ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "nearest": nearest,
    "up": math.ceil,
    "down": math.floor,
}
_MOST_DICE, _MOST_SIDES, _MOST_PLUS = 20, 20, 100
_MOST_STEPS = 30


class _RolledDice(DiceType):
    """Dice that can never total less than 0, and are few enough to count every outcome."""

    def __init__(self, most: int = _MOST_DICE, plus: int = _MOST_PLUS) -> None:
        self.most, self.plus = most, plus

    def read(self, node: Node, what: str, report: Report) -> Dice:
        dice = super().read(node, what, report)
        if not (
            1 <= dice.number <= self.most
            and dice.sides <= _MOST_SIDES
            and 0 <= dice.plus <= self.plus
        ):
            number = "one die" if self.most == 1 else f"1 to {self.most} dice"
            added = f"0 to {self.plus}" if self.plus else "nothing"
            needed = f"{number} of up to {_MOST_SIDES} sides, with {added} added"
            refuse(report, node.place, "bad-dice", f"{what} must be {needed}, not {shown(node)}")
        return dice


_DIE = _RolledDice(most=1, plus=0)
_REACH = Distance(Fraction(1, 10))
_ROUNDING = Choice(ROUNDINGS)
_SCORES = ListOf(Whole(0, 20), least=6, most=6)
_SHARE = Number(0, 1)

_TYPE = Form(
    {
        "mass": Whole(1, limits.MASS),
        "screens": Whole(0, 10),
        "pdaf": Whole(0, 100),
        "detonation": _RolledDice(plus=0),
    }
)
_HULL = Form(
    {
        "percent": Number(1, 100),
        "mass_per_crew": Whole(1),
        "thresholds": ListOf(Roll(), least=1, most=9),
        "core_bonus": Whole(0, 6),
        "repair_parties": Whole(1, 6),
    }
)
_BAYS = Form(
    {
        "damage_per_die": Whole(1),
        "rounding": _ROUNDING,
        "bands": ListOf(Form({"hexes": Text(20), "up_to": _REACH}), least=1, most=10),
        "scores": ListOf(_SCORES, least=1, most=12),
        "lost_cic_screens": Whole(0, 10),
        "scores_at_fighters": _SCORES,
    }
)
_MISSILE = Form({"salvoes": Whole(1, 100), "hit_die": _DIE, "damage_die": _DIE, "range": _REACH})
_SPINALS = Form(
    {
        "bands": ListOf(Form({"up_to": _REACH, "hits_on": Roll()}), least=1, most=10),
        "types": MapOf(Form({"damage": _RolledDice(), "range": _REACH})),
    }
)
_MOVES: dict[str, FieldType[Any]] = {
    "per_die": Whole(1),
    "move": Distance(),
    "second_move": Distance(),
}
_CRAFT = Form(
    {
        "rounding": _ROUNDING,
        "squadron_dice": Whole(1, 100),
        "launch_share": _SHARE,
        "land_share": _SHARE,
        "attack_range": _REACH,
        "fighters": Form({**_MOVES, "fast_move": Distance()}),
        "small_craft": Form(
            {**_MOVES, "hits": Whole(1, 6), "bonus": Whole(0, 5), "hits_fighters_on": Roll()}
        ),
    }
)
_CORE = Form(
    {
        "bridges": Whole(1, 10),
        "life_support_boxes": Whole(1, 10),
        "bridge_roll": _DIE,
        "bridge_lost_on": Whole(1, _MOST_SIDES),
        "life_support_turns": _RolledDice(),
    }
)
_HULK = Form(
    {
        "die": _DIE,
        "detonates_over": Whole(1, 30),
        "safe_up_to": Whole(0, _MOST_SIDES),
        "blast_range": _REACH,
        "blast_step": _REACH,
    }
)
FIGURES = Form(
    {
        "types": MapOf(_TYPE),
        "hull": _HULL,
        "armour": Form({"per_box": Whole(1), "rounding": _ROUNDING}),
        "bays": _BAYS,
        "reroll_on": Whole(2, 6),
        "missiles": Form(
            {"blast_diameter": _REACH, "damage_per_fighter": Whole(1), "types": MapOf(_MISSILE)}
        ),
        "spinals": _SPINALS,
        "pdaf": Form({"range": _REACH, "scores": _SCORES}),
        "power": Form(
            {"blocks": Whole(1, 10), "reactor_roll": _RolledDice(), "reactor_blows_on": Whole(1)}
        ),
        "core": _CORE,
        "movement": Form(
            {
                "roll_cost": Whole(),
                "rotation_cost": Whole(),
                "clock_points": Whole(1),
                "shift": _REACH,
            }
        ),
        "ftl": Form({"turns": Whole(), "speed": Distance()}),
        "craft": _CRAFT,
        "hulk": _HULK,
    }
)


def as_typed(table: ParsedRecord) -> dict[str, ParsedRecord]:
    """A table by its keys as they were typed: type `A`, not `a`."""
    return {table.node.pairs[key].key.text: row for key, row in table.items()}


def check_figures(figures: ParsedRecord) -> Iterator[Finding]:
    for weapon in ("bays", "spinals"):
        yield from _bands_in_order(figures[weapon]["bands"])
    yield from _spinals_within_bands(figures["spinals"])
    yield from _screens_have_scores(figures)
    yield from _hulk_is_playable(figures["hulk"])
    if not figures["types"]:
        yield error(figures.place("types"), "bad-rules", "no ship type is left; keep at least one")


def _bands_in_order(bands: list[ParsedRecord]) -> Iterator[Finding]:
    for near, far in pairwise(bands):
        if far["up_to"] <= near["up_to"]:
            message = (
                f"a band that ends at {short(far['up_to'])} follows one that ends at "
                f"{short(near['up_to'])}; list bands from the nearest to the furthest"
            )
            yield error(far.place("up_to"), "bad-rules", message)


def _spinals_within_bands(spinals: ParsedRecord) -> Iterator[Finding]:
    furthest = max(band["up_to"] for band in spinals["bands"])
    for letter, mount in as_typed(spinals["types"]).items():
        if mount["range"] > furthest:
            message = (
                f"spinal mount {letter} reaches {short(mount['range'])}, but the bands end at "
                f"{short(furthest)}; add a band or shorten its range"
            )
            yield error(mount.place("range"), "bad-rules", message)


def _screens_have_scores(figures: ParsedRecord) -> Iterator[Finding]:
    highest = len(figures["bays"]["scores"]) - 1
    for name, ship_type in as_typed(figures["types"]).items():
        if ship_type["screens"] > highest:
            message = (
                f"a {name} has screen level {ship_type['screens']}, but the bays' scores stop at "
                f"level {highest}; add a line of scores or lower the screens"
            )
            yield error(ship_type.place("screens"), "bad-rules", message)


def _hulk_is_playable(hulk: ParsedRecord) -> Iterator[Finding]:
    if hulk["safe_up_to"] >= hulk["die"].sides:
        message = f"every face of the hulk's D{hulk['die'].sides} is safe; lower safe_up_to"
        yield error(hulk.place("safe_up_to"), "bad-rules", message)
    if hulk["blast_range"] > _MOST_STEPS * hulk["blast_step"]:
        message = f"a blast may reach {_MOST_STEPS} steps at most; lengthen blast_step"
        yield error(hulk.place("blast_range"), "bad-rules", message)
