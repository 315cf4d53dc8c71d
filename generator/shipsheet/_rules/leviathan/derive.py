"""Each converted value with its working, and the conversion step by step."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import BillLine, Derived, Value, Worked, value_text
from shipsheet._rules.leviathan.design import SIDES, Bay, Design, Wing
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


def derive(ship: Design, figures: ParsedRecord) -> Derived:
    values = _hull(ship, figures) | _weapons(ship, figures) | _craft(ship, figures["craft"])
    return Derived({key: values[key] for key in VALUE_TITLES}, tuple(_steps(ship, figures)))


def _hull(ship: Design, figures: ParsedRecord) -> dict[str, Worked]:
    hull, rule = ship.hull, figures["hull"]
    by_type = f"as for every {ship.type}"
    blocks = plural(len(ship.thrust_by_blocks), "power block")
    armour = [ship.entry["armour"][facing] for facing in ship.armour]
    return {
        "mass": Worked(ship.mass, by_type),
        "hull_boxes": Worked(hull.boxes, f"{short(rule['percent'])}% of mass {ship.mass} [L4]"),
        "hull_rows": Worked(hull.rows, f"{hull.boxes} boxes in {len(hull.rows)} rows [L4]"),
        "crew_factors": Worked(
            hull.crew, f"mass {ship.mass} ÷ {rule['mass_per_crew']}, rounded up [L4]"
        ),
        "crew_stars": Worked(hull.stars, f"{hull.crew} spread over {hull.boxes} boxes [L4]"),
        "screens": Worked(ship.screens, by_type),
        "pdaf": Worked(ship.pdaf, by_type),
        "detonation_dice": Worked(dice_text(ship.detonation), by_type),
        "thrust_by_blocks": Worked(
            ship.thrust_by_blocks, f"thrust {ship.entry['thrust']} for each of {blocks}"
        ),
        "armour_boxes": Worked(
            ship.armour, f"{_division(armour, figures['armour'], 'per_box')} [L1]"
        ),
    }


def _weapons(ship: Design, figures: ParsedRecord) -> dict[str, Worked]:
    rule = figures["bays"]
    missiles = spinal = Worked(None, "not fitted")
    if launcher := ship.launcher:
        facts: dict[str, Value] = {
            "salvoes": launcher.salvoes,
            "hit_die": dice_text(launcher.hit_die),
            "damage_die": dice_text(launcher.damage_die),
            "range": launcher.range,
        }
        missiles = Worked(facts, f"missile type {launcher.letter}")
    if mount := ship.spinal:
        facts = {"damage": dice_text(mount.damage), "range": mount.range}
        spinal = Worked(facts, f"spinal type {mount.letter}")
    each = f"each bay's damage ÷ {rule['damage_per_die']}, {ROUNDED[rule['rounding']]} [L2, L3]"
    return {
        "bays": Worked([_bay_value(bay, rule) for bay in ship.bays], each),
        "arc_dice": Worked(ship.arc_dice, "each bay's dice × its count, added up by arc [L3]"),
        "missile_launcher": missiles,
        "spinal_mount": spinal,
    }


def _bay_value(bay: Bay, rule: ParsedRecord) -> Value:
    return {
        "arc": bay.arc,
        "count": bay.number,
        "dice": list(bay.dice),
        "rating": bay.rating,
        "range": rule["bands"][bay.bands - 1]["up_to"] if bay.bands else 0,
    }


def _craft(ship: Design, rule: ParsedRecord) -> dict[str, Worked]:
    def squadrons(wing: Wing) -> Worked:
        working = f"{dice_count(wing.dice)} in squadrons of {rule['squadron_dice']} [L5]"
        return Worked(wing.squadrons, working)

    def share(part: Fraction) -> str:
        return (
            f"{part} of {dice_count(ship.fighters.dice + ship.small_craft.dice)}, rounded up [L6]"
        )

    return {
        "fighter_dice": Worked(ship.fighters.dice, f"{_dice_of(ship, 'fighters', rule)} [L5]"),
        "fighter_squadrons": squadrons(ship.fighters),
        "small_craft_dice": Worked(
            ship.small_craft.dice, f"{_dice_of(ship, 'small_craft', rule)} [L5]"
        ),
        "small_craft_squadrons": squadrons(ship.small_craft),
        "launch_per_turn": Worked(ship.launch, share(rule["launch_share"])),
        "land_per_turn": Worked(ship.land, share(rule["land_share"])),
    }


def _dice_of(ship: Design, kind: str, rule: ParsedRecord) -> str:
    return f"{ship.entry[kind]} craft ÷ {rule[kind]['per_die']}, {ROUNDED[rule['rounding']]}"


def _division(amounts: Sequence[int], rule: ParsedRecord, divisor: str) -> str:
    return f"{value_text(amounts)} ÷ {rule[divisor]}, {ROUNDED[rule['rounding']]}"


def _steps(ship: Design, figures: ParsedRecord) -> Iterator[BillLine]:
    boxes = plural(ship.hull.boxes, "hull box", "hull boxes")
    fittings = f"screen {ship.screens}, {plural(ship.pdaf, 'PDAF')}"
    yield BillLine(capitalised(ship.type), f"mass {ship.mass}, {boxes}, {fittings}", "L4")
    for facing, number in ship.armour.items():
        division = _division([ship.entry["armour"][facing]], figures["armour"], "per_box")
        yield BillLine(f"Armour {facing}", f"{division}: {plural(number, 'box', 'boxes')}", "L1")
    for bay in ship.bays:
        division = _division(bay.damage, figures["bays"], "damage_per_die")
        working = f"{division}: {value_text(bay.dice)} dice a bay, rating {bay.rating}"
        yield BillLine(plural(bay.number, f"{SIDES[bay.arc].name} bay"), working, "L3")
    if mount := ship.spinal:
        working = f"{dice_text(mount.damage)} damage, range {short(mount.range)}"
        yield BillLine(f"Spinal mount {mount.letter}", working, "L12")
    if launcher := ship.launcher:
        working = (
            f"{plural(launcher.salvoes, 'salvo', 'salvoes')}; {dice_text(launcher.hit_die)} hit "
            f"for {dice_text(launcher.damage_die)} each, range {short(launcher.range)}"
        )
        yield BillLine(f"Missiles {launcher.letter}", working, "L11")
    for kind, wing in (("fighters", ship.fighters), ("small_craft", ship.small_craft)):
        if wing.craft:
            working = f"{_dice_of(ship, kind, figures['craft'])}: {dice_count(wing.dice)}"
            yield BillLine(capitalised(kind.replace("_", " ")), working, "L5")
