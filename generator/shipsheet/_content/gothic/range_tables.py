"""The odds of Gothic Thrust's attacks, as tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from shipsheet._content.gothic.wording import ORDNANCE
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._rules.bands import bands_within
from shipsheet._rules.gothic.attacks import (
    BatteryAttack,
    GothicFighterAttack,
    GothicGunAttack,
    GothicTarget,
    GothicTorpedoAttack,
    LanceAttack,
    NovaCannonAttack,
    attack_of,
    battery_dice,
    fighter_attack,
    torpedo_attack,
)
from shipsheet._rules.gothic.rules_data import GothicCraftKind, GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import dice_count, plural, roll_text

_TURRETS = range(7)
_MOST_SHOWN = 4  # damage from one die
_LONGEST_CM = 60  # a weapon's range, where there are no ships to ask


def range_tables(
    rules: GothicRules, ships: Sequence[GothicShip], measure: Measure
) -> Iterator[OddsTable]:
    attacks = {
        id: attack_of(kind, rules)
        for id, kind in reversed(rules.weapons.items())
        if not ships or any(ship.number_of(id) for ship in ships)
    }
    batteries = {id: each for id, each in attacks.items() if isinstance(each, BatteryAttack)}
    lances = {id: each for id, each in attacks.items() if isinstance(each, LanceAttack)}
    if batteries or lances:
        yield _guns_by_range(rules, {**batteries, **lances}, ships)
    if batteries:
        yield _battery_die(rules)
    if lances:
        yield _lances(rules, lances)
    if novas := [each for each in attacks.values() if isinstance(each, NovaCannonAttack)]:
        yield _nova_cannon(rules, novas[0], measure)
    if tubes := [id for id, each in attacks.items() if isinstance(each, GothicTorpedoAttack)]:
        carried = {ship.eldar_ordnance for ship in ships if any(map(ship.number_of, tubes))}
        yield _torpedoes(rules, sorted(carried or ORDNANCE))
    if groups := [each for each in attacks.values() if isinstance(each, GothicFighterAttack)]:
        aboard = {id for ship in ships for id in ship.craft} if ships else rules.craft
        craft = [each for id, each in rules.craft.items() if id in aboard]
        if strikers := [each for each in craft if each.ships is not None]:
            yield _craft_against_ships(groups[0], strikers)
    yield _turrets(rules)


def _guns_by_range(
    rules: GothicRules, guns: Mapping[str, GothicGunAttack], ships: Sequence[GothicShip]
) -> OddsTable:
    reach = {
        id: max(
            (weapon.reach for ship in ships for weapon in ship.weapons if weapon.id == id),
            default=_LONGEST_CM * rules.mu_per_cm,
        )
        for id in guns
    }
    columns = tuple(Cell(band=band) for band in bands_within(max(reach.values()), rules.bands))
    rows = []
    for id, attack in guns.items():
        roll = roll_text(attack.hits_on) if isinstance(attack, LanceAttack) else ""
        for label, target in _targets(rules, attack).items():
            mean, bands = attack.mean(target), attack.dice_within(reach[id])
            cells = [Cell(roll or dice_count(dice), mean=dice * mean) for _, dice in bands]
            gap = [None] * (len(columns) - len(cells))
            rows.append(OddsRow((rules.weapons[id].title.capitalize(), label), (*cells, *gap)))
    note = (
        "One weapon, before shields. Each stops at its own range, which is on the ship's sheet. "
        f"Holofields save on {roll_text(rules.holofields.save)} against lances and pulsars."
    )
    return OddsTable("guns", "Guns by range", ("Weapon", "Target"), columns, tuple(rows), note=note)


def _targets(rules: GothicRules, attack: GothicGunAttack) -> dict[str, GothicTarget]:
    """The targets that differ for this attack, by their labels."""
    if isinstance(attack, BatteryAttack):
        return {_armour_label(rules, each): GothicTarget(each) for each in attack.die_by_armour}
    plain = GothicTarget(rules.usual_armour)
    return {"Any armour": plain, "Holofields": plain._replace(holofields=True)}


def _armour_label(rules: GothicRules, armour: int) -> str:
    return f"Armour {armour}+" + ", holofields" * (armour == rules.holofields.armour)


def _means(attack: LanceAttack | NovaCannonAttack, target: GothicTarget) -> list[Cell]:
    """The mean damage to the target without holofields, and with them."""
    return [Cell(mean=attack.mean(target._replace(holofields=has))) for has in (False, True)]


def _with_the_rest(chances: Iterable[Fraction]) -> list[Cell]:
    """A cell for each chance, and one for the chance that none of them happens."""
    listed = list(chances)
    return [Cell(chance=chance) for chance in (*listed, 1 - sum(listed, Fraction(0)))]


def _battery_die(rules: GothicRules) -> OddsTable:
    rows = []
    for armour, die in battery_dice(rules).items():
        cells = _with_the_rest(die.chances(_MOST_SHOWN + 1))
        means = (Cell(mean=die.mean), Cell(mean=die.first_mean))
        rows.append(OddsRow((_armour_label(rules, armour),), (*cells, *means)))
    heads = (*map(str, range(_MOST_SHOWN + 1)), "More", "Mean", "Shields can stop")
    note = "The chance of each amount of damage, with rerolls. Shields stop only the first roll."
    columns = tuple(map(Cell, heads))
    return OddsTable("battery-die", "One battery die", ("Target",), columns, tuple(rows), note=note)


def _lances(rules: GothicRules, lances: Mapping[str, LanceAttack]) -> OddsTable:
    most = max(attack.most_hits for attack in lances.values())
    rows = []
    for id, attack in lances.items():
        chances = enumerate(attack.hit_chances())
        cells = [Cell(str(hits * attack.damage), chance) for hits, chance in chances]
        gap = [None] * (most - attack.most_hits)
        means = _means(attack, GothicTarget(rules.usual_armour))
        rows.append(OddsRow((rules.weapons[id].title.capitalize(),), (*cells, *gap, *means)))
    heads = ("Miss", *(plural(hits, "hit") for hits in range(1, most + 1)), "Mean", "At holofields")
    note = "The damage and its chance, at any range that the weapon reaches."
    columns = tuple(map(Cell, heads))
    return OddsTable("lances", "Lances and pulsars", ("Weapon",), columns, tuple(rows), note=note)


def _nova_cannon(rules: GothicRules, attack: NovaCannonAttack, measure: Measure) -> OddsTable:
    rows = []
    for turrets in _TURRETS:
        cells = _with_the_rest(attack.damage_chances(turrets).values())
        means = _means(attack, GothicTarget(rules.usual_armour, turrets=turrets))
        rows.append(OddsRow((str(turrets),), (*cells, *means)))
    heads = (*map(str, attack.damage_chances(0)), "Stopped", "Mean", "At holofields")
    note = (
        f"For each ship under the template, {measure.length(attack.template)} across (G24). "
        "Count the turrets of all of them."
    )
    columns = tuple(map(Cell, heads))
    return OddsTable("nova-cannon", "Nova cannon", ("Turrets",), columns, tuple(rows), note=note)


def _torpedoes(rules: GothicRules, ordnance: Iterable[bool]) -> OddsTable:
    rows = []
    for eldar in ordnance:
        attack = torpedo_attack(rules, eldar)
        for armour in battery_dice(rules):
            targets = (GothicTarget(armour, turrets=turrets) for turrets in _TURRETS)
            cells = (Cell(chance=attack.hit_chance(at), mean=attack.mean(at)) for at in targets)
            rows.append(OddsRow((ORDNANCE[eldar], f"Armour {armour}+"), tuple(cells)))
    columns = tuple(Cell(plural(turrets, "turret")) for turrets in _TURRETS)
    note = (
        f"The chance that one attacks and gets past the turrets, to do {rules.torpedoes.damage}. "
        f"Holofields let {rules.holofields.unsaved} of these through."
    )
    heads = ("Torpedo", "Target")
    return OddsTable("torpedoes", "Torpedoes", heads, columns, tuple(rows), note=note)


def _craft_against_ships(
    attack: GothicFighterAttack, kinds: Iterable[GothicCraftKind]
) -> OddsTable:
    targets = [GothicTarget(armour) for armour in attack.die_by_armour]
    rows = []
    for craft in kinds:
        cells = tuple(Cell(mean=attack.mean(target, craft)) for target in targets)
        rows.append(OddsRow((craft.title.capitalize(),), cells))
    columns = tuple(Cell(f"Armour {target.armour}+") for target in targets)
    note = (
        f"A whole group of {attack.group}, with none lost to turrets. Shields do not count (G36)."
    )
    return OddsTable("craft", "Craft against ships", ("Group",), columns, tuple(rows), note=note)


def _turrets(rules: GothicRules) -> OddsTable:
    rows = []
    for eldar, whose in ORDNANCE.items():
        die, torpedo = fighter_attack(rules, eldar).turret_die, torpedo_attack(rules, eldar)
        kills = Cell(chance=die.chance_to_score(), mean=die.mean)
        rows.append(OddsRow((whose,), (kills, Cell(chance=torpedo.turret_stops))))
    columns = (Cell("Fighters"), Cell("A torpedo"))
    note = "The chance of a kill, and the mean number of fighters lost."
    return OddsTable(
        "turrets", "One turret", ("Ordnance",), columns, tuple(rows), mean_of="kills", note=note
    )
