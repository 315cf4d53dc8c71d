"""Tables for guided missiles, and for the point defence and sensors that meet them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.full_thrust.wording import die_text
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Band, Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import FACES, chance_of
from shipsheet._rules.full_thrust import odds
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.guidance import lock_on
from shipsheet._rules.full_thrust.weapons import Weapon, weapons_of
from shipsheet._wording import capitalised, faces_text

GUIDANCES = {
    "guided_misses_on": "Guided",
    "unguided_misses_on": "Unguided",
    "second_target_misses_on": "At a second ship",
}
# Which rows and columns are worth their room. A ship's own number of guns is always there.
_MISSILES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24)
_DEFENDERS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)
_FEW_DEFENDERS = (1, 2, 3, 4)
_MOST_DICE = 60  # beyond this nothing gets through, and exact sums grow long


def missile_tables(
    catalogue: Catalogue,
    figures: ParsedRecord,
    weapons: Sequence[Weapon],
    designs: Sequence[Design],
    measure: Measure,
) -> Iterator[OddsTable]:
    ids = [part.id for design in designs for part in design.parts] if designs else catalogue.allowed
    carried = {catalogue[id]["warhead"] for id in ids}
    warheads = {name: each for name, each in figures["warheads"].items() if name in carried}
    if figures["guidance"] and warheads:
        yield _lock_on(figures, designs, measure)
    if figures["sensors"]:
        yield _identification(figures)
    if figures["guidance"] and warheads:
        yield _hits(warheads, figures)
    defences = [weapon for weapon in weapons if weapon.defence]
    if warheads and not defences:  # its crew will still want to know what gets through
        defences = [w for w in weapons_of(catalogue, figures, ()) if w.defence]
    if figures["guidance"] and defences:
        yield _heavy_missiles_past(defences, figures)
        for weapon in defences:
            yield _missiles_past(weapon, figures, designs)


def ecm_levels(figures: ParsedRecord) -> range:
    return range(min(figures["useful_levels"].get("ecm", FACES), FACES) + 1)


def flight(figures: ParsedRecord) -> Fraction:
    return Fraction(figures["guidance"]["move"] * figures["guidance"]["turns"])


def hit_faces(misses_on: int, ecm: int) -> str:
    highest = odds.missile_hits_on(misses_on, ecm)
    return {0: "never", FACES: "always"}.get(highest) or faces_text(1, highest)


def _lock_on(figures: ParsedRecord, designs: Sequence[Design], measure: Measure) -> OddsTable:
    armed = [design for design in designs if any(part.kind["warhead"] for part in design.parts)]
    reach = flight(figures)
    rows = []
    for name, military in (("Military", True), ("Civilian", False)):
        if armed and military not in {design.military_sensors for design in armed}:
            continue
        ranges = lock_on(figures, military)
        rows.append(OddsRow((name,), tuple(Cell(band=Band(Fraction(0), end)) for end in ranges)))
        if max(ranges) > reach:
            far = tuple(Cell(band=Band(reach, end)) if end > reach else None for end in ranges)
            rows.append(OddsRow((f"{name}, only if the target closes",), far))
    columns = tuple(Cell(f"Stealth {level}") for level in range(len(rows[0].cells)))
    note = f"A missile flies {measure.length(reach)} in all."
    if figures["guidance"]["lock_on"] > reach:
        note = _cited(f"{note} It may still be launched from further off", figures, "flight")
    if any(row.labels[0] == "Civilian" for row in rows):
        most = measure.length(figures["guidance"]["civilian_lock_on"])
        note += " " + _cited(
            f"Civilian sensors lock on to {most} at most", figures, "civilian-lock-on"
        )
    return OddsTable("lock-on", "Missile lock-on", ("Sensors",), columns, tuple(rows), note=note)


def _hits(warheads: dict[str, ParsedRecord], figures: ParsedRecord) -> OddsTable:
    def cell(misses_on: int, ecm: int, warhead: ParsedRecord) -> Cell:
        chance = Fraction(odds.missile_hits_on(misses_on, ecm), FACES)
        return Cell(hit_faces(misses_on, ecm), chance, chance * odds.mean_roll(warhead["damage"]))

    rows = tuple(
        OddsRow(
            (f"{capitalised(name)}, {warhead['damage']}", guidance),
            tuple(cell(figures["guidance"][key], ecm, warhead) for ecm in ecm_levels(figures)),
        )
        for name, warhead in warheads.items()
        for key, guidance in GUIDANCES.items()
    )
    columns = tuple(Cell(f"ECM {level}") for level in ecm_levels(figures))
    note = "For one missile that is past point defence. The rolls are as the die shows them."
    heads = ("Missile", "Guidance")
    return OddsTable("missile-hits", "Missile hits", heads, columns, rows, note=note)


def _identification(figures: ParsedRecord) -> OddsTable:
    sensors = figures["sensors"]
    ends = (sensors["military"] - sensors["ecm_hides"] * level for level in ecm_levels(figures))
    cells = tuple(Cell(band=Band(Fraction(0), end)) if end > 0 else None for end in ends)
    columns = tuple(Cell(f"ECM {level}") for level in ecm_levels(figures))
    note = _cited("Optional. ECM counts from the reach of active sensors", figures, "identified-at")
    rows = (OddsRow(("Military",), cells),)
    return OddsTable("identify", "Telling a ship's class", ("Sensors",), columns, rows, note=note)


def _missiles_past(weapon: Weapon, figures: ParsedRecord, designs: Sequence[Design]) -> OddsTable:
    assert weapon.defence
    die, each = figures["dice"][weapon.defence["die"]], weapon.defence["dice"]
    usual = _DEFENDERS if weapon.kind["group"] == "point-defence" else _FEW_DEFENDERS
    own = (
        sum(part.number for part in design.parts if part.label == weapon.label)
        for design in designs
    )
    numbers = [number for number in sorted({*usual, *own}) if 0 < number * each <= _MOST_DICE]
    kills = odds.kill_chances(die, numbers[-1] * each, max(_MISSILES))
    rows = tuple(
        OddsRow(
            (str(missiles),),
            tuple(Cell(mean=odds.mean_left(missiles, kills[number * each])) for number in numbers),
        )
        for missiles in _MISSILES
    )
    what = "Standard missiles or pods" if figures["pods"] else "Standard missiles"
    note = f"{what} that reach a ship together. Each die: {die_text(die, 'kill', 'kills')}"
    return OddsTable(
        f"past-{weapon.id}",
        f"Missiles that get past {weapon.label}",
        ("Missiles",),
        tuple(Cell(f"{number} × {weapon.label}") for number in numbers),
        rows,
        mean_of="missiles left",
        note=_cited(note, figures, "point-defence"),
    )


def _heavy_missiles_past(defences: Sequence[Weapon], figures: ParsedRecord) -> OddsTable:
    def row(label: str, defence: ParsedRecord) -> OddsRow:
        past_one = (1 - chance_of(defence["heavy"])) ** defence["dice"]
        cells = tuple(Cell(chance=past_one**number) for number in _DEFENDERS[:6])
        return OddsRow((f"{label}, kills on {faces_text(defence['heavy'])}",), cells)

    return OddsTable(
        "heavy-past",
        "A heavy missile gets through",
        ("Guns firing at it",),
        tuple(Cell(str(number)) for number in _DEFENDERS[:6]),
        tuple(row(weapon.label, weapon.defence) for weapon in defences if weapon.defence),
        note=_cited("Each heavy missile is picked out singly", figures, "point-defence"),
    )


def _cited(sentence: str, figures: ParsedRecord, topic: str) -> str:
    ruling = figures["rulings_on"].get(topic)
    return f"{sentence} (our ruling {ruling})." if ruling else f"{sentence}."
