"""The few sentences under the threat matrix. Each is worked out from the figures."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.threats import Combatant, Matchup, Threats, names_of, settled, whole_percent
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
        return _fragile_ships(sure, ways)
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


def _fragile_ships(deadly: Sequence[Matchup], every: Sequence[Matchup]) -> Verdict:
    fragile = sorted(dict.fromkeys(way.target for way in deadly), key=lambda ship: ship.side)
    number = sum(len(ship.names) for ship in fragile)
    total = sum(len(ship.names) for ship in {way.target for way in every})
    if number == total:
        ships = "any ship here"
    elif len(fragile) > _MOST_DESIGNS_NAMED:
        ships = f"any of {number} of these {total} ships"
    else:
        ships = listed(name for ship in fragile for name in _unmistakable(ship, every))
    helpers = dict.fromkeys(name for ship in fragile for name in ship.helpers)
    alone = f"if no friend's {listed(helpers)} can help, " if helpers else ""
    return Verdict(
        "Expect heavy losses:" if 2 * number > total else "Some ships are fragile:",
        f"{alone}one attack by its worst enemy, with all weapons at the best range, would probably "
        f"destroy {ships}.",
    )


def _unmistakable(ship: Combatant, every: Sequence[Matchup]) -> list[str]:
    """Its ships' names; or its title in the matrix, if another ship bears one of them."""
    others = {name for way in every if way.target is not ship for name in way.target.names}
    return [ship.title] if others.intersection(ship.names) else names_of(ship)


def _deadliest_hit(ways: Sequence[Matchup]) -> Verdict:
    hits = [(list(hit.chances.values())[-1], hit.weapon, way) for way in ways for hit in way.hits]
    chance, weapon, way = max(hits, key=lambda each: each[0])
    percent = whole_percent(float(chance))
    if not percent:
        return Verdict("One hit is seldom enough:", "none counted here kills 1 time in 100.")
    return Verdict(
        "The deadliest hit:",
        f"{way.attacker.title}'s {weapon} destroys {way.target.title} {percent}% of the time.",
    )


def small_print_of(threats: Threats, measure: Measure) -> str:
    """How to read the bars, and all that they leave out."""
    ways = threats.matchups
    if any(way.hits for way in ways):
        sentences = ["A weapon must hit first, and that roll is not counted."]
    else:
        sentences = [
            f"Ranges are in {measure.unit_name}. A number is the hull boxes lost; a dash is for "
            "fire that cannot reach; a solid bar kills more often than not.",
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
