"""Sensors and missile lock-on, in settings whose missiles are guided from the ship."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import Worked
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import stealth_factors

SENSOR_TITLES = {
    "sensor_range": "How far its sensors reach",
    "identified_at": "The range at which a warship can tell its class",
}
GUIDANCE_TITLES = {
    "missiles": "Standard missiles carried",
    "heavy_missiles": "Heavy missiles carried",
    "heavy_per_turn": "Heavy missiles that it can guide in one turn",
    "lock_on": "Its lock-on range against each level of stealth, from 0",
    "locked_at": "The range at which a warship can lock on to it",
}


def lock_on(figures: ParsedRecord, military_sensors: bool) -> list[Fraction]:
    """Against each level of stealth."""
    guidance = figures["guidance"]
    most = guidance["lock_on" if military_sensors else "civilian_lock_on"]
    return [
        min(guidance["lock_on"] * factor, Fraction(most)) for factor in stealth_factors(figures)
    ]


def locked_at(design: Design) -> Fraction:
    ranges = lock_on(design.figures, military_sensors=True)
    return ranges[min(design.stealth, len(ranges) - 1)]


def sensor_range(design: Design) -> Fraction:
    return Fraction(
        design.figures["sensors"]["military" if design.military_sensors else "civilian"]
    )


def identified_at(design: Design) -> Fraction:
    sensors = design.figures["sensors"]
    return Fraction(max(0, sensors["military"] - sensors["ecm_hides"] * design.useful("ecm")))


def heavy_per_turn(design: Design) -> int:
    return int(min(design.has("heavy-missiles"), design.has("fire-controls")))


def sensor_values(design: Design) -> Iterator[tuple[str, Worked]]:
    sensors = design.figures["sensors"]
    kind = "military" if design.military_sensors else "civilian"
    yield "sensor_range", Worked(sensor_range(design), f"{kind} sensors")
    working = (
        f"{short(sensors['military'])} − {short(sensors['ecm_hides'])} × ECM {design.useful('ecm')}"
    )
    yield "identified_at", Worked(identified_at(design), design.cite(working, "identified_at"))


def guidance_values(design: Design) -> Iterator[tuple[str, Worked]]:
    guidance, factors = design.figures["guidance"], stealth_factors(design.figures)
    yield "missiles", design.tallied("missiles")
    yield "heavy_missiles", design.tallied("heavy-missiles")
    carried, guided = design.has("heavy-missiles"), design.has("fire-controls")
    working = f"{carried} carried, and fire control for {guided}"
    yield "heavy_per_turn", Worked(heavy_per_turn(design), design.cite(working, "heavy_per_turn"))
    working = (
        f"{short(guidance['lock_on'])} × {', '.join(map(str, factors))} by the target's stealth"
    )
    if not design.military_sensors:
        most = short(guidance["civilian_lock_on"])
        working = design.cite(
            f"{working}, but at most {most} on civilian sensors", "civilian_lock_on"
        )
    yield "lock_on", Worked(lock_on(design.figures, design.military_sensors), working)
    factor = factors[min(design.stealth, len(factors) - 1)]
    working = f"{short(guidance['lock_on'])} × {factor} for stealth {design.stealth}"
    yield "locked_at", Worked(locked_at(design), working)
