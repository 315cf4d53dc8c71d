"""What a ship brings to a pack: its roster line, markers, ruler bands and templates."""

from collections.abc import Iterator

from shipsheet._content.pack_items import (
    Lane,
    Marker,
    PackItems,
    RosterColumn,
    barrages_of,
    blast,
    lane,
)
from shipsheet._rules.gothic.arms import defences_of, offence_of
from shipsheet._rules.gothic.attacks import TORPEDOES, attack_of_line
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip, GothicWeapon
from shipsheet._rules.gothic.state import GothicState
from shipsheet._wording import dice_count, roll_text


def pack_items(working: GothicState) -> PackItems:
    ship, rules = working.design, working.rules
    tubes = [line for line in working.weapons if line.kind.fires == "torpedoes"]
    templates = (
        blast("Nova cannon", rules.nova.template, stays=True)
        for weapon in working.weapons
        if weapon.kind.fires == "blast"
        for _ in range(weapon.number)
    )
    thrust = RosterColumn("Thrust", "legs" if ship.legs else working.thrust or 0, adds_up=False)
    return PackItems(
        (thrust, *_roster_columns(working)),
        tuple(_markers(working, tubes)),
        (*_weapon_lanes(ship, rules), *_other_lanes(ship, rules)),
        tuple(templates),
        barrages_of(offence_of(working), defences_of(working), TORPEDOES),
        shadow="where the ship's second leg ends: it is fired on there" if ship.legs else "",
    )


def _roster_columns(ship: GothicState) -> Iterator[RosterColumn]:
    tubes = (line for line in ship.weapons_online if line.kind.fires == "torpedoes")
    yield RosterColumn("Hull", sum(ship.hull_rows))
    yield RosterColumn("Shields", "holofields" if ship.holofields else ship.shields)
    yield RosterColumn("Torpedoes", sum(line.number for line in tubes))
    yield RosterColumn("Bays", len(ship.bays))
    yield RosterColumn("Turrets", ship.turrets)


def _markers(ship: GothicState, tubes: list[GothicWeapon]) -> Iterator[Marker]:
    for line in tubes:
        yield Marker("torpedoes", line.kind.symbol, line.number, line.id, volley=line.number)
    for bay in (each for each in ship.bays if each.craft):
        yield Marker("fighter groups", "fighters", 1, bay.bays.id, f"bay {bay.number}", faces=True)


def _weapon_lanes(ship: GothicShip, rules: GothicRules) -> Iterator[Lane]:
    for weapon in ship.weapons:
        attack = attack_of_line(weapon, rules, ship.eldar_ordnance)
        title, last = weapon.kind.plural.capitalize(), attack.shots[-1]
        if weapon.kind.fires == "blast":
            yield lane(title, (attack.least, "too near"), (attack.launch, "aim"))
        elif weapon.kind.fires == "torpedoes":
            yield lane(title, (last.up_to, "attack"), (attack.launch, "run"))
        elif isinstance(last.roll, int):
            yield lane(title, (last.up_to, f"hits on {roll_text(last.roll)}"))
        else:
            yield lane(title, *((shot.up_to, dice_count(shot.dice)) for shot in attack.shots))


def _other_lanes(ship: GothicShip, rules: GothicRules) -> Iterator[Lane]:
    if any(bays.number for bays in ship.bays):
        craft = rules.fighters
        yield lane(
            "Fighters", (craft.reach, "attack"), (craft.second_move, "again"), (craft.move, "move")
        )
    if legs := ship.legs:
        yield lane(
            "Eldar leg", (legs.sunward, "sunward"), (legs.away, "away"), (legs.across, "across")
        )
    yield lane("Boarding", (rules.boarding.reach, "board"))
