"""What a ship brings to a pack: its roster line, markers, ruler bands and templates."""

from collections.abc import Iterator

from shipsheet._content.pack_items import (
    Barrage,
    Defence,
    Lane,
    Marker,
    PackItems,
    RosterColumn,
    blast,
    lane,
)
from shipsheet._rules.gothic.attacks import (
    BatteryAttack,
    GothicTorpedoAttack,
    LanceAttack,
    NovaCannonAttack,
    torpedo_attack,
)
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip, GothicWeapon
from shipsheet._rules.gothic.state import GothicState
from shipsheet._wording import dice_count, roll_text


def pack_items(working: GothicState) -> PackItems:
    ship, rules = working.design, working.rules
    tubes = [line for line in working.weapons if isinstance(line.attack, GothicTorpedoAttack)]
    templates = (
        blast("Nova cannon", weapon.attack.template, stays=True)
        for weapon in working.weapons
        if isinstance(weapon.attack, NovaCannonAttack)
        for _ in range(weapon.number)
    )
    turrets = Defence(working.turrets, torpedo_attack(rules).turret_stops)
    launched = sum(line.number for line in tubes)
    thrust = RosterColumn("Thrust", "legs" if ship.legs else working.thrust or 0, adds_up=False)
    return PackItems(
        (thrust, *_roster_columns(working, tubes)),
        tuple(_markers(working, tubes)),
        (*_weapon_lanes(ship), *_other_lanes(ship, rules)),
        tuple(templates),
        Barrage("torpedoes", launched, (turrets,)),
        shadow="where the ship's second leg ends: it is fired on there" if ship.legs else "",
    )


def _roster_columns(ship: GothicState, tubes: list[GothicWeapon]) -> Iterator[RosterColumn]:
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


def _weapon_lanes(ship: GothicShip) -> Iterator[Lane]:
    for weapon in ship.weapons:
        title, attack = weapon.kind.plural.capitalize(), weapon.attack
        if isinstance(attack, BatteryAttack):
            bands = attack.dice_within(weapon.reach)
            yield lane(title, *((band.up_to, dice_count(dice)) for band, dice in bands))
        elif isinstance(attack, LanceAttack):
            yield lane(title, (weapon.reach, f"hits on {roll_text(attack.hits_on)}"))
        elif isinstance(attack, NovaCannonAttack):
            yield lane(title, (weapon.least, "too near"), (weapon.reach, "aim"))
        elif isinstance(attack, GothicTorpedoAttack):
            yield lane(title, (attack.reach, "attack"), (attack.speed, "run"))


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
