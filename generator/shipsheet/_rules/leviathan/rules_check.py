"""Checks that the figures of a rules file agree with each other."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error
from shipsheet._rules.bands import check_band_order
from shipsheet._rules.leviathan.rules_data import HulkRules, LeviathanRules, SpinalRules

_MOST_BLAST_STEPS = 30


def check_rules_data(rules: LeviathanRules) -> Iterator[Finding]:
    for bands in (rules.bays.bands, rules.spinals.bands):
        yield from check_band_order([(band.up_to, band.place("up_to")) for band in bands])
    yield from _check_spinal_ranges(rules.spinals)
    yield from _check_types(rules)
    yield from _check_hulk(rules.hulk)


def _check_spinal_ranges(spinals: SpinalRules) -> Iterator[Finding]:
    furthest = max(band.up_to for band in spinals.bands)
    for letter, mount in spinals.types.as_typed().items():
        if mount.range > furthest:
            message = (
                f"spinal mount {letter} reaches {short(mount.range)}, but the bands end at "
                f"{short(furthest)}; add a band or shorten its range"
            )
            yield error(mount.place("range"), "bad-rules", message)


def _check_types(rules: LeviathanRules) -> Iterator[Finding]:
    if not rules.types:
        yield error(rules.place("types"), "bad-rules", "no ship type is left; keep at least one")
    highest = len(rules.bays.scores) - 1
    for name, ship_type in rules.types.as_typed().items():
        if ship_type.screens > highest:
            message = (
                f"a {name} has screen level {ship_type.screens}, but the bays' scores stop at "
                f"level {highest}; add a line of scores or lower the screens"
            )
            yield error(ship_type.place("screens"), "bad-rules", message)


def _check_hulk(hulk: HulkRules) -> Iterator[Finding]:
    if hulk.safe_up_to >= hulk.die.sides:
        message = f"every face of the hulk's D{hulk.die.sides} is safe; lower safe_up_to"
        yield error(hulk.place("safe_up_to"), "bad-rules", message)
    if hulk.blast_range > _MOST_BLAST_STEPS * hulk.blast_step:
        message = f"a blast may reach {_MOST_BLAST_STEPS} steps at most; lengthen blast_step"
        yield error(hulk.place("blast_range"), "bad-rules", message)
