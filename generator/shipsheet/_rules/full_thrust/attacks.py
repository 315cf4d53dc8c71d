"""An item's `fire` as an attack record."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeVar, cast

from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import (
    EVERY_LAYER,
    Attack,
    Blur,
    Counts,
    HitDie,
    Interception,
    Piercing,
    Shot,
    Spread,
    Takes,
)
from shipsheet._rules.dice import FACES, NEVER, Dice, ScoringDie, hitting_on
from shipsheet._rules.full_thrust.fire_rules import MOST_BANDS, MOST_DICE, FireRules
from shipsheet._rules.full_thrust.formulas import number_of
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import Variables, if_any
from shipsheet._rules.placeholders import Filler

T = TypeVar("T")

# The levels of defence that attacks name.
SCREEN, ADVANCED_SCREEN = "screen", "advanced-screen"
STEALTH, ECM, HOLOFIELD = "stealth", "ecm", "holofield"
JAMMING = "jamming"  # all that makes craft come closer
PROTECTED = "protected"  # it has armour, a screen or a field left

# What point defence fires at.
MISSILES, HEAVY_MISSILE, FIGHTERS, BOLT = "missiles", "heavy missiles", "fighters", "bolt"

PIERCINGS = {  # by an item's `armour`
    "plain": Piercing(),
    "P": Piercing(rerolls_skip=EVERY_LAYER),
    "SAP": Piercing(Spread.HALVED),
    "AP": Piercing(Spread.ONE_EACH),
    "ignores": Piercing(skips=EVERY_LAYER),
}
INTERCEPTIONS = {  # by an item's `stopped_as`
    "missiles": Interception(MISSILES, Takes.HIT),
    "heavy-missile": Interception(HEAVY_MISSILE, Takes.DIE, together=True, singly=True),
    "blast": Interception(HEAVY_MISSILE, Takes.DAMAGE_DIE),
    "bolt": Interception(BOLT, Takes.DIE),
    "fighters": Interception(FIGHTERS, Takes.DIE),
    "nothing": None,
}
_SCREENS = {"none": "", "advanced": ADVANCED_SCREEN, "all": SCREEN}


def die_called(id: str, rules: FullThrustRules) -> HitDie:
    """One of the rule set's `dice`. A natural 6 rolls again as if there were no screen."""
    die = rules.dice[id]
    again, rerolls_on = tuple(die.hits), FACES if die.reroll else NEVER
    lines = (ScoringDie(tuple(line), again, rerolls_on) for line in (die.hits, *die.screened))
    return HitDie(tuple(lines), id, die.short, die.name)


def attack_of(
    fire: FireRules, kind: ItemType, variables: Variables, rules: FullThrustRules
) -> Attack:
    """How one such item fires. A group of craft is at full strength."""
    craft = kind.group == "craft"
    shots = tuple(_shots(fire, variables, rules))
    interception = _interception(fire, kind, variables, rules)
    fixed_damage = not all(shot.damage.number for shot in shots)
    if interception and interception.takes is Takes.DAMAGE_DIE and fixed_damage:
        interception = interception._replace(takes=Takes.DIE)
    launched = craft or kind.group == "ordnance" or fire.launch or interception
    return Attack(
        name=kind.name,
        shots=shots,
        kind="ordnance" if launched else "guns",
        piercing=PIERCINGS[fire.armour],
        launch=Fraction(fire.launch or 0),
        flies=sum(craft_moves(kind, variables, rules), Fraction(0)) if craft else Fraction(0),
        shortened_by=STEALTH if fire.stealth else "",
        range_left=tuple(rules.stealth_factors) if fire.stealth else (Fraction(1),),
        blur=_jamming(rules) if craft else _holofield(fire, shots, rules),
        barred_by=PROTECTED if fire.only_unprotected else "",
        interception=interception,
        counts=cast(Counts, fire.counts),
        caveats=tuple(_caveats(fire, kind, variables, rules)),
    )


def screen_of(attack: Attack) -> str:
    """The level of screen that works on it, if any does."""
    return next((s.roll_weakened_by or s.damage_weakened_by for s in attack.shots), "")


def craft_moves(
    kind: ItemType, variables: Variables, rules: FullThrustRules
) -> tuple[Fraction, Fraction]:
    """How far a group flies before the ships move, and after."""

    def distance(name: str) -> Fraction | None:
        return if_any(kind.distances.get(name), variables)

    first = distance("fast-move" if variables.get("fast") else "move")
    second = distance("second") or rules.distances.get("fighter-second-move")
    return Fraction(first or 0), Fraction(second or 0)


def own_words(
    text: str, kind: ItemType, variables: Variables, rules: FullThrustRules, measure: Measure
) -> str:
    """Text from an item's entry, with its options and the rules' figures filled in."""
    if not text:
        return ""
    distances = {name: if_any(value, variables) for name, value in kind.distances.items()}
    return Filler({**variables, **rules.parsed, **distances}, measure)(text)


def pause_text(fire: FireRules) -> str:
    return f"it fires once in every {fire.every} turns" if fire.every > 1 else ""


def _shots(fire: FireRules, variables: Variables, rules: FullThrustRules) -> Iterator[Shot]:
    def whole(name: str, most: int) -> int:
        return max(0, min(most, int(number_of(name, variables))))

    ends: Sequence[Fraction] = fire.bands
    if fire.falls_from:
        ends = [ends[0] * band for band in range(1, whole(fire.falls_from, MOST_BANDS) + 1)]
    screen = _SCREENS[fire.screens]
    for band, up_to in enumerate(ends):
        dice = len(ends) - band if fire.falls_from else _in_band(fire.dice, band)
        roll = _in_band(fire.roll, band)
        die = die_called(roll, rules) if isinstance(roll, str) else roll
        damage = _damage(_in_band(fire.damage, band), variables, rules)
        fewer_hits = isinstance(die, HitDie) and die.is_weakened  # and then no less damage too
        yield Shot(
            up_to,
            whole(dice, MOST_DICE) if isinstance(dice, str) else dice,
            die,
            damage,
            modifier=fire.modifier,
            doubles_on=min(damage.plus, rules.doubles_at_most_on) if fire.doubles else 0,
            damage_die=die_called(fire.damage_die, rules) if fire.damage_die else None,
            roll_weakened_by=screen if fewer_hits else "",
            damage_weakened_by="" if fewer_hits else screen,
        )


def _in_band(values: Sequence[T], band: int) -> T:
    """A list has one value for all bands, or one for each."""
    return values[min(band, len(values) - 1)]


def _damage(damage: Dice | str, variables: Variables, rules: FullThrustRules) -> Dice:
    if not isinstance(damage, str):
        return damage
    warhead = rules.warheads.get(damage)
    return warhead.damage if warhead else Dice(0, plus=int(number_of(damage, variables)))


def _jamming(rules: FullThrustRules) -> Blur | None:
    closer = rules.distances.get("jammed")
    return Blur(JAMMING, closer) if closer else None


def _holofield(fire: FireRules, shots: Sequence[Shot], rules: FullThrustRules) -> Blur | None:
    """Weapons that fill an area heed it no more than they heed stealth."""
    adds = rules.distances.get("holofield-adds")
    if not (adds and fire.stealth and shots) or fire.launch:
        return None
    die = shots[0].roll
    if isinstance(die, HitDie) and (least := rules.dice[die.id].holofield):
        rerolls_on = die.by_level[0].rerolls_on
        return Blur(HOLOFIELD, die=hitting_on(least)._replace(rerolls_on=rerolls_on))
    return Blur(HOLOFIELD, adds)


def _interception(
    fire: FireRules, kind: ItemType, variables: Variables, rules: FullThrustRules
) -> Interception | None:
    interception = INTERCEPTIONS[fire.stopped_as or _usually_stopped_as(fire, kind, rules)]
    if interception and interception.target == FIGHTERS:
        variant = next((name for name in ("heavy", "light") if variables.get(name)), "")
        return interception._replace(variant=variant)
    return interception


def _usually_stopped_as(fire: FireRules, kind: ItemType, rules: FullThrustRules) -> str:
    if kind.group == "craft":
        return "fighters"
    if kind.warhead:
        return "heavy-missile" if rules.warheads[kind.warhead].heavy else "missiles"
    return "missiles" if kind.group == "ordnance" and kind.arcs and not fire.launch else "nothing"


def _caveats(
    fire: FireRules, kind: ItemType, variables: Variables, rules: FullThrustRules
) -> Iterator[str]:
    if kind.group != "craft" and any(if_any(phrase, variables) for phrase in kind.effect):
        yield "its special rule"
    yield from filter(
        None, (pause_text(fire), own_words(fire.note, kind, variables, rules, Measure()))
    )
