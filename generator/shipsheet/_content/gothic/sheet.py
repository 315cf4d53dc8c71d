"""What is on a Gothic Thrust record sheet."""

from collections.abc import Iterator

from shipsheet._arcs import describe
from shipsheet._content.gothic import sheet_tables, wording
from shipsheet._content.hull_track import hull_track
from shipsheet._content.sheet import (
    Armament,
    Block,
    Checklist,
    Icon,
    Log,
    Mount,
    Rose,
    Row,
    Sheet,
    Stats,
    Ticks,
    Track,
    TrackRow,
    Words,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.gothic.ship import NOT_CONVERTED, Bays, Legs, Ship, Weapon
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import listed, roll_text

_THRUST_LOG = Log((("Orders", 3), ("Course", 1), ("Velocity", 1)))
_LEGS_LOG = Log((("First leg: clock, distance", 1), ("Second leg: clock, distance", 1)))


def sheet(ship: Ship, figures: ParsedRecord, measure: Measure) -> Sheet:
    entry = ship.entry
    kind = entry["type"].partition("/")[0].strip()
    named = entry["name"] and entry["class"]
    repeated = named.casefold().endswith(f" {kind.casefold()}")
    about = (named, entry["faction"], "" if repeated else kind)
    return Sheet(
        title="",
        subtitle=" · ".join(filter(None, about)),
        diagram=tuple(_diagram(ship, figures, measure)),
        panel=(*sheet_tables.panel(ship, figures, measure), _criticals(ship, figures, measure)),
        log=_LEGS_LOG if ship.legs else _THRUST_LOG,
        headline="" if entry["points"] is None else f"{short(entry['points'])} BFG pts",
        subline="Eldar movement" if ship.legs else f"Thrust {ship.thrust}",
        colour=ship.faction["colour"] if ship.faction else "",
        brief=(*_craft(ship, figures), _criticals(ship, figures, measure, brief=True)),
    )


def _diagram(ship: Ship, figures: ParsedRecord, measure: Measure) -> Iterator[Block]:
    if ship.weapons:
        yield Armament(tuple(_mount(weapon, measure) for weapon in ship.weapons))
    for bays in ship.bays:
        if bays.number:
            yield _bays(bays, figures)
    if systems := tuple(Mount((icon,)) for icon in _systems(ship)):
        yield Row(systems)
    yield _hull(ship, figures)
    yield Stats(tuple(_figures(ship, figures)))
    if ship.legs:
        yield _rose(ship.legs, measure)
    if ship.shields:
        yield from sheet_tables.diamonds(ship, figures)
    yield from _remarks(ship)


def _mount(weapon: Weapon, measure: Measure) -> Mount:
    kind, caption = weapon.kind, f"{weapon.mount.capitalize()} {weapon.title}"
    icon = Icon(kind["symbol"], weapon.id, kind["title"].capitalize())
    if weapon.fires == "torpedoes":  # too many for a ring each
        caption += f", {describe(weapon.arcs)}"
    elif weapon.fires == "blast":
        icon = icon._replace(arcs=weapon.arcs, caption=sheet_tables.span(weapon, measure))
    else:
        legend, mark = f"{icon.legend}: range, arcs", measure.number(weapon.reach)
        icon = icon._replace(arcs=weapon.arcs, legend=legend, mark=mark)
    return Mount((icon,) * weapon.number, weapon.arcs, caption=caption)


def _bays(bays: Bays, figures: ParsedRecord) -> Row:
    fighters = figures["fighters"]
    stores = (
        Ticks(fighters["group"], "fighters", "circle", "Under a bay: fighter"),
        Ticks(fighters["endurance"], "endurance", "box", "Under a bay: endurance"),
    )
    icon = Icon(bays.kind["symbol"], bays.id, bays.kind["title"].capitalize())
    mounts = (Mount((icon._replace(mark=str(n + 1)),), stores=stores) for n in range(bays.number))
    return Row(tuple(mounts), f"{listed(bays.mounts, 'and').capitalize()} {bays.kind['plural']}")


def _systems(ship: Ship) -> Iterator[Icon]:
    yield from [Icon("pds", "pds", "Turret (PDS)")] * ship.pds
    yield from [Icon("shield", "shield", "Shield generator")] * ship.shields
    if ship.holofields:
        yield Icon("holofield", "holofields", "Holofields")
    if ship.thrust:
        yield Icon("drive", "drive", "Drive: thrust", str(ship.thrust))


def _hull(ship: Ship, figures: ParsedRecord) -> Track:
    lengths, boxes = ship.hull_rows, ship.entry["armour_boxes"]
    stars = crew_stars(sum(lengths), ship.crew)
    hull = hull_track(lengths, stars, figures["hull"]["thresholds"], "lost")
    width = max(lengths[0], min(boxes, 10))
    armour = (
        TrackRow((Ticks(min(width, boxes - start), "armour", "circle", "Armour box"),))
        for start in range(0, boxes, width)
    )
    return hull._replace(rows=(*armour, *hull.rows))


def _figures(ship: Ship, figures: ParsedRecord) -> Iterator[tuple[str, str]]:
    if ship.thrust:
        yield "Turn limit", str(ship.turn_limit)
    rolls = {id: f"{ship.armour[id]}+" if id in ship.armour else "?" for id in figures["facings"]}
    if len(set(rolls.values())) == 1:
        yield "Armour", next(iter(rolls.values()))
    else:
        yield from ((f"Armour, {id}", roll) for id, roll in rolls.items())
    if ship.holofields:
        fields = figures["holofields"]
        yield "Against batteries", f"{max(fields['armour'], min(ship.armour.values(), default=0))}+"
        yield "Other hits, save", roll_text(fields["save"])


def _rose(legs: Legs, measure: Measure) -> Rose:
    hours = ({12: legs.sunward, 6: legs.away}.get(hour, legs.across) for hour in range(1, 13))
    return Rose(tuple(map(measure.number, hours)), "Longest leg", "Sun")


def _criticals(
    ship: Ship, figures: ParsedRecord, measure: Measure, brief: bool = False
) -> Checklist:
    lines = tuple(
        (Ticks(1, f"critical-{face}", "box"), f"{face}: {(brief and result['short']) or text}")
        for face, result in enumerate(figures["criticals"][ship.criticals], start=1)
        if (text := wording.critical(result, measure))
    )
    return Checklist(lines, "Criticals")


def _craft(ship: Ship, figures: ParsedRecord) -> Iterator[Words]:
    if titles := [figures["craft"][id]["title"] for bays in ship.bays for id in bays.craft]:
        yield Words((f"Each bay: {listed(dict.fromkeys(titles))}",), style="small")


def _remarks(ship: Ship) -> Iterator[Words]:
    def texts(left_out: bool) -> tuple[str, ...]:
        remarks = ship.working.remarks
        chosen = (r.text for r in remarks if (r.finding.code == NOT_CONVERTED) == left_out)
        return tuple(chosen)

    if left_out := texts(left_out=True):
        yield Words(left_out, "Not converted", "alert")
    if extras := (*ship.entry["special_rules"], *ship.entry["upgrades"]):
        yield Words(extras, "Special rules and upgrades, not converted", "small")
    if notes := texts(left_out=False):
        yield Words(notes, style="small")
