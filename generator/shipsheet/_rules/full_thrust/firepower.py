"""A ship's mean damage in one turn, mount by mount."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._rules.bands import Fire, bands_ending_at
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.missiles import missiles_of
from shipsheet._rules.full_thrust.mountings import Mounting, fire_controls, systems_in
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.weapons import WeaponMode, modes_of


def able_to_fire(mountings: Sequence[Mounting]) -> list[Mounting]:
    """With only the systems that have rounds and fire control, each with the arcs it bears in."""
    guided, able = fire_controls(mountings) > 0, []
    for mounting in mountings:
        empty = not (mounting.rounds or mounting.turret)
        systems = tuple(
            (item._replace(arcs=item.arcs or mounting.arcs or ALL_ROUND), number)
            for item, number in mounting.systems
            if number and not empty and (guided or not item.kind.uses_fire_control)
        )
        able.append(mounting._replace(systems=systems))
    return able


def is_aimed(mount: Item) -> bool:
    """Craft, mines and charges are not: they do their damage wherever they happen to be."""
    kind = mount.kind
    return kind.group in ("weapon", "point-defence") or bool(kind.group == "ordnance" and kind.arcs)


def fires_of(ship: FullThrustState) -> Iterator[Fire]:
    """Each mount is on its best setting for each band."""
    design, mountings = ship.design, able_to_fire(ship.mountings)
    for mount in filter(is_aimed, systems_in(mountings)):
        modes = [_means(m) for m in modes_of(mount, design.rules) if m.fire.counts == "damage"]
        means = tuple(
            (band, mount.number * max(_mean_at(band.up_to, mode) for mode in modes))
            for band in bands_ending_at(sorted({end for mode in modes for end, _ in mode}))
        )
        if means:
            runs_out = bool(mount.kind.one_shot or mount.kind.magazine)
            yield Fire(mount.arcs or ALL_ROUND, means, runs_out)
    yield from missiles_of(design.rules).fires(mountings, design)


def _means(weapon: WeaponMode) -> list[tuple[Fraction, Fraction]]:
    """Where each band ends, and its mean. A marker is taken to land on its target."""
    means = [(shot.up_to, shot.mean_damage()) for shot in weapon.shots]
    launch = weapon.fire.launch
    return [(launch, mean) for _, mean in means[:1]] if launch else means


def _mean_at(distance: Fraction, means: list[tuple[Fraction, Fraction]]) -> Fraction:
    return next((mean for end, mean in means if distance <= end), Fraction(0))
