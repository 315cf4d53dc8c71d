"""What is on a Gothic Thrust record sheet."""

from collections.abc import Iterator, Sequence

from shipsheet._arcs import describe
from shipsheet._content.gothic import sheet_tables
from shipsheet._content.hull_track import drive_boxes, hull_track
from shipsheet._content.sheet import (
    BLANK,
    ORDERS,
    Armament,
    Block,
    Figures,
    Icon,
    Log,
    LogColumn,
    Mount,
    Rose,
    Row,
    SheetDesign,
    Stern,
    Ticks,
    Track,
    TrackRow,
    Words,
    icon_for,
    labelled_boxes,
    ticks_for,
    with_hit_boxes,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.gothic.attacks import armour_against_batteries
from shipsheet._rules.gothic.inventory import GothicInventory, LaunchBay, WeaponLine
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import EldarLegs, GothicBays, GothicShip
from shipsheet._rules.gothic.state import GothicState
from shipsheet._rules.hull import crew_stars
from shipsheet._wording import listed, roll_text

_MOST_DIAMONDS = 12  # in a cell of the orders chart; more are written down
_FEW_LINES = 2  # of guns, which need no table of their own


def sheet(ship: GothicShip, rules: GothicRules, measure: Measure) -> SheetDesign:
    profile, diamonds = ship.profile, ship.shields * rules.shields.diamonds
    legend = "Shield: stops 1 damage a turn"
    shields = Ticks(diamonds, "diamonds", "diamond", legend, per_row=_MOST_DIAMONDS)
    guns = sheet_tables.dice_by_mount(ship, rules, measure)
    dice = [guns] if len(guns.rows) > _FEW_LINES else []
    rose = [_rose(ship.legs, measure)] if ship.legs else []
    each_turn = Mount((), stores=(shields,), caption="each turn", inline=True)
    return SheetDesign(
        tuple(_figures(ship, rules)),
        tuple(_diagram(ship, rules, measure)),
        None if profile.points is None else ("BFG points", short(profile.points)),
        profile.type.partition("/")[0].strip(),
        remarks=tuple(_remarks(ship)),
        own_tables=(*rose, *dice),
        tables=tuple(sheet_tables.tables(ship, rules, measure)),
        log=_log(ship, shields._replace(per_row=rules.shields.diamonds)),
        one_turn=(each_turn,) if diamonds else (),
        squadron=profile.squadron,
        faction=profile.faction,
        to_fill_in=_craft_to_choose(ship),
    )


def foot_of(ship: GothicState, measure: Measure) -> Figures:
    design = ship.design._replace(holofields=ship.holofields)
    lost = ship.shields < design.shields
    diamonds = [("Diamonds left each turn", str(ship.diamonds))] if lost else []
    when = " at full thrust" if ship.thrust != design.thrust else ""
    return (*_protection(design, ship.rules), *diamonds, *_movement(design, when, measure))


def _craft_titles(ship: GothicShip) -> list[str]:
    return list(dict.fromkeys(craft.title for craft in ship.craft.values()))


def _craft_to_choose(ship: GothicShip) -> Figures:
    """The player picks each bay's craft (G22), unless the ship has only one kind."""
    if len(_craft_titles(ship)) == 1:
        return ()
    return tuple((f"Bay {bay.number} craft", BLANK) for bay in GothicInventory(ship).bays)


def _log(ship: GothicShip, shields: Ticks) -> Log:
    columns = [ORDERS, LogColumn("Course", "C"), LogColumn("Velocity", "V")]
    if ship.legs:
        columns = [
            LogColumn(f"{leg} leg: clock, distance", short, wide=True, at_start=False)
            for leg, short in (("First", "1st"), ("Second", "2nd"))
        ]
    if shields.number > _MOST_DIAMONDS:
        columns.append(
            LogColumn("Shields", "S", at_start=False, means="Damage that shields stopped")
        )
    elif shields.number:
        means = f"Shields: {shields.per_row} for each working generator; each stops 1 damage"
        columns.append(LogColumn("Shields", boxes=shields, at_start=False, means=means))
    return Log(tuple(columns))


def _diagram(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[Block]:
    inventory = GothicInventory(ship)
    if ship.weapons:
        yield Armament(tuple(_mount(line, measure) for line in inventory.weapons))
    for icons in filter(None, _systems(inventory)):
        yield Row(tuple(Mount((icon,)) for icon in icons))
    caption = f"Craft {BLANK}{BLANK}" if _craft_to_choose(ship) else ""
    for bays in (each for each in ship.bays if each.number):
        yield _bays(bays, [bay for bay in inventory.bays if bay.bays is bays], caption)
    yield _hull(ship, inventory, rules)
    drive = Icon("drive", "drive", "Thrust; ½ and 0 after hits", str(ship.thrust))
    drives = (with_hit_boxes(drive, drive_boxes(hits)) for hits in inventory["drive"])
    boxes = (labelled_boxes(inventory[f"critical-{face}"][0], [face]) for face in ship.criticals)
    criticals = Mount((), stores=tuple(boxes), caption="Criticals", inline=True)
    yield Stern((criticals._replace(stacked=bool(ship.thrust)),), next(drives, None))


def _mount(line: WeaponLine, measure: Measure) -> Mount:
    weapon = line.weapon
    kind, caption = weapon.kind, f"{weapon.mount.capitalize()} {weapon.title}"
    icon = Icon(kind.symbol, weapon.id, kind.title.capitalize())
    if weapon.kind.fires == "torpedoes":  # too many for a ring each
        caption += f" (arc {describe(weapon.arcs)})"
    elif weapon.kind.fires == "blast":
        icon = icon._replace(arcs=weapon.arcs, caption=weapon.range_text(measure))
    else:
        legend = f"{icon.legend}, with its range"
        icon = icon._replace(arcs=weapon.arcs, legend=legend, mark=weapon.range_text(measure))
    icons = tuple(icon._replace(slot=group.slot) for group in line.groups)
    return Mount(icons, weapon.arcs, caption=caption)


def _bays(bays: GothicBays, fitted: Sequence[LaunchBay], caption: str) -> Row:
    mounts = []
    for bay in fitted:
        icon = icon_for(bay.group, bays.kind.symbol, bays.kind.title.capitalize())
        stores = (
            ticks_for(bay.fighters, "circle", "Under a bay: fighter"),
            ticks_for(bay.endurance, "box", "Under a bay: endurance"),
        )
        mounts.append(Mount((icon._replace(mark=str(bay.number)),), stores=stores, caption=caption))
    return Row(tuple(mounts), f"{listed(bays.mounts, 'and').capitalize()} {bays.kind.plural}")


def _systems(inventory: GothicInventory) -> Iterator[list[Icon]]:
    """Its point defence, and then its screens."""
    yield [icon_for(each, "pds", "Turret") for each in inventory["pds"]]
    yield [
        *(icon_for(each, "shield", "Shield generator") for each in inventory["shield"]),
        *(icon_for(each, "holofield", "Holofields") for each in inventory["holofields"]),
    ]


def _hull(ship: GothicShip, inventory: GothicInventory, rules: GothicRules) -> Track:
    stars = crew_stars(sum(ship.hull_rows), ship.crew)
    hull = hull_track(inventory.hull, stars, rules.hull.thresholds, "lost")
    layers = (ticks_for(row, "circle", "Armour box") for row in inventory["armour"])
    armour = (TrackRow((ticks,), is_layer=True) for ticks in layers)
    return hull._replace(rows=(*armour, *hull.rows))


def _figures(ship: GothicShip, rules: GothicRules) -> Iterator[tuple[str, str]]:
    if ship.thrust:
        yield from (("Thrust", str(ship.thrust)), ("Turn limit", str(ship.turn_limit)))
    yield "Hull", str(sum(ship.hull_rows))
    yield from _protection(ship, rules)


def _movement(ship: GothicShip, when: str, measure: Measure) -> Iterator[tuple[str, str]]:
    if legs := ship.legs:
        lengths = map(measure.number, (legs.sunward, legs.across, legs.away))
        yield "Leg: sunward, across, away", " / ".join(lengths)
    elif ship.thrust:
        yield "Turns up to", f"{ship.turn_limit}{when}"


def _protection(ship: GothicShip, rules: GothicRules) -> Iterator[tuple[str, str]]:
    rolls = {id: f"{ship.armour[id]}+" if id in ship.armour else "?" for id in rules.facings}
    if len(set(rolls.values())) == 1:
        yield "Armour", next(iter(rolls.values()))
    else:
        yield from [(f"Armour: {', '.join(rolls)}", " / ".join(rolls.values()))]
    if ship.holofields:
        weakest = min(ship.armour.values(), default=0)
        yield "To batteries", f"{armour_against_batteries(rules, weakest)}+"
        yield "Save", roll_text(rules.holofields.save)


def _rose(legs: EldarLegs, measure: Measure) -> Rose:
    hours = ({12: legs.sunward, 6: legs.away}.get(hour, legs.across) for hour in range(1, 13))
    return Rose(tuple(map(measure.number, hours)), top="Longest leg, by the sun")


def _remarks(ship: GothicShip) -> Iterator[Words]:
    remarks = ship.working.remarks
    if titles := _craft_titles(ship):
        yield Words((f"Each bay holds {listed(titles)}",), style="small")
    if left_out := tuple(remark.text for remark in remarks if remark.left_out):
        yield Words(left_out, "Not converted", "alert")
    if extras := (*ship.profile.special_rules, *ship.profile.upgrades):
        yield Words(extras, "Special rules and upgrades, not converted", "small")
    if notes := tuple(remark.text for remark in remarks if not remark.left_out):
        yield Words(notes, style="small")
