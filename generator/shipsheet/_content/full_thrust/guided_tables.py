"""Tables for guided missiles, and for the point defence that meets them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.full_thrust.stealth import stealth_in_play
from shipsheet._content.full_thrust.wording import (
    at_missiles,
    cited,
    defence_name,
    die_text,
    heavy_roll,
    printed_name,
)
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Band, Measure
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.defences import Defences, DefensiveMounts, with_level
from shipsheet._rules.combat.odds import chance_to_hit, mean_damage
from shipsheet._rules.combat.point_defence import past
from shipsheet._rules.combat.strikes import Strike, arriving, strike_of
from shipsheet._rules.dice import FACES
from shipsheet._rules.full_thrust.attacks import ECM, INTERCEPTIONS
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.missiles import ONE_BY_ONE, GuidedMissiles
from shipsheet._rules.full_thrust.rules_data import FullThrustRules, GuidanceRules, Warhead
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised, faces_text

# Which rows and columns are worth their room. A ship's own number of guns is always there.
_MISSILES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24)
_DEFENDERS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)
_FEW_DEFENDERS = (1, 2, 3, 4)
_MOST_DICE = 60  # beyond this nothing gets through, and exact sums grow long


def guided_tables(
    missiles: GuidedMissiles,
    catalogue: Catalogue,
    designs: Sequence[FullThrustShip],
    measure: Measure,
    targets: Sequence[Defences],
) -> Iterator[OddsTable]:
    rules = missiles.rules
    ids = [part.id for design in designs for part in design.parts] if designs else catalogue.allowed
    carried = {catalogue[id].warhead for id in ids}
    if warheads := {name: each for name, each in rules.warheads.items() if name in carried}:
        yield _lock_on(missiles, designs, measure, targets)
        yield _hits(warheads, missiles)
    defences = [(w, w.defence) for w in weapons_of(catalogue, rules, designs) if w.defence]
    if warheads and not defences:  # its crew will still want to know what gets through
        defences = [(w, w.defence) for w in weapons_of(catalogue, rules, ()) if w.defence]
    if defences:
        yield _heavy_missiles_past(defences, rules)
        yield from (_missiles_past(weapon, defence, designs) for weapon, defence in defences)


def guidances(guidance: GuidanceRules) -> dict[str, int]:
    """Each way that a missile may attack, with the total on which it misses."""
    return {
        "Guided": guidance.guided_misses_on,
        "Unguided": guidance.unguided_misses_on,
        "At a second ship": guidance.second_target_misses_on,
    }


def _against_ecm(attack: Attack, ecm: int) -> Strike:
    return strike_of(attack, attack.shots[0], with_level(ECM, ecm))


def hit_faces(missiles: GuidedMissiles, misses_on: int, ecm: int) -> str:
    """A missile hits on the low faces."""
    highest = sum(missiles.hit_die(misses_on).against(ecm).first)
    return {0: "never", FACES: "always"}.get(highest) or faces_text(1, highest)


def _lock_on(
    missiles: GuidedMissiles,
    designs: Sequence[FullThrustShip],
    measure: Measure,
    targets: Sequence[Defences],
) -> OddsTable:
    armed = [design for design in designs if any(part.kind.warhead for part in design.parts)]
    rules, reach = missiles.rules, missiles.chase.flight
    levels = len(stealth_in_play(rules, targets))
    rows = []
    for name, military in (("Military", True), ("Civilian", False)):
        if armed and military not in {design.military_sensors for design in armed}:
            continue
        ranges = missiles.lock_on(military)[:levels]
        rows.append(OddsRow((name,), tuple(Cell(band=Band(Fraction(0), end)) for end in ranges)))
        if max(ranges) > reach:
            far = tuple(Cell(band=Band(reach, end)) if end > reach else None for end in ranges)
            rows.append(OddsRow((f"{name}, only if the target closes",), far))
    columns = tuple(Cell(f"Stealth {level}") for level in range(len(rows[0].cells)))
    note = f"A missile flies {measure.length(reach)} in all."
    if missiles.guidance.lock_on > reach:
        note = cited(f"{note} It may still be launched from further off", rules, "flight")
    if any(row.labels[0] == "Civilian" for row in rows):
        most = measure.length(missiles.guidance.civilian_lock_on)
        note += " " + cited(
            f"Civilian sensors lock on to {most} at most", rules, "civilian-lock-on"
        )
    return OddsTable("lock-on", "Missile lock-on", ("Sensors",), columns, tuple(rows), note=note)


def _hits(warheads: dict[str, Warhead], missiles: GuidedMissiles) -> OddsTable:
    rules = missiles.rules

    def cell(misses_on: int, ecm: int, warhead: str) -> Cell:
        strike = _against_ecm(missiles.attack(warhead, misses_on=misses_on), ecm)
        return Cell(hit_faces(missiles, misses_on, ecm), chance_to_hit(strike), mean_damage(strike))

    rows = tuple(
        OddsRow(
            (f"{capitalised(name)}, {warhead.damage}", guidance),
            tuple(cell(misses_on, ecm, name) for ecm in rules.ecm_levels),
        )
        for name, warhead in warheads.items()
        for guidance, misses_on in guidances(missiles.guidance).items()
    )
    columns = tuple(Cell(f"ECM {level}") for level in rules.ecm_levels)
    note = "For one missile that is past point defence. The rolls are as the die shows them."
    heads = ("Missile", "Guidance")
    return OddsTable("missile-hits", "Missile hits", heads, columns, rows, note=note)


def _missiles_past(
    weapon: WeaponMode, defence: DefensiveMounts, designs: Sequence[FullThrustShip]
) -> OddsTable:
    rules, roll = weapon.rules, at_missiles(defence)
    usual = _DEFENDERS if weapon.kind.group == "point-defence" else _FEW_DEFENDERS
    own = (
        sum(part.number for part in design.parts if part.label == weapon.label)
        for design in designs
    )
    numbers = [number for number in sorted({*usual, *own}) if 0 < number * roll.dice <= _MOST_DICE]
    rows = []
    for missiles in _MISSILES:
        through = past(arriving(missiles, ONE_BY_ONE), defence, numbers)
        rows.append(OddsRow((str(missiles),), tuple(Cell(mean=each.mean_left) for each in through)))
    what = "Standard missiles or pods" if rules.pods else "Standard missiles"
    note = f"{what} that reach a ship together. Each die: {die_text(roll.die, 'kill', 'kills')}"
    return OddsTable(
        f"past-{weapon.id}",
        f"Missiles that get past {defence_name(weapon)}",
        ("Missiles",),
        tuple(Cell(f"{number} × {weapon.label}") for number in numbers),
        tuple(rows),
        mean_of="missiles left",
        note=cited(note, rules, "point-defence"),
    )


def _heavy_missiles_past(
    defences: Sequence[tuple[WeaponMode, DefensiveMounts]], rules: FullThrustRules
) -> OddsTable:
    def row(weapon: WeaponMode, defence: DefensiveMounts) -> OddsRow:
        through = past(arriving(1, INTERCEPTIONS["heavy-missile"]), defence, _DEFENDERS[:6])
        cells = tuple(Cell(chance=each.chance_through) for each in through)
        kills = f", kills on {faces_text(heavy_roll(defence))}"
        return OddsRow((weapon.label + kills,), cells, capitalised(printed_name(weapon)) + kills)

    return OddsTable(
        "heavy-past",
        "A heavy missile gets through",
        ("Guns firing at it",),
        tuple(Cell(str(number)) for number in _DEFENDERS[:6]),
        tuple(dict.fromkeys(row(*each) for each in defences)),
        note=cited("Each heavy missile is picked out singly", rules, "point-defence"),
    )
