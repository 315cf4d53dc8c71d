"""Exact odds, all before shields."""

from fractions import Fraction
from math import comb

from shipsheet._measure import Band
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import ScoringDie, chance_of, steady_die


def armours(figures: ParsedRecord) -> list[int]:
    return sorted(map(int, figures["damage"]))


def battery_die(figures: ParsedRecord, armour: int) -> ScoringDie:
    damage, reroll = figures["damage"], figures["reroll"]
    return ScoringDie(damage[str(armour)], damage[str(reroll["armour"])], reroll["face"])


def turret_die(figures: ParsedRecord, ordnance: str) -> ScoringDie:
    """Fighters lost. Its rerolls stay on the one line (G30)."""
    losses = figures["fighters"]["losses"][ordnance]
    return steady_die(losses, figures["reroll"]["face"])


def unsaved(figures: ParsedRecord) -> Fraction:
    """The chance that holofields fail to stop a hit."""
    return 1 - chance_of(figures["holofields"]["save"])


def hit_chances(kind: ParsedRecord) -> list[Fraction]:
    """Of no hits, one, and so on, for a lance or a pulsar."""
    hit, most = chance_of(kind["hits_on"]), kind["most_hits"]
    return [*(hit**hits * (1 - hit) for hits in range(most)), hit**most]


def hit_mean(kind: ParsedRecord) -> Fraction:
    means = (hits * kind["damage"] * chance for hits, chance in enumerate(hit_chances(kind)))
    return sum(means, Fraction(0))


def torpedo_attacks(run: ParsedRecord, armour: int) -> Fraction:
    missed: Fraction = (1 - chance_of(armour)) ** run["tries"]
    return 1 - missed


def torpedo_survives(run: ParsedRecord, turrets: int) -> Fraction:
    stopped: Fraction = chance_of(run["turret"]) ** run["turret_dice"]
    return (1 - stopped) ** turrets


def torpedo_hits(figures: ParsedRecord, ordnance: str, armour: int, turrets: int) -> Fraction:
    run = figures["torpedoes"][ordnance]
    return torpedo_attacks(run, armour) * torpedo_survives(run, turrets)


def nova_chances(nova: ParsedRecord, turrets: int) -> list[Fraction]:
    """That the turrets take away no dice, one, and so on; the last is that they take them all."""
    hit = chance_of(nova["turret"])
    some = [
        comb(turrets, lost) * hit**lost * (1 - hit) ** max(turrets - lost, 0)
        for lost in range(nova["damage"].number)
    ]
    return [*some, 1 - sum(some, Fraction(0))]


def nova_mean(nova: ParsedRecord, turrets: int) -> Fraction:
    dice = nova["damage"]
    left = enumerate(nova_chances(nova, turrets)[:-1])
    means = (dice._replace(number=dice.number - lost).mean * chance for lost, chance in left)
    return sum(means, Fraction(0))


def bands_to(figures: ParsedRecord, reach: Fraction) -> list[Band]:
    """The bands that a weapon reaches into, the last of them ending at its range."""
    ends = [*(end for end in figures["bands"] if end < reach), reach]
    return list(map(Band, [Fraction(0), *ends], ends))


def gun_mean(figures: ParsedRecord, kind: ParsedRecord, band: int, armour: int) -> Fraction:
    """Of one battery, gun, lance or pulsar. Bands count from 0."""
    if kind["fires"] == "hits":
        return hit_mean(kind)
    dice: int = kind["dice"][band]
    return dice * battery_die(figures, armour).mean
