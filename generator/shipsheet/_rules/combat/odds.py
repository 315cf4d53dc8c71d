"""The exact odds of a strike, before point defence. Every table and chart takes them from here."""

from fractions import Fraction
from functools import cache

from shipsheet._rules.combat.chances import Chances, mixed, rolled, sum_of, surely
from shipsheet._rules.combat.strikes import Blow, Strike
from shipsheet._rules.dice import FACES, chance_of, mean_roll

MOST_TERMS = 40  # of a die that rolls again without limit; more is less likely than one in 10¹²


@cache
def hit_chances(blow: Blow) -> Chances:
    """The chances that one die makes no hit, one, two and so on, before any save."""
    die = blow.die
    if blow.tries > 1 or blow.most_hits > 1:
        hit = 1 - (1 - die.chance_to_score()) ** blow.tries
        return [*(hit**hits * (1 - hit) for hits in range(blow.most_hits)), hit**blow.most_hits]
    return die.chances(MOST_TERMS * max(1, *die.again) if die.rerolls else max(die.first) + 1)


def chance_to_hit(strike: Strike) -> Fraction:
    """The chance of one hit or more, before any save."""
    miss = (1 - strike.blow.die.chance_to_score()) ** strike.blow.tries
    return 1 - miss**strike.dice


def mean_hits(strike: Strike) -> Fraction:
    """Before any save."""
    blow = strike.blow
    if blow.tries == blow.most_hits == 1:
        return strike.dice * blow.die.mean
    return strike.dice * Fraction(sum(n * chance for n, chance in enumerate(hit_chances(blow))))


def unsaved(blow: Blow) -> Fraction:
    """The chance that the target's saves leave a hit standing."""
    return (1 - chance_of(blow.hit_saved_on)) * (1 - chance_of(blow.die_saved_on))


def damage_chances(blow: Blow) -> Chances:
    """Of one hit that is not saved. Where there is a `damage_die`, of how many it rolls."""
    damage = rolled(blow.damage, blow.each_less)
    if not blow.doubles_on:
        return damage
    doubled = mixed((chance, surely(2 * amount)) for amount, chance in enumerate(damage))
    chance = Fraction(blow.doubles_on, FACES)
    return mixed([(1 - chance, damage), (chance, doubled)])


@cache
def mean_of_a_die(blow: Blow) -> Fraction:
    """The mean damage of one die, with its saves."""
    of_a_hit = mean_roll(blow.damage, blow.each_less) * (1 + Fraction(blow.doubles_on, FACES))
    if blow.damage_die:
        of_a_hit *= blow.damage_die.mean
    return mean_hits(Strike(blow, 1)) * of_a_hit * unsaved(blow)


def mean_damage(strike: Strike) -> Fraction:
    return strike.dice * mean_of_a_die(strike.blow)


def mean_of_first_rolls(strike: Strike) -> Fraction:
    """The part of the mean damage that does not come from rerolls."""
    once = strike.blow.die.without_rerolls()
    return mean_damage(strike._replace(blow=strike.blow._replace(die=once)))


def hits_up_to(strike: Strike, most: int) -> list[Fraction]:
    """The chances of each number of hits from none to `most`, and then the chance of more."""
    chances = [*sum_of(hit_chances(strike.blow), strike.dice, most + 1)]
    listed = [Fraction(chance) for chance in chances] + [Fraction(0)] * (most + 1 - len(chances))
    return [*listed, 1 - sum(listed, Fraction(0))]
