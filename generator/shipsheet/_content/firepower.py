"""A ship's mean damage by range and arc, with the words that go with it."""

from collections.abc import Iterable
from typing import NamedTuple

from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import Chase, Offence
from shipsheet._rules.combat.defences import BARE, Protection
from shipsheet._rules.combat.firepower import FireByArc, fire_by_arc
from shipsheet._rules.combat.firepower import MeanDamage as MeanDamage


class Firepower(NamedTuple):
    ship: str
    target: str  # what it is reckoned against
    fire: FireByArc
    note: str = ""  # a condition on some of that fire
    chases: tuple[Chase, ...] = ()  # of its missiles


def firepower_of(offence: Offence, target: str, protection: Protection = BARE) -> Firepower:
    """`target` says in words what `protection` is. The caller fills in the ship's name."""
    if any(len(weapon.settings) > 1 and not weapon.is_craft for weapon in offence.weapons):
        target += ", with each weapon on its best setting"
    chases = dict.fromkeys(attack.chase for attack in offence.attacks if attack.chase)
    return Firepower("", target, fire_by_arc(offence, protection), chases=tuple(chases))


def arrival_sentences(chases: Iterable[Chase], measure: Measure) -> list[str]:
    """When guided missiles get there, since their figures are not those of one turn."""
    sentences = []
    for chase in dict.fromkeys(chases):
        near, far = measure.length(chase.move), measure.length(chase.flight)
        if chase.turns == 1:
            sentences.append(f"A salvo from beyond {far} arrives only if the target closes.")
        else:
            when = "next turn" if chase.turns == 2 else "in a later turn"
            sentences.append(
                f"A salvo from beyond {near} arrives {when}, and from beyond {far} only if the "
                "target closes."
            )
    return sentences
