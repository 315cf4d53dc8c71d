"""The few sentences under the threat matrix. Each is worked out from the figures."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.threats import Matchup, Threats, settled, whole_percent
from shipsheet._measure import Measure
from shipsheet._wording import listed

_MOST_DESIGNS_NAMED = 6


class Verdict(NamedTuple):
    lead: str  # a few words, to stand out
    rest: str


def verdict_of(threats: Threats) -> Verdict:
    """What one ship can do to another."""
    ways = threats.matchups
    if any(way.hits for way in ways):
        return _deadliest_hit(ways)
    deadly = [way for way in ways if _best_chance(way) > Fraction(1, 2)]
    if sure := [way for way in deadly if not way.is_doubtful]:
        lead, rest = _fragile_ships(sure, threats)
        if {way.target for way in deadly} - {way.target for way in sure}:
            rest += " Others might be too, but that rests on a rule left out."
        return Verdict(lead, rest)
    if deadly:
        rest = "one ship might destroy another in one attack, but that rests on a rule left out."
        return Verdict("Read these with care:", rest)
    if not any(way.threats for way in ways):
        return Verdict("No figures:", "no ship has a weapon that can be counted.")
    counted = "with what is counted here, " if any(way.left_out for way in ways) else ""
    rest = f"{counted}no ship has a better than even chance to destroy another in one attack."
    return Verdict("One attack is seldom enough:", rest)


def _best_chance(way: Matchup) -> Fraction:
    return settled(max((threat.outcome.destroyed for threat in way.threats), default=0))


def _fragile_ships(deadly: Sequence[Matchup], threats: Threats) -> Verdict:
    everyone = {way.target for way in threats.matchups}
    fragile = sorted(dict.fromkeys(way.target for way in deadly), key=lambda ship: ship.side)
    number = sum(len(ship.names) for ship in fragile)
    total = sum(len(ship.names) for ship in everyone)
    if number == total:
        ships = "every ship here would"
    elif len(fragile) > _MOST_DESIGNS_NAMED:
        ships = f"{number} of these {total} ships would each"
    else:
        namesakes = Counter(ship.title for ship in everyone)
        titles = listed(
            (
                f"{ship.title} ({threats.sides[ship.side]})"
                if namesakes[ship.title] > 1
                else ship.title
                for ship in fragile
            ),
            "and",
        )
        ships = f"{titles} would each" if len(fragile) > 1 else f"{titles} would"
    helpers = dict.fromkeys(name for ship in fragile for name in ship.helpers)
    alone = f", if no friend's {listed(helpers)} can help" if helpers else ""
    return Verdict(
        "Expect heavy losses:" if 2 * number > total else "Some ships are fragile:",
        f"{ships} probably be destroyed by its deadliest enemy's best attack{alone}.",
    )


def _deadliest_hit(ways: Sequence[Matchup]) -> Verdict:
    hits = [(list(hit.chances.values())[-1], hit.weapon, way) for way in ways for hit in way.hits]
    chance, weapon, way = max(hits, key=lambda each: each[0])
    percent = whole_percent(float(chance))
    if not percent:
        return Verdict(
            "One hit is seldom enough:", "none counted here destroys a part 1 time in 100."
        )
    return Verdict(
        "The hardest hit:",
        f"{way.attacker.title}'s {weapon} destroys the part of {way.target.title} that it strikes "
        f"{percent}% of the time.",
    )


def small_print_of(threats: Threats, measure: Measure) -> str:
    """How to read the bars, and all that they leave out."""
    ways = threats.matchups
    if any(way.hits for way in ways):
        sentences = ["A weapon must hit first, and that roll is not counted."]
    else:
        sentences = [
            f"Ranges are in {measure.unit_name}. A number is the hull boxes lost; a dash is for "
            "no fire; a solid bar kills more often than not.",
            "The attacker fires from its best arc, and the target defends its weaker side with all "
            "that it has there.",
        ]
        launched = (each for way in ways for each in way.attacker.offence.attacks)
        if any(each.kind == "ordnance" and not each.chase for each in launched):
            sentences.append(
                "Ordnance is one turn's launch, with any craft, and is taken to find its target."
            )
    if left_out := dict.fromkeys(name for way in ways for name in way.left_out):
        sentences.append(f"Not counted: {'; '.join(left_out)}.")
    if not threats.dangers:  # whose own sentences say so
        sentences.append("Manoeuvre is ignored.")
    return " ".join(sentences)
