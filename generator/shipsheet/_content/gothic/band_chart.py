"""The range-band chart of Gothic Thrust."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.gothic.range_tables import longest_attack
from shipsheet._content.range_bands import BandChart, BandRow, chart_of, spans_of
from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.gothic.attacks import attack_of_line, craft_attack
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip

_PLACING = {"blast": "place the template", "torpedoes": "one turn's run"}


def band_chart(rules: GothicRules, ships: Sequence[GothicShip], measure: Measure) -> BandChart:
    rows = [row for id in _in_order(rules) for row in _weapon_rows(id, rules, ships, measure)]
    aboard = {id for ship in ships for id in ship.craft} if ships else rules.craft
    strikers = (kind for id, kind in rules.craft.items() if id in aboard and kind.ships is not None)
    rows += (BandRow("Craft", "", spans_of(craft_attack(kind, rules))) for kind in strikers)
    note = "" if ships else "Each weapon stops at its own range, which is on the ship's sheet."
    return chart_of(rows, note)


def _in_order(rules: GothicRules) -> Iterator[str]:
    for fires in ("dice", "hits", "blast", "torpedoes"):
        yield from (id for id, kind in reversed(rules.weapons.items()) if kind.fires == fires)


def _weapon_rows(
    id: str, rules: GothicRules, ships: Sequence[GothicShip], measure: Measure
) -> Iterator[BandRow]:
    """A row for each range that the ships have it in."""
    kind = rules.weapons[id]
    lines = (line for ship in ships for line in ship.weapons if line.id == id)
    attacks = [attack_of_line(line, rules, eldar=False) for line in lines]
    if not ships and kind.fires != "blast":  # which has no bands, but only its ship's own range
        attacks = [longest_attack(id, rules, ships)]
    for attack in sorted(attacks, key=_range):
        has_own_range = ships and kind.fires not in _PLACING
        case = f"range {measure.number(_range(attack))}" if has_own_range else ""
        spans = spans_of(attack, placing=_PLACING.get(kind.fires, ""))
        yield BandRow(kind.title.capitalize(), case, spans)


def _range(attack: Attack) -> Fraction:
    return attack.launch or attack.shots[-1].up_to
