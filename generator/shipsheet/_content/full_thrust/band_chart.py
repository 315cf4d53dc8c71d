"""The range-band chart of the Full Thrust family."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.stealth import stealth_in_play
from shipsheet._content.range_bands import (
    BandChart,
    BandRow,
    ChartBand,
    RangeScale,
    chart_of,
    spans_of,
)
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised

_FEW_WEAPONS = 4  # with more, stealth has a line of distances, and not a row under each weapon
_THE_REST = "all others"
_MOST_NAMED = 3  # variants in one row

_Options = tuple[str, ...]


class _Entry(NamedTuple):
    weapon: str
    variant: str
    attack: Attack


def band_chart(
    catalogue: Catalogue,
    rules: FullThrustRules,
    designs: Sequence[FullThrustShip],
    targets: Sequence[Defences],
) -> BandChart:
    factors = stealth_in_play(rules, targets)
    weapons = sorted(
        weapons_of(catalogue, rules, designs), key=lambda w: GROUPS.index(w.kind.group)
    )
    entries = [entry for kind in _by_kind(weapons) for entry in _variants(kind)]
    entries += (_Entry(*each) for each in missile_content(rules).guided_attacks(catalogue, designs))
    scaled = [entry for entry in entries if _shrinks_whole(entry.attack)]
    if len(factors) == 1 or len(scaled) <= _FEW_WEAPONS:
        return chart_of(row for entry in entries for row in _rows(entry, len(factors)))
    scales = tuple(RangeScale(_stealth(level), share) for level, share in enumerate(factors))
    rows = [BandRow(name, variant, spans_of(attack), scales) for name, variant, attack in scaled]
    rows += (row for each in entries if each not in scaled for row in _rows(each, len(factors)))
    note = "Under lines of distances for stealth, a band's own small figure is for no stealth."
    return chart_of(rows, note)


def _shrinks_whole(attack: Attack) -> bool:
    """Whether stealth shortens all of its row. It does nothing to a launch or a flight."""
    return bool(attack.shortened_by) and not (attack.launch or attack.flies or attack.chase)


def _by_kind(weapons: Sequence[WeaponMode]) -> list[list[WeaponMode]]:
    kinds: dict[str, list[WeaponMode]] = {}
    for weapon in (each for each in weapons if each.shots):
        kinds.setdefault(weapon.id, []).append(weapon)
    return list(kinds.values())


def _variants(weapons: Sequence[WeaponMode]) -> list[_Entry]:
    """Variants of one item share an entry where their bands read alike."""
    alike: dict[tuple[tuple[ChartBand, ...], bool], list[WeaponMode]] = {}
    for weapon in weapons:
        alike.setdefault((spans_of(weapon.attack), weapon.heeds_stealth), []).append(weapon)
    kind = weapons[0].kind
    usual = "at a ship" if kind.group == "point-defence" else ""
    entries = [
        _Entry(
            capitalised(kind.name),
            _what_sets_apart(group, weapons) if len(alike) > 1 else usual,
            group[0].attack,
        )
        for group in alike.values()
    ]
    return sorted(entries, key=lambda entry: entry.variant == _THE_REST)


def _what_sets_apart(group: Sequence[WeaponMode], every: Sequence[WeaponMode]) -> str:
    """Its classes, its options or both: whichever tells it from the other variants."""
    others = [weapon for weapon in every if weapon not in group]
    sizes = list(dict.fromkeys(map(_class_of, group)))
    classes = f"class {', '.join(sizes)}" if all(sizes) else ""
    if classes and not any(_class_of(other) in sizes for other in others):
        return classes
    own, theirs = (
        [*dict.fromkeys(_options_of(weapon, every) for weapon in each)] for each in (group, others)
    )
    needed = [each for each in own if _must_be_named(each, own, theirs)]
    if len(needed) > _MOST_NAMED and len(group) > len(others):
        return _THE_REST
    settings = "; ".join(", ".join(each) or "standard" for each in needed)
    if not any(each in own for each in theirs):
        return settings
    return _case(classes, "" if classes and settings == "standard" else settings)


def _must_be_named(options: _Options, own: Sequence[_Options], theirs: Sequence[_Options]) -> bool:
    """Not if the nearest variant with fewer options is in the same row."""
    plainer = [each for each in (*theirs, *own) if set(each) < set(options)]
    return not plainer or max(plainer, key=len) not in own


def _class_of(weapon: WeaponMode) -> str:
    return str(weapon.variables.get("class", "")) if "class" in weapon.kind.options else ""


def _options_of(weapon: WeaponMode, every: Sequence[WeaponMode]) -> _Options:
    """Its name counts as one, where the variants are named apart by more than their classes."""
    name, _, words = weapon.label.partition(" (")
    is_own_name = not _class_of(weapon) and not all(each.label.startswith(name) for each in every)
    options = [name if is_own_name else "", *words.removesuffix(")").split(", ")]
    return tuple(filter(None, options))


def _rows(entry: _Entry, levels: int) -> Iterator[BandRow]:
    weapon, variant, attack = entry
    by_level = [spans_of(attack, level) for level in range(levels)]
    if len(set(by_level)) == 1:
        yield BandRow(weapon, variant or ("any stealth" if levels > 1 else ""), by_level[0])
        return
    for level, spans in enumerate(by_level):
        yield BandRow(weapon, _case(variant, _stealth(level)), spans)


def _stealth(level: int) -> str:
    return f"stealth {level}" if level else "no stealth"


def _case(*words: str) -> str:
    return ", ".join(filter(None, words))
