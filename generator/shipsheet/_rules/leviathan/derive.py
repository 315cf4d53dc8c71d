"""Each converted value with its working, and the conversion step by step."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._rules.derived import BillLine, Derived, Value, Worked, value_text
from shipsheet._rules.leviathan.design import BAY_ARCS, CarriedCraft, LaserBays, LeviathanShip
from shipsheet._rules.leviathan.wording import ROUNDED, dice_text
from shipsheet._wording import capitalised, dice_count, plural

VALUE_TITLES = {
    "mass": "The mass of its type",
    "hull_boxes": "Hull boxes in all",
    "hull_rows": "Hull boxes in each row",
    "crew_factors": "Crew factors, each a damage control party",
    "crew_stars": "The hull boxes that hold a crew star",
    "screens": "Screen level, when powered",
    "pdaf": "Point-defence turrets",
    "detonation_dice": "The dice of its blast",
    "thrust_by_blocks": "Thrust with one power block, with two, and so on",
    "armour_boxes": "Armour boxes on each facing",
    "bays": "Each line of bays: arc, count, and one bay's dice, rating and range",
    "arc_dice": "Dice by band of all the bays in each arc",
    "missile_launcher": "Its salvoes, hit_die, damage_die and range",
    "spinal_mount": "Its damage and range",
    "fighter_dice": "Dice of fighters",
    "fighter_squadrons": "Dice in each fighter squadron",
    "small_craft_dice": "Dice of small craft",
    "small_craft_squadrons": "Dice in each squadron of small craft",
    "launch_per_turn": "Dice of craft that may launch in a turn",
    "land_per_turn": "Dice of craft that may land in a turn",
}


def derive(ship: LeviathanShip) -> Derived:
    values = _hull_values(ship) | _weapon_values(ship) | _craft_values(ship)
    return Derived(values, tuple(_steps(ship)))


def _hull_values(ship: LeviathanShip) -> dict[str, Worked]:
    mass, hull, rule = ship.type.mass, ship.hull, ship.rules.hull
    by_type = f"as for every {ship.type_name}"
    thrust = f"thrust {ship.thrust} for each of {plural(ship.rules.power.blocks, 'power block')}"
    armour = _armour_working(ship, list(ship.armour_points.values()))
    return {
        "mass": Worked(mass, by_type),
        "hull_boxes": Worked(hull.boxes, f"{short(rule.percent)}% of mass {mass} [L4]"),
        "hull_rows": Worked(hull.rows, f"{hull.boxes} boxes in {len(hull.rows)} rows [L4]"),
        "crew_factors": Worked(hull.crew, f"mass {mass} ÷ {rule.mass_per_crew}, rounded up [L4]"),
        "crew_stars": Worked(hull.stars, f"{hull.crew} spread over {hull.boxes} boxes [L4]"),
        "screens": Worked(ship.type.screens, by_type),
        "pdaf": Worked(ship.type.pdaf, by_type),
        "detonation_dice": Worked(dice_text(ship.type.detonation), by_type),
        "thrust_by_blocks": Worked(ship.thrust_by_blocks, thrust),
        "armour_boxes": Worked(ship.armour_boxes, f"{armour} [L1]"),
    }


def _weapon_values(ship: LeviathanShip) -> dict[str, Worked]:
    missiles = spinal = Worked(None, "not fitted")
    if salvo := ship.salvo:
        value: Value = {
            "salvoes": salvo.type.salvoes,
            "hit_die": dice_text(salvo.type.hit_die),
            "damage_die": dice_text(salvo.type.damage_die),
            "range": salvo.type.range,
        }
        missiles = Worked(value, f"missile type {salvo.letter}")
    if mount := ship.spinal:
        value = {"damage": dice_text(mount.type.damage), "range": mount.type.range}
        spinal = Worked(value, f"spinal type {mount.letter}")
    each_bay = _bay_working(ship, "each bay's damage")
    arc_dice = {arc: list(ship.arc_dice(arc)) for arc in BAY_ARCS}
    return {
        "bays": Worked([_bay_value(bays) for bays in ship.bays], f"{each_bay} [L2, L3]"),
        "arc_dice": Worked(arc_dice, "each bay's dice × its count, added up by arc [L3]"),
        "missile_launcher": missiles,
        "spinal_mount": spinal,
    }


def _bay_value(bays: LaserBays) -> Value:
    return {
        "arc": bays.arc,
        "count": bays.number,
        "dice": list(bays.dice),
        "rating": bays.rating,
        "range": bays.range,
    }


def _craft_values(ship: LeviathanShip) -> dict[str, Worked]:
    rule, values = ship.rules.craft, {}
    for kind, craft in (("fighter", ship.fighters), ("small_craft", ship.small_craft)):
        grouped = f"{dice_count(craft.dice)} in squadrons of {craft.squadron_dice} [L5]"
        values[f"{kind}_dice"] = Worked(craft.dice, f"{_craft_working(ship, craft)} [L5]")
        values[f"{kind}_squadrons"] = Worked(craft.squadrons, grouped)
    of_all = f"of {dice_count(ship.craft_dice)}, rounded up [L6]"
    values["launch_per_turn"] = Worked(ship.launch_per_turn, f"{rule.launch_share} {of_all}")
    values["land_per_turn"] = Worked(ship.land_per_turn, f"{rule.land_share} {of_all}")
    return values


def _steps(ship: LeviathanShip) -> Iterator[BillLine]:
    hull = f"mass {ship.type.mass}, {plural(ship.hull.boxes, 'hull box', 'hull boxes')}"
    defences = f"screen {ship.type.screens}, {plural(ship.type.pdaf, 'PDAF')}"
    yield BillLine(capitalised(ship.type_name), f"{hull}, {defences}", "L4")
    for facing, boxes in ship.armour_boxes.items():
        working = _armour_working(ship, ship.armour_points[facing])
        yield BillLine(f"Armour {facing}", f"{working}: {plural(boxes, 'box', 'boxes')}", "L1")
    for bays in ship.bays:
        result = f"{value_text(bays.dice)} dice a bay, rating {bays.rating}"
        working = f"{_bay_working(ship, bays.damage)}: {result}" if bays.damage else result
        yield BillLine(plural(bays.number, f"{BAY_ARCS[bays.arc].name} bay"), working, "L3")
    if mount := ship.spinal:
        working = f"{dice_text(mount.type.damage)} damage, range {short(mount.type.range)}"
        yield BillLine(f"Spinal mount {mount.letter}", working, "L12")
    if salvo := ship.salvo:
        missile = salvo.type
        working = (
            f"{plural(missile.salvoes, 'salvo', 'salvoes')}; {dice_text(missile.hit_die)} hit "
            f"for {dice_text(missile.damage_die)} each, range {short(missile.range)}"
        )
        yield BillLine(f"Missiles {salvo.letter}", working, "L11")
    for craft in ship.craft:
        if craft.number:
            working = f"{_craft_working(ship, craft)}: {dice_count(craft.dice)}"
            yield BillLine(craft.name, working, "L5")


def _armour_working(ship: LeviathanShip, points: Value) -> str:
    rule = ship.rules.armour
    return f"{value_text(points)} ÷ {rule.per_box}, {ROUNDED[rule.rounding]}"


def _bay_working(ship: LeviathanShip, damage: Value) -> str:
    rule = ship.rules.bays
    return f"{value_text(damage)} ÷ {rule.damage_per_die}, {ROUNDED[rule.rounding]}"


def _craft_working(ship: LeviathanShip, craft: CarriedCraft) -> str:
    return f"{craft.number} craft ÷ {craft.type.per_die}, {ROUNDED[ship.rules.craft.rounding]}"
