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
    tubes = [weapon for weapon in ship.weapons if isinstance(weapon.attack, GothicTorpedoAttack)]
    templates = (
        blast("Nova cannon", weapon.attack.template, stays=True)
        for weapon in ship.weapons
        if isinstance(weapon.attack, NovaCannonAttack)
        for _ in range(weapon.number)
    )
    turrets = Defence("pds", ship.pds, torpedo_attack(rules).turret_stops)
    launched = sum(w.number for w in working.weapons if isinstance(w.attack, GothicTorpedoAttack))
    thrust = RosterColumn("Thrust", "legs" if ship.legs else working.thrust or 0, adds_up=False)
    return PackItems(
        (thrust, *_roster_columns(ship, tubes)),
        tuple(_markers(ship, tubes)),
        (*_weapon_lanes(ship), *_other_lanes(ship, rules)),
        tuple(templates),
        Barrage("torpedoes", launched, (turrets,)),
        shadow="where the ship's second leg ends: it is fired on there" if ship.legs else "",
    )


def _roster_columns(ship: GothicShip, tubes: list[GothicWeapon]) -> Iterator[RosterColumn]:
    yield RosterColumn("Hull", sum(ship.hull_rows), keys=("hull",))
    yield RosterColumn(
        "Shields", "holofields" if ship.holofields else ship.shields, keys=("shield",)
    )
    for title, lines in (("Torpedoes", tubes), ("Bays", ship.bays)):
        ids = tuple(dict.fromkeys(each.id for each in lines))
        yield RosterColumn(title, sum(map(ship.number_of, ids)), keys=ids)
    yield RosterColumn("Turrets", ship.pds, keys=("pds",))


def _markers(ship: GothicShip, tubes: list[GothicWeapon]) -> Iterator[Marker]:
    for weapon in tubes:
        yield Marker(
            "torpedoes", weapon.kind.symbol, weapon.number, weapon.id, volley=weapon.number
        )
    for bays in ship.bays:
        for number in range(1, bays.number + 1):
            yield Marker("fighter groups", "fighters", 1, bays.id, f"bay {number}", faces=True)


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
