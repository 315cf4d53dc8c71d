"""Faults in Gothic Thrust's rules data that its form cannot see."""

from collections.abc import Collection, Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.records import Record
from shipsheet._reading.words import suggestion
from shipsheet._rules.bands import check_band_order
from shipsheet._rules.gothic.rules_data import GothicRules, GothicWeaponKind


def check_rules_data(rules: GothicRules) -> Iterator[Finding]:
    yield from _check_references(rules)
    for armour in rules.damage:
        if armour not in tuple("123456"):
            message = f"a line of damage is named for an armour from 1 to 6, not {armour!r}"
            yield error(rules.damage.place(armour), "bad-rules", message)
    yield from check_band_order([(end, rules.place("bands")) for end in rules.bands])
    faced = sorted(arc for facing in rules.facings.values() for arc in facing.arcs)
    if faced != sorted(ALL_ROUND):
        message = "each of the six arcs must be in just one of the facings"
        yield error(rules.place("facings"), "bad-rules", message)
    if not rules.nova.damage.number:
        message = "a nova cannon's damage must be dice, such as 2D6, for turrets to take away"
        yield error(rules.nova.place("damage"), "bad-rules", message)
    for id, kind in rules.weapons.items():
        yield from _check_weapon(id, kind, len(rules.bands) + 1)


def _check_references(rules: GothicRules) -> Iterator[Finding]:
    references: list[tuple[Record, str, object, str, Collection[str]]] = [
        (rules, "unknown_type", rules.unknown_type, "types", rules.types),
        (rules, "usual_mount", rules.usual_mount, "mounts", rules.mounts),
        (rules, "usual_armour", rules.usual_armour, "damage", rules.damage),
        (rules.reroll, "armour", rules.reroll.armour, "damage", rules.damage),
        (rules.holofields, "armour", rules.holofields.armour, "damage", rules.damage),
    ]
    for critical in (*rules.criticals.standard, *rules.criticals.eldar):
        if critical.offline:
            references.append((critical, "offline", critical.offline, "mounts", rules.mounts))
    for record, key, name, table, known in references:
        if str(name) not in known:
            message = f"{key} is {name}, which {table} lacks; {suggestion(str(name), known)}"
            yield error(record.place(key), "bad-rules", message)


def _check_weapon(id: str, kind: GothicWeaponKind, bands: int) -> Iterator[Finding]:
    for fires, key, value in (
        ("dice", "dice", kind.dice),
        ("hits", "hits_on", kind.hits_on),
        ("hits", "damage", kind.damage),
    ):
        if kind.fires == fires and value is None:
            message = f"{id} fires {fires}, so it needs a value for {key!r}"
            yield error(kind.place(), "bad-rules", message)
    if kind.dice and len(kind.dice) != bands:
        message = f"{id} needs dice for each of the {bands} bands, not {len(kind.dice)}"
        yield error(kind.place("dice"), "bad-rules", message)
