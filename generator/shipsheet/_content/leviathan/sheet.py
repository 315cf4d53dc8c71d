"""The record sheet, and its diagram of all that a player crosses off."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.hull_track import drive_boxes, hull_track
from shipsheet._content.leviathan.panel import bay_dice_table, power_log, tables
from shipsheet._content.sheet import (
    Armament,
    Block,
    Facings,
    Figures,
    Icon,
    Mount,
    Row,
    SheetDesign,
    Stern,
    Ticks,
    countdown,
    icon_for,
    labelled_boxes,
    ticks_for,
    with_hit_boxes,
)
from shipsheet._measure import Measure
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.inventory import CarriedSquadron, LeviathanInventory
from shipsheet._rules.leviathan.rules_data import LeviathanCoreRules
from shipsheet._rules.leviathan.state import LeviathanState
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import dice_count, faces_text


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
        own_tables=(bay_dice_table(ship, measure),) if ship.bays else (),
        tables=tuple(tables(ship, measure)),
        log=power_log(ship),
        countdowns=tuple(_countdowns(ship.rules.core)),
    )


def foot_of(ship: LeviathanState) -> Figures:
    thrusts = [ship.thrust * blocks for blocks in range(1, ship.power_blocks + 1)]
    return (
        ("Mass", str(ship.design.type.mass)),
        ("Thrust by blocks", value_text(thrusts) if thrusts else "0"),
        ("Screens", str(ship.screens)),
        ("Blast", dice_text(ship.design.type.detonation)),
    )


def _diagram(ship: LeviathanShip) -> Iterator[Block]:
    inventory = LeviathanInventory(ship)
    if weapons := tuple(_weapons(ship, inventory)):
        yield Armament(weapons)
    yield Row(tuple(_alone(inventory, "pdaf", "Point defence (PDAF)")))
    screens = _alone(inventory, "screen", "Screen")
    yield Row((*_alone(inventory, "cic", "Combat information centre (CIC)"), *screens))
    if ship.craft_dice:
        squadrons = tuple(_squadron(each, ship) for each in inventory.squadrons)
        launch = dice_count(ship.launch_per_turn)
        yield Row(squadrons, f"Launch {launch} a turn, land {ship.land_per_turn}")
    hull = hull_track(inventory.hull, ship.hull.stars, ship.rules.hull.thresholds, "hulk")
    yield Facings(hull, tuple(_armour(inventory)))
    yield Row((_overdamage(inventory),))
    yield _stern(ship, inventory)


def _weapons(ship: LeviathanShip, inventory: LeviathanInventory) -> Iterator[Mount]:
    if mount := ship.spinal:
        icon = icon_for(inventory["spinal"][0], "spinal-mount", "Spinal mount: fires ahead")
        yield Mount((icon._replace(mark=mount.letter),), frozenset({"F"}))
    for bays, groups in inventory.bays:
        dice = value_text(bays.dice[: bays.bands_reached or 1])
        for group in groups:
            icon = icon_for(group, "laser-bay", "Laser bay, over its dice in each band")
            yield Mount((icon._replace(arcs=bays.arcs, caption=dice),), bays.arcs)
    if salvo := ship.salvo:
        (launcher,), (magazine,) = inventory["launcher"], inventory["magazine"]
        yield Mount(
            (icon_for(launcher, "salvo-launcher", "Missile launcher")._replace(arcs=ALL_ROUND),),
            ALL_ROUND,
            stores=tuple(ticks_for(each, "diamond", "One salvo") for each in inventory["salvoes"]),
            store_key=magazine.key,
            store_slot=magazine.slot,
            store_legend="Magazine",
            caption=f"Type {salvo.letter}",
        )


def _alone(inventory: LeviathanInventory, key: str, legend: str) -> Iterator[Mount]:
    """Each system with that key, which is also the name of its symbol."""
    for group in inventory[key]:
        yield Mount((icon_for(group, key, legend)._replace(caption=group.label),))


def _armour(inventory: LeviathanInventory) -> Iterator[tuple[str, Ticks]]:
    for facing, boxes in inventory.armour.items():
        per_row = 10 if facing in ("F", "A") else 5  # fives and tens are counted at a glance
        ticks = ticks_for(boxes, "circle", "Armour" if boxes.size else "")
        yield facing, ticks._replace(per_row=per_row)


def _stern(ship: LeviathanShip, inventory: LeviathanInventory) -> Stern:
    drive = Icon("drive", "drive", "Thrust for each block; ½ and 0 after hits", str(ship.thrust))
    core = ship.rules.core
    bridge = (
        "Bridge: once the last is lost, roll a die; adrift for that many turns, "
        f"or for good on {faces_text(core.bridge_lost_on)}"
    )
    life = (
        f"Life support: it fails with its last box. Roll {dice_text(core.life_support_turns)}; "
        "a hulk after that many turns"
    )
    (support,) = _alone(inventory, "life-support", life)
    boxes = tuple(map(ticks_for, inventory["life-support-boxes"]))
    return Stern(
        (*_alone(inventory, "bridge", bridge), support._replace(stores=boxes, inline=True)),
        with_hit_boxes(drive, drive_boxes(inventory["drive"][0])),
        (*_alone(inventory, "power", "Power block"), *_alone(inventory, "ftl", "FTL drive")),
    )


def _countdowns(core: LeviathanCoreRules) -> Iterator[Mount]:
    lasts = core.life_support_turns
    bridge = Icon("core", "", "Turns adrift", "B")
    life = Icon("core", "", "Turns of life support", "L")
    yield countdown(bridge, ("∞", *range(core.bridge_lost_on - 1, 0, -1)))
    yield countdown(life, range(min(12, lasts.number * lasts.sides + lasts.plus), 0, -1), number=1)


def _squadron(squadron: CarriedSquadron, ship: LeviathanShip) -> Mount:
    """Its dice. A squadron takes no threshold check, so it has no icon."""
    craft, number, dice = squadron
    hits = ship.rules.craft.small_craft.hits if craft is ship.small_craft else 1
    ticks = ticks_for(dice)
    if hits > 1:
        ticks = ticks_for(dice, "double-circle", f"{craft.name}: {hits} hits")
    return Mount((), stores=(ticks._replace(per_row=3),), caption=f"{craft.name} {number}")


def _overdamage(inventory: LeviathanInventory) -> Mount:
    boxes = [labelled_boxes(each, range(1, each.size + 1)) for each in inventory["overdamage"]]
    safe = labelled_boxes(inventory["hulk-safe"][0], ["safe"])
    return Mount((), stores=(*boxes, safe), caption="Overdamage", inline=True)
