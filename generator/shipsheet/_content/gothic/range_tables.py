"""The odds of Gothic Thrust's attacks, as tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from shipsheet._content.gothic.wording import ORDNANCE
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._rules.bands import bands_within
from shipsheet._rules.combat.attacks import Attack, Shot
from shipsheet._rules.combat.defences import Protection
from shipsheet._rules.combat.odds import hits_up_to, mean_damage, mean_of_first_rolls, unsaved
from shipsheet._rules.combat.point_defence import chance_of_a_kill, mean_kills, past
from shipsheet._rules.combat.strikes import Strike, strike_of
from shipsheet._rules.gothic.attacks import (
    armoured,
    armours,
    attack_of,
    craft_attack,
    roll_at_fighters,
    roll_at_torpedoes,
    torpedo_attack,
    turret,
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
    def fitted(fires: str) -> list[str]:
        ids = (id for id, kind in reversed(rules.weapons.items()) if kind.fires == fires)
        return [id for id in ids if not ships or any(ship.number_of(id) for ship in ships)]

    def longest(id: str) -> Attack:
        return longest_attack(id, rules, ships)

    batteries, lances = ({id: longest(id) for id in fitted(fires)} for fires in ("dice", "hits"))
    if batteries or lances:
        yield _guns_by_range(rules, batteries | lances)
    if batteries:
        yield _battery_die(rules, next(iter(batteries.values())))
    if lances:
        yield _lances(rules, list(lances.values()))
    if novas := fitted("blast"):
        yield _nova_cannon(rules, longest(novas[0]), measure)
    if tubes := fitted("torpedoes"):
        carried = {ship.eldar_ordnance for ship in ships if any(map(ship.number_of, tubes))}
        yield _torpedoes(rules, sorted(carried or ORDNANCE))
    if fitted("craft"):
        aboard = {id for ship in ships for id in ship.craft} if ships else rules.craft
        craft = [each for id, each in rules.craft.items() if id in aboard]
        if strikers := [each for each in craft if each.ships is not None]:
            yield _craft_against_ships(rules, strikers)
    yield _turrets(rules)


def longest_attack(id: str, rules: GothicRules, ships: Sequence[GothicShip]) -> Attack:
    reaches = (weapon.reach for ship in ships for weapon in ship.weapons if weapon.id == id)
    reach = max(reaches, default=_LONGEST_CM * rules.mu_per_cm)
    return attack_of(rules.weapons[id], rules, reach=reach)


def _first(attack: Attack, target: Protection) -> Strike:
    return strike_of(attack, attack.shots[0], target)


def _without_and_with_holofields(rules: GothicRules) -> list[Protection]:
    return [armoured(rules.usual_armour, rules, holofields) for holofields in (False, True)]


def _by_armour(rules: GothicRules) -> dict[str, Protection]:
    """For batteries, against which holofields are just better armour."""
    targets = {}
    for armour in armours(rules):
        also = ", holofields" if armour == rules.holofields.armour else ""
        targets[f"Armour {armour}+{also}"] = armoured(armour, rules)
    return targets


def _guns_by_range(rules: GothicRules, guns: Mapping[str, Attack]) -> OddsTable:
    reach = max(attack.shots[-1].up_to for attack in guns.values())
    columns = tuple(Cell(band=band) for band in bands_within(reach, rules.bands))
    saving = dict(
        zip(("Any armour", "Holofields"), _without_and_with_holofields(rules), strict=True)
    )
    rows = []
    for attack in guns.values():
        for label, target in (saving if attack.save else _by_armour(rules)).items():
            cells = [
                Cell(_roll(shot), mean=mean_damage(strike_of(attack, shot, target)))
                for shot in attack.shots
            ]
            gap = [None] * (len(columns) - len(cells))
            rows.append(OddsRow((attack.name.capitalize(), label), (*cells, *gap)))
    note = (
        "One weapon, before shields. Each stops at its own range, which is on the ship's sheet. "
        f"Holofields save on {roll_text(rules.holofields.save)} against lances and pulsars."
    )
    return OddsTable("guns", "Guns by range", ("Weapon", "Target"), columns, tuple(rows), note=note)


def _roll(shot: Shot) -> str:
    return roll_text(shot.roll) if isinstance(shot.roll, int) else dice_count(shot.dice)


def _battery_die(rules: GothicRules, battery: Attack) -> OddsTable:
    rows = []
    for label, target in _by_armour(rules).items():
        die = _first(battery, target)._replace(dice=1)
        cells = (Cell(chance=chance) for chance in hits_up_to(die, _MOST_SHOWN))
        means = (Cell(mean=mean_damage(die)), Cell(mean=mean_of_first_rolls(die)))
        rows.append(OddsRow((label,), (*cells, *means)))
    heads = (*map(str, range(_MOST_SHOWN + 1)), "More", "Mean", "Shields can stop")
    note = "The chance of each amount of damage, with rerolls. Shields stop only the first roll."
    columns = tuple(map(Cell, heads))
    return OddsTable("battery-die", "One battery die", ("Target",), columns, tuple(rows), note=note)


def _lances(rules: GothicRules, lances: Sequence[Attack]) -> OddsTable:
    most = max(attack.shots[0].most_hits for attack in lances)
    rows = []
    for attack in lances:
        shot = attack.shots[0]
        strikes = [_first(attack, target) for target in _without_and_with_holofields(rules)]
        *chances, _ = hits_up_to(strikes[0], shot.most_hits)
        cells = [Cell(str(hits * shot.damage.plus), each) for hits, each in enumerate(chances)]
        gap = [None] * (most - shot.most_hits)
        means = (Cell(mean=mean_damage(strike)) for strike in strikes)
        rows.append(OddsRow((attack.name.capitalize(),), (*cells, *gap, *means)))
    heads = ("Miss", *(plural(hits, "hit") for hits in range(1, most + 1)), "Mean", "At holofields")
    note = "The damage and its chance, at any range that the weapon reaches."
    columns = tuple(map(Cell, heads))
    return OddsTable("lances", "Lances and pulsars", ("Weapon",), columns, tuple(rows), note=note)


def _nova_cannon(rules: GothicRules, attack: Attack, measure: Measure) -> OddsTable:
    shot, rows = attack.shots[0], []
    plain, saving = (
        past(_first(attack, target), turret(rules), _TURRETS)
        for target in _without_and_with_holofields(rules)
    )
    for turrets in _TURRETS:
        cells = (Cell(chance=chance) for chance in reversed(plain[turrets].chances_left))
        means = (Cell(mean=each[turrets].mean_damage) for each in (plain, saving))
        rows.append(OddsRow((str(turrets),), (*cells, *means)))
    rolls = (shot.damage._replace(number=dice) for dice in range(shot.damage.number, 0, -1))
    heads = (*map(str, rolls), "Stopped", "Mean", "At holofields")
    note = (
        f"For each ship under the template, {measure.length(2 * shot.up_to)} across (G24). "
        "Count the turrets of all of them."
    )
    columns = tuple(map(Cell, heads))
    return OddsTable("nova-cannon", "Nova cannon", ("Turrets",), columns, tuple(rows), note=note)


def _torpedoes(rules: GothicRules, ordnance: Iterable[bool]) -> OddsTable:
    rows = []
    for eldar in ordnance:
        for armour in armours(rules):
            strike = _first(torpedo_attack(rules, eldar), armoured(armour, rules))
            through = past(strike, turret(rules), _TURRETS)
            cells = (Cell(chance=each.chance_through, mean=each.mean_damage) for each in through)
            rows.append(OddsRow((ORDNANCE[eldar], f"Armour {armour}+"), tuple(cells)))
    columns = tuple(Cell(plural(turrets, "turret")) for turrets in _TURRETS)
    saved = _first(torpedo_attack(rules), armoured(rules.usual_armour, rules, holofields=True)).blow
    note = (
        f"The chance that one attacks and gets past the turrets, to do {saved.damage}. "
        f"Holofields let {unsaved(saved)} of these through."
    )
    heads = ("Torpedo", "Target")
    return OddsTable("torpedoes", "Torpedoes", heads, columns, tuple(rows), note=note)


def _craft_against_ships(rules: GothicRules, kinds: Iterable[GothicCraftKind]) -> OddsTable:
    rows = []
    for craft in kinds:
        strikes = (_first(craft_attack(craft, rules), armoured(a, rules)) for a in armours(rules))
        cells = tuple(Cell(mean=mean_damage(strike)) for strike in strikes)
        rows.append(OddsRow((craft.title.capitalize(),), cells))
    columns = tuple(Cell(f"Armour {armour}+") for armour in armours(rules))
    note = (
        f"A whole group of {rules.fighters.group}, with none lost to turrets. "
        "Shields do not count (G36)."
    )
    return OddsTable("craft", "Craft against ships", ("Group",), columns, tuple(rows), note=note)


def _turrets(rules: GothicRules) -> OddsTable:
    rows = []
    for eldar, whose in ORDNANCE.items():
        fighters, torpedo = roll_at_fighters(rules, eldar), roll_at_torpedoes(rules, eldar)
        kills = Cell(chance=chance_of_a_kill(fighters), mean=mean_kills(fighters))
        rows.append(OddsRow((whose,), (kills, Cell(chance=chance_of_a_kill(torpedo)))))
    columns = (Cell("Fighters"), Cell("A torpedo"))
    note = "The chance of a kill, and the mean number of fighters lost."
    return OddsTable(
        "turrets", "One turret", ("Ordnance",), columns, tuple(rows), mean_of="kills", note=note
    )
