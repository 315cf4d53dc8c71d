"""Laws that say which of two threats is the greater, with no need to know either figure."""

from itertools import accumulate

from support.generated import RULE_SETS, stealth_of, with_further_defence, with_further_loss
from support.matches import for_matches
from support.threats import KINDS, ROUNDING, Threat, distances_in, load_lines

WITH_HULL_BOXES = [ruleset for ruleset in RULE_SETS if ruleset != "warp-ships"]
STEPS = 3


def exceeds(figures, others):
    return any(one > other + ROUNDING for one, other in zip(figures, others, strict=True))


def excesses(lesser, greater):
    """Where the threat that should be the lesser has the greater figure."""
    return [
        (kind, distance, lesser.at(kind, distance), greater.at(kind, distance))
        for kind in KINDS
        for distance in distances_in(lesser, greater)
        if exceeds(lesser.at(kind, distance), greater.at(kind, distance))
    ]


def graver_hits(lesser, greater):
    """In Warp Ships, the weapons whose hit is more likely to reach some severity."""

    def at_least(chances):
        return [total - 2 * ROUNDING for total in accumulate(reversed(chances))]

    before = greater.severities()
    return [
        weapon
        for weapon, chances in lesser.severities().items()
        if weapon not in before or exceeds(at_least(chances), accumulate(reversed(before[weapon])))
    ]


def breaches(match, lesser, greater):
    return (graver_hits if match.ruleset == "warp-ships" else excesses)(lesser, greater)


@for_matches(WITH_HULL_BOXES)
def test_all_is_never_less_than_guns_or_ordnance(match):
    red, blue = load_lines([match.line("Red"), match.line("Blue")], match.rules)

    for found in (Threat(red, blue), Threat(blue, red)):
        for distance in distances_in(found):
            together = found.at("all", distance)
            assert not exceeds(found.at("guns", distance), together), distance
            assert not exceeds(found.at("ordnance", distance), together), distance


@for_matches()
def test_a_further_loss_never_makes_a_ship_deadlier(match):
    line = match.line("Red")
    hurt = [with_further_loss(line, f"{match.seed} {step}") for step in range(STEPS)]
    named = [each | {"name": f"Hurt {step}"} for step, each in enumerate(hurt)]
    ship, target, *hurt_ships = load_lines([line, match.line("Blue"), *named], match.rules)

    before = Threat(ship, target)
    for each, hurt_ship in zip(hurt, hurt_ships, strict=True):
        assert breaches(match, Threat(hurt_ship, target), before) == [], each["damage"]


def carries(line, item):
    return any(system["type"] == item for system in line["design"].get("systems", ()))


def seems_further_off(guarded, line):
    """Stealth and holofields work by making the range count as longer."""
    more_stealth = stealth_of(guarded["design"]) > stealth_of(line["design"])
    return more_stealth or carries(guarded, "holofield") > carries(line, "holofield")


@for_matches()
def test_a_further_defence_never_makes_a_ship_easier_to_kill(match):
    attacker, line = match.line("Red"), match.line("Blue")
    guarded = [with_further_defence(line, f"{match.seed} {n}", match.rules) for n in range(STEPS)]
    if carries(attacker, "fusion-array"):  # it grows stronger with range
        guarded = [each for each in guarded if not seems_further_off(each, line)]
    named = [each | {"name": f"Guarded {step}"} for step, each in enumerate(guarded)]
    ship, target, *guarded_ships = load_lines([attacker, line, *named], match.rules)

    before = Threat(ship, target)
    for each, guarded_ship in zip(guarded, guarded_ships, strict=True):
        assert breaches(match, Threat(ship, guarded_ship), before) == [], each["design"]
