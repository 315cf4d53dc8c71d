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
    with_hit_boxes,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.damage import DRIVE_HITS
from shipsheet._rules.gothic.attacks import GothicTorpedoAttack, NovaCannonAttack
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import EldarLegs, GothicBays, GothicShip, GothicWeapon
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import listed, roll_text

_THRUST_LOG = Log((("Orders", 3), ("Course", 1), ("Velocity", 1)))
_LEGS_LOG = Log((("First leg: clock, distance", 1), ("Second leg: clock, distance", 1)))


def sheet(ship: GothicShip, rules: GothicRules, measure: Measure) -> Sheet:
    profile = ship.profile
    ship_type = profile.type.partition("/")[0].strip()
    ship_class = profile.name and profile.ship_class  # with no name, the class is the title
    repeated = ship_class.casefold().endswith(f" {ship_type.casefold()}")
    about = (ship_class, profile.squadron, profile.faction, "" if repeated else ship_type)
    return Sheet(
        title="",
        subtitle=" · ".join(filter(None, about)),
        diagram=tuple(_diagram(ship, rules, measure)),
        panel=(*sheet_tables.weapon_tables(ship, rules, measure), _criticals(ship, measure)),
        log=_LEGS_LOG if ship.legs else _THRUST_LOG,
        headline="" if profile.points is None else f"{short(profile.points)} BFG pts",
        subline="Eldar movement" if ship.legs else f"Thrust {ship.thrust}",
        brief=(*_craft(ship), _criticals(ship, measure, brief=True)),
    )


def _diagram(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[Block]:
    if ship.weapons:
        yield Armament(tuple(_mount(weapon, measure) for weapon in ship.weapons))
    yield from (_bays(bays) for bays in ship.bays if bays.number)
    systems = [Mount((icon,)) for icon in _systems(ship)]
    if ship.thrust:
        drive = Icon("drive", "drive", "Drive: thrust", str(ship.thrust))
        systems.append(with_hit_boxes(drive, DRIVE_HITS))
    if systems:
        yield Row(tuple(systems))
    yield _hull(ship, rules)
    yield Stats(tuple(_stats(ship, rules)))
    if ship.legs:
        yield _rose(ship.legs, measure)
    if ship.shields:
        yield from sheet_tables.diamonds(ship, rules)
    yield from _remarks(ship)


def _mount(weapon: GothicWeapon, measure: Measure) -> Mount:
    kind, caption = weapon.kind, f"{weapon.mount.capitalize()} {weapon.title}"
    icon = Icon(kind.symbol, weapon.id, kind.title.capitalize())
    if isinstance(weapon.attack, GothicTorpedoAttack):  # too many for a ring each
        caption += f", {describe(weapon.arcs)}"
    elif isinstance(weapon.attack, NovaCannonAttack):
        icon = icon._replace(arcs=weapon.arcs, caption=weapon.range_text(measure))
    else:
        legend = f"{icon.legend}: range, arcs"
        icon = icon._replace(arcs=weapon.arcs, legend=legend, mark=weapon.range_text(measure))
    return Mount((icon,) * weapon.number, weapon.arcs, caption=caption)


def _bays(bays: GothicBays) -> Row:
    stores = (
        Ticks(bays.attack.group, "fighters", "circle", "Under a bay: fighter"),
        Ticks(bays.attack.endurance, "endurance", "box", "Under a bay: endurance"),
    )
    icon = Icon(bays.kind.symbol, bays.id, bays.kind.title.capitalize())
    mounts = (Mount((icon._replace(mark=str(n + 1)),), stores=stores) for n in range(bays.number))
    return Row(tuple(mounts), f"{listed(bays.mounts, 'and').capitalize()} {bays.kind.plural}")


def _systems(ship: GothicShip) -> Iterator[Icon]:
    yield from [Icon("pds", "pds", "Turret (PDS)")] * ship.pds
    yield from [Icon("shield", "shield", "Shield generator")] * ship.shields
    if ship.holofields:
        yield Icon("holofield", "holofields", "Holofields")


def _hull(ship: GothicShip, rules: GothicRules) -> Track:
    stars = crew_stars(sum(ship.hull_rows), ship.crew)
    hull = hull_track(ship.hull_rows, stars, rules.hull.thresholds, "lost")
    armour = (TrackRow((Ticks(n, "armour", "circle", "Armour box"),)) for n in ship.armour_rows)
    return hull._replace(rows=(*armour, *hull.rows))


def _stats(ship: GothicShip, rules: GothicRules) -> Iterator[tuple[str, str]]:
    if ship.thrust:
        yield "Turn limit", str(ship.turn_limit)
    rolls = {id: f"{ship.armour[id]}+" if id in ship.armour else "?" for id in rules.facings}
    if len(set(rolls.values())) == 1:
        yield "Armour", next(iter(rolls.values()))
    else:
        yield from ((f"Armour, {id}", roll) for id, roll in rolls.items())
    if ship.holofields:
        weakest = min(ship.armour.values(), default=0)
        yield "Against batteries", f"{rules.holofields.against_batteries(weakest)}+"
        yield "Other hits, save", roll_text(rules.holofields.save)


def _rose(legs: EldarLegs, measure: Measure) -> Rose:
    hours = ({12: legs.sunward, 6: legs.away}.get(hour, legs.across) for hour in range(1, 13))
    return Rose(tuple(map(measure.number, hours)), "Longest leg", "Sun")


def _criticals(ship: GothicShip, measure: Measure, brief: bool = False) -> Checklist:
    lines = []
    for face, result in ship.criticals.items():
        text = result.short if brief and result.short else wording.critical(result, measure)
        lines.append((Ticks(1, f"critical-{face}", "box"), f"{face}: {text}"))
    return Checklist(tuple(lines), "Criticals")


def _craft(ship: GothicShip) -> Iterator[Words]:
    if titles := dict.fromkeys(craft.title for craft in ship.craft.values()):
        yield Words((f"Each bay: {listed(titles)}",), style="small")


def _remarks(ship: GothicShip) -> Iterator[Words]:
    remarks = ship.working.remarks
    if left_out := tuple(remark.text for remark in remarks if remark.left_out):
        yield Words(left_out, "Not converted", "alert")
    if extras := (*ship.profile.special_rules, *ship.profile.upgrades):
        yield Words(extras, "Special rules and upgrades, not converted", "small")
    if notes := tuple(remark.text for remark in remarks if not remark.left_out):
        yield Words(notes, style="small")
