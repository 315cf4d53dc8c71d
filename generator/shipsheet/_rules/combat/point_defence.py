"""What is left of a strike after point defence, and how a ship shares its mounts out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property

from shipsheet._rules.combat.attacks import Interception, Takes
from shipsheet._rules.combat.chances import (
    Chance,
    Chances,
    added,
    as_floats,
    less,
    mean_of,
    mixed,
    one_in,
    sum_of,
    surely,
)
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.combat.odds import hit_chances, mean_of_a_die
from shipsheet._rules.combat.strikes import Blow, Strike

SHARING = (
    "The target's point defence is dealt out mount by mount, the strongest first, each to the "
    "attack where it stops the most damage."
)


def chance_of_a_kill(roll: KillRoll) -> Fraction:
    if roll.needs_all:
        return roll.die.chance_to_score() ** roll.dice
    return roll.die.chance_to_score(roll.dice)


@cache
def mean_kills(roll: KillRoll) -> Fraction:
    """With no lack of targets."""
    return chance_of_a_kill(roll) if roll.needs_all else roll.dice * roll.die.mean


@cache
def _kill_chances(roll: KillRoll, terms: int, exact: bool) -> Chances:
    """The chances of no kill, of one, and so on for a few terms."""
    if roll.needs_all:
        chances: Chances = one_in(chance_of_a_kill(roll))
    else:
        chances = sum_of(roll.die.chances(terms), roll.dice, terms)
    return chances if exact else as_floats(chances)


@cache
def _chance_of_kills(roll: KillRoll, mounts: int, kills: int) -> Chance:
    """The exact chance that so many mounts make just that many kills between them."""
    if not mounts:
        return 0 if kills else 1
    by_one = enumerate(_kill_chances(roll, kills + 1, True)[: kills + 1])
    return sum(c * _chance_of_kills(roll, mounts - 1, kills - own) for own, c in by_one if c)


@dataclass(frozen=True)
class Incoming:
    """A strike, with the point defence that fires at it so far. `incoming` makes one.

    Its pieces are what a kill takes away: dice, hits or damage dice.
    """

    blow: Blow  # of each piece; or of the whole, where the pieces are its damage dice
    pieces: Chances  # before point defence
    interception: Interception | None
    exact: bool
    kills: Chances = (1,)  # by all the mounts together
    misses: tuple[Chance, ...] = ()  # of each mount, where they pick their targets singly

    def under(self, roll: KillRoll) -> "Incoming":
        """With one more mount firing at it."""
        assert self.interception
        terms = len(self.pieces) * self.interception.kills_each
        kills = _kill_chances(roll, terms, self.exact)
        if self.interception.singly:
            return replace(self, misses=(*self.misses, kills[0] if kills else 0))
        return replace(self, kills=added(self.kills, kills, terms))

    def under_all(self, roll: KillRoll, mounts: int) -> "Incoming":
        """With just that many like mounts firing at it, exactly."""
        assert self.interception
        if self.interception.singly:
            return replace(self, misses=(_chance_of_kills(roll, 1, 0),) * mounts)
        terms = len(self.pieces) * self.interception.kills_each
        return replace(self, kills=[_chance_of_kills(roll, mounts, n) for n in range(terms)])

    @cached_property
    def left(self) -> Chances:
        """The chances of each number of pieces that get through."""
        if not self.interception:
            return self.pieces
        if self.interception.singly:
            cases = enumerate(self.pieces)
            return mixed((chance, _survivors(n, self.misses)) for n, chance in cases if chance)
        each = self.interception.kills_each
        lost = [sum(self.kills[at : at + each]) for at in range(0, len(self.kills), each)]
        return less(self.pieces, lost)

    @property
    def is_one_blow(self) -> bool:
        return bool(self.interception and self.interception.takes is Takes.DAMAGE_DIE)

    def blow_with(self, damage_dice: int) -> Blow:
        """Where the pieces are damage dice: the blow with so many left."""
        return self.blow._replace(damage=self.blow.damage._replace(number=damage_dice))

    @property
    def chances_left(self) -> list[Fraction]:
        return [Fraction(chance) for chance in self.left]

    @property
    def chance_through(self) -> Fraction:
        return Fraction(1 - self.left[0])

    @property
    def mean_left(self) -> Fraction:
        return Fraction(mean_of(self.left))

    @property
    def mean_damage(self) -> Fraction:
        return Fraction(self.mean)

    @cached_property
    def mean(self) -> Chance:
        """The mean damage, as a float where the chances are not exact."""
        if not self.is_one_blow:
            return mean_of(self.left) * mean_of_a_die(self.blow)
        left = enumerate(self.left)
        return sum(chance * mean_of_a_die(self.blow_with(dice)) for dice, chance in left if dice)


def _survivors(pieces: int, misses: Sequence[Chance]) -> Chances:
    """Each mount in turn picks the piece that is likeliest to get through."""
    survives: list[Chance] = [1] * min(pieces, len(misses))
    for miss in misses if survives else ():
        survives[survives.index(max(survives))] *= miss
    left: Chances = surely(pieces - len(survives))
    for chance in survives:
        left = added(left, one_in(chance))
    return left


def incoming(strike: Strike, exact: bool = True) -> Incoming:
    """The strike, before any mount fires at it. One that loses damage dice must be of one die."""
    blow, takes = strike.blow, strike.interception and strike.interception.takes
    if takes is Takes.HIT:
        hits = hit_chances(blow)
        pieces = sum_of(hits if exact else as_floats(hits), strike.dice)
        return Incoming(blow.as_a_hit, pieces, strike.interception, exact)
    number = blow.damage.number if takes is Takes.DAMAGE_DIE else strike.dice
    return Incoming(blow, surely(number), strike.interception, exact)


def past(strike: Strike, mounts: DefensiveMounts, numbers: Iterable[int]) -> list[Incoming]:
    """The strike under the fire of each of these numbers of such mounts, exactly."""
    roll = mounts.roll_at(strike.interception) if strike.interception else None
    alone = incoming(strike)
    return [alone.under_all(roll, number) if roll else alone for number in numbers]


def defended(strikes: Sequence[Strike], mounts: Sequence[DefensiveMounts]) -> list[Incoming]:
    """The strikes under all of a ship's point defence, which is dealt out as `SHARING` says."""
    under = [incoming(strike, exact=False) for strike in strikes]
    for kind in sorted(mounts, key=_strength_against(strikes), reverse=True):
        rolls = {
            at: roll
            for at, strike in enumerate(strikes)
            if strike.interception and (roll := kind.roll_at(strike.interception))
        }
        after = {at: under[at].under(roll) for at, roll in rolls.items()}
        for _ in range(kind.number if rolls else 0):
            best = max(rolls, key=lambda at: under[at].mean - after[at].mean)
            under[best] = after[best]
            after[best] = under[best].under(rolls[best])
    return under


def _strength_against(strikes: Sequence[Strike]) -> Callable[[DefensiveMounts], Fraction]:
    targets = {strike.interception for strike in strikes if strike.interception}

    def strength(mounts: DefensiveMounts) -> Fraction:
        rolls = filter(None, map(mounts.roll_at, targets))
        return max(map(mean_kills, rolls), default=Fraction(0))

    return strength
