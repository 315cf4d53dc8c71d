"""A ship's ranges, as lanes of bands for a ruler."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._content.pack_items import Lane, lane
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.full_thrust import guidance
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import MOST_BANDS, Shot, stealth_factors
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.full_thrust.weapons import Weapon, modes_of
from shipsheet._wording import capitalised, plural, roll_text


def lanes_of(design: Design) -> Iterator[Lane]:
    figures = design.figures
    for part in design.parts:
        if part.kind["group"] == "craft":
            yield _craft(part, figures)
        elif not (figures["guidance"] and part.kind["group"] == "ordnance"):
            for weapon in modes_of(part.id, part.kind, part.variables, figures):
                yield from _weapon(weapon, figures)
            if _has_extended_range(part):
                yield lane("ER salvo", (distances_of(part)["er"], "place"))
    if figures["guidance"] and any(part.kind["warhead"] for part in design.parts):
        yield from _guided(design)
    if figures["pods"] and design.has("breaching-pods"):
        yield lane("Breaching pod", (figures["pods"]["range"], "launch"))


def distances_of(part: Item) -> dict[str, Fraction]:
    found = ((id, if_any(value, part.variables)) for id, value in part.kind["distances"].items())
    return {id: distance for id, distance in found if distance is not None}


def _has_extended_range(part: Item) -> bool:
    loaded = part.variables.get("range") == "er" or part.variables.get("er-salvos")
    return bool(loaded and part.kind["store"] and "er" in distances_of(part))


def _weapon(weapon: Weapon, figures: ParsedRecord) -> Iterator[Lane]:
    name = capitalised(weapon.kind["name"])
    if not (weapon.fire and weapon.shots):
        return
    if launch := weapon.fire["launch"]:
        reach = [(weapon.shots[-1].up_to, "attacks, from the marker")] * bool(
            weapon.kind["warhead"]
        )
        yield lane(name, *reach, (launch, "place"))
        return
    for level, factor in enumerate(stealth_factors(figures)[: None if weapon.heeds_stealth else 1]):
        bands = (
            (shot.up_to * factor, _words(shot, band, weapon.fire))
            for band, shot in enumerate(weapon.shots)
        )
        against = f"stealth {level}" if level else ""
        title = f"{name}, {against}" if level else name
        # Where missiles are guided, any enemy may have stealth, so its bands are always there.
        yield lane(title, *bands, against="" if figures["guidance"] else against)


def _words(shot: Shot, band: int, fire: ParsedRecord) -> str:
    """The same for every class of one weapon, so that they can share a lane."""
    if fire["falls_from"]:
        return f"{plural(band, 'die', 'dice')} fewer" if band else "all dice"
    if isinstance(shot.roll, str):
        return plural(shot.dice, "die", "dice")
    return f"hits on {roll_text(shot.roll)}" if shot.roll > 1 else str(shot.damage)


def _craft(part: Item, figures: ParsedRecord) -> Lane:
    distances = distances_of(part)
    move = distances.get("fast-move" if part.variables.get("fast") else "move")
    second = distances.get("second") or figures["distances"].get("fighter-second-move")
    modes = modes_of(part.id, part.kind, part.variables, figures)
    reach = max((shot.up_to for mode in modes for shot in mode.shots), default=0)
    stretches = ((reach, "attack"), (second or 0, "second move"), (move or 0, "move"))
    return lane(capitalised(part.kind["name"]), *stretches)


def _guided(design: Design) -> Iterator[Lane]:
    rule = design.figures["guidance"]
    reaches = guidance.lock_on(design.figures, design.military_sensors)
    levels = [(mu, f"stealth {at}" if at else "no stealth") for at, mu in enumerate(reaches)]
    title = "Lock-on" if design.military_sensors else "Civilian lock-on"
    yield lane(title, *(levels if len(set(reaches)) > 1 else [(reaches[0], "any target")]))
    turns = range(1, min(rule["turns"], MOST_BANDS) + 1)
    yield lane("Missile", *((rule["move"] * turn, f"move {turn}") for turn in turns))
