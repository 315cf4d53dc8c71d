"""Worked-out values for the placeholders on a Full Thrust card.

A name that ends in `_rows` is a list of rows for a table. `items.ID.…` tells of one item.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from shipsheet._content.card import Grid, Paragraph, Part, Topic
from shipsheet._content.full_thrust.card_levels import CardLevels, card_levels
from shipsheet._content.full_thrust.card_rows import CardRows
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.weapon_table import WeaponTables
from shipsheet._content.full_thrust.wording import (
    ARMOUR,
    defence_name,
    defence_text,
    die_title,
    heavy_roll,
    is_plain,
    is_spelt_out,
    joined,
    shot_text,
    variant_name,
)
from shipsheet._content.shared_tables import joined_parts
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.combat.attacks import HitDie
from shipsheet._rules.field_types import Mu
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.formulas import work_out
from shipsheet._rules.full_thrust.limits import bound_of
from shipsheet._rules.full_thrust.rules_data import FullThrustFaction, FullThrustRules
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised, faces_text, repair_rolls, roll_text

CardValues = dict[str, Any]

_WEAPON_GROUPS = {  # the groups of items for each value of a topic's `weapons`
    "weapon": ("weapon", "point-defence"),
    "ordnance": ("ordnance",),
}


def card_values(
    catalogue: Catalogue,
    rules: FullThrustRules,
    factions: Mapping[str, FullThrustFaction],
    designs: Sequence[FullThrustShip],
    told: set[str],
    measure: Measure,
) -> CardValues:
    """`told` has the items with a topic of their own; other equipment gets a row in one table."""
    weapons = weapons_of(catalogue, rules, designs)
    rows = CardRows(catalogue, rules, weapons, measure, designs)
    fitted = {part.id for design in designs for part in design.parts}
    ids = [id for id in catalogue if id in fitted] if designs else catalogue.allowed
    armament = {group for groups in _WEAPON_GROUPS.values() for group in groups}
    equipment = [id for id in ids if id not in told and catalogue[id].group not in armament]
    levels = card_levels(catalogue, rules, designs)
    return {
        "items": _ItemValues(catalogue, weapons, rows, levels, measure),
        "equipment_rows": list(rows.item_rows(equipment)),
        "dice_rows": list(_dice_rows(weapons, levels.screens)),
        "armour_rows": [[f"**{capitalised(name)}**", text] for name, text in ARMOUR.values()],
        "point_defence_rows": list(_defence_rows(weapons, rules, measure)),
        "faction_rows": [row for each in factions.values() for row in faction_rows(each, rules)],
        **_hull_values(rules, levels),
        **missile_content(rules).card_values(levels),
    }


def weapon_topics(
    catalogue: Catalogue,
    rules: FullThrustRules,
    designs: Sequence[FullThrustShip],
    group: str,
    told: set[str],
    measure: Measure,
) -> Iterator[Topic]:
    """A topic for each weapon of that group, but for those `told` of elsewhere."""
    weapons = weapons_of(catalogue, rules, designs)
    rows, tables = (
        CardRows(catalogue, rules, weapons, measure, designs),
        WeaponTables(catalogue, rules, measure, False),
    )
    first: dict[Grid, str] = {}  # the weapon that each table was first printed for
    for id, variants in groupby((w for w in weapons if w.shots), key=lambda weapon: weapon.id):
        if id not in told and catalogue[id].group in _WEAPON_GROUPS[group]:
            topic = tables.topic(list(variants), rows.effects(id))
            yield topic._replace(
                parts=tuple(_or_as_before(p, topic.title, first) for p in topic.parts)
            )


def _or_as_before(part: Part, title: str, first: dict[Grid, str]) -> Part:
    if not isinstance(part, Grid):
        return part
    for grid, name in first.items():
        if len(part.rows) > 2 and joined_parts((grid, part)) == (grid,):
            return Paragraph(f"Use the table for {name}.")
    first[part] = title[:1].lower() + title[1:]
    return part


class _ItemValues(Mapping[str, CardValues]):
    """Worked out when asked for: a card names few of the items."""

    def __init__(
        self,
        catalogue: Catalogue,
        weapons: list[WeaponMode],
        rows: CardRows,
        levels: CardLevels,
        measure: Measure,
    ) -> None:
        self._catalogue, self._levels = catalogue, levels
        self._weapons, self._rows, self._measure = weapons, rows, measure

    def __iter__(self) -> Iterator[str]:
        return iter(self._catalogue)

    def __len__(self) -> int:
        return len(list(self._catalogue))

    def __getitem__(self, id: str) -> CardValues:
        kind = self._catalogue[id]
        guns = [weapon for weapon in self._weapons if weapon.id == id and weapon.shots]
        return {
            "rate": kind.rate or "any number",
            "mass": work_out(kind.mass, {}).value,
            "points": work_out(kind.points, {"mass": work_out(kind.mass, {}).value}).value,
            "adds": {name: work_out(formula, {}).value for name, formula in kind.adds.items()},
            "effects": self._rows.effects(id),
            "craft_rows": list(self._rows.craft_rows(id)) if kind.carried else [],
            "distances": {name: next(leaves(each)) for name, each in kind.distances.items()},
            **_gun_values(guns, self._levels, self._measure),
        }


def _gun_values(guns: list[WeaponMode], levels: CardLevels, measure: Measure) -> CardValues:
    """The rolls are those of the first variant; the damage is that of each one's first band."""
    shots = guns[0].shots if guns else ()
    factors = guns[0].attack.range_left[: levels.stealth] if guns else (Fraction(1),)
    sizes = {variant_name(gun).partition(",")[0] or gun.label: gun.shots[0] for gun in guns}
    ranges = {
        tuple(shot.up_to for shot in gun.shots): gun.label.partition(" (")[2].removesuffix(")")
        for gun in guns
        if len(gun.shots) == len(shots)
    }
    targets = [f"stealth {level}" if len(factors) > 1 else "up to" for level in range(len(factors))]
    return {
        "rolls": [roll_text(s.roll) if isinstance(s.roll, int) else s.roll.id for s in shots],
        "stealth_rows": [
            [
                capitalised(joined([name, target], ", ")),
                *(measure.number(end * factor) for end in ends),
            ]
            for ends, name in ranges.items()
            for target, factor in zip(targets, factors, strict=True)
        ],
        "band_rows": [[Mu(shot.up_to), shot_text(shot)] for shot in shots],
        "damage_rows": [
            [
                label,
                str(shot.damage),
                faces_text(1, shot.doubles_on) if shot.doubles_on else "–",
                2 * shot.damage.plus if shot.doubles_on else "–",
            ]
            for label, shot in sorted(sizes.items(), key=lambda size: size[1].damage.plus)
        ],
    }


def _dice_rows(weapons: list[WeaponMode], screens: bool) -> Iterator[list[object]]:
    """The hits for each face of each die that the tables name."""
    named = (die for weapon in weapons if not is_spelt_out(weapon) for die in weapon.hit_dice)
    alike: dict[object, list[HitDie]] = {}
    for die in (die for die in dict.fromkeys(named) if not is_plain(die)):
        alike.setdefault(tuple(line.first for line in die.by_level), []).append(die)
    for dice in alike.values():
        die, names = dice[0], dict.fromkeys(capitalised(die_title(each)) for each in dice)
        yield [", ".join(names), *(hits or "–" for hits in die.hits)]
        for level, line in enumerate(die.by_level[1:] if screens else (), start=1):
            yield [f"… at screen {level}", *(hits or "–" for hits in line.first)]


def _defence_rows(
    weapons: list[WeaponMode], rules: FullThrustRules, measure: Measure
) -> Iterator[list[str]]:
    """Weapons that roll alike share a row."""
    names: dict[tuple[str, ...], dict[str, None]] = {}
    for weapon in weapons:
        if defence := weapon.defence:
            has_column = rules.parsed[
                "heavy_missiles"
            ]  # as the card's head has, whatever is banned
            heavy = [faces_text(heavy_roll(defence))] if has_column else []
            once = "only once" if weapon.kind.one_shot else ""
            text = joined([defence_text(weapon, measure), once])
            names.setdefault((text, *heavy), {})[defence_name(weapon)] = None
    return ([capitalised(", ".join(who)), *row] for row, who in names.items())


def _hull_values(rules: FullThrustRules, levels: CardLevels) -> CardValues:
    rows, factors = levels.checked_rows, rules.stealth_factors[: levels.stealth]
    return {
        "hull_row_numbers": list(range(1, rows + 1)),
        "system_fails_on": [roll_text(least) for least in rules.hull.thresholds[:rows]],
        "core_fails_on": [roll_text(least) for least in rules.core_thresholds[:rows]],
        "stealth_levels": list(range(len(factors))),
        "stealth_shares": [str(factor) for factor in factors],
        "repair_rolls": repair_rolls(rules.parties_on_a_repair),
        "party_numbers": list(range(1, len(rules.boarding.parties_kill_on) + 1)),
        "parties_kill_on": [roll_text(least) for least in rules.boarding.parties_kill_on],
        "thruster_share": _share(rules.movement.thruster_share),
        "turning_share": _share(rules.movement.turning_share),
    }


def _share(share: Fraction) -> str:
    """To go before "its thrust"."""
    return {Fraction(1, 2): "half", Fraction(1): "all", Fraction(2): "twice"}.get(
        share, f"{share} ×"
    )


def faction_rows(faction: FullThrustFaction, rules: FullThrustRules) -> Iterator[list[object]]:
    """Name, hull rows, stealth, thrust and sensors."""
    kinds = [(faction.name, faction.hull_rows, faction.warship)]
    if faction.civilian_hull_rows:
        kinds = [
            (f"{faction.name} warship", faction.hull_rows, True),
            (f"Other {faction.name}", faction.civilian_hull_rows, False),
        ]
    deepest = len(rules.stealth_factors) - 1
    for name, rows, warship in kinds:
        hull = "/".join(map(str, rows or rules.hull.rows))
        stealth = _usual(faction, "stealth") or f"0–{deepest}"
        sensors = "active" if warship else "passive"
        yield [name, hull, stealth, _usual(faction, "thrust") or "any", sensors]


def _usual(faction: FullThrustFaction, figure: str) -> str:
    """What keeps within all of a faction's limits on a figure."""
    limits = [each for each in faction.limits.values() if each.of == figure]
    leasts = [int(bound) for each in limits if (bound := bound_of(each.least, {})) is not None]
    mosts = [int(bound) for each in limits if (bound := bound_of(each.most, {})) is not None]
    least, most = max(leasts, default=0), min(mosts, default=None)
    if most is None:
        return f"{short(least)}+" if least else ""
    return faces_text(least, most) if least or not most else f"to {most}"
