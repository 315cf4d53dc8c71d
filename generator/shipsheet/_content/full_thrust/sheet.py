"""What goes on a Full Thrust ship's record sheet."""

from collections.abc import Iterator, Sequence

from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.mounts import flight_deck, mounts_of, ticks_of
from shipsheet._content.full_thrust.sheet_tables import tables_of
from shipsheet._content.full_thrust.tracks import for_one_turn, log_columns, with_tracks
from shipsheet._content.hull_track import hull_track
from shipsheet._content.sheet import (
    COUNTING_DOWN,
    ORDERS,
    ROLLED,
    Armament,
    Block,
    Figures,
    Icon,
    Log,
    LogColumn,
    Mount,
    Row,
    SheetDesign,
    Stern,
    Ticks,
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
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.table_rules import CoreRules
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import faces_text

_TURRET_COLUMNS = 3  # more than this share one


def sheet_of(design: FullThrustShip, measure: Measure) -> SheetDesign:
    inventory = FullThrustInventory(design)
    core = _core_systems(design.rules.core, inventory)
    drives = mounts_of(inventory.drives)
    rows = (
        mounts_of(inventory.point_defence),
        mounts_of(inventory.equipment),
        mounts_of([*inventory.holds, *inventory.hull_fittings]),
        flight_deck(inventory.flight_deck, inventory.craft),
    )
    weapons = mounts_of(inventory.armament)
    is_turned = bool(design.has("beta-orientation"))
    blocks: tuple[Block, ...] = (
        *([Armament(weapons, is_turned)] if weapons else []),
        *(Row(mounts) for mounts in rows if mounts),
        with_tracks(_hull_track(design, inventory), inventory.tracks),
        Stern(tuple(Mount((icon,)) for icon in core), drives[0] if drives else None, drives[1:]),
    )
    turned = Words(("Every arc is turned half an arc clockwise",), style="small")
    return SheetDesign(
        tuple(_figures(design)),
        blocks,
        ("Points", short(design.points)),
        remarks=(turned,) if is_turned else (),
        details=tuple(_details(design, measure)),
        tables=tables_of(design, measure),
        log=_log(design, COUNTING_DOWN if core else ""),
        countdowns=tuple(_countdowns(design.rules.core, core)) if core else (),
        one_turn=for_one_turn(design),
    )


def foot_of(ship: FullThrustState, measure: Measure) -> Figures:
    design = ship.design
    stealth = [("Stealth", str(ship.stealth))] if design.stealth else []
    turning = _turning(design, " at full thrust" if ship.thrust < design.thrust else "")
    ranges = _ranges(design, ship.stealth, min(ship.ecm, design.useful("ecm")), measure)
    return (("Mass", str(design.mass)), *stealth, *turning, *ranges)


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


def _core_systems(core: CoreRules, inventory: FullThrustInventory) -> list[Icon]:
    for_good = faces_text(core.bridge_lost_on)
    legends = (
        f"Bridge: roll a die; no orders for that many turns, or for good on {for_good}",
        f"Life support: roll {core.life_support_lasts}; a hulk after that many turns",
        f"Power core: once hit, it explodes at a turn's end on {faces_text(core.explodes_on)}",
    )
    return [
        icon_for(group, "core", legend)._replace(mark=letter)
        for (key, letter), legend in zip(CORE_SYSTEMS.items(), legends, strict=True)
        for group in inventory[key]
    ]


def _countdowns(core: CoreRules, icons: Sequence[Icon]) -> Iterator[Mount]:
    """They run from the highest roll, which for the bridge is for good."""
    bridge, life, _ = (icon._replace(key="", slot="") for icon in icons)
    lasts = core.life_support_lasts
    yield countdown(bridge, ("∞", *range(core.bridge_lost_on - 1, 0, -1)))
    yield countdown(life, range(min(12, lasts.number * lasts.sides + lasts.plus), 0, -1), number=1)


def _turning(design: FullThrustShip, when: str) -> Iterator[tuple[str, str]]:
    if not design.thrust:
        return
    if design.rules.movement.vector:
        yield "Thrusters", f"{design.thruster_points}{when}"
        return
    weakest = design.thrust == 1 and not design.has("advanced-drive")
    rests = ", not twice running" if weakest and design.rules.movement.weakest_rests else ""
    yield "Turns up to", f"{design.turn_limit}{when}{rests}"


def _hull_track(design: FullThrustShip, inventory: FullThrustInventory) -> Track:
    stars = crew_stars(design.hull, design.crew_factors)
    track = hull_track(inventory.hull, stars, design.thresholds, "lost")
    rows = [TrackRow(ticks_of(layer), is_layer=True) for layer in inventory.armour]
    for row, boxes in zip(track.rows, inventory.hull, strict=True):
        levels = inventory.follows.get(boxes, ())
        stealth = tuple(
            icon_for(each, "stealth", "Row finished: 1 less stealth") for each in levels
        )
        rows.append(row._replace(icons=stealth))
    return track._replace(rows=tuple(rows))


def _ranges(
    design: FullThrustShip, stealth: int, ecm: int, measure: Measure
) -> Iterator[tuple[str, str]]:
    sensors = design.rules.sensors
    if sensors and not design.military_sensors:
        yield "Civilian sensors reach", measure.length(sensors.reach(False))
    yield from missile_content(design.rules).sheet_figures(stealth, measure)
    if sensors and ecm:
        yield "Identified within", measure.length(sensors.identifies_at(ecm))


def _details(design: FullThrustShip, measure: Measure) -> Iterator[str]:
    for name, value in _ranges(design, design.stealth, design.useful("ecm"), measure):
        yield f"{name} {value}"
    parts = design.parts
    if (ship := totals.ship_points(parts).value) != design.points:
        yield f"{value_text(ship)} points without craft"
    if design.rules.sheet_shows_cpv:
        simple, full = (
            value_text(totals.combat_points(parts, full).value) for full in (False, True)
        )
        in_full = f", or {full} in full" if simple != full else ""
        yield f"Combat value (CPV) {simple}{in_full}"


def _item_columns(design: FullThrustShip) -> Iterator[LogColumn]:
    for part in design.parts:
        if entry := if_any(part.kind.in_orders, part.variables):
            yield LogColumn(
                entry.title,
                entry.short,
                boxes=Ticks(1, "", "box"),
                at_start=False,
                means=entry.means,
                in_first_release=False,
            )


def _log(design: FullThrustShip, note: str) -> Log:
    turrets = sum(item.number for item in design.items if item.kind.turret)
    columns, arc = [ORDERS], "The arc that the turret faces"
    if turrets == 1:
        columns.append(LogColumn("Turret", "T", means=arc))
    elif turrets > _TURRET_COLUMNS:
        columns.append(LogColumn("Turrets", "Ts", wide=True, means="The arc of each turret"))
    else:
        columns += [LogColumn(f"T{n}", f"T{n}", means=arc) for n in range(1, turrets + 1)]
    heading = "Facing" if design.rules.movement.vector else "Course"
    columns += [LogColumn(heading, heading[0]), LogColumn("Velocity", "V"), *log_columns(design)]
    if design.thrust:
        columns.append(ROLLED)
    columns += dict.fromkeys(_item_columns(design))
    example = "TP3 MD4" if design.rules.movement.vector else "P2 +1"
    return Log(
        tuple(columns), hint=f"Write each turn's orders in secret, such as {example}.", note=note
    )
