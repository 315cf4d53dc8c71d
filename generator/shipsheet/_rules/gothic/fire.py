"""The mean damage of a ship's weapons, by range and arc."""

from collections.abc import Iterator

from shipsheet._measure import Band
from shipsheet._rules.bands import Fire
from shipsheet._rules.gothic.attacks import GothicGunAttack, GothicTarget, GothicTorpedoAttack
from shipsheet._rules.gothic.state import GothicState


def fires_at(target: GothicTarget, ship: GothicState) -> Iterator[Fire]:
    """The fire of each line of guns or torpedoes. A nova cannon's depends on its owner's guess."""
    for weapon in ship.weapons:
        attack = weapon.attack
        if isinstance(attack, GothicGunAttack):
            mean, bands = weapon.number * attack.mean(target), attack.dice_within(weapon.reach)
            yield Fire(weapon.arcs, tuple((band, dice * mean) for band, dice in bands))
        elif isinstance(attack, GothicTorpedoAttack):
            run = (Band(weapon.least, weapon.reach), weapon.number * attack.mean(target))
            yield Fire(weapon.arcs, (run,), runs_out=True)
