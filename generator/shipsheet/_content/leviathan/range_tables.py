"""The range tables of the weapons."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from shipsheet._content.leviathan.wording import salvo_figures, screen_name
from shipsheet._content.leviathan.wreck_tables import wreck_tables
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._rules.derived import value_text
from shipsheet._rules.dice import ScoringDie, chance_of
from shipsheet._rules.leviathan.attacks import (
    SalvoAttack,
    SpinalAttack,
    bay_dice,
    bay_die_at_fighters,
    every_salvo,
    every_spinal,
    pdaf_die,
)
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.rules_data import LeviathanRules, SpinalRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import dice_count, plural, roll_text, scores_text

_POOLS = (*range(1, 11), 12, 15, 20)  # the numbers of bay dice that get a row
_TOTALS = 4  # a die's chances are listed for totals below this
_MOST_PDAFS = 10  # the most that get a column


def range_tables(
    ships: Sequence[LeviathanShip], rules: LeviathanRules, measure: Measure
) -> Iterator[OddsTable]:
    """The tables for what these ships carry, or for every weapon if there are no ships."""
    mounts, salvoes = every_spinal(rules), every_salvo(rules)
    if ships:
        mounts = [mount for mount in mounts if any(ship.spinal == mount for ship in ships)]
        salvoes = [salvo for salvo in salvoes if any(ship.salvo == salvo for ship in ships)]
    if not ships or any(ship.bays for ship in ships):
        yield _bay_die(rules)
        yield _ships_bays(ships, rules) if ships else _bay_pools(rules, measure)
    if mounts:
        yield _spinals(mounts, rules.spinals)
    if salvoes:
        yield _missiles(salvoes, rules, measure)
        yield _missiles_through_pdafs(salvoes, rules)
        yield _missiles_at_fighters(salvoes, rules)
    yield _point_defence(rules, measure)
    yield from wreck_tables(ships, rules, measure)


def _pool(dice: int, die: ScoringDie, text: str = "") -> Cell:
    return Cell(text, die.chance_to_score(dice), dice * die.mean)


def _bay_die(rules: LeviathanRules) -> OddsTable:
    rows = []
    for level, die in enumerate(bay_dice(rules)):
        chances = die.chances(_TOTALS)
        cells = [Cell(chance=chance) for chance in (*chances, 1 - sum(chances, Fraction(0)))]
        labels = (screen_name(level), scores_text(die.first))
        rows.append(OddsRow(labels, (*cells, Cell(mean=die.mean))))
    heads = [*(f"Does {total}" for total in range(_TOTALS)), f"{_TOTALS} or more", "Mean"]
    note = (
        f"Roll each {roll_text(rules.reroll_on)} again, against the same screen. A firer that has "
        f"lost its CIC adds {rules.bays.lost_cic_screens} to the target's screen level."
    )
    columns = tuple(map(Cell, heads))
    return OddsTable("bay-die", "One bay die", ("Target", "Damage"), columns, (*rows,), note=note)


def _bay_pools(rules: LeviathanRules, measure: Measure) -> OddsTable:
    by_screen = bay_dice(rules)
    rows = tuple(
        OddsRow((dice_count(dice),), tuple(_pool(dice, die) for die in by_screen))
        for dice in _POOLS
    )
    columns = tuple(Cell(screen_name(level)) for level in range(len(by_screen)))
    ends = " / ".join(measure.number(band.up_to) for band in rules.bays.bands)
    note = (
        f"Before it, the chance of any damage. A bay's dice for the bands that end at {ends} "
        f"{measure.unit_name} are on its ship's sheet."
    )
    return OddsTable("bays", "Laser bays", ("Dice in the band",), columns, rows, note=note)


def _ships_bays(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> OddsTable:
    """A table with rows for each kind of bay, and then for each arc that has several bays."""
    singles = {bays.attack.dice: bays.attack for ship in ships for bays in ship.bays}
    arcs = {attack.dice: attack for ship in ships for attack in ship.arc_attacks()}
    attacks = [("Bay", singles[dice]) for dice in sorted(singles)]
    attacks += [("Whole arc", arcs[dice]) for dice in sorted(arcs.keys() - singles.keys())]
    bands = max((ship.bay_bands for ship in ships), key=len)
    rows = tuple(
        OddsRow(
            (f"{name} {value_text(attack.dice)}", screen_name(level)),
            tuple(
                _pool(dice, die, dice_count(dice)) if dice else None
                for dice, _ in zip_longest(attack.dice, bands)
            ),
        )
        for name, attack in attacks
        for level, die in enumerate(attack.by_screen)
    )
    columns = tuple(Cell(band=band) for band in bands)
    note = "Before it, the dice and the chance of any damage."
    return OddsTable("bays", "Laser bays", ("Weapon", "Target"), columns, rows, note=note)


def _spinals(mounts: Sequence[SpinalAttack], rule: SpinalRules) -> OddsTable:
    bands = rule.ranges
    columns = tuple(
        Cell(roll_text(row.hits_on), chance_of(row.hits_on), band=band)
        for band, row in zip(bands, rule.bands, strict=True)
    )
    rows = []
    for mount in mounts:
        # A cell gives its own band only where the mount's range cuts the column's band short.
        means = mount.fire().means
        cells = [Cell(mean=mean, band=None if band in bands else band) for band, mean in means]
        beyond = [None] * (len(bands) - len(cells))
        rows.append(OddsRow((f"Type {mount.letter}", dice_text(mount.damage)), (*cells, *beyond)))
    note = "Fore arc only. Half goes on armour; so does an odd point, and screens do nothing (L12)."
    return OddsTable("spinals", "Spinal mounts", ("Mount", "Damage"), columns, (*rows,), note=note)


def _salvo_row(salvo: SalvoAttack, *cells: Cell) -> OddsRow:
    return OddsRow((f"Type {salvo.letter}",), cells)


def _missiles(salvoes: Sequence[SalvoAttack], rules: LeviathanRules, measure: Measure) -> OddsTable:
    levels = range(max(ship_type.screens for ship_type in rules.types.values()) + 1)
    rows = tuple(
        _salvo_row(
            salvo,
            Cell(band=salvo.band),
            *map(Cell, salvo_figures(salvo)),
            *(Cell(mean=salvo.mean(screen=level)) for level in levels),
        )
        for salvo in salvoes
    )
    heads = ("Range", "Salvoes", "Hits", "Each", *map(screen_name, levels))
    note = (
        "One salvo with no point defence, against each ship in a circle "
        f"{measure.length(rules.missiles.blast_diameter)} across."
    )
    return OddsTable("missiles", "Missiles", ("Missile",), tuple(map(Cell, heads)), rows, note=note)


def _missiles_through_pdafs(salvoes: Sequence[SalvoAttack], rules: LeviathanRules) -> OddsTable:
    most = max(ship_type.pdaf for ship_type in rules.types.values())
    counts = range(min(most, _MOST_PDAFS) + 1)
    rows = tuple(
        _salvo_row(salvo, *(Cell(mean=salvo.mean(pdafs=count)) for count in counts))
        for salvo in salvoes
    )
    columns = tuple(Cell(plural(count, "PDAF")) for count in counts)
    title = "A salvo through point defence"
    return OddsTable("missiles-defended", title, ("Missile",), columns, rows, target=screen_name(0))


def _missiles_at_fighters(salvoes: Sequence[SalvoAttack], rules: LeviathanRules) -> OddsTable:
    rows = []
    for salvo in salvoes:
        wiped_out, lost = salvo.squadron_losses(rules)
        rows.append(_salvo_row(salvo, Cell(chance=wiped_out), Cell(mean=lost)))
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
    rows = tuple(
        OddsRow((firer,), (Cell(scores_text(die.first)), _pool(1, die)))
        for firer, die in (("PDAF", pdaf_die(rules)), ("Bay", bay_die_at_fighters(rules)))
    )
    note = (
        f"Roll each {roll_text(rules.reroll_on)} again. A PDAF fires at any fighters or missiles "
        f"within {measure.length(rules.pdaf.range)}; a bay has one die, at either (L14)."
    )
    columns = (Cell("Kills"), Cell("One die"))
    return OddsTable(
        "point-defence", "Point defence", ("Firer",), columns, rows, mean_of="kills", note=note
    )
