"""What goes on a Full Thrust ship's record sheet."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.mounts import craft_table, mounts_of, ticks_of
from shipsheet._content.full_thrust.sheet_tables import tables_of
from shipsheet._content.full_thrust.tracks import for_one_turn, log_columns, with_tracks
from shipsheet._content.hull_track import hull_track
from shipsheet._content.sheet import (
    ORDERS,
    ROLLED,
    Armament,
    Block,
    Log,
    LogColumn,
    Mount,
    Row,
    SheetDesign,
    Table,
    Track,
    TrackRow,
    Words,
    countdown,
    icon_for,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.derived import value_text
from shipsheet._rules.full_thrust import totals
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.inventory import FullThrustInventory
from shipsheet._rules.full_thrust.mountings import CORE_SYSTEMS
from shipsheet._rules.full_thrust.table_rules import CoreRules
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import faces_text

_TURRET_COLUMNS = 3  # more than this share one


def sheet_of(design: FullThrustShip, measure: Measure) -> SheetDesign:
    inventory = FullThrustInventory(design)
    drives = [*mounts_of(inventory.drives)]
    if design.thrust and drives and drives[0].inline:
        drives[0] = drives[0]._replace(caption=_turning(design))
    blocks: list[Block] = [
        Armament(mounts_of(inventory.armament), turned=bool(design.has("beta-orientation"))),
        _by_arcs(mounts_of(inventory.point_defence)),
        _by_arcs(mounts_of(inventory.equipment)),
        Row(mounts_of(inventory.flight_deck)),
        Row(mounts_of(inventory.holds)),
        with_tracks(_hull_track(design, inventory), inventory.tracks),
        Row(tuple(_core_systems(design.rules.core, inventory)), stacked=True),
        Row((*drives, *mounts_of(inventory.hull_fittings))),
        craft_table(inventory.craft),
    ]
    phrases = (*_phrases(design, measure), *_points(design))
    return SheetDesign(
        tuple(_figures(design)),
        tuple(block for block in blocks if not _is_empty(block)),
        ("Points", short(design.points)),
        panel=(Words(phrases, style="small"),) if phrases else (),
        tables=tables_of(design, measure),
        log=_log(design),
        without_log=for_one_turn(design),
    )


def _is_empty(block: Block) -> bool:
    if isinstance(block, Armament | Row):
        return not block.mounts
    return isinstance(block, Table) and not block.rows


def _figures(design: FullThrustShip) -> Iterator[tuple[str, str]]:
    yield from (
        ("Mass", str(design.mass)),
        ("Thrust", str(design.thrust)),
        ("Hull", str(design.hull)),
    )
    screen = design.has("screen") + design.has("advanced-screen")
    levels = {
        "Armour": design.has("armour"),
        "Screen": screen,
        "Stealth": design.stealth,
        "ECM": design.has("ecm"),
    }
    yield from ((name, short(level)) for name, level in levels.items() if level)


def _core_systems(core: CoreRules, inventory: FullThrustInventory) -> Iterator[Mount]:
    """The countdowns run from the highest roll, which for the bridge is for good."""
    if not inventory["bridge"]:
        return
    legends = (
        "Bridge: circle a die roll; out of control for that many turns (∞: for good)",
        "Life support: circle a die roll; a hulk after that many turns",
        "Power core: once hit, roll at each turn's end",
    )
    bridge, life, power = (
        icon_for(inventory[key][0], "core", legend)._replace(mark=letter, small=True)
        for (key, letter), legend in zip(CORE_SYSTEMS.items(), legends, strict=True)
    )
    lasts = core.life_support_lasts
    yield countdown(bridge, ("∞", *range(core.bridge_lost_on - 1, 0, -1)))
    yield countdown(life, range(min(12, lasts.number * lasts.sides + lasts.plus), 0, -1), number=1)
    yield Mount((power,), caption=f"explodes on {faces_text(core.explodes_on)}", inline=True)


def _turning(design: FullThrustShip) -> str:
    if design.rules.movement.vector:
        return f"Thrusters {design.thruster_points}"
    weakest = design.thrust == 1 and not design.has("advanced-drive")
    rests = ", not twice running" if weakest and design.rules.movement.weakest_rests else ""
    return f"Turns up to {design.turn_limit}{rests}"


def _by_arcs(mounts: tuple[Mount, ...]) -> Block:
    """A defence that covers one side is drawn on that side, as a weapon is."""
    sided = any(mount.arcs not in (None, ALL_ROUND) for mount in mounts)
    return Armament(mounts) if sided else Row(mounts)


def _hull_track(design: FullThrustShip, inventory: FullThrustInventory) -> Track:
    stars = crew_stars(design.hull, design.crew_factors)
    track = hull_track(inventory.hull, stars, design.thresholds, "lost")
    rows = [TrackRow(ticks_of(layer)) for layer in inventory.armour]
    for row, boxes in zip(track.rows, inventory.hull, strict=True):
        levels = inventory.follows.get(boxes, ())
        stealth = tuple(icon_for(each, "stealth", "Row lost: 1 less stealth") for each in levels)
        rows.append(row._replace(icons=stealth))
    return track._replace(rows=tuple(rows))


def _phrases(design: FullThrustShip, measure: Measure) -> Iterator[str]:
    rules = design.rules
    if design.has("beta-orientation"):
        yield "Every arc is turned half an arc clockwise"
    if rules.sensors:
        yield f"Sensors reach {measure.length(rules.sensors.reach(design.military_sensors))}"
    yield from missile_content(rules).sheet_phrases(design, measure)
    if rules.sensors and design.has("ecm"):
        yield (
            f"Identified within {measure.length(rules.sensors.identifies_at(design.useful('ecm')))}"
        )


def _points(design: FullThrustShip) -> Iterator[str]:
    parts = design.parts
    if (ship := totals.ship_points(parts).value) != design.points:
        yield f"{value_text(ship)} points without craft"
    if design.rules.sheet_shows_cpv:
        simple, full = (
            value_text(totals.combat_points(parts, full).value) for full in (False, True)
        )
        in_full = f", or {full} in full" if simple != full else ""
        yield f"Combat value (CPV) {simple}{in_full}"


def _log(design: FullThrustShip) -> Log:
    turrets = sum(item.number for item in design.items if item.kind.turret)
    columns = [ORDERS]
    if turrets == 1:
        columns.append(LogColumn("Turret", 1))
    elif turrets > _TURRET_COLUMNS:
        columns.append(LogColumn("Turrets", 4))
    else:
        columns += [LogColumn(f"T{number}", 1) for number in range(1, turrets + 1)]
    heading = LogColumn("Facing" if design.rules.movement.vector else "Course", 1)
    columns += [heading, LogColumn("Velocity"), *log_columns(design)]
    if design.thrust:
        columns.append(ROLLED)
    return Log(tuple(columns))
