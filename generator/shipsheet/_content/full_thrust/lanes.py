"""A ship's ranges, as lanes of bands for a ruler."""

from collections.abc import Iterator

from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.pack_items import Lane, lane
from shipsheet._rules.combat.attacks import HitDie, Shot
from shipsheet._rules.full_thrust.attacks import craft_moves
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fire_rules import FireRules
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.offence import extended_range
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, modes_of
from shipsheet._wording import capitalised, dice_count, roll_text


def lanes_of(design: FullThrustShip) -> Iterator[Lane]:
    rules = design.rules
    missiles = missile_content(rules)
    for part in design.parts:
        if part.kind.group == "craft":
            yield _craft(part, rules)
        elif missiles.ordnance_has_bands or part.kind.group != "ordnance":
            for weapon in modes_of(part, rules):
                yield from _weapon(weapon, missiles.stealth_is_common)
            if reach := extended_range(part):
                yield lane("ER salvo", (reach, "place"))
    yield from missiles.lanes(design)
    if rules.pods and design.has("breaching-pods"):
        yield lane("Breaching pod", (rules.pods.range, "launch"))


def _weapon(weapon: WeaponMode, stealth_is_common: bool) -> Iterator[Lane]:
    name = capitalised(weapon.kind.name)
    if not weapon.shots:
        return
    if launch := weapon.attack.launch:
        homes = weapon.kind.warhead
        reach = [(weapon.shots[-1].up_to, "attacks, from the marker")] if homes else []
        yield lane(name, *reach, (launch, "place"))
        return
    for level, factor in enumerate(weapon.attack.range_left):
        bands = (
            (shot.up_to * factor, _words(shot, band, weapon.fire))
            for band, shot in enumerate(weapon.shots)
        )
        against = f"stealth {level}" if level else ""
        title = f"{name}, {against}" if level else name
        yield lane(title, *bands, against="" if stealth_is_common else against)


def _words(shot: Shot, band: int, fire: FireRules) -> str:
    """The same for every class of one weapon, so that they can share a lane."""
    if fire.falls_from:
        return f"{dice_count(band)} fewer" if band else "all dice"
    if isinstance(shot.roll, HitDie):
        return dice_count(shot.dice)
    return f"hits on {roll_text(shot.roll)}" if shot.roll > 1 else str(shot.damage)


def _craft(part: Item, rules: FullThrustRules) -> Lane:
    move, second = craft_moves(part.kind, part.variables, rules)
    modes = modes_of(part, rules)
    reach = max((shot.up_to for mode in modes for shot in mode.shots), default=0)
    stretches = ((reach, "attack"), (second, "second move"), (move, "move"))
    return lane(capitalised(part.kind.name), *stretches)
