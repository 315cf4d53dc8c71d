"""A ship's mean damage in one turn, mount by mount."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from shipsheet._arcs import ALL_ROUND, CLOCKWISE
from shipsheet._content.firepower import Firepower
from shipsheet._content.full_thrust.missile_tables import flight
from shipsheet._measure import Band
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.bands import Fire
from shipsheet._rules.dice import FACES
from shipsheet._rules.full_thrust import guidance, odds
from shipsheet._rules.full_thrust.checks.fittings import needs_fire_control
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.weapons import Weapon, modes_of


def firepower_of(design: Design) -> Firepower:
    # A gun in a turret fires where the turret can turn.
    mounts = [
        part._replace(arcs=part.arcs or item.arcs or ALL_ROUND)
        for item in design.items
        for part in item.with_parts()
        if design.has("fire-controls") or not needs_fire_control(part)
    ]
    fires = [*_guns(mounts, design), *(_missiles(mounts, design))]
    target = "a ship with no stealth or defences"
    if any(
        len(modes_of(m.id, m.kind, m.variables, design.figures)) > 1
        for m in filter(_is_aimed, mounts)
    ):
        target += ", with each weapon on its best setting"
    weapons = (m for m in filter(_is_aimed, mounts) if m.kind["group"] != "point-defence")
    aft = any("A" in (m.arcs or ()) and (m.kind["fire"] or m.kind["warhead"]) for m in weapons)
    return Firepower("", target, tuple(fires), design.figures["aft_fire"] if aft else "")


def _guns(mounts: Sequence[Item], design: Design) -> Iterator[Fire]:
    figures = design.figures
    for mount in filter(_is_aimed, mounts):
        modes = modes_of(mount.id, mount.kind, mount.variables, figures)
        reaches = [
            _reaches(mode, figures)
            for mode in modes
            if mode.fire and mode.fire["counts"] == "damage"
        ]
        ends = sorted({end for each in reaches for end, _ in each})
        means = tuple(
            (Band(near, far), mount.number * max(_mean_at(far, each) for each in reaches))
            for near, far in pairwise([Fraction(0), *ends])
        )
        if means:
            runs_out = bool(mount.kind["one_shot"] or mount.kind["magazine"])
            yield Fire(mount.arcs or ALL_ROUND, means, runs_out)


def _is_aimed(mount: Item) -> bool:
    """Craft, mines and charges do their damage wherever they happen to be."""
    group = mount.kind["group"]
    return group in ("weapon", "point-defence") or (
        group == "ordnance" and bool(mount.kind["arcs"])
    )


def _reaches(weapon: Weapon, figures: ParsedRecord) -> list[tuple[Fraction, Fraction]]:
    """Where each band ends, and its mean. A marker is taken to land on its target."""
    means = [(shot.up_to, odds.mean_damage(shot, figures)) for shot in weapon.shots]
    launch = weapon.fire and weapon.fire["launch"]
    return [(launch, mean) for _, mean in means[:1]] if launch else means


def _mean_at(distance: Fraction, reaches: list[tuple[Fraction, Fraction]]) -> Fraction:
    return next((mean for end, mean in reaches if distance <= end), Fraction(0))


def _missiles(mounts: Sequence[Item], design: Design) -> Iterator[Fire]:
    """Arc by arc, since launchers may share a magazine, and heavy missiles share fire controls."""
    figures = design.figures
    if not figures["guidance"]:
        return
    reach = min(flight(figures), guidance.lock_on(figures, design.military_sensors)[0])
    chance = Fraction(odds.missile_hits_on(figures["guidance"]["guided_misses_on"], 0), FACES)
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
