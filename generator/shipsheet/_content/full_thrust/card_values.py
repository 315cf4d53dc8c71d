"""Worked-out values for the placeholders on a Full Thrust card.

A name that ends in `_rows` is a list of rows for a table. `items.ID.…` tells of one item.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from shipsheet._content.full_thrust.card_rows import CardRows
from shipsheet._content.full_thrust.missile_tables import GUIDANCES, ecm_levels, flight, hit_faces
from shipsheet._content.full_thrust.wording import (
    ARMOUR,
    defence_text,
    die_name,
    is_plain,
    is_spelt_out,
    joined,
    shot_text,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.field_types import Mu
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.figures import FullThrustFaction
from shipsheet._rules.full_thrust.fire import stealth_factors
from shipsheet._rules.full_thrust.formulas import work_out
from shipsheet._rules.full_thrust.guidance import lock_on
from shipsheet._rules.full_thrust.limits import bound_of
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.full_thrust.weapons import Weapon, weapons_of
from shipsheet._wording import capitalised, faces_text, roll_text

Facts = dict[str, Any]

_TABLES = {
    "weapon": "other_weapon_rows",
    "point-defence": "other_weapon_rows",
    "ordnance": "ordnance_rows",
}


def card_facts(
    catalogue: Catalogue,
    figures: ParsedRecord,
    factions: Mapping[str, FullThrustFaction],
    designs: Sequence[Design],
    told: set[str],
    measure: Measure,
) -> Facts:
    """`told` has the items with a topic of their own; other weapons get a row in a common one."""
    weapons = weapons_of(catalogue, figures, designs)
    rows = CardRows(catalogue, figures, weapons, measure)
    fitted = {part.id for design in designs for part in design.parts}
    ids = [id for id in catalogue if id in fitted] if designs else catalogue.allowed
    by_table: dict[str, list[str]] = {name: [] for name in (*_TABLES.values(), "equipment_rows")}
    for id in (id for id in ids if id not in told):
        by_table[_TABLES.get(catalogue[id]["group"], "equipment_rows")].append(id)
    return {
        "items": _Items(catalogue, figures, weapons, rows, measure),
        **{name: list(rows.item_rows(each)) for name, each in by_table.items()},
        "dice_rows": list(_dice_rows(weapons, figures, "screen" not in catalogue.banned)),
        "armour_rows": [[f"**{name}**", capitalised(text)] for name, text in ARMOUR.items()],
        "point_defence_rows": list(_defence_rows(weapons, figures, measure)),
        "faction_rows": [row for each in factions.values() for row in faction_rows(each, figures)],
        **_hull_facts(figures),
        **(_missile_facts(figures) if figures["guidance"] else {}),
    }


class _Items(Mapping[str, Facts]):
    """Worked out when asked for: a card names few of the items."""

    def __init__(
        self,
        catalogue: Catalogue,
        figures: ParsedRecord,
        weapons: list[Weapon],
        rows: CardRows,
        measure: Measure,
    ) -> None:
        self._catalogue, self._figures = catalogue, figures
        self._weapons, self._rows, self._measure = weapons, rows, measure

    def __iter__(self) -> Iterator[str]:
        return iter(self._catalogue)

    def __len__(self) -> int:
        return len(list(self._catalogue))

    def __getitem__(self, id: str) -> Facts:
        kind = self._catalogue[id]
        guns = [weapon for weapon in self._weapons if weapon.id == id and weapon.shots]
        return {
            "rate": kind["rate"] or "any number",
            "mass": work_out(kind["mass"], {}).value,
            "points": work_out(kind["points"], {"mass": work_out(kind["mass"], {}).value}).value,
            "adds": {name: work_out(formula, {}).value for name, formula in kind["adds"].items()},
            "effects": self._rows.effects(id),
            "craft_rows": list(self._rows.craft_rows(id)) if kind["carried"] else [],
            "distances": {name: next(leaves(each)) for name, each in kind["distances"].items()},
            **_gun_facts(guns, self._figures, self._measure),
        }


def _gun_facts(guns: list[Weapon], figures: ParsedRecord, measure: Measure) -> Facts:
    """The rolls are those of the first variant; the damage is that of each one's first band."""
    shots = guns[0].shots if guns else ()
    factors = stealth_factors(figures) if guns and guns[0].heeds_stealth else [Fraction(1)]
    sizes = {gun.label.partition(" (")[0]: gun.shots[0] for gun in guns}
    ranges = {
        tuple(shot.up_to for shot in gun.shots): gun.label.partition(" (")[2].removesuffix(")")
        for gun in guns
        if len(gun.shots) == len(shots)
    }
    targets = [f"stealth {level}" if len(factors) > 1 else "up to" for level in range(len(factors))]
    return {
        "rolls": [roll_text(s.roll) if isinstance(s.roll, int) else s.roll for s in shots],
        "stealth_rows": [
            [
                capitalised(joined([name, target], ", ")),
                *(measure.number(end * factor) for end in ends),
            ]
            for ends, name in ranges.items()
            for target, factor in zip(targets, factors, strict=True)
        ],
        "band_rows": [[Mu(shot.up_to), shot_text(shot, figures)] for shot in shots],
        "damage_rows": [
            [
                label,
                str(shot.damage),
                faces_text(1, shot.doubles_on) if shot.doubles_on else "–",
                2 * shot.damage.plus if shot.doubles_on else "–",
            ]
            for label, shot in sizes.items()
        ],
    }


def _dice_rows(
    weapons: list[Weapon], figures: ParsedRecord, screens: bool
) -> Iterator[list[object]]:
    """The hits for each face of each die that the tables name."""
    shots = [shot for weapon in weapons if not is_spelt_out(weapon) for shot in weapon.shots]
    named = (die for shot in shots for die in (shot.roll, shot.damage_die) if isinstance(die, str))
    alike: dict[str, list[str]] = {}
    for id in (id for id in dict.fromkeys(named) if not is_plain(figures["dice"][id])):
        alike.setdefault(
            str([figures["dice"][id][key] for key in ("hits", "screened")]), []
        ).append(id)
    for ids in alike.values():
        die, names = figures["dice"][ids[0]], dict.fromkeys(die_name(id, figures) for id in ids)
        yield [", ".join(names), *(hits or "–" for hits in die["hits"])]
        for level, line in enumerate(die["screened"] if screens else (), start=1):
            yield [f"… at screen {level}", *(hits or "–" for hits in line)]


def _defence_rows(
    weapons: list[Weapon], figures: ParsedRecord, measure: Measure
) -> Iterator[list[str]]:
    """Weapons that roll alike share a row."""
    names: dict[tuple[str, ...], dict[str, None]] = {}
    for weapon in weapons:
        if defence := weapon.defence:
            heavy = [faces_text(defence["heavy"])] if figures["heavy_missiles"] else []
            text = joined(
                [defence_text(weapon, figures, measure), "once" * weapon.kind["one_shot"]]
            )
            names.setdefault((text, *heavy), {})[weapon.defence_name] = None
    return ([capitalised(", ".join(who)), *row] for row, who in names.items())


def _hull_facts(figures: ParsedRecord) -> Facts:
    hull, levels = figures["hull"], stealth_factors(figures)
    return {
        "hull_row_numbers": list(range(1, len(hull["thresholds"]) + 1)),
        "system_fails_on": [roll_text(least) for least in hull["thresholds"]],
        "core_fails_on": [roll_text(least + hull["core_bonus"]) for least in hull["thresholds"]],
        "stealth_levels": list(range(len(levels))),
        "stealth_shares": [str(factor) for factor in levels],
        "party_numbers": list(range(1, len(figures["boarding"]["parties_kill_on"]) + 1)),
        "parties_kill_on": [roll_text(least) for least in figures["boarding"]["parties_kill_on"]],
        **{key: _share(figures["movement"][key]) for key in ("thruster_share", "turning_share")},
    }


def _share(share: Fraction) -> str:
    """To go before "its thrust"."""
    return {Fraction(1, 2): "half", Fraction(1): "all", Fraction(2): "twice"}.get(
        share, f"{share} ×"
    )


def _missile_facts(figures: ParsedRecord) -> Facts:
    guidance, levels = figures["guidance"], ecm_levels(figures)
    return {
        "flight": Mu(flight(figures)),
        "lock_on": [Mu(end) for end in lock_on(figures, military_sensors=True)],
        "civilian_lock_on": [Mu(end) for end in lock_on(figures, military_sensors=False)],
        "ecm_levels": list(levels),
        "missile_hit_rows": [
            [name, *(hit_faces(guidance[key], ecm) for ecm in levels)]
            for key, name in GUIDANCES.items()
        ],
        "warhead_damage": ", ".join(
            f"{name} **{warhead['damage']}**" for name, warhead in figures["warheads"].items()
        ),
    }


def faction_rows(faction: FullThrustFaction, figures: ParsedRecord) -> Iterator[list[object]]:
    """Name, hull rows, stealth, thrust and sensors."""
    kinds = [(faction.name, faction.hull_rows, faction.warship)]
    if faction.civilian_hull_rows:
        kinds = [
            (f"{faction.name} warship", faction.hull_rows, True),
            (f"Other {faction.name}", faction.civilian_hull_rows, False),
        ]
    deepest = len(stealth_factors(figures)) - 1
    for name, rows, warship in kinds:
        hull = "/".join(map(str, rows or figures["hull"]["rows"]))
        stealth = _usual(faction, "stealth") or f"0–{deepest}"
        sensors = "active" if warship else "passive"
        yield [name, hull, stealth, _usual(faction, "thrust") or "any", sensors]


def _usual(faction: FullThrustFaction, figure: str) -> str:
    """What keeps within all of a faction's limits on a figure."""
    limits = [each for each in faction.limits.values() if each["of"] == figure]
    leasts, mosts = (
        [int(bound) for each in limits if (bound := bound_of(each, key, {})) is not None]
        for key in ("least", "most")
    )
    least, most = max(leasts, default=0), min(mosts, default=None)
    if most is None:
        return f"{short(least)}+" if least else ""
    return faces_text(least, most) if least or not most else f"to {most}"
