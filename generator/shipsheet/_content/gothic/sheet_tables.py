"""The tables of a record sheet: shield diamonds, and this ship's own weapons."""

from collections.abc import Iterator

from shipsheet._arcs import describe
from shipsheet._content.gothic import wording
from shipsheet._content.sheet import Table, Ticks
from shipsheet._measure import Measure
from shipsheet._rules.gothic.attacks import BatteryAttack, GothicGunAttack, GothicTorpedoAttack
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import roll_text, scores_text, signed

_TURNS_ACROSS = 9  # as many as fit the narrowest sheet


def diamonds(ship: GothicShip, rules: GothicRules) -> Iterator[Table]:
    """The shields' diamonds, with a column for each turn and a row for each generator."""
    each, turns = rules.shields.diamonds, rules.shields.turns
    ticks = Ticks(each, "diamonds", "diamond", "Shield diamond, by turn", per_row=1)
    for first in range(1, turns + 1, _TURNS_ACROSS):
        head = tuple(f"T{turn}" for turn in range(first, turns + 1)[:_TURNS_ACROSS])
        yield Table(head, ((ticks,) * len(head),) * ship.shields, "c" * len(head), ruled=True)


def weapon_tables(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[Table]:
    if guns := list(_gun_rows(ship, rules, measure)):
        width = max(map(len, guns))
        heads = ("Dice by mount", "Arcs", "Range", *wording.band_heads(rules, measure))
        yield Table(heads[:width], tuple((*row, *"–" * (width - len(row))) for row in guns))
    batteries = any(isinstance(weapon.attack, BatteryAttack) for weapon in ship.weapons)
    if batteries or any(craft.ships is not None for craft in ship.craft.values()):
        head, *rows = wording.damage_rows("Damage of a die", rules)
        yield Table(tuple(head), tuple(map(tuple, rows)))
    yield Table(("Weapon", "Effect"), tuple(dict.fromkeys(_effects(ship, rules, measure))), "ll")


def _gun_rows(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[tuple[str, ...]]:
    """Each line of guns, with its dice in each band that it reaches."""
    mounts = list(rules.mounts)
    for gun in sorted(ship.weapons, key=lambda gun: mounts.index(gun.mount)):
        if isinstance(gun.attack, GothicGunAttack):
            dice = (str(gun.number * each) for _, each in gun.attack.dice_within(gun.reach))
            name = f"{gun.mount.capitalize()}: {gun.number} {gun.title}"
            yield name, describe(gun.arcs), gun.range_text(measure), *dice


def _effects(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[tuple[str, str]]:
    for weapon in ship.weapons:
        effect = wording.effect(weapon.attack, measure)
        if isinstance(weapon.attack, GothicTorpedoAttack):
            effect = f"{measure.length(weapon.attack.speed)} a turn. {effect}"
        yield weapon.kind.plural.capitalize(), effect
        if weapon.boarding:
            yield "Boarding torpedoes", "A roll for a critical, in place of the damage"
    for craft in ship.craft.values():
        play = f"Ships: {wording.against_ships(craft)}. Fighters: {wording.in_dogfight(craft)}"
        yield ("Eldar " * ship.eldar_ordnance + craft.title).capitalize(), play
    if ship.pds:
        losses = rules.fighters.losses
        yield (
            "Turrets",
            f"Kill {scores_text(losses.standard)} (Eldar fighters: {scores_text(losses.eldar)}); "
            f"a {roll_text(rules.reroll.face)} rolls again. "
            f"Stop a torpedo on {wording.turret_roll(rules.torpedoes.standard)}, "
            f"or an Eldar one on {wording.turret_roll(rules.torpedoes.eldar)}",
        )
    if ship.holofields:
        yield "Holofields", wording.holofields(rules.holofields)
    fleet = f"; {signed(ship.boarding)} to the roll" if ship.boarding else ""
    turrets = ", and turrets too in defence" if ship.pds else ""
    yield "Boarding", f"Value: stars left{turrets}{fleet}"
