"""What follows from a ship's damage, and what it comes to in points."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from shipsheet._numbers import Exact
from shipsheet._rules.damage import Damage, gathered
from shipsheet._rules.full_thrust.damage import damage_groups
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.mountings import Mounting, mountings_of


def _each_mounting(design: FullThrustShip) -> Iterator[Mounting]:
    return (each for each in chain(*mountings_of(design)) for _ in range(each.number))


def without_lost_rounds(design: FullThrustShip, damage: Damage) -> Damage:
    """A lost magazine, or a lost rack, takes all that it holds."""
    gone, groups = damage.in_turn(), gathered(damage_groups(design))
    lost = {key: list(figures) for key, figures in damage.lost.items()}
    seen: Counter[str] = Counter()
    for mounting in _each_mounting(design):
        failed = [gone(item.id) >= item.kind.hits for item, n in mounting.systems for _ in range(n)]
        rack = failed == [True] and mounting.systems[0][0].kind.group == "ordnance"
        emptied = gone(mounting.magazine.id) if mounting.magazine else rack
        for store in mounting.stores:
            if emptied:
                key = store.rules.of
                lost.setdefault(key, [0] * len(groups[key]))[seen[key]] = store.number
            seen[store.rules.of] += 1
    return damage._replace(lost=lost)


def without_lost_stealth(design: FullThrustShip, damage: Damage) -> Damage:
    gone = damage.in_turn()
    rows = [size - gone("hull") for size in design.hull_row_lengths]
    listed = damage.lost.get("stealth") or [0] * len(design.stealth_rows)
    levels = [
        int(gone or not rows[row - 1 :][0])
        for gone, row in zip(listed, design.stealth_rows, strict=True)
        if rows[row - 1 :]
    ]
    levels += listed[len(levels) :]
    return damage._replace(lost={**damage.lost, "stealth": levels}) if any(levels) else damage


def points_lost(design: FullThrustShip, damage: Damage) -> Exact:
    """Each thing's price on the bill, by the share of it that is lost or spent."""
    gone, total = damage.in_turn(), Fraction(0)
    for mounting in _each_mounting(design):
        held = sum(store.number for store in mounting.stores)
        spent = Fraction(sum(gone(store.rules.of) for store in mounting.stores), held or 1)
        for item, number in mounting.systems:
            holds = spent if item.kind.store and item.kind.group != "craft" else 0
            shares = (max(holds, Fraction(gone(item.id), item.kind.hits)) for _ in range(number))
            total += Fraction(item.points.value) * sum(shares) / (item.levels or 1)
        for item in filter(None, (mounting.turret, mounting.magazine)):
            total += item.points.value * (
                1 if gone(item.id) else spent * (item is mounting.magazine)
            )
    sizes = {
        key: sum(g.size for g in each) for key, each in gathered(damage_groups(design)).items()
    }
    for item in design.parts:
        keys = [store.rules.of for store in item.stores[:1] if item.kind.group in ("hull", "craft")]
        keys += {"hull": ["hull"], "stealth-hull": ["stealth"]}.get(item.id, [])
        for key in (key for key in keys if key in sizes):
            total += item.points.value * item.number * Fraction(damage.total(key), sizes[key])
    return total
