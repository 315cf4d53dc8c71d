"""An attack on a ship, as data. Odds, tables and the words on sheets and cards all read it.

Where a field ends in `_by`, it names one of the target's `Level`s, such as its screens.
"""

from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._measure import Band
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.dice import Dice, ScoringDie

EVERY_LAYER = 99
ONE_POINT = Dice(0, plus=1)

Counts = Literal["damage", "hits", "unknown"]  # what an attack's odds tell


class HitDie(NamedTuple):
    """A die that scores hits by its face, such as the beam die."""

    by_level: tuple[ScoringDie, ...]  # against each level of a defence from 0; the last for more
    id: str = ""
    short: str = ""
    name: str = ""

    def against(self, level: int) -> ScoringDie:
        return self.by_level[min(level, len(self.by_level) - 1)]

    @property
    def hits(self) -> tuple[int, ...]:
        """What each face scores against no defence."""
        return self.by_level[0].first

    @property
    def is_weakened(self) -> bool:
        """Whether any defence changes it."""
        return len(self.by_level) > 1

    @property
    def rerolls(self) -> bool:
        return self.by_level[0].rerolls


class Shot(NamedTuple):
    """What one mount rolls in one band."""

    up_to: Fraction
    dice: int
    roll: int | HitDie  # the least that hits, or the die that counts the hits
    damage: Dice = ONE_POINT  # of each hit
    modifier: int = 0  # to a `HitDie`, but not when it rolls again
    tries: int = 1  # a die that misses is rolled again, up to so many rolls in all
    most_hits: int = 1  # a die that hits is rolled again, up to so many hits
    doubles_on: int = 0  # this or less on a second die doubles the damage
    damage_die: HitDie | None = None  # `damage` says how many of these each hit rolls
    roll_weakened_by: str = ""  # picks the line of `roll`
    damage_weakened_by: str = ""  # picks the line of `damage_die`, or comes off each damage die

    @property
    def hit_dice(self) -> list[HitDie]:
        return [die for die in (self.roll, self.damage_die) if isinstance(die, HitDie)]


class Spread(Enum):
    """How one hit is shared among the layers that it meets."""

    OUTSIDE_IN = "all on the first"
    HALVED = "half, rounded up, on the first, and the rest under it"
    ONE_EACH = "one point on each, and the rest on the hull"


class Piercing(NamedTuple):
    spread: Spread = Spread.OUTSIDE_IN
    skips: int = 0  # layers, from the outermost
    rerolls_skip: int = 0  # each reroll skips one layer more, up to so many


class Takes(Enum):
    """What one kill by point defence takes from an attack."""

    DIE = "a die, before it is rolled"
    HIT = "a hit, before its damage is rolled"
    DAMAGE_DIE = "one of the damage dice"


class Interception(NamedTuple):
    """How point defence fires at an attack."""

    target: str  # a `KillRoll` says which targets it is for
    takes: Takes
    variant: str = ""  # of that target, which a mount may have a roll of its own for
    together: bool = False  # kills count against all like attacks that reach the ship
    singly: bool = False  # a mount picks one die or hit, and kills no other
    kills_each: int = 1  # that it takes to remove one


class Save(NamedTuple):
    """A roll with which the target cancels a hit."""

    given_by: str
    roll: int
    whole_die: bool = False  # one roll cancels all that a die has scored


class Blur(NamedTuple):
    """A defence that makes the range count as longer, or that changes the attack's die."""

    given_by: str
    adds: Fraction = Fraction(0)  # to the range, for each level
    die: ScoringDie | None = None  # in place of the roll to hit


class Chase(NamedTuple):
    """The flight of a missile that follows its target."""

    move: Fraction  # in one turn
    turns: int

    @property
    def flight(self) -> Fraction:
        return self.move * self.turns


class Attack(NamedTuple):
    """One way in which one mount, or one group of craft, fires at a ship."""

    name: str
    shots: tuple[Shot, ...]  # from the nearest band
    kind: Literal["guns", "ordnance"] = "guns"
    piercing: Piercing = Piercing()
    least: Fraction = Fraction(0)  # the shortest range from the ship
    launch: Fraction = Fraction(0)  # a marker is placed so far away, and the bands are round it
    flies: Fraction = Fraction(0)  # craft fly so far, and the bands are measured from them
    chase: Chase | None = None
    shortened_by: str = ""
    range_left: tuple[Fraction, ...] = (Fraction(1),)  # of every band, against each level of that
    blur: Blur | None = None
    barred_by: str = ""  # it cannot fire at a ship that has this
    interception: Interception | None = None
    save: Save | None = None
    counts: Counts = "damage"
    caveats: tuple[str, ...] = ()  # rules of its own that its odds leave out
    label: str = ""  # its name with its class or mode, if that says more

    def bands(self, level: int = 0) -> list[Band]:
        """Against that level of what it is `shortened_by`."""
        return bands_ending_at(self.band_ends(level))

    def band_ends(self, level: int) -> list[Fraction]:
        left = self.range_left[min(level, len(self.range_left) - 1)]
        ends = [shot.up_to for shot in self.shots]
        return ends if left == 1 else [end * left for end in ends]


class Supply(NamedTuple):
    """What several weapons draw on, such as a magazine or the fire controls."""

    name: str  # no other supply on the ship has it
    most: int  # shots in one turn, among them all


class MountedWeapon(NamedTuple):
    """Like mounts on a ship, as they are now."""

    settings: tuple[Attack, ...]  # each fires on one of these
    number: int = 1  # of shots in one turn
    arcs: Arcs = ALL_ROUND
    runs_out: bool = False
    supply: Supply | None = None
    is_craft: bool = False  # a group of fighters or the like
    alone: bool = False  # when one fires, only the ship's craft attack besides


class Offence(NamedTuple):
    """All that a ship can fire."""

    weapons: tuple[MountedWeapon, ...] = ()
    unreckoned: tuple[str, ...] = ()  # the names of what it has besides, such as boarders
    hindrances: tuple[str, ...] = ()  # the names of what may keep some of its weapons from firing

    @property
    def attacks(self) -> list[Attack]:
        return [attack for weapon in self.weapons for attack in weapon.settings]

    @property
    def left_out(self) -> tuple[str, ...]:
        """The names of all that its odds do not count."""
        names = []
        for attack in self.attacks:
            if attack.counts != "damage":
                names.append(attack.name)
            elif attack.caveats:
                names.append(f"{attack.name} ({'; '.join(attack.caveats)})")
        return tuple(dict.fromkeys([*names, *self.unreckoned, *self.hindrances]))

    def choices(self) -> list["Offence"]:
        """Each set of its weapons that can fire in one turn."""
        craft = tuple(each for each in self.weapons if each.is_craft)
        lone = ((w._replace(number=1, alone=False), *craft) for w in self.weapons if w.alone)
        together = tuple(each for each in self.weapons if not each.alone)
        return [self._replace(weapons=weapons) for weapons in (together, *lone)]

    def without_caveats(self) -> "Offence":
        """Only the weapons whose odds leave nothing out."""
        if self.hindrances:
            return Offence()
        whole = (w for w in self.weapons if not any(attack.caveats for attack in w.settings))
        return Offence(tuple(whole))
