"""One strike played through with real dice, die by die, as players would."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from shipsheet._rules.combat.attacks import ONE_POINT, Spread, Takes
from shipsheet._rules.combat.boxes import Boxes, Hit
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.combat.strikes import Blow, Strike
from shipsheet._rules.dice import FACES, NEVER, ScoringDie


class Throw(NamedTuple):
    """One die as it fell."""

    face: int
    score: int  # hits, kills or damage; for a save or a doubling, 1 if it was made
    again: int = 0  # how many times the same die had been rolled before
    sides: int = FACES


class PlayedStrike(NamedTuple):
    """Each list is in the order of rolling."""

    defence: list[Throw]
    kills: int  # that count: none is wasted on what is not there
    to_hit: list[Throw]
    saves: list[Throw]
    damage_dice: list[Throw]
    doublings: list[Throw]
    hits: list[Hit]  # those that stand

    @property
    def damage(self) -> int:
        return sum(hit.damage for hit in self.hits)


def can_be_played(strike: Strike) -> bool:
    """Not where a hit rolls scoring dice of its own, or point defence takes damage dice."""
    takes = strike.interception and strike.interception.takes
    return not strike.blow.damage_die and takes is not Takes.DAMAGE_DIE


def play(strike: Strike, mounts: DefensiveMounts | None, chance: Random) -> PlayedStrike:
    """`mounts` is the point defence that fires at it."""
    blow, stopped = strike.blow, strike.interception
    played = PlayedStrike([], 0, [], [], [], [], [])
    kills = 0
    if mounts and stopped and (roll := mounts.roll_at(stopped)):
        each = (_kills(roll, chance, played.defence) for _ in range(mounts.number))
        kills = sum(min(1, n) if stopped.singly else n for n in each) // stopped.kills_each
    lost_dice = min(kills, strike.dice) if stopped and stopped.takes is Takes.DIE else 0
    scored = [list(_throws(blow, chance)) for _ in range(strike.dice - lost_dice)]
    played.to_hit.extend(throw for throws in scored for throw in throws)
    lost_hits = 0
    if stopped and stopped.takes is Takes.HIT:
        lost_hits = min(kills, sum(throw.score for throw in played.to_hit))
    to_lose = lost_hits
    for throws in scored:
        depths = [throw.again for throw in throws for _ in range(throw.score)]
        depths, to_lose = depths[to_lose:], max(0, to_lose - len(depths))
        if depths and not _is_saved(blow.die_saved_on, chance, played):
            played.hits.extend(_hits(blow, depths, chance, played))
    return played._replace(kills=lost_dice + lost_hits)


def boxes_lost(played: PlayedStrike, layers: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """From each layer, and from a hull that is large enough."""
    return Boxes(layers, ()).landed(played.hits)


def _rolled(die: ScoringDie, chance: Random) -> Iterator[Throw]:
    """With all its rerolls."""
    again = 0
    while True:
        line = die.again if again else die.first
        face = chance.randint(1, len(line))
        yield Throw(face, line[face - 1], again, len(line))
        if not (die.rerolls and face >= die.rerolls_on):
            return
        again += 1


def _kills(roll: KillRoll, chance: Random, thrown: list[Throw]) -> int:
    dice = [list(_rolled(roll.die, chance)) for _ in range(roll.dice)]
    thrown.extend(throw for throws in dice for throw in throws)
    scores = [sum(throw.score for throw in throws) for throws in dice]
    return int(all(scores)) if roll.needs_all else sum(scores)


def _throws(blow: Blow, chance: Random) -> Iterator[Throw]:
    """One die of the strike, which may have further tries after a miss or after a hit."""
    if blow.tries == blow.most_hits == 1:
        yield from _rolled(blow.die, chance)
        return
    hits = misses = again = 0
    while hits < blow.most_hits and misses < blow.tries:
        throw = next(_rolled(blow.die, chance))
        yield throw._replace(score=min(1, throw.score), again=again)
        hits, misses = (hits + 1, 0) if throw.score else (hits, misses + 1)
        again += 1


def _is_saved(saved_on: int, chance: Random, played: PlayedStrike) -> bool:
    if saved_on >= NEVER:
        return False
    face = chance.randint(1, FACES)
    played.saves.append(Throw(face, int(face >= saved_on)))
    return face >= saved_on


def _hits(blow: Blow, depths: list[int], chance: Random, played: PlayedStrike) -> list[Hit]:
    """Those of one die. Each depth is how many rerolls came before that hit."""
    spread, skips, rerolls_skip = blow.piercing
    standing = [depth for depth in depths if not _is_saved(blow.hit_saved_on, chance, played)]
    if spread is Spread.HALVED and blow.damage == ONE_POINT and not blow.doubles_on:
        return [Hit(len(standing), spread, skips)]
    deepest = rerolls_skip if blow.tries == blow.most_hits == 1 else 0
    return [Hit(_damage(blow, chance, played), spread, skips + min(n, deepest)) for n in standing]


def _damage(blow: Blow, chance: Random, played: PlayedStrike) -> int:
    number, sides, plus = blow.damage
    faces = [chance.randint(1, sides) for _ in range(number)]
    throws = [Throw(face, max(0, face - blow.each_less), 0, sides) for face in faces]
    played.damage_dice.extend(throws)
    damage = max(0, plus + sum(throw.score for throw in throws))
    if not blow.doubles_on:
        return damage
    face = chance.randint(1, FACES)
    played.doublings.append(Throw(face, int(face <= blow.doubles_on)))
    return 2 * damage if face <= blow.doubles_on else damage
