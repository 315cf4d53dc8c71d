"""What a Gothic Thrust ship can fire, and what protects it, as it is now."""

from shipsheet._arcs import CLOCKWISE
from shipsheet._rules.combat.attacks import MountedWeapon, Offence
from shipsheet._rules.combat.defences import FLANKS, Defences, covering
from shipsheet._rules.gothic.attacks import armoured, attack_of_line, craft_attack, turret
from shipsheet._rules.gothic.state import GothicState


def offence_of(ship: GothicState) -> Offence:
    rules, eldar = ship.rules, ship.design.eldar_ordnance
    weapons, raiders = [], []
    for line in ship.weapons_online:
        attack, runs_out = attack_of_line(line, rules, eldar), line.kind.fires == "torpedoes"
        weapons.append(MountedWeapon((attack,), line.number, line.arcs, runs_out))
        if line.boarding:
            raiders.append("boarding torpedoes")
    for bay in (each for each in ship.bays if each.craft and each.endurance):
        kinds = bay.bays.craft.values()
        raiders += (kind.title for kind in kinds if kind.raids)
        attacks = [craft_attack(k, rules, eldar, bay.craft) for k in kinds if k.ships is not None]
        if bay.endurance == 1:  # the attack takes the last, so there is no second move
            attacks = [attack._replace(flies=rules.fighters.move) for attack in attacks]
        if attacks:
            weapons.append(MountedWeapon(tuple(attacks), is_craft=True))
    unreckoned = dict.fromkeys([*raiders, *ship.design.working.unconverted])
    return Offence(tuple(weapons), tuple(unreckoned))


def defences_of(ship: GothicState) -> Defences:
    """Its layers are its diamonds and its armour boxes."""
    rules, layers = ship.rules, (ship.diamonds, ship.armour_boxes)
    mounts = (turret(rules)._replace(number=ship.turrets),) if ship.turrets else ()
    by_arc, unread = [], False
    for arc in CLOCKWISE:
        facings = (id for id, facing in rules.facings.items() if arc in facing.arcs)
        armour = next((ship.design.armour[id] for id in facings if id in ship.design.armour), 0)
        unread |= arc in FLANKS and not armour
        protection = armoured(armour, rules, ship.holofields)
        by_arc.append((arc, protection._replace(layers=layers, mounts=covering(arc, mounts))))
    left_out = ("armour that could not be read",) if unread else ()
    return Defences(tuple(by_arc), tuple(ship.hull_rows), mounts, left_out)
