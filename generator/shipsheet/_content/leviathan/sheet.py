"""The record sheet, and its diagram of all that a player crosses off."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.hull_track import hull_track
from shipsheet._content.leviathan.panel import compact_panel, panel, power_log
from shipsheet._content.sheet import (
    Armament,
    Block,
    Facings,
    Icon,
    Mount,
    Row,
    Sheet,
    Ticks,
    TickShape,
    Track,
    TrackRow,
    Words,
    with_hit_boxes,
)
from shipsheet._measure import Measure
from shipsheet._rules.damage import DRIVE_HITS
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.damage import (
    armour_key,
    bays_by_key,
    bridge_names,
    squadrons_by_key,
)
from shipsheet._rules.leviathan.design import CarriedCraft, LeviathanShip
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._rules.leviathan.wrecks import worst_overdamage
from shipsheet._wording import capitalised, dice_count


def sheet(ship: LeviathanShip, measure: Measure) -> Sheet:
    return Sheet(
        title="",
        subtitle=" · ".join(filter(None, [ship.faction, capitalised(_class_and_type(ship))])),
        diagram=tuple(_diagram(ship)),
        panel=tuple(panel(ship, measure)),
        log=power_log(ship),
        headline=f"Thrust {value_text(ship.thrust_by_blocks)}",
        subline=f"Mass {ship.type.mass}",
        brief=(compact_panel(ship.rules.hulk),),
    )


def _class_and_type(ship: LeviathanShip) -> str:
    """Words such as `Tribune cruiser`. A ship with no name has its class as the title instead."""
    if not (ship.name and ship.ship_class):
        return ship.type_name
    if ship.ship_class.casefold().endswith(ship.type_name.casefold()):
        return ship.ship_class
    return f"{ship.ship_class} {ship.type_name}"


def _diagram(ship: LeviathanShip) -> Iterator[Block]:
    if mount := ship.spinal:  # in a row of its own, to keep it on the centreline
        damage = dice_text(mount.damage)
        icon = Icon("spinal-mount", "spinal", "Spinal mount, F only", mount.letter, caption=damage)
        yield Row((Mount((icon,)),))
    if weapons := tuple(_weapons(ship)):
        yield Armament(weapons)
    yield Row(tuple(_defences(ship)))
    hull = hull_track(ship.hull.rows, ship.hull.stars, ship.rules.hull.thresholds, "hulk")
    yield Facings(hull, tuple(_armour(ship)))
    yield Row(tuple(_engineering(ship)))
    if ship.craft_dice:
        hits = ship.rules.craft.small_craft.hits
        squadrons = (*_squadrons(ship.fighters), *_squadrons(ship.small_craft, hits))
        launch = dice_count(ship.launch_per_turn)
        yield Row(squadrons, f"Launch {launch} a turn, land {ship.land_per_turn}")
    yield _overdamage(ship)


def _weapons(ship: LeviathanShip) -> Iterator[Mount]:
    for key, bays in bays_by_key(ship).items():
        attack = bays.attack
        dice = value_text(attack.dice[: attack.bands_reached or 1])
        icon = Icon("laser-bay", key, "Bay: dice/bands", attack.rating, attack.arcs, f"({dice})")
        yield from [Mount((icon,), attack.arcs)] * bays.number
    if salvo := ship.salvo:
        yield Mount(
            (Icon("salvo-launcher", "launcher", "Missile launcher", arcs=ALL_ROUND),),
            ALL_ROUND,
            stores=(Ticks(salvo.type.salvoes, "salvoes", "diamond", "One salvo"),),
            store_key="magazine",
            store_legend="Magazine",
            caption=f"Type {salvo.letter}",
        )


def _defences(ship: LeviathanShip) -> Iterator[Mount]:
    yield from [Mount((Icon("pdaf", "pdaf", "PDAF"),))] * ship.type.pdaf
    yield from [Mount((Icon("screen", "screen", "Screen"),))] * ship.type.screens
    yield Mount((Icon("cic", "cic", "CIC"),))


def _armour(ship: LeviathanShip) -> Iterator[tuple[str, Ticks]]:
    for facing, boxes in ship.armour_boxes.items():
        per_row = 10 if facing in ("F", "A") else 5  # fives and tens are counted at a glance
        legend = "Armour" if boxes else ""
        yield facing, Ticks(boxes, armour_key(facing), "circle", legend, per_row=per_row)


def _engineering(ship: LeviathanShip) -> Iterator[Mount]:
    yield with_hit_boxes(
        Icon("drive", "drive", "Drive: thrust per block", str(ship.thrust)), DRIVE_HITS
    )
    yield Mount((Icon("ftl", "ftl", "FTL"),))
    yield from [Mount((Icon("power", "power", "Power block"),))] * ship.rules.power.blocks
    for name in bridge_names(ship):
        yield Mount((Icon("bridge", "bridge", "Bridge", caption=name),))
    boxes = Ticks(ship.rules.core.life_support_boxes, "life-support-boxes", "box")
    yield Mount((Icon("life-support", "life-support", "Life support"),), stores=(boxes,))


def _squadrons(craft: CarriedCraft, hits: int = 1) -> Iterator[Mount]:
    """Each squadron's dice. A squadron takes no threshold check, so it has no icon."""
    shape: TickShape = "double-circle" if hits > 1 else "box"
    legend = f"{craft.name}: {hits} hits" if hits > 1 else ""
    for number, (key, dice) in enumerate(squadrons_by_key(craft).items(), start=1):
        ticks = Ticks(dice, key, shape, legend, per_row=3)
        yield Mount((), stores=(ticks,), caption=f"{craft.name} {number}")


def _overdamage(ship: LeviathanShip) -> Block:
    blast = f"detonation {dice_text(ship.type.detonation)}"
    if not (boxes := worst_overdamage(ship.rules.hulk)):
        return Words((capitalised(blast),))
    return Track((TrackRow((Ticks(boxes, "overdamage", "box"),)),), f"Overdamage · {blast}")
