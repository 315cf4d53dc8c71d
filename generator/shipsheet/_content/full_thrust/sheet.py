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
    Icon,
    Log,
    LogColumn,
    Mount,
    Row,
    SheetDesign,
    Track,
    TrackRow,
    Words,
    countdown,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.derived import value_text
from shipsheet._rules.full_thrust import totals
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.mountings import CORE_SYSTEMS, armour_layers, mountings_of
from shipsheet._rules.full_thrust.table_rules import CoreRules
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import faces_text

_TURRET_COLUMNS = 3  # more than this share one


def sheet_of(design: FullThrustShip, measure: Measure) -> SheetDesign:
    mountings = mountings_of(design)
    drives = [*mounts_of(mountings.drives)]
    if design.thrust and drives and drives[0].inline:
        drives[0] = drives[0]._replace(caption=_turning(design))
    blocks: list[Block] = [
        Armament(mounts_of(mountings.armament), turned=bool(design.has("beta-orientation"))),
        _by_arcs(mounts_of(mountings.point_defence)),
        _by_arcs(mounts_of(mountings.equipment)),
        Row(mounts_of(mountings.flight_deck)),
        Row(mounts_of(mountings.holds)),
        with_tracks(_hull_track(design), design),
        Row(tuple(_core_systems(design.rules.core)), stacked=True),
        Row((*drives, *mounts_of(mountings.hull_fittings))),
        craft_table(design),
    ]
    phrases = (*_phrases(design, measure), *_points(design))
    return SheetDesign(
        tuple(_figures(design)),
        tuple(block for block in blocks if block[0]),
        ("Points", short(design.points)),
        panel=(Words(phrases, style="small"),) * bool(phrases),
        tables=tables_of(design, measure),
        log=_log(design),
        without_log=for_one_turn(design),
    )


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


def _core_systems(core: CoreRules) -> Iterator[Mount]:
    """The countdowns run from the highest roll, which for the bridge is for good."""
    legends = (
        "Bridge: circle a die roll; out of control for that many turns (∞: for good)",
        "Life support: circle a die roll; a hulk after that many turns",
        "Power core: once hit, roll at each turn's end",
    )
    bridge, life, power = (
        Icon("core", key, legend, letter, small=True)
        for (key, letter), legend in zip(CORE_SYSTEMS.items(), legends, strict=True)
    )
    lasts = core.life_support_lasts
    yield countdown(bridge, ("∞", *range(core.bridge_lost_on - 1, 0, -1)))
    yield countdown(life, range(min(12, lasts.number * lasts.sides + lasts.plus), 0, -1))
    yield Mount((power,), caption=f"explodes on {faces_text(core.explodes_on)}", inline=True)


def _turning(design: FullThrustShip) -> str:
    if design.rules.movement.vector:
        return f"Thrusters {design.thruster_points}"
    weakest = design.thrust == 1 and not design.has("advanced-drive")
    rests = ", not twice running" * (weakest and design.rules.movement.weakest_rests)
    return f"Turns up to {design.turn_limit}{rests}"


def _by_arcs(mounts: tuple[Mount, ...]) -> Block:
    """A defence that covers one side is drawn on that side, as a weapon is."""
    sided = any(mount.arcs not in (None, ALL_ROUND) for mount in mounts)
    return Armament(mounts) if sided else Row(mounts)


def _hull_track(design: FullThrustShip) -> Track:
    stars = crew_stars(design.hull, design.crew_factors)
    track = hull_track(design.hull_row_lengths, stars, design.thresholds, "lost")
    stealth, lost_at = (
        (Icon("stealth", "stealth", "Row lost: 1 less stealth"),),
        design.stealth_rows,
    )
    hull = (row._replace(icons=stealth * lost_at.count(n)) for n, row in enumerate(track.rows, 1))
    armour = (TrackRow(ticks_of(layer)) for layer in armour_layers(design))
    return track._replace(rows=(*armour, *hull))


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
        yield f"Combat value (CPV) {simple}" + f", or {full} in full" * (simple != full)


def _log(design: FullThrustShip) -> Log:
    turrets = sum(item.number for item in design.items if item.kind.turret)
    if 1 < turrets <= _TURRET_COLUMNS:
        facings = [LogColumn(f"T{number}", 1) for number in range(1, turrets + 1)]
    else:
        facings = (
            [LogColumn("Turret", 1)] if turrets == 1 else [LogColumn("Turrets", 4)] * bool(turrets)
        )
    heading = LogColumn("Facing" if design.rules.movement.vector else "Course", 1)
    return Log(
        (
            ORDERS,
            *facings,
            heading,
            LogColumn("Velocity"),
            *log_columns(design),
            *[ROLLED] * bool(design.thrust),
        )
    )
