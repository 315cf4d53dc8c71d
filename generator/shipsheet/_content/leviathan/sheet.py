"""The record sheet's diagram: all that a player crosses off."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.hull_track import hull_track
from shipsheet._content.leviathan.panel import brief, panel, power_log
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
)
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.design import SIDES, Design
from shipsheet._rules.leviathan.odds import worst_overdamage
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, dice_count


def sheet(ship: Design, figures: ParsedRecord, measure: Measure) -> Sheet:
    entry = ship.entry
    kind = f"{entry['class']} {ship.type}" if entry["name"] and entry["class"] else ship.type
    if entry["name"] and entry["class"].casefold().endswith(ship.type.casefold()):
        kind = entry["class"]
    return Sheet(
        title="",
        subtitle=" · ".join(filter(None, [entry["faction"], capitalised(kind)])),
        diagram=tuple(_diagram(ship, figures)),
        panel=tuple(panel(ship, figures, measure)),
        log=power_log(ship),
        headline=f"Thrust {value_text(ship.thrust_by_blocks)}",
        subline=f"Mass {ship.mass}",
        brief=(brief(figures),),
    )


def _diagram(ship: Design, figures: ParsedRecord) -> Iterator[Block]:
    if mount := ship.spinal:  # in a row of its own, to keep it on the centreline
        damage = dice_text(mount.damage)
        icon = Icon("spinal-mount", "spinal", "Spinal mount, F only", mount.letter, caption=damage)
        yield Row((Mount((icon,)),))
    if weapons := tuple(_weapons(ship)):
        yield Armament(weapons)
    yield Row(tuple(_defences(ship)))
    hull = hull_track(ship.hull.rows, ship.hull.stars, figures["hull"]["thresholds"], "hulk")
    yield Facings(hull, tuple(_armour(ship)))
    yield Row(tuple(_engineering(ship, figures)))
    if squadrons := tuple(_squadrons(ship, figures)):
        yield Row(squadrons, f"Launch {dice_count(ship.launch)} a turn, land {ship.land}")
    yield _overdamage(ship, figures)


def _weapons(ship: Design) -> Iterator[Mount]:
    lines: Counter[str] = Counter()
    for bay in ship.bays:
        side = SIDES[bay.arc]
        lines[bay.arc] += 1
        key = f"{side.name}-bay" + (f"-{lines[bay.arc]}" if lines[bay.arc] > 1 else "")
        dice = value_text(bay.dice[: bay.bands or 1])
        icon = Icon("laser-bay", key, "Bay: dice/bands", bay.rating, side.arcs, f"({dice})")
        yield from [Mount((icon,), side.arcs)] * bay.number
    if launcher := ship.launcher:
        icon = Icon("salvo-launcher", "launcher", "Missile launcher", arcs=ALL_ROUND)
        salvoes = Ticks(launcher.salvoes, "salvoes", "diamond", "One salvo")
        caption = f"Type {launcher.letter}"
        yield Mount(
            (icon,),
            ALL_ROUND,
            stores=(salvoes,),
            store_key="magazine",
            store_legend="Magazine",
            caption=caption,
        )


def _defences(ship: Design) -> Iterator[Mount]:
    yield from [Mount((Icon("pdaf", "pdaf", "PDAF"),))] * ship.pdaf
    yield from [Mount((Icon("screen", "screen", "Screen"),))] * ship.screens
    yield Mount((Icon("cic", "cic", "CIC"),))


def _armour(ship: Design) -> Iterator[tuple[str, Ticks]]:
    for facing, boxes in ship.armour.items():
        per_row = 10 if facing in ("F", "A") else 5  # rows that are counted at a glance
        key, legend = f"armour-{facing.lower()}", "Armour" if boxes else ""
        yield facing, Ticks(boxes, key, "circle", legend, per_row=per_row)


def _engineering(ship: Design, figures: ParsedRecord) -> Iterator[Mount]:
    core = figures["core"]
    yield Mount((Icon("drive", "drive", "Drive: thrust per block", str(ship.entry["thrust"])),))
    yield Mount((Icon("ftl", "ftl", "FTL"),))
    yield from [Mount((Icon("power", "power", "Power block"),))] * figures["power"]["blocks"]
    for caption in ["Main", *["Aux"] * (core["bridges"] - 1)]:
        yield Mount((Icon("bridge", "bridge", "Bridge", caption=caption),))
    boxes = Ticks(core["life_support_boxes"], "life-support-boxes", "box")
    yield Mount((Icon("life-support", "life-support", "Life support"),), stores=(boxes,))


def _squadrons(ship: Design, figures: ParsedRecord) -> Iterator[Mount]:
    """With no icon, since a squadron takes no threshold check."""
    for number, dice in enumerate(ship.fighters.squadrons, start=1):
        ticks = Ticks(dice, f"fighters-{number}", "box", per_row=3)
        yield Mount((), stores=(ticks,), caption=f"Fighters {number}")
    hits = figures["craft"]["small_craft"]["hits"]
    shape: TickShape = "double-circle" if hits > 1 else "box"
    legend = f"Small craft: {hits} hits" if hits > 1 else ""
    for number, dice in enumerate(ship.small_craft.squadrons, start=1):
        ticks = Ticks(dice, f"small-craft-{number}", shape, legend, per_row=3)
        yield Mount((), stores=(ticks,), caption=f"Small craft {number}")


def _overdamage(ship: Design, figures: ParsedRecord) -> Block:
    blast = f"detonation {dice_text(ship.detonation)}"
    if not (boxes := worst_overdamage(figures["hulk"])):
        return Words((capitalised(blast),))
    return Track((TrackRow((Ticks(boxes, "overdamage", "box"),)),), f"Overdamage · {blast}")
