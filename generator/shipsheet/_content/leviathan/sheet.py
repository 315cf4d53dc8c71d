"""The record sheet, and its diagram of all that a player crosses off."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.hull_track import hull_track
from shipsheet._content.leviathan.panel import bay_dice_table, power_log, tables
from shipsheet._content.sheet import (
    Armament,
    Block,
    Facings,
    Icon,
    Mount,
    Row,
    SheetDesign,
    Ticks,
    TickShape,
    countdown,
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
from shipsheet._rules.leviathan.rules_data import HulkRules, LeviathanCoreRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._rules.leviathan.wrecks import worst_overdamage
from shipsheet._wording import dice_count


def sheet(ship: LeviathanShip, measure: Measure) -> SheetDesign:
    figures = {
        "Mass": str(ship.type.mass),
        "Thrust by blocks": value_text(ship.thrust_by_blocks),
        "Hull": str(ship.hull.boxes),
        "Screens": str(ship.type.screens),
        "Blast": dice_text(ship.type.detonation),
    }
    return SheetDesign(
        tuple(figures.items()),
        tuple(_diagram(ship)),
        kind=ship.type_name,
        panel=(bay_dice_table(ship, measure),) * bool(ship.bays),
        tables=tuple(tables(ship, measure)),
        log=power_log(ship),
    )


def _diagram(ship: LeviathanShip) -> Iterator[Block]:
    if weapons := tuple(_weapons(ship)):
        yield Armament(weapons)
    yield Row(tuple(_defences(ship)))
    hull = hull_track(ship.hull.rows, ship.hull.stars, ship.rules.hull.thresholds, "hulk")
    yield Facings(hull, tuple(_armour(ship)))
    yield Row(tuple(_engineering(ship)))
    yield Row(tuple(_countdowns(ship.rules.core)), stacked=True)
    if ship.craft_dice:
        hits = ship.rules.craft.small_craft.hits
        squadrons = (*_squadrons(ship.fighters), *_squadrons(ship.small_craft, hits))
        launch = dice_count(ship.launch_per_turn)
        yield Row(squadrons, f"Launch {launch} a turn, land {ship.land_per_turn}")
    yield Row(tuple(_overdamage(ship.rules.hulk)))


def _weapons(ship: LeviathanShip) -> Iterator[Mount]:
    if mount := ship.spinal:
        icon = Icon("spinal-mount", "spinal", "Spinal mount: fires ahead", mount.letter)
        yield Mount((icon,), frozenset({"F"}))
    for key, bays in bays_by_key(ship).items():
        attack = bays.attack
        dice = value_text(attack.dice[: attack.bands_reached or 1])
        icon = Icon(
            "laser-bay", key, "Laser bay, over its dice in each band", "", attack.arcs, dice
        )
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
    yield from [Mount((Icon("pdaf", "pdaf", "Point defence (PDAF)"),))] * ship.type.pdaf
    yield from [Mount((Icon("screen", "screen", "Screen"),))] * ship.type.screens
    yield Mount((Icon("cic", "cic", "Combat information centre (CIC)"),))


def _armour(ship: LeviathanShip) -> Iterator[tuple[str, Ticks]]:
    for facing, boxes in ship.armour_boxes.items():
        per_row = 10 if facing in ("F", "A") else 5  # fives and tens are counted at a glance
        legend = "Armour" if boxes else ""
        yield facing, Ticks(boxes, armour_key(facing), "circle", legend, per_row=per_row)


def _engineering(ship: LeviathanShip) -> Iterator[Mount]:
    yield with_hit_boxes(
        Icon("drive", "drive", "Drive: thrust for each block, and its two hits", str(ship.thrust)),
        DRIVE_HITS,
    )
    yield Mount((Icon("ftl", "ftl", "FTL drive"),))
    yield from [Mount((Icon("power", "power", "Power block"),))] * ship.rules.power.blocks
    for name in bridge_names(ship):
        yield Mount((Icon("bridge", "bridge", "Bridge", caption=name),))
    boxes = Ticks(ship.rules.core.life_support_boxes, "life-support-boxes", "box")
    yield Mount(
        (Icon("life-support", "life-support", "Life support: fails with its last box"),),
        stores=(boxes,),
        inline=True,
    )


def _countdowns(core: LeviathanCoreRules) -> Iterator[Mount]:
    lasts = core.life_support_turns
    bridge = Icon(
        "core",
        "",
        "Last bridge lost: circle a die roll; adrift for that many turns (∞: for good)",
        "B",
    )
    life = Icon(
        "core", "", "Life support lost: circle a die roll; a hulk after that many turns", "L"
    )
    yield countdown(bridge, ("∞", *range(core.bridge_lost_on - 1, 0, -1)))
    yield countdown(life, range(min(12, lasts.number * lasts.sides + lasts.plus), 0, -1))


def _squadrons(craft: CarriedCraft, hits: int = 1) -> Iterator[Mount]:
    """Each squadron's dice. A squadron takes no threshold check, so it has no icon."""
    shape: TickShape = "double-circle" if hits > 1 else "box"
    legend = f"{craft.name}: {hits} hits" if hits > 1 else ""
    for number, (key, dice) in enumerate(squadrons_by_key(craft).items(), start=1):
        ticks = Ticks(dice, key, shape, legend, per_row=3)
        yield Mount((), stores=(ticks,), caption=f"{craft.name} {number}")


def _overdamage(hulk: HulkRules) -> Iterator[Mount]:
    boxes = worst_overdamage(hulk)
    ticks = Ticks(boxes, "overdamage", "box", labels=tuple(str(n + 1) for n in range(boxes)))
    safe = Ticks(1, "hulk-safe", "box", labels=("safe",))
    yield Mount((), stores=(ticks, safe), caption="Overdamage", inline=True)
