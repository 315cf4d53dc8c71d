"""What a ship brings to a pack: its roster line, markers, ruler bands and templates."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._pack.kit import Barrage, Figure, Kit, Lane, Marker, lane
from shipsheet._rules.full_thrust import guidance, odds
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import Shot, stealth_factors
from shipsheet._rules.full_thrust.firepower import in_one_turn
from shipsheet._rules.full_thrust.weapons import weapon_of
from shipsheet._rules.kinds import roll_text


def kit(design: Design) -> Kit:
    figures = design.figures
    return Kit(
        tuple(_figures(design)),
        tuple(_markers(design)),
        (*_gun_lanes(design), *_guided_lanes(design)),
        (),
        _barrage(design),
        counts_as=tuple(f"stealth {level}" for level in range(1, design.stealth + 1)),
        drifts=bool(figures["movement"]["vector"] and design.thrust),
        map_scale=figures["strategic_map"] or 0,
    )


def _figures(design: Design) -> Iterator[Figure]:
    yield Figure("Thrust", design.thrust, adds_up=False)
    yield Figure("Stealth", design.stealth, adds_up=False, keys=("stealth",))
    yield Figure("ECM", design.has("ecm"), adds_up=False, keys=("ecm",))
    yield Figure("Hull", design.hull, keys=("hull",))
    yield Figure("Missiles", design.has("missiles"), keys=("missiles",))
    yield Figure("Heavy missiles", design.has("heavy-missiles"), keys=("heavy-missile",))
    yield Figure("Pods", design.has("breaching-pods"), keys=("breaching-pod",))
    yield Figure("PDS", design.has("pds"), keys=("pds",))


def _markers(design: Design) -> Iterator[Marker]:
    turns = design.figures["guidance"]["turns"] if design.figures["guidance"] else 0
    yield Marker(
        "missiles", "salvo-launcher", int(design.has("missiles")), "missiles", chases=turns
    )
    heavy = int(design.has("heavy-missiles"))
    yield Marker("heavy missiles", "heavy-missile", heavy, "heavy-missile", chases=turns)
    yield Marker(
        "breaching pods", "breaching-pod", int(design.has("breaching-pods")), "breaching-pod"
    )


def _gun_lanes(design: Design) -> Iterator[Lane]:
    figures = design.figures
    for part in design.parts:
        weapon = weapon_of(part.id, part.kind, part.variables, figures)
        factors = stealth_factors(figures) if weapon.heeds_stealth else [Fraction(1)]
        name = part.kind["name"][0].upper() + part.kind["name"][1:]
        for level, factor in enumerate(factors if weapon.shots else ()):
            against = f"stealth {level}" if level else ""
            bands = ((shot.up_to * factor, _words(shot)) for shot in weapon.shots)
            # Where missiles are guided, stealth is at the heart of the game.
            always = bool(figures["guidance"])
            yield lane(
                f"{name}, {against}" if level else name, *bands, against="" if always else against
            )


def _words(shot: Shot) -> str:
    return roll_text(shot.roll) if isinstance(shot.roll, int) else f"{shot.dice}D"


def _guided_lanes(design: Design) -> Iterator[Lane]:
    figures = design.figures
    if (rule := figures["guidance"]) and any(part.kind["warhead"] for part in design.parts):
        ranges = guidance.lock_on(figures, design.military_sensors)
        title = "Lock-on" if design.military_sensors else "Civilian lock-on"
        levels = [
            (reach, f"stealth {level}" if level else "no stealth")
            for level, reach in enumerate(ranges)
        ]
        yield lane(title, *(levels if len(set(ranges)) > 1 else [(ranges[0], "any target")]))
        yield lane(
            "Missile",
            *((rule["move"] * n, f"move {n}") for n in range(1, min(rule["turns"], 12) + 1)),
        )
    if figures["pods"] and design.has("breaching-pods"):
        yield lane("Breaching pod", (figures["pods"]["range"], "launch"))


def _barrage(design: Design) -> Barrage:
    figures, stopped = design.figures, Fraction(0)
    for part in design.parts:
        if defence := weapon_of(part.id, part.kind, part.variables, figures).defence:
            stopped += part.number * odds.mean_hits(figures["dice"][defence["die"]])
    launchers = [
        p
        for p in design.items
        if p.kind["warhead"] and not figures["warheads"][p.kind["warhead"]]["heavy"]
    ]
    return Barrage("missiles", in_one_turn(launchers, design), stopped)
