"""A ship's mean damage in one turn, mount by mount."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND, CLOCKWISE
from shipsheet._cards.model import Band, Fire, Firepower
from shipsheet._rules.full_thrust import guidance, odds
from shipsheet._rules.full_thrust.checks.fittings import needs_fire_control
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.missile_tables import flight
from shipsheet._rules.full_thrust.range_tables import bands_of
from shipsheet._rules.full_thrust.weapons import weapon_of


def firepower_of(design: Design) -> Firepower:
    # A gun in a turret fires where the turret can turn.
    mounts = [
        part._replace(arcs=part.arcs or item.arcs or ALL_ROUND)
        for item in design.items
        for part in item.with_parts()
        if design.has("fire-controls") or not needs_fire_control(part)
    ]
    fires = [*_guns(mounts, design), *(_missiles(mounts, design))]
    return Firepower("", "a ship with no stealth or defences", tuple(fires))


def _guns(mounts: Sequence[Item], design: Design) -> Iterator[Fire]:
    figures = design.figures
    for mount in mounts:
        if shots := weapon_of(mount.id, mount.kind, mount.variables, figures).shots:
            means = (mount.number * odds.mean_damage(shot, figures) for shot in shots)
            yield Fire(mount.arcs or ALL_ROUND, tuple(zip(bands_of(shots), means, strict=True)))


def _missiles(mounts: Sequence[Item], design: Design) -> Iterator[Fire]:
    """Arc by arc, since launchers may share a magazine, and heavy missiles share fire controls."""
    figures = design.figures
    if not figures["guidance"]:
        return
    reach = min(flight(figures), guidance.lock_on(figures, design.military_sensors)[0])
    chance = Fraction(odds.missile_hits_on(figures["guidance"]["guided_misses_on"], 0), odds.FACES)
    for arc in CLOCKWISE:
        bearing = [mount for mount in mounts if arc in (mount.arcs or ())]
        for name, warhead in figures["warheads"].items():
            number = in_one_turn([m for m in bearing if m.kind["warhead"] == name], design)
            if warhead["heavy"]:
                number = min(number, guidance.heavy_per_turn(design))
            if number:
                mean = number * chance * odds.mean_roll(warhead["damage"])
                yield Fire(frozenset({arc}), ((Band(Fraction(0), reach), mean),), runs_out=True)


def in_one_turn(launchers: Sequence[Item], design: Design) -> int:
    sharing: dict[object, list[Item]] = {}
    for at, launcher in enumerate(launchers):
        sharing.setdefault(launcher.entry.get("magazine") or at, []).append(launcher)
    total = 0
    for group in sharing.values():
        rounds = design.rounds_for(group)
        total += min(rounds, sum(each.number * (each.kind["rate"] or rounds) for each in group))
    return total
