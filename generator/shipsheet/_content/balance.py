"""The figures by which sides are compared."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.battle import Force
from shipsheet._content.threats import Matchup, Threats, settled
from shipsheet._measure import Band
from shipsheet._numbers import Exact, short
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.combat.firepower import FireByArc, MeanDamage
from shipsheet._wording import listed

POINTS = "Points"
_CLEAR_LEAD = Fraction(3, 2)
_EVEN_POINTS = Fraction(11, 10)


_Curves = tuple[list[Band], list[list[Fraction]], list[list[Fraction]]]


class Launches(NamedTuple):
    """In one turn, with an entry for each side."""

    what: str
    launched: list[Exact]
    stopped: list[Exact]  # by all of the other sides, on average, with no lack of targets


class Comparison(NamedTuple):
    """Each value is a list with an entry for each side."""

    totals: dict[str, list[Exact]]
    bands: list[Band]
    steady: list[list[Fraction]]  # mean damage in each band
    runs_out: list[list[Fraction]]
    launches: list[Launches]  # for each kind of missile that any side launches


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
    return Comparison(
        {title: values for title, values in totals.items() if any(values)},
        bands,
        steady,
        runs_out,
        list(_launches(forces)),
    )


def _launches(forces: Sequence[Force]) -> Iterator[Launches]:
    sides = [[each for ship in force.ships for each in ship.items.barrages] for force in forces]
    for what in dict.fromkeys(each.what for side in sides for each in side if each.launched):
        alike = [[each for each in side if each.what == what] for side in sides]
        stops = [sum(each.stopped for each in side) for side in alike]
        launched = [sum(each.launched for each in side) for side in alike]
        yield Launches(what, launched, [sum(stops) - own for own in stops])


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
    lopsided = [each for each in comparison.launches if _is_clear_lead(each.launched)]
    sentences += (_on_launches(forces, each) for each in lopsided)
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
    if not (leads or lopsided):
        sentences.append("No side is far ahead in any figure.")
    return " ".join(sentences)


def _is_clear_lead(values: Sequence[Exact]) -> bool:
    second, first = sorted(values)[-2:]
    return bool(first) and first >= second * _CLEAR_LEAD


def _on_launches(forces: Sequence[Force], launches: Launches) -> str:
    sides = sorted(zip(launches.launched, forces, strict=True), key=lambda side: -side[0])
    (most, first), *others = sides
    rest = listed((f"{force.name} {short(number, 1)}" for number, force in others), "and")
    return f"{first.name} launches {short(most, 1)} {launches.what} in a turn, and {rest}."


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
    """Each ship in its best arc."""
    sides = [[ship.firepower.fire for ship in force.ships if ship.firepower] for force in forces]
    ends = sorted({band.up_to for side in sides for fire in side for band in fire.bands})

    @cache
    def best(fire: FireByArc) -> list[MeanDamage]:
        by_arc = ([fire.into(arc, end) for arc in CLOCKWISE] for end in ends)
        return [max(damages, key=lambda each: (each.total, each.steady)) for damages in by_arc]

    steady, runs_out = [], []
    for side in sides:
        ships = [best(fire) for fire in side]
        by_band = [[ship[at] for ship in ships] for at in range(len(ends))]
        steady.append([sum((each.steady for each in band), Fraction(0)) for band in by_band])
        runs_out.append([sum((each.runs_out for each in band), Fraction(0)) for band in by_band])
    return bands_ending_at(ends), steady, runs_out


def _against_each_other(forces: Sequence[Force], threats: Threats) -> _Curves:
    """Each ship's mean damage to the enemy's ships, taken over all of them alike."""
    matchups = threats.matchups
    ends = sorted({limit for way in matchups for each in way.threats for limit in each.band} - {0})
    sides = [[way for way in matchups if way.attacker.side == at] for at in range(len(forces))]
    guns = [[_mean_to_an_enemy(own, "guns", end) for end in ends] for own in sides]
    ordnance = [[_mean_to_an_enemy(own, "ordnance", end) for end in ends] for own in sides]
    return bands_ending_at(ends), guns, ordnance


def _mean_to_an_enemy(matchups: Sequence[Matchup], kind: str, distance: Fraction) -> Fraction:
    enemies = sum(len(target.names) for target in {way.target for way in matchups})
    total = 0.0
    for way in matchups:
        if threat := way.at(kind, distance):
            total += len(way.attacker.names) * len(way.target.names) * threat.outcome.mean
    return settled(total / enemies) if enemies else Fraction(0)
