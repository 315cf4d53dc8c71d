"""The range tables of the weapons."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from shipsheet._content.leviathan.wording import salvo_figures, screen_name
from shipsheet._content.leviathan.wreck_tables import wreck_tables
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Band, Measure
from shipsheet._rules.combat.attacks import Attack, Shot
from shipsheet._rules.combat.defences import with_level
from shipsheet._rules.combat.odds import chance_to_hit, hits_up_to, mean_damage
from shipsheet._rules.combat.point_defence import chance_of_a_kill, mean_kills, past
from shipsheet._rules.combat.strikes import Strike, strike_of
from shipsheet._rules.derived import value_text
from shipsheet._rules.dice import chance_of
from shipsheet._rules.leviathan.attacks import (
    SCREEN,
    bay_as_defence,
    bay_attack,
    every_salvo,
    every_spinal,
    pdaf,
    squadron_losses,
)
from shipsheet._rules.leviathan.design import BAY_ARCS, LeviathanShip
from shipsheet._rules.leviathan.rules_data import LeviathanRules, SpinalRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, dice_count, plural, roll_text, scores_text

_POOLS = (*range(1, 11), 12, 15, 20)  # the numbers of bay dice that get a row
_MOST_SHOWN = 3  # damage from one die
_MOST_PDAFS = 10  # the most that get a column


def range_tables(
    ships: Sequence[LeviathanShip], rules: LeviathanRules, measure: Measure, for_a_game: bool
) -> Iterator[OddsTable]:
    """The tables for what these ships carry, or for every weapon if there are no ships.

    A whole game has too many kinds of bay to list each one, so its bays go by their dice.
    """
    mounts, salvoes = spinals_of(ships, rules), salvoes_of(ships, rules)
    if not ships or any(ship.bays for ship in ships):
        yield _bay_die(rules)
        yield (
            _ships_bays(ships, rules)
            if ships and not for_a_game
            else _bay_pools(ships, rules, measure)
        )
    if mounts:
        yield _spinals(mounts, rules.spinals)
    if salvoes:
        yield _missiles(salvoes, rules, measure)
        yield _missiles_through_pdafs(salvoes, rules)
        yield _missiles_at_fighters(salvoes, rules)
    yield _point_defence(rules, measure)
    yield from wreck_tables(ships, rules, measure)


def spinals_of(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> dict[str, Attack]:
    """By their letters: those that these ships have, or all if there are no ships."""
    fitted = {ship.spinal.letter for ship in ships if ship.spinal}
    return {id: each for id, each in every_spinal(rules).items() if id in fitted or not ships}


def salvoes_of(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> dict[str, Attack]:
    fitted = {ship.salvo.letter for ship in ships if ship.salvo}
    return {id: each for id, each in every_salvo(rules).items() if id in fitted or not ships}


def _screens(rules: LeviathanRules) -> range:
    return range(len(rules.bays.scores))


def _strike(attack: Attack, screen: int = 0, shot: Shot | None = None) -> Strike:
    return strike_of(attack, shot or attack.shots[0], with_level(SCREEN, screen))


def _pool(strike: Strike, text: str = "") -> Cell:
    return Cell(text, chance_to_hit(strike), mean_damage(strike))


def _bay_die(rules: LeviathanRules) -> OddsTable:
    rows = []
    for level in _screens(rules):
        die = _strike(bay_attack([1], rules), level)
        cells = (Cell(chance=chance) for chance in hits_up_to(die, _MOST_SHOWN))
        labels = (screen_name(level), scores_text(die.blow.die.first))
        rows.append(OddsRow(labels, (*cells, Cell(mean=mean_damage(die)))))
    totals = (f"Does {total}" for total in range(_MOST_SHOWN + 1))
    note = (
        f"Roll each {roll_text(rules.reroll_on)} again, against the same screen. A firer that has "
        f"lost its CIC adds {rules.bays.lost_cic_screens} to the target's screen level."
    )
    columns = tuple(map(Cell, (*totals, f"{_MOST_SHOWN + 1} or more", "Mean")))
    return OddsTable("bay-die", "One bay die", ("Target", "Damage"), columns, (*rows,), note=note)


def _bay_pools(
    ships: Sequence[LeviathanShip], rules: LeviathanRules, measure: Measure
) -> OddsTable:
    singles = {dice for ship in ships for bays in ship.bays for dice in bays.dice}
    arcs = {dice for ship in ships for arc in BAY_ARCS for dice in ship.arc_dice(arc)}
    rows = []
    for dice in sorted((singles | arcs) - {0}) or _POOLS:
        cells = (_pool(_strike(bay_attack([dice], rules), level)) for level in _screens(rules))
        rows.append(OddsRow((dice_count(dice),), tuple(cells)))
    columns = tuple(Cell(screen_name(level)) for level in _screens(rules))
    ends = " / ".join(measure.number(band.up_to) for band in rules.bays.bands)
    note = (
        f"Before it, the chance of any damage. A bay's dice for the bands that end at {ends} "
        f"{measure.unit_name} are on its ship's sheet."
    )
    return OddsTable("bays", "Laser bays", ("Dice in the band",), columns, (*rows,), note=note)


def _ships_bays(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> OddsTable:
    """A table with rows for each kind of bay, and then for each arc that has several bays."""
    singles = {bays.dice for ship in ships for bays in ship.bays}
    arcs = {dice for ship in ships for arc in BAY_ARCS if any(dice := ship.arc_dice(arc))}
    pools = [("Bay", dice) for dice in sorted(singles)]
    pools += [("Whole arc", dice) for dice in sorted(arcs - singles)]
    bands, rows = max((ship.bay_bands for ship in ships), key=len), []
    for name, dice in pools:
        attack = bay_attack(dice, rules)
        for level in _screens(rules):
            cells = (
                _pool(_strike(attack, level, shot), dice_count(shot.dice))
                if shot and shot.dice
                else None
                for shot, _ in zip_longest(attack.shots, bands)
            )
            rows.append(OddsRow((f"{name} {value_text(dice)}", screen_name(level)), tuple(cells)))
    columns = tuple(Cell(band=band) for band in bands)
    note = "Before it, the dice and the chance of any damage."
    return OddsTable("bays", "Laser bays", ("Weapon", "Target"), columns, (*rows,), note=note)


def _spinals(mounts: Mapping[str, Attack], rule: SpinalRules) -> OddsTable:
    bands = rule.ranges
    columns = tuple(
        Cell(roll_text(row.hits_on), chance_of(row.hits_on), band=band)
        for band, row in zip(bands, rule.bands, strict=True)
    )
    rows = []
    for letter, attack in mounts.items():
        # A cell gives its own band only where the mount's range cuts the column's band short.
        cells = [
            Cell(mean=mean_damage(strike_of(attack, shot)), band=None if band in bands else band)
            for band, shot in zip(attack.bands(), attack.shots, strict=True)
        ]
        beyond = [None] * (len(bands) - len(cells))
        labels = (f"Type {letter}", dice_text(attack.shots[0].damage))
        rows.append(OddsRow(labels, (*cells, *beyond)))
    note = "Fore arc only. Half goes on armour; so does an odd point, and screens do nothing (L12)."
    return OddsTable("spinals", "Spinal mounts", ("Mount", "Damage"), columns, (*rows,), note=note)


def _salvo_row(letter: str, *cells: Cell) -> OddsRow:
    return OddsRow((f"Type {letter}",), cells)


def _missiles(salvoes: Mapping[str, Attack], rules: LeviathanRules, measure: Measure) -> OddsTable:
    levels = range(max(ship_type.screens for ship_type in rules.types.values()) + 1)
    rows = tuple(
        _salvo_row(
            letter,
            Cell(band=Band(attack.least, attack.launch)),
            *map(Cell, salvo_figures(letter, rules)),
            *(Cell(mean=mean_damage(_strike(attack, level))) for level in levels),
        )
        for letter, attack in salvoes.items()
    )
    heads = ("Range", "Salvoes", "Hits", "Each", *map(screen_name, levels))
    note = (
        "One salvo with no point defence, against each ship in a circle "
        f"{measure.length(rules.missiles.blast_diameter)} across."
    )
    return OddsTable("missiles", "Missiles", ("Missile",), tuple(map(Cell, heads)), rows, note=note)


def _missiles_through_pdafs(salvoes: Mapping[str, Attack], rules: LeviathanRules) -> OddsTable:
    most = max(ship_type.pdaf for ship_type in rules.types.values())
    counts, rows = range(min(most, _MOST_PDAFS) + 1), []
    for letter, attack in salvoes.items():
        through = past(_strike(attack), pdaf(rules), counts)
        rows.append(_salvo_row(letter, *(Cell(mean=each.mean_damage) for each in through)))
    columns = tuple(Cell(plural(count, "PDAF")) for count in counts)
    title, target = "A salvo through point defence", screen_name(0)
    return OddsTable("missiles-defended", title, ("Missile",), columns, (*rows,), target=target)


def _missiles_at_fighters(salvoes: Mapping[str, Attack], rules: LeviathanRules) -> OddsTable:
    rows = []
    for letter, attack in salvoes.items():
        wiped_out, lost = squadron_losses(attack, rules)
        rows.append(_salvo_row(letter, Cell(chance=wiped_out), Cell(mean=lost)))
    return OddsTable(
        "missiles-at-fighters",
        "A salvo against fighters",
        ("Missile",),
        (Cell("All lost"), Cell("Dice lost")),
        tuple(rows),
        mean_of="kills",
        note=f"For each squadron of {dice_count(rules.craft.squadron_dice)} in the circle.",
    )


def _point_defence(rules: LeviathanRules, measure: Measure) -> OddsTable:
    rows = []
    for mounts in (pdaf(rules), bay_as_defence(rules)):
        roll = mounts.rolls[0]  # it rolls the same at missiles and at fighters
        odds = Cell(chance=chance_of_a_kill(roll), mean=mean_kills(roll))
        rows.append(OddsRow((capitalised(mounts.name),), (Cell(scores_text(roll.die.first)), odds)))
    note = (
        f"Roll each {roll_text(rules.reroll_on)} again. A PDAF fires at any fighters or missiles "
        f"within {measure.length(rules.pdaf.range)}; a bay has one die, at either (L14)."
    )
    columns = (Cell("Kills"), Cell("One die"))
    return OddsTable(
        "point-defence", "Point defence", ("Firer",), columns, (*rows,), mean_of="kills", note=note
    )
