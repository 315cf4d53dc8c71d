"""Range-band tables for weapons that fire straight at a ship, and the tables that follow them."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.stealth import stealth_in_play
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._content.range_bands import highest_level
from shipsheet._content.rulings import MARK
from shipsheet._measure import Band, Measure
from shipsheet._rules.combat.attacks import HitDie, Shot
from shipsheet._rules.combat.defences import Defences, with_level
from shipsheet._rules.combat.odds import chance_to_hit, mean_damage, mean_hits
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._rules.dice import FACES, chance_of
from shipsheet._rules.full_thrust.attacks import ADVANCED_SCREEN, SCREEN, screen_of
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.rules_data import FullThrustRules, SensorRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, bands_agree, weapons_of
from shipsheet._wording import capitalised, faces_text, listed, roll_text

_SCREEN_NAMES = {SCREEN: "screen", ADVANCED_SCREEN: "advanced"}
_MOST_SCREENS = 3


def range_tables(
    catalogue: Catalogue,
    rules: FullThrustRules,
    designs: Sequence[FullThrustShip],
    measure: Measure,
    targets: Sequence[Defences],
) -> Iterator[OddsTable]:
    """With `targets`, there is nothing on more stealth or screens than they have."""
    stealth = stealth_in_play(rules, targets)
    weapons = weapons_of(catalogue, rules, designs)
    guns = sorted(weapons, key=lambda weapon: GROUPS.index(weapon.kind.group))
    families = _families([gun for gun in guns if gun.shots])
    for family in families:
        table = _band_table(family, catalogue, rules, measure, targets)
        if not rules.stealth or (targets and len(stealth) == 1):
            yield table
        elif not family[0].heeds_stealth:
            yield table._replace(target="any stealth")
        else:
            longest = max(family, key=lambda weapon: len(weapon.shots))
            levels = range(1, len(stealth))
            others = tuple((f"stealth {n}", tuple(longest.attack.bands(n))) for n in levels)
            yield table._replace(target="stealth 0", also=others)
    if rules.sensors:
        yield _identification(rules.sensors, rules)
    yield from missile_content(rules).tables(catalogue, designs, measure, targets)


def _families(weapons: Sequence[WeaponMode]) -> list[list[WeaponMode]]:
    """Variants of one item share a table as long as their bands agree."""
    families: list[list[WeaponMode]] = []
    for weapon in weapons:
        kin = (each for each in families if all(_akin(weapon, other) for other in each))
        if family := next(kin, None):
            family.append(weapon)
        else:
            families.append([weapon])
    return families


def _akin(one: WeaponMode, other: WeaponMode) -> bool:
    hits = {each.attack.counts == "hits" for each in (one, other)}
    return bands_agree(one, other) and len(hits) == 1


def _screens(
    weapon: WeaponMode, catalogue: Catalogue, rules: FullThrustRules, targets: Sequence[Defences]
) -> list[tuple[int, str]]:
    """Each level of screen that changes its odds, with a name for it."""
    id = screen_of(weapon.attack)
    if id not in catalogue or id in catalogue.banned or weapon.attack.counts == "unknown":
        return [(0, "")]
    if weapon.attack.barred_by:  # it cannot fire at any screen
        return [(0, "no screen")]
    name = _SCREEN_NAMES[id]
    most = min(rules.useful_levels.get(id, _MOST_SCREENS), _MOST_SCREENS)
    if targets:
        most = min(most, highest_level(id, targets) + _lent_by_friends(id, targets))
    if targets and not most:
        return [(0, "")]
    return [(0, "no screen"), *((level, f"{name} {level}") for level in range(1, most + 1))]


def _lent_by_friends(screen: str, targets: Sequence[Defences]) -> int:
    """An area screen, which works only from a distance, may add to any friend's own."""
    levels = (level for each in targets for _, side in each.by_arc for level in side.levels)
    return _MOST_SCREENS if any(each.name == screen and each.beyond for each in levels) else 0


def _band_table(
    family: list[WeaponMode],
    catalogue: Catalogue,
    rules: FullThrustRules,
    measure: Measure,
    targets: Sequence[Defences],
) -> OddsTable:
    bands = max((weapon.attack.bands() for weapon in family), key=len)
    cases = [
        (weapon, *screen)
        for weapon in family
        for screen in _screens(weapon, catalogue, rules, targets)
    ]
    cells = [[_cell(weapon, shot, level) for shot in weapon.shots] for weapon, level, _ in cases]
    aims = [[cell._replace(mean=None) for cell in row] for row in cells]
    # Where all roll alike, the roll stands once, over the column.
    alike = all(each == aims[0] for each in aims) and all(
        cell.mean is not None for cell in cells[0]
    )
    columns = tuple(
        (aims[0][at] if alike else Cell())._replace(band=band) for at, band in enumerate(bands)
    )
    screened = any(name for _, _, name in cases)
    rows = tuple(
        OddsRow(
            (capitalised(weapon.label), *([name or "any screen"] if screened else [])),
            (
                *(Cell(mean=cell.mean) if alike else cell for cell in row),
                *[None] * (len(bands) - len(row)),
            ),
            capitalised(wording.printed_name(weapon)),
        )
        for (weapon, _, name), row in zip(cases, cells, strict=True)
    )
    kind = family[0].kind
    title = capitalised(kind.plural_name) + (
        " at ships" if kind.group in ("point-defence", "craft") else ""
    )
    heads = ("Weapon", "Target") if screened else ("Weapon",)
    mean_of = "hits" if family[0].attack.counts == "hits" else "damage"
    note = " ".join(dict.fromkeys(_notes(family, catalogue, measure)))
    if screened and (ruling := rules.rulings_on.get(f"screened-{family[0].id}")):
        note = f"{note} Screens count as shown (our ruling {ruling}).".strip()
    return OddsTable(family[0].id, title, heads, columns, rows, mean_of=mean_of, note=note)


def _cell(weapon: WeaponMode, shot: Shot, screen: int) -> Cell:
    attack = weapon.attack
    if attack.counts == "unknown":
        return Cell(wording.SEE_RULEBOOK)
    strike = strike_of(attack, shot, with_level(screen_of(attack), screen))
    mean = mean_hits(strike) if attack.counts == "hits" else mean_damage(strike)
    roll = strike.blow.die.least_to_score
    text = roll_text(roll) if shot.dice == 1 else f"{shot.dice} at {roll_text(roll)}"
    return Cell("always" if roll == 1 else text, chance_to_hit(strike), mean)


def _notes(family: list[WeaponMode], catalogue: Catalogue, measure: Measure) -> Iterator[str]:
    fired = [shot for weapon in family for shot in weapon.shots]
    for die in dict.fromkeys(shot.roll for shot in fired if isinstance(shot.roll, HitDie)):
        where = "" if all(shot.roll == die for shot in fired) else f"{wording.die_title(die)}: "
        if not wording.is_plain(die):
            again = "; a 6 rolls again" if die.rerolls else ""
            yield capitalised(f"{where}{wording.scores(die.hits)}{again}.")
    for name, option in family[0].kind.options.items():
        if option.many:
            yield f"For just one of its {name}."
    if any(shot.doubles_on for shot in fired):
        yield "Doubling is counted."
    yield from _by_variant({w.label: wording.armour_text(w.attack, catalogue) for w in family})
    yield from _by_variant({w.label: wording.interception_text(w, catalogue) for w in family})
    yield from _by_variant({w.label: wording.note_of(w, measure) for w in family})
    if any(weapon.fire.every > 1 for weapon in family):
        yield "The figures are for a turn in which it fires."
    if launches := sorted({weapon.attack.launch for weapon in family} - {0}):
        reach = listed(map(measure.length, launches))
        yield f"Measured from a marker placed up to {reach} away, and before point defence."


def _by_variant(notes: Mapping[str, str]) -> Iterator[str]:
    """Each note once, after the names of the variants that it is for, unless it is for all."""
    labels: dict[str, list[str]] = {}
    for label, note in notes.items():
        labels.setdefault(note, []).append(label)
    for note, names in labels.items():
        if note:
            yield capitalised(f"{note}." if len(labels) == 1 else f"{', '.join(names)}: {note}.")


def _identification(sensors: SensorRules, rules: FullThrustRules) -> OddsTable:
    ends = map(sensors.identifies_at, rules.ecm_levels)
    cells = tuple(Cell(band=Band(Fraction(0), end)) if end > 0 else None for end in ends)
    columns = tuple(Cell(f"ECM {level}") for level in rules.ecm_levels)
    note = wording.cited(
        "Optional. ECM counts from the reach of active sensors", rules, "identified-at"
    )
    rows = (OddsRow(("Military",), cells),)
    return OddsTable("identify", "Telling a ship's class", ("Sensors",), columns, rows, note=note)


def threshold_table(rules: FullThrustRules, own: Mapping[str, Sequence[int]]) -> OddsTable:
    """`own` has the rolls of factions and items, by name."""

    def cell(least: int) -> Cell:
        return Cell(faces_text(least) if least <= FACES else "never", chance_of(least))

    usual = rules.hull.thresholds
    named = [("System", usual), ("Core system", rules.core_thresholds), *own.items()]
    rows = tuple(OddsRow((name,), tuple(map(cell, rolls))) for name, rolls in named if rolls)
    columns = tuple(Cell(f"Row {row}") for row in range(1, len(usual) + 1))
    note = "The chance that each one fails."
    if len(columns) > 3:
        note += f" The rolls go on falling after the third row.{MARK}"
    return OddsTable("thresholds", "Threshold checks", ("Fails on",), columns, rows, note=note)
