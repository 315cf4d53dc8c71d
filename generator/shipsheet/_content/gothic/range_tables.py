"""The odds as tables, and a ship's mean damage by range and arc."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction

from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Band, Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.bands import Fire
from shipsheet._rules.gothic import odds
from shipsheet._rules.gothic.ship import Ship
from shipsheet._wording import plural, roll_text

_TURRETS = range(7)
_MOST_SHOWN = 4  # damage from one die
_LONGEST_CM = 60  # a weapon's range, where there are no ships to ask
_ORDNANCE = {"standard": "Most", "eldar": "Eldar"}


def range_tables(
    figures: ParsedRecord, ships: Sequence[Ship], measure: Measure
) -> Iterator[OddsTable]:
    def kinds(fires: str) -> dict[str, ParsedRecord]:
        return {
            id: kind
            for id, kind in reversed(figures["weapons"].items())
            if kind["fires"] == fires and (not ships or any(s.number_of(id) for s in ships))
        }

    if guns := kinds("dice") | kinds("hits"):
        yield _by_range(figures, guns, ships)
    if kinds("dice"):
        yield _one_die(figures)
    if lances := kinds("hits"):
        yield _hits(figures, lances)
    if kinds("blast"):
        yield _nova(figures, measure)
    if launchers := kinds("torpedoes"):
        armed = [ship.ordnance for ship in ships if any(map(ship.number_of, launchers))]
        yield _torpedoes(figures, [whose for whose in _ORDNANCE if whose in armed or not ships])
    if kinds("craft"):
        aboard = {id for ship in ships for bays in ship.bays for id in bays.craft}
        strikes = _strikes(figures, aboard if ships else figures["craft"])
        yield from [strikes] if strikes.rows else []
    yield _turrets(figures)


def _by_range(
    figures: ParsedRecord, guns: dict[str, ParsedRecord], ships: Sequence[Ship]
) -> OddsTable:
    reach = {
        id: max(
            (weapon.reach for ship in ships for weapon in ship.weapons if weapon.id == id),
            default=_LONGEST_CM * figures["mu_per_cm"],
        )
        for id in guns
    }
    fields = figures["holofields"]
    rows = []
    for id, kind in guns.items():
        bands, name = range(len(odds.bands_to(figures, reach[id]))), kind["title"].capitalize()
        if kind["fires"] == "hits":
            hit = Cell(roll_text(kind["hits_on"]), mean=odds.hit_mean(kind))
            saved = hit._replace(mean=odds.hit_mean(kind) * odds.unsaved(figures))
            rows.append(OddsRow((name, "Any armour"), (hit,) * len(bands)))
            rows.append(OddsRow((name, "Holofields"), (saved,) * len(bands)))
            continue
        for armour in odds.armours(figures):
            cells = tuple(
                Cell(
                    plural(kind["dice"][band], "die", "dice"),
                    mean=odds.gun_mean(figures, kind, band, armour),
                )
                for band in bands
            )
            rows.append(OddsRow((name, _armour(figures, armour)), cells))
    columns = tuple(Cell(band=band) for band in odds.bands_to(figures, max(reach.values())))
    padded = (
        row._replace(cells=(*row.cells, *[None] * len(columns))[: len(columns)]) for row in rows
    )
    note = (
        "One weapon, before shields. Each stops at its own range, which is on the ship's sheet. "
        f"Holofields save on {roll_text(fields['save'])} against lances and pulsars."
    )
    return OddsTable(
        "guns", "Guns by range", ("Weapon", "Target"), columns, tuple(padded), note=note
    )


def _armour(figures: ParsedRecord, armour: int) -> str:
    holofields = ", holofields" if armour == figures["holofields"]["armour"] else ""
    return f"Armour {armour}+{holofields}"


def _one_die(figures: ParsedRecord) -> OddsTable:
    rows = []
    for armour in odds.armours(figures):
        die = odds.battery_die(figures, armour)
        chances = die.chances(_MOST_SHOWN + 1)
        cells = [Cell(chance=chance) for chance in (*chances, 1 - sum(chances, Fraction(0)))]
        means = (Cell(mean=die.mean), Cell(mean=die.first_mean))
        rows.append(OddsRow((_armour(figures, armour),), (*cells, *means)))
    heads = (*map(str, range(_MOST_SHOWN + 1)), "More", "Mean", "Shields can stop")
    note = "The chance of each amount of damage, with rerolls. Shields stop only the first roll."
    columns = tuple(map(Cell, heads))
    return OddsTable("battery-die", "One battery die", ("Target",), columns, tuple(rows), note=note)


def _hits(figures: ParsedRecord, kinds: dict[str, ParsedRecord]) -> OddsTable:
    most = max(kind["most_hits"] for kind in kinds.values())
    rows = []
    for kind in kinds.values():
        chances, mean = odds.hit_chances(kind), odds.hit_mean(kind)
        cells = [Cell(str(hits * kind["damage"]), chance) for hits, chance in enumerate(chances)]
        means = (Cell(mean=mean), Cell(mean=mean * odds.unsaved(figures)))
        gap = [None] * (most + 1 - len(cells))
        rows.append(OddsRow((kind["title"].capitalize(),), (*cells, *gap, *means)))
    heads = ("Miss", *(plural(hits, "hit") for hits in range(1, most + 1)), "Mean", "At holofields")
    note = "The damage and its chance, at any range that the weapon reaches."
    columns = tuple(map(Cell, heads))
    return OddsTable("lances", "Lances and pulsars", ("Weapon",), columns, tuple(rows), note=note)


def _nova(figures: ParsedRecord, measure: Measure) -> OddsTable:
    nova = figures["nova"]
    dice = nova["damage"]
    rows = []
    for turrets in _TURRETS:
        mean = odds.nova_mean(nova, turrets)
        cells = (Cell(chance=chance) for chance in odds.nova_chances(nova, turrets))
        means = (Cell(mean=mean), Cell(mean=mean * odds.unsaved(figures)))
        rows.append(OddsRow((str(turrets),), (*cells, *means)))
    left = (str(dice._replace(number=number)) for number in range(dice.number, 0, -1))
    columns = tuple(map(Cell, (*left, "Stopped", "Mean", "At holofields")))
    note = (
        f"For each ship under the template, {measure.length(nova['template'])} across (G24). "
        "Count the turrets of all of them."
    )
    return OddsTable("nova-cannon", "Nova cannon", ("Turrets",), columns, tuple(rows), note=note)


def _torpedoes(figures: ParsedRecord, ordnances: Sequence[str]) -> OddsTable:
    torpedoes = figures["torpedoes"]
    rows = []
    for whose in ordnances:
        for armour in odds.armours(figures):
            hits = (odds.torpedo_hits(figures, whose, armour, turrets) for turrets in _TURRETS)
            cells = tuple(Cell(chance=hit, mean=hit * torpedoes["damage"].mean) for hit in hits)
            rows.append(OddsRow((_ORDNANCE[whose], f"Armour {armour}+"), cells))
    columns = tuple(Cell(plural(turrets, "turret")) for turrets in _TURRETS)
    note = (
        f"The chance that one attacks and gets past the turrets, to do {torpedoes['damage']}. "
        f"Holofields let {odds.unsaved(figures)} of these through."
    )
    heads = ("Torpedo", "Target")
    return OddsTable("torpedoes", "Torpedoes", heads, columns, tuple(rows), note=note)


def _strikes(figures: ParsedRecord, carried: Container[str]) -> OddsTable:
    group, armours = figures["fighters"]["group"], odds.armours(figures)
    rows = tuple(
        OddsRow(
            (craft["title"].capitalize(),),
            tuple(
                Cell(mean=group * odds.battery_die(figures, armour).modified(craft["ships"]).mean)
                for armour in armours
            ),
        )
        for id, craft in figures["craft"].items()
        if id in carried and craft["ships"] is not None
    )
    columns = tuple(Cell(f"Armour {armour}+") for armour in armours)
    note = f"A whole group of {group}, with none lost to turrets. Shields do not count (G36)."
    return OddsTable("craft", "Craft against ships", ("Group",), columns, rows, note=note)


def _turrets(figures: ParsedRecord) -> OddsTable:
    rows = []
    for whose, title in _ORDNANCE.items():
        die = odds.turret_die(figures, whose)
        stops = 1 - odds.torpedo_survives(figures["torpedoes"][whose], 1)
        cells = (Cell(chance=die.chance_to_score(), mean=die.mean), Cell(chance=stops))
        rows.append(OddsRow((title,), cells))
    columns = (Cell("Fighters"), Cell("A torpedo"))
    note = "The chance of a kill, and the mean number of fighters lost."
    return OddsTable(
        "turrets", "One turret", ("Ordnance",), columns, tuple(rows), mean_of="kills", note=note
    )


def firepower(figures: ParsedRecord, ship: Ship) -> Firepower:
    armour, fires = figures["usual_armour"], []
    for weapon in ship.weapons:
        if weapon.fires == "torpedoes":
            hits = weapon.number * odds.torpedo_hits(figures, ship.ordnance, armour, 0)
            run = (Band(weapon.least, weapon.reach), hits * figures["torpedoes"]["damage"].mean)
            fires.append(Fire(weapon.arcs, (run,), runs_out=True))
        elif weapon.fires != "blast":  # which hits only as well as its owner guesses
            means = tuple(
                (band, weapon.number * odds.gun_mean(figures, weapon.kind, index, armour))
                for index, band in enumerate(odds.bands_to(figures, weapon.reach))
            )
            fires.append(Fire(weapon.arcs, means))
    nova = any(weapon.fires == "blast" for weapon in ship.weapons)
    target = f"armour {armour}+, no shields or turrets" + " (nova cannon not counted)" * nova
    return Firepower("", target, tuple(fires))
