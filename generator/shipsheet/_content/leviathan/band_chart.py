"""The range-band chart of Leviathan."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from shipsheet._content.leviathan.range_tables import salvoes_of, spinals_of
from shipsheet._content.range_bands import BandChart, BandRow, ChartBand, chart_of, spans_of
from shipsheet._measure import Band
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.attacks import bay_attack, craft_attack
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._wording import ordinal


def band_chart(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> BandChart:
    rows = [
        *_bays(ships, rules),
        *_by_type("Spinal mount", spinals_of(ships, rules)),
        *_by_type("Missiles", salvoes_of(ships, rules)),
        *_craft(ships, rules),
    ]
    if not ships or any(ship.type.pdaf for ship in ships):
        span = ChartBand(Band(Fraction(0), rules.pdaf.range), "fires", Fraction(1, 2))
        rows.append(BandRow("PDAF", "not at ships", (span,)))
    return chart_of(rows, "" if ships else "A bay's dice for each band are on its ship's sheet.")


def _bays(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> Iterator[BandRow]:
    for dice in sorted({bays.dice for ship in ships for bays in ship.bays}):
        yield BandRow("Laser bay", value_text(dice), spans_of(bay_attack(dice, rules)))
    if not ships:
        bands = rules.bays.ranges_for(len(rules.bays.bands))
        spans = (
            ChartBand(band, f"{ordinal(at + 1)} band", 1 - Fraction(at + 1, len(bands) + 1))
            for at, band in enumerate(bands)
        )
        yield BandRow("Laser bay", "", tuple(spans))


def _by_type(weapon: str, attacks: Mapping[str, Attack]) -> Iterator[BandRow]:
    """Types whose bands read alike share a row."""
    letters: dict[tuple[ChartBand, ...], list[str]] = {}
    for letter, attack in attacks.items():
        letters.setdefault(spans_of(attack, placing="aim the salvo"), []).append(letter)
    return (BandRow(weapon, f"type {', '.join(own)}", spans) for spans, own in letters.items())


def _craft(ships: Sequence[LeviathanShip], rules: LeviathanRules) -> Iterator[BandRow]:
    aboard = [craft.type for ship in ships for craft in ship.craft if craft.dice]
    for small, kind in ((False, rules.craft.fighters), (True, rules.craft.small_craft)):
        if not ships or kind in aboard:
            attack = craft_attack(rules.craft.squadron_dice, small, rules)
            yield BandRow(attack.name.capitalize(), "", spans_of(attack))
