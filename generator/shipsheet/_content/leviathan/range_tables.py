"""Range tables for the weapons, and a ship's firepower by arc."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.firepower import Firepower
from shipsheet._content.leviathan.wreck_tables import wreck_tables
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Band, Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.bands import Fire
from shipsheet._rules.derived import value_text
from shipsheet._rules.dice import chance_of, steady_die
from shipsheet._rules.leviathan import odds
from shipsheet._rules.leviathan.design import SIDES, Design, Launcher, Spinal, launchers, spinals
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import dice_count, plural, roll_text, scores_text

_POOLS = (*range(1, 11), 12, 15, 20)
_TOTALS = 4  # a die's chances are listed for totals below this


def range_tables(
    ships: Sequence[Design], figures: ParsedRecord, measure: Measure
) -> Iterator[OddsTable]:
    missiles = [
        launcher
        for launcher in launchers(figures).values()
        if not ships or any(ship.launcher == launcher for ship in ships)
    ]
    mounts = [
        m for m in spinals(figures).values() if not ships or any(s.spinal == m for s in ships)
    ]
    if not ships or any(ship.bays for ship in ships):
        yield _bay_die(figures)
        yield _ships_bays(ships, figures) if ships else _bay_pools(figures, measure)
    if mounts:
        yield _spinals(mounts, figures)
    if missiles:
        yield _missiles(missiles, figures, measure)
        yield _defended_missiles(missiles, figures)
        yield _missiles_at_fighters(missiles, figures)
    yield _point_defence(figures, measure)
    yield from wreck_tables(ships, figures, measure)


def _screen(level: int) -> str:
    return f"Screen {level}" if level else "No screen"


def _bay_die(figures: ParsedRecord) -> OddsTable:
    reroll, rows = figures["reroll_on"], []
    for level, scores in enumerate(figures["bays"]["scores"]):
        die = steady_die(scores, reroll)
        chances = die.chances(_TOTALS)
        cells = [Cell(chance=chance) for chance in (*chances, 1 - sum(chances, Fraction(0)))]
        mean = Cell(mean=die.mean)
        rows.append(OddsRow((_screen(level), scores_text(scores)), (*cells, mean)))
    heads = [*(f"Does {total}" for total in range(_TOTALS)), f"{_TOTALS} or more", "Mean"]
    note = (
        f"Roll each {roll_text(reroll)} again, against the same screen. A firer that has lost its "
        f"CIC adds {figures['bays']['lost_cic_screens']} to the target's screen level."
    )
    columns = tuple(map(Cell, heads))
    return OddsTable(
        "bay-die", "One bay die", ("Target", "Damage"), columns, tuple(rows), note=note
    )


def _pool(dice: int, scores: Sequence[int], reroll_on: int, text: str = "") -> Cell:
    die = steady_die(scores, reroll_on)
    return Cell(text, die.chance_to_score(dice), dice * die.mean)


def _bay_pools(figures: ParsedRecord, measure: Measure) -> OddsTable:
    lines, reroll = figures["bays"]["scores"], figures["reroll_on"]
    rows = tuple(
        OddsRow((dice_count(dice),), tuple(_pool(dice, scores, reroll) for scores in lines))
        for dice in _POOLS
    )
    columns = tuple(Cell(_screen(level)) for level in range(len(lines)))
    ends = " / ".join(measure.number(band["up_to"]) for band in figures["bays"]["bands"])
    note = (
        f"Before it, the chance of any damage. A bay's dice for the bands that end at {ends} "
        f"{measure.unit} are on its ship's sheet."
    )
    return OddsTable("bays", "Laser bays", ("Dice in the band",), columns, rows, note=note)


def _ships_bays(ships: Sequence[Design], figures: ParsedRecord) -> OddsTable:
    """Each kind of bay, then each broadside or battery of more than one."""
    bays = {bay.dice for ship in ships for bay in ship.bays}
    arcs = {tuple(dice) for ship in ships for dice in ship.arc_dice.values() if any(dice)}
    pools = [(f"Bay {value_text(dice)}", dice) for dice in sorted(bays)]
    pools += [(f"Whole arc {value_text(dice)}", dice) for dice in sorted(arcs - bays)]
    reroll = figures["reroll_on"]
    rows = tuple(
        OddsRow(
            (name, _screen(level)),
            tuple(_pool(n, scores, reroll, dice_count(n)) if n else None for n in dice),
        )
        for name, dice in pools
        for level, scores in enumerate(figures["bays"]["scores"])
    )
    columns = tuple(Cell(band=band) for band in odds.bands_of(figures["bays"]["bands"]))
    note = "Before it, the dice and the chance of any damage."
    return OddsTable("bays", "Laser bays", ("Weapon", "Target"), columns, rows, note=note)


def _spinals(mounts: Sequence[Spinal], figures: ParsedRecord) -> OddsTable:
    bands = figures["spinals"]["bands"]
    columns = tuple(
        Cell(roll_text(row["hits_on"]), chance_of(row["hits_on"]), band=band)
        for band, row in zip(odds.bands_of(bands), bands, strict=True)
    )
    rows = []
    for mount in mounts:
        cells: list[Cell | None] = [None] * len(columns)
        for index, (band, hits_on) in enumerate(odds.spinal_bands(mount, figures)):
            cut_short = None if band == columns[index].band else band
            cells[index] = Cell(mean=odds.spinal_mean(mount, hits_on), band=cut_short)
        rows.append(OddsRow((f"Type {mount.letter}", dice_text(mount.damage)), tuple(cells)))
    note = "Fore arc only. Half goes on armour; so does an odd point, and screens do nothing (L12)."
    return OddsTable("spinals", "Spinal mounts", ("Mount", "Damage"), columns, (*rows,), note=note)


def _missiles(missiles: Sequence[Launcher], figures: ParsedRecord, measure: Measure) -> OddsTable:
    levels = range(max(row["screens"] for row in figures["types"].values()) + 1)
    rule = figures["missiles"]
    rows = tuple(
        OddsRow(
            (f"Type {launcher.letter}",),
            (
                Cell(band=Band(Fraction(0), launcher.range)),
                Cell(str(launcher.salvoes)),
                Cell(dice_text(launcher.hit_die)),
                Cell(dice_text(launcher.damage_die)),
                *(Cell(mean=odds.salvo_mean(launcher, level)) for level in levels),
            ),
        )
        for launcher in missiles
    )
    heads = ("Range", "Salvoes", "Hits", "Each", *map(_screen, levels))
    note = (
        "One salvo with no point defence, against each ship in a circle "
        f"{measure.length(rule['blast_diameter'])} across."
    )
    return OddsTable("missiles", "Missiles", ("Missile",), tuple(map(Cell, heads)), rows, note=note)


def _defended_missiles(missiles: Sequence[Launcher], figures: ParsedRecord) -> OddsTable:
    most = max(row["pdaf"] for row in figures["types"].values())
    counts = range(min(most, 10) + 1)
    rows = tuple(
        OddsRow(
            (f"Type {launcher.letter}",),
            tuple(Cell(mean=odds.defended_salvo_mean(launcher, n, figures)) for n in counts),
        )
        for launcher in missiles
    )
    columns = tuple(Cell(plural(count, "PDAF")) for count in counts)
    title = "A salvo through point defence"
    return OddsTable("missiles-defended", title, ("Missile",), columns, rows, target=_screen(0))


def _missiles_at_fighters(missiles: Sequence[Launcher], figures: ParsedRecord) -> OddsTable:
    rows = []
    for launcher in missiles:
        wiped_out, lost = odds.squadron_losses(launcher, figures)
        rows.append(
            OddsRow((f"Type {launcher.letter}",), (Cell(chance=wiped_out), Cell(mean=lost)))
        )
    return OddsTable(
        "missiles-at-fighters",
        "A salvo against fighters",
        ("Missile",),
        (Cell("All lost"), Cell("Dice lost")),
        tuple(rows),
        mean_of="kills",
        note=f"For each squadron of {dice_count(figures['craft']['squadron_dice'])} in the circle.",
    )


def _point_defence(figures: ParsedRecord, measure: Measure) -> OddsTable:
    reroll = figures["reroll_on"]
    firers = (("PDAF", figures["pdaf"]["scores"]), ("Bay", figures["bays"]["scores_at_fighters"]))
    rows = tuple(
        OddsRow((name,), (Cell(scores_text(scores)), _pool(1, scores, reroll)))
        for name, scores in firers
    )
    note = (
        f"Roll each {roll_text(reroll)} again. A PDAF fires at any fighters or missiles within "
        f"{measure.length(figures['pdaf']['range'])}; a bay has one die, at fighters."
    )
    columns = (Cell("Kills"), Cell("One die"))
    return OddsTable(
        "point-defence", "Point defence", ("Firer",), columns, rows, mean_of="kills", note=note
    )


def firepower(ship: Design, figures: ParsedRecord) -> Firepower:
    bands = odds.bands_of(figures["bays"]["bands"])
    mean = steady_die(figures["bays"]["scores"][0], figures["reroll_on"]).mean
    fires = [
        Fire(SIDES[arc].arcs, tuple((b, n * mean) for b, n in zip(bands, dice, strict=True) if n))
        for arc, dice in ship.arc_dice.items()
        if any(dice)
    ]
    if mount := ship.spinal:
        shots = odds.spinal_bands(mount, figures)
        means = tuple((band, odds.spinal_mean(mount, hits_on)) for band, hits_on in shots)
        fires.append(Fire(SIDES["F"].arcs, means))
    if launcher := ship.launcher:
        salvo = (Band(Fraction(0), launcher.range), odds.salvo_mean(launcher, 0))
        fires.append(Fire(ALL_ROUND, (salvo,), runs_out=True))
    return Firepower("", "no screen or point defence, every weapon powered", tuple(fires))
