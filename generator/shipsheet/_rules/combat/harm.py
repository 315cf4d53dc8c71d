"""What strikes do to one target's boxes."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from shipsheet._rules.combat.attacks import ONE_POINT, Spread
from shipsheet._rules.combat.boxes import Boxes, Harm
from shipsheet._rules.combat.chances import as_floats, mixed, sum_of, surely
from shipsheet._rules.combat.defences import Protection
from shipsheet._rules.combat.odds import damage_chances, hit_chances, mean_damage
from shipsheet._rules.combat.point_defence import Incoming, defended
from shipsheet._rules.combat.strikes import Blow, Strike
from shipsheet._rules.dice import FACES, ScoringDie, chance_of

_MOST_REROLLS = 16  # a longer run of sixes is negligible
_MARGIN = 1e-6  # far more than the error of any sum

Salvo = tuple[Strike, ...]
"""All that is fired at a ship in one kind of attack."""


class Outcome(NamedTuple):
    mean: float  # damage, before it is limited by what the target has left
    row: float  # the chance that a hull row is finished
    destroyed: float  # the chance that the last box goes
    hull_lost: float  # the mean number of hull boxes that are crossed off


class Exposure:
    """One side of a ship, as it is shot at. It remembers its sums, for the next attacker."""

    def __init__(self, protection: Protection, hull_rows: Sequence[int]) -> None:
        self.protection = protection
        self._boxes = Boxes(protection.layers, hull_rows)
        self._runs: dict[Blow, list[Harm]] = {}  # of no such die, of one, of two and so on
        self._salvos: dict[Salvo, tuple[float, Harm]] = {}
        self._outcomes: dict[tuple[Salvo, Salvo], Outcome] = {}

    def outcome(self, guns: Salvo, ordnance: Salvo) -> Outcome:
        """Point defence fires only at the ordnance, so the two are worked out apart."""
        if (guns, ordnance) not in self._outcomes:
            gun_mean, gun_harm = self._under(guns)
            mean, harm = self._under(ordnance)
            figures = self._boxes.outcome(gun_harm, harm)
            self._outcomes[guns, ordnance] = Outcome(gun_mean + mean, *figures)
        return self._outcomes[guns, ordnance]

    def is_probably_destroyed(self, guns: Salvo, ordnance: Salvo) -> bool:
        """Whether that is likelier than not. The total of the damage alone most often tells."""
        mean = sum(map(mean_damage, guns + ordnance))  # with no point defence
        if 2 * mean < self._boxes.hull:  # no roll is over twice its mean as often as not
            return False
        if self._boxes.layers:
            total = self._without_layers.outcome(guns, ordnance)
            at_most, at_least = total.row, total.destroyed
            if at_most < 0.5 - _MARGIN or at_least > 0.5 + _MARGIN:
                return at_least > 0.5
        return self.outcome(guns, ordnance).destroyed > 0.5

    @cached_property
    def _without_layers(self) -> "Exposure":
        """A ship with this one's hull as its first row, and all its layers as a second.

        Less damage than the first row cannot destroy this ship, and as much as both rows must.
        """
        rows = self._boxes.hull, sum(self._boxes.layers)
        return Exposure(self.protection._replace(layers=()), rows)

    def _under(self, salvo: Salvo) -> tuple[float, Harm]:
        if salvo not in self._salvos:
            arriving = defended(salvo, self.protection.mounts)
            harm = None
            for each in sorted(arriving, key=lambda each: -len(each.left)):
                harm = self._after(each, harm)
            mean = float(sum(each.mean for each in arriving))
            self._salvos[salvo] = mean, self._boxes.unharmed if harm is None else harm
        return self._salvos[salvo]

    def _after(self, strike: Incoming, before: Harm | None) -> Harm:
        boxes, left = self._boxes, as_floats(strike.left)
        if strike.is_one_blow:
            blows = (self._run(strike.blow_with(dice), 1)[1] for dice in range(1, len(left)))
            harm = boxes.either(zip(left, [boxes.unharmed, *blows], strict=True))
            return harm if before is None else boxes.both(before, harm)
        if before is None:  # many attackers roll the same kind of die
            return boxes.either(zip(left, self._run(strike.blow, len(left) - 1), strict=False))
        return boxes.repeated(self._run(strike.blow, 1)[1], left, before)

    def _run(self, blow: Blow, dice: int) -> list[Harm]:
        """The harm of no such die, of one, and so on up to at least that many."""
        if blow not in self._runs:
            self._runs[blow] = [self._boxes.unharmed, self._of_a_die(blow)]
        run = self._runs[blow]
        while len(run) <= dice:
            run.append(self._boxes.both(run[-1], run[1]))
        return run

    def _of_a_die(self, blow: Blow) -> Harm:
        if blow.piercing.spread is Spread.HALVED and _scores_damage(blow):
            harm = self._boxes.hit(hit_chances(blow), Spread.HALVED, blow.piercing.skips)
        elif blow.die.rerolls and blow.tries == blow.most_hits == 1:
            harm = self._scored(blow.die, blow, lambda skips: self._of_a_hit(blow, skips))
        else:
            hit = self._of_a_hit(blow, blow.piercing.skips)
            harm = self._boxes.repeated(hit, as_floats(hit_chances(blow)))
        return self._unless_saved(harm, blow.die_saved_on)

    def _of_a_hit(self, blow: Blow, skips: int) -> Harm:
        boxes, spread, damage = self._boxes, blow.piercing.spread, damage_chances(blow)
        if blow.damage_die and spread is not Spread.OUTSIDE_IN:
            die_total = as_floats(hit_chances(Blow(blow.damage_die, blow.damage)))
            total = mixed((chance, sum_of(die_total, dice)) for dice, chance in enumerate(damage))
            harm = boxes.hit(total, spread, skips)
        elif blow.damage_die:
            deeper = blow._replace(piercing=blow.piercing._replace(skips=skips))
            die = self._scored(blow.damage_die, deeper, lambda at: boxes.hit(surely(1), spread, at))
            harm = boxes.repeated(die, damage)
        else:
            harm = boxes.hit(damage, spread, skips)
        return self._unless_saved(harm, blow.hit_saved_on)

    def _unless_saved(self, harm: Harm, saved_on: int) -> Harm:
        saved = chance_of(saved_on)
        if not saved:
            return harm
        return self._boxes.either([(saved, self._boxes.unharmed), (1 - saved, harm)])

    def _scored(self, die: ScoringDie, blow: Blow, hit: Callable[[int], Harm]) -> Harm:
        """A die with all its rerolls, from the last. `hit` is one hit that skips so many layers."""
        boxes, piercing = self._boxes, blow.piercing
        runs: dict[int, list[Harm]] = {}
        later = boxes.unharmed
        for rerolls in range(_MOST_REROLLS if die.rerolls else 0, -1, -1):
            skips = min(piercing.skips + min(rerolls, piercing.rerolls_skip), len(boxes.layers))
            if skips not in runs:
                hits = [hit(skips)] * max(*die.first, *die.again)
                runs[skips] = list(accumulate(hits, boxes.both, initial=boxes.unharmed))
            faces = [runs[skips][score] for score in (die.again if rerolls else die.first)]
            for face in range(die.rerolls_on - 1, FACES) if die.rerolls else ():
                faces[face] = boxes.both(faces[face], later)
            later = boxes.either((1 / len(faces), harm) for harm in faces)
        return later


def _scores_damage(blow: Blow) -> bool:
    """Each point that its die scores is one of damage, so that they can be halved together."""
    return blow.damage == ONE_POINT and not (blow.damage_die or blow.doubles_on)
