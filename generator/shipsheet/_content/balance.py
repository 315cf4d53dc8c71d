"""The figures by which sides are compared."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.battle import Force
from shipsheet._content.firepower import bands_of, damage_in
from shipsheet._content.threats import Threats
from shipsheet._measure import Band
from shipsheet._numbers import Exact, short
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.threats import KINDS
from shipsheet._wording import listed

POINTS = "Points"
_CLEAR_LEAD = Fraction(3, 2)
_EVEN_POINTS = Fraction(11, 10)


_Curves = tuple[list[Band], list[list[Fraction]], list[list[Fraction]]]


class Comparison(NamedTuple):
    """Each value is a list with an entry for each side."""

    totals: dict[str, list[Exact]]
    bands: list[Band]
    steady: list[list[Fraction]]  # mean damage in each band
    runs_out: list[list[Fraction]]
    barrage: str  # what is launched, if anything is
    launched: list[Exact]
    stopped: list[Exact]  # by all of the other sides


def totals_of(force: Force) -> dict[str, Exact]:
    """Points, if anything has a price, and each figure that adds up."""
    totals: dict[str, Exact] = {} if force.points is None else {POINTS: force.points}
    for ship in force.ships:
        for title, value, adds_up in ship.items.roster_columns:
            if adds_up and not isinstance(value, str):
                totals[title] = totals.get(title, 0) + value
    return totals


def compare(forces: Sequence[Force], threats: Threats | None = None) -> Comparison:
    sums = [totals_of(force) for force in forces]
    titles = dict.fromkeys(title for each in sums for title in each)
    totals = {title: [each.get(title, 0) for each in sums] for title in titles}
    bands, steady, runs_out = (
        _against_each_other(forces, threats) if threats else _undefended(forces)
    )
    barrages = [[v.items.barrage for v in force.ships if v.items.barrage] for force in forces]
    stops = [sum(each.stopped for each in side) for side in barrages]
    return Comparison(
        {title: values for title, values in totals.items() if any(values)},
        bands,
        steady,
        runs_out,
        next((each.what for side in barrages for each in side if each.launched), ""),
        [sum(each.launched for each in side) for side in barrages],
        [sum(stops) - own for own in stops],
    )


def verdict(forces: Sequence[Force], comparison: Comparison) -> str:
    """Where the sides are far apart, in words. What that is worth is for the organiser to say."""
    totals = dict(comparison.totals)
    sentences = []
    if points := totals.pop(POINTS, None):
        sentences.append(_on_points(forces, points))
    totals["Gunfire"] = [
        sum(
            mean * (band.up_to - band.over)
            for mean, band in zip(side, comparison.bands, strict=True)
        )
        for side in comparison.steady
    ]
    if comparison.barrage:
        sentences += _on_launches(forces, comparison)
    leads: dict[int, list[str]] = {}
    for title, values in totals.items():
        second, first = sorted(values)[-2:]
        if _is_clear_lead(values):
            by = f"× {short(Fraction(first, second), 1)}" if second else "unmatched"
            name = title if title[1:2].isupper() else title[0].lower() + title[1:]
            leads.setdefault(values.index(first), []).append(f"{name} ({by})")
    sentences += [
        f"Well ahead for {forces[side].name}: {listed(leads[side], 'and')}."
        for side in sorted(leads)
    ]
    if not (leads or _is_clear_lead(comparison.launched)):
        sentences.append("No side is far ahead in any figure.")
    return " ".join(sentences)


def _is_clear_lead(values: Sequence[Exact]) -> bool:
    second, first = sorted(values)[-2:]
    return bool(first) and first >= second * _CLEAR_LEAD


def _on_launches(forces: Sequence[Force], comparison: Comparison) -> Iterator[str]:
    if _is_clear_lead(comparison.launched):
        sides = sorted(zip(comparison.launched, forces, strict=True), key=lambda side: -side[0])
        (most, first), *others = sides
        rest = listed((f"{force.name} {short(number, 1)}" for number, force in others), "and")
        yield f"{first.name} launches {short(most, 1)} {comparison.barrage} in a turn, and {rest}."


def _on_points(forces: Sequence[Force], points: list[Exact]) -> str:
    least, most = min(points), max(points)
    if least == most:
        return "The points are equal."
    if not least:
        return f"{forces[points.index(least)].name} has no points in play."
    percent = math.ceil(Fraction(100 * (most - least), least))
    if most <= least * _EVEN_POINTS:
        return f"The points are even, to within {percent}%."
    strong, weak = (forces[points.index(each)].name for each in (most, least))
    return f"Lopsided on points: {percent}% more for {strong} than for {weak}."


def _undefended(forces: Sequence[Force]) -> _Curves:
    powers = [Counter(v.firepower for v in force.ships) for force in forces]
    bands = bands_of(fire for each in powers for power in each if power for fire in power.fires)
    steady, runs_out = ([[Fraction(0)] * len(bands) for _ in forces] for _ in range(2))
    for side, each in enumerate(powers):
        for power, ships in each.items():
            for at, band in enumerate(bands if power else ()):
                fires = power.fires if power else ()
                best = max((damage_in(fires, a, band) for a in CLOCKWISE), key=lambda d: d.total)
                steady[side][at] += ships * best.steady
                runs_out[side][at] += ships * best.runs_out
    return bands, steady, runs_out


def _against_each_other(forces: Sequence[Force], threats: Threats) -> _Curves:
    """Each ship's mean damage to the enemy's ships, taken over all of them alike."""
    matchups = threats.matchups
    ends = sorted({limit for way in matchups for each in way.threats for limit in each.band} - {0})

    def curve(side: int, kind: str) -> list[Fraction]:
        own = [way for way in matchups if way.attacker.side == side]
        enemies = sum(len(each.names) for each in {way.target for way in own}) or 1
        found = ([(way, way.at(kind, end)) for way in own] for end in ends)
        totals = (
            sum(len(w.attacker.names) * len(w.target.names) * t.mean for w, t in each if t)
            for each in found
        )
        return [Fraction(total / enemies).limit_denominator(1000) for total in totals]

    guns, ordnance = ([curve(side, kind) for side in range(len(forces))] for kind in KINDS[:2])
    return bands_ending_at(ends), guns, ordnance
