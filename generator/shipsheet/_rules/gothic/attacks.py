"""Each kind of weapon and craft as an attack record, and what turrets roll at them."""

from fractions import Fraction

from shipsheet._rules.bands import bands_within
from shipsheet._rules.combat.attacks import (
    Attack,
    HitDie,
    Interception,
    Piercing,
    Save,
    Shot,
    Takes,
)
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll, Level, Protection
from shipsheet._rules.dice import Dice, ScoringDie, hitting_on, steady_die
from shipsheet._rules.gothic.rules_data import GothicCraftKind, GothicRules, GothicWeaponKind
from shipsheet._rules.gothic.ship import GothicWeapon

# The levels of defence that attacks name. Those of armour count from the weakest.
ARMOUR, BATTERY_ARMOUR, HOLOFIELDS = "armour", "armour against batteries", "holofields"

# What turrets fire at.
TORPEDOES, FIGHTERS, NOVA_SHOT = "torpedoes", "fighters", "nova shot"
_ELDAR = "eldar"

_PAST_SHIELDS = Piercing(skips=1)  # a target's first layer is its diamonds


def armours(rules: GothicRules) -> list[int]:
    """Those that the damage table has a line for, from the weakest."""
    return sorted(map(int, rules.damage))


def armour_against_batteries(rules: GothicRules, own: int) -> int:
    """What a ship with holofields counts as having (G20)."""
    return max(rules.holofields.armour, own)


def armoured(armour: int, rules: GothicRules, holofields: bool = False) -> Protection:
    """A target with that armour, or with the nearest that has a line, and no shields or turrets."""
    known = armours(rules)

    def level(value: int) -> int:
        return known.index(min(known, key=lambda each: abs(each - value)))

    against_batteries = armour_against_batteries(rules, armour) if holofields else armour
    levels = [Level(ARMOUR, level(armour)), Level(BATTERY_ARMOUR, level(against_batteries))]
    if holofields:
        levels.append(Level(HOLOFIELDS, 1))
    return Protection(tuple(levels))


def battery_die(rules: GothicRules) -> HitDie:
    """It has a line for each of `armours`."""
    again = tuple(rules.damage[str(rules.reroll.armour)])
    lines = (tuple(rules.damage[str(armour)]) for armour in armours(rules))
    return HitDie(tuple(ScoringDie(line, again, rules.reroll.face) for line in lines))


def attack_of_line(line: GothicWeapon, rules: GothicRules, eldar: bool) -> Attack:
    """One of a ship's weapons. `eldar` is for a ship with Eldar ordnance."""
    return attack_of(line.kind, rules, eldar, line.reach)._replace(least=line.least)


def attack_of(
    kind: GothicWeaponKind, rules: GothicRules, eldar: bool = False, reach: Fraction | None = None
) -> Attack:
    """One weapon of any kind but a bay. With no `reach`, it reaches into every band."""
    reach = reach or 2 * rules.bands[-1]
    if kind.fires == "dice":
        return _battery(kind, rules, reach)
    if kind.fires == "hits":
        return _lance(kind, rules, reach)
    if kind.fires == "blast":
        return _nova_cannon(kind, rules, reach)
    return torpedo_attack(rules, eldar)._replace(name=kind.title)


def torpedo_attack(rules: GothicRules, eldar: bool = False) -> Attack:
    """It must roll the target's armour, and then get past the turrets that pick it."""
    torpedo = rules.torpedoes
    rolls = torpedo.eldar if eldar else torpedo.standard
    die = HitDie(tuple(map(hitting_on, armours(rules))))
    shot = Shot(torpedo.reach, 1, die, torpedo.damage, tries=rolls.tries, roll_weakened_by=ARMOUR)
    return Attack(
        "torpedo",
        (shot,),
        "ordnance",
        _PAST_SHIELDS,
        launch=torpedo.speed,
        interception=Interception(TORPEDOES, Takes.HIT, _whose(eldar), together=True, singly=True),
        save=_save(rules),
    )


def craft_attack(
    craft: GothicCraftKind, rules: GothicRules, eldar: bool = False, left: int | None = None
) -> Attack:
    """A group of a kind that attacks ships, with so many craft `left`, or at full strength."""
    fighters = rules.fighters
    dice = fighters.group if left is None else left
    shot = Shot(
        fighters.reach, dice, battery_die(rules), modifier=craft.ships or 0, roll_weakened_by=ARMOUR
    )
    return Attack(
        craft.title,
        (shot,),
        "ordnance",
        _PAST_SHIELDS,
        flies=fighters.move + fighters.second_move,
        interception=Interception(FIGHTERS, Takes.DIE, _whose(eldar)),
        save=_save(rules)._replace(whole_die=True),
    )


def turret(rules: GothicRules) -> DefensiveMounts:
    rolls = [KillRoll(NOVA_SHOT, hitting_on(rules.nova.turret))]
    for eldar in (False, True):
        rolls += (roll_at_fighters(rules, eldar), roll_at_torpedoes(rules, eldar))
    return DefensiveMounts("turret", tuple(rolls))


def roll_at_fighters(rules: GothicRules, eldar: bool) -> KillRoll:
    """Its rerolls stay on the same line (G30)."""
    losses = rules.fighters.losses.eldar if eldar else rules.fighters.losses.standard
    return KillRoll(FIGHTERS, steady_die(losses, rules.reroll.face), variant=_whose(eldar))


def roll_at_torpedoes(rules: GothicRules, eldar: bool) -> KillRoll:
    rolls = rules.torpedoes.eldar if eldar else rules.torpedoes.standard
    die = hitting_on(rolls.turret)
    return KillRoll(TORPEDOES, die, rolls.turret_dice, _whose(eldar), needs_all=True)


def _battery(kind: GothicWeaponKind, rules: GothicRules, reach: Fraction) -> Attack:
    """Shields stop only a die's first roll."""
    die, bands = battery_die(rules), bands_within(reach, rules.bands)
    shots = (
        Shot(band.up_to, dice, die, roll_weakened_by=BATTERY_ARMOUR)
        for band, dice in zip(bands, kind.dice or (), strict=False)
    )
    return Attack(kind.title, tuple(shots), piercing=Piercing(rerolls_skip=1))


def _lance(kind: GothicWeaponKind, rules: GothicRules, reach: Fraction) -> Attack:
    assert kind.hits_on and kind.damage  # the check of the rules data has made sure
    damage = Dice(0, plus=kind.damage)
    shots = (
        Shot(band.up_to, 1, kind.hits_on, damage, most_hits=kind.most_hits)
        for band in bands_within(reach, rules.bands)
    )
    return Attack(kind.title, tuple(shots), save=_save(rules))


def _nova_cannon(kind: GothicWeaponKind, rules: GothicRules, reach: Fraction) -> Attack:
    return Attack(
        kind.title,
        (Shot(rules.nova.template / 2, 1, 1, rules.nova.damage),),
        "ordnance",
        _PAST_SHIELDS,
        launch=reach,
        interception=Interception(NOVA_SHOT, Takes.DAMAGE_DIE),
        save=_save(rules),
    )


def _save(rules: GothicRules) -> Save:
    return Save(HOLOFIELDS, rules.holofields.save)


def _whose(eldar: bool) -> str:
    return _ELDAR if eldar else ""
