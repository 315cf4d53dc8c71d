"""The rules in a few words, the same on the sheet, on the card and in `explain`."""

from collections.abc import Mapping
from itertools import groupby

from shipsheet._content.game_content import Explanation
from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.defences import KillRoll
from shipsheet._rules.dice import ScoringDie
from shipsheet._rules.gothic.attacks import (
    armours,
    attack_of,
    battery_die,
    roll_at_fighters,
    turret,
)
from shipsheet._rules.gothic.rules_data import (
    GothicCraftKind,
    GothicCritical,
    GothicRules,
    GothicWeaponKind,
    HolofieldRules,
)
from shipsheet._rules.gothic.spelling import KnownByWords
from shipsheet._wording import faces_text, listed, roll_text, scores_text, signed

ORDNANCE = {False: "Most", True: "Eldar"}  # by whether it is the Eldar's


def band_heads(rules: GothicRules, measure: Measure) -> list[str]:
    return [*(f"To {measure.number(end)}" for end in rules.bands), "Further"]


def turret_roll(kill: KillRoll) -> str:
    """What a turret needs to stop a torpedo."""
    roll, dice = roll_text(kill.die.least_to_score), kill.dice
    return roll if dice == 1 else f"{roll} on {'both' if dice == 2 else 'all'} of {dice} dice"


def critical(result: GothicCritical, measure: Measure) -> str:
    return f"{result.text} {measure.length(result.distance)}" if result.distance else result.text


def against_ships(craft: GothicCraftKind) -> str:
    dice = [] if craft.ships is None else [_dice(craft.ships)]
    return ", and ".join(dice + (["hit-and-run"] if craft.raids else [])) or "no attack"


def in_dogfight(craft: GothicCraftKind) -> str:
    return _dice(craft.dogfight)


def _dice(modifier: int) -> str:
    return f"1 die each at {signed(modifier)}" if modifier else "1 die each"


def turret_kills(rules: GothicRules, eldar: bool = False) -> str:
    return scores_text(roll_at_fighters(rules, eldar).die.first)


def dice_by_band(kind: GothicWeaponKind, rules: GothicRules) -> list[str]:
    return [str(shot.dice) for shot in attack_of(kind, rules).shots]


def effect(
    kind: GothicWeaponKind, rules: GothicRules, measure: Measure, eldar: bool = False
) -> str:
    if kind.fires == "craft":
        craft = rules.fighters
        return f"It holds one group of {craft.group} craft, with {craft.endurance} endurance."
    if kind.fires == "dice":
        dice = listed(dice_by_band(kind, rules))
        return f"Roll {dice} dice for each, from the nearest band outwards."
    attack = attack_of(kind, rules, eldar)
    if kind.fires == "hits":
        return _lance(attack)
    if kind.fires == "blast":
        return _nova_cannon(attack, rules, measure)
    shot = attack.shots[0]
    return (
        f"They run {measure.length(attack.launch)} a turn. Within {measure.length(shot.up_to)} "
        f"of friend or foe, roll {shot.tries} dice each. If any reaches its armour, the "
        f"torpedo does {shot.damage}, past shields."
    )


def _lance(attack: Attack) -> str:
    shot = attack.shots[0]
    assert isinstance(shot.roll, int)
    text = f"Roll a die for each. {roll_text(shot.roll)} does {shot.damage} damage, at any armour."
    if shot.most_hits > 1:
        return f"{text} After a hit roll again, up to {shot.most_hits} hits."
    return text


def _nova_cannon(attack: Attack, rules: GothicRules, measure: Measure) -> str:
    shot, kill = attack.shots[0], attack.interception and turret(rules).roll_at(attack.interception)
    assert kill
    return (
        f"All under the {measure.length(2 * shot.up_to)} template take {shot.damage}, past "
        f"shields. Each of their turrets takes a die off on {turret_roll(kill)}."
    )


def holofields(rules: HolofieldRules) -> str:
    return (
        f"Armour is at least {rules.armour}+ against batteries, but not fighters. Cancel "
        f"any other hit, or a fighter's die, on {roll_text(rules.save)}, except in boarding."
    )


def damage_rows(head: str, rules: GothicRules) -> list[list[str]]:
    """A table of what each face of a battery die does to each armour."""
    lines = zip(armours(rules), battery_die(rules).by_level, strict=True)
    return face_rows(head, {f"Armour {armour}+": die for armour, die in lines})


def face_rows(head: str, dice: Mapping[str, ScoringDie]) -> list[list[str]]:
    """A table of what each face scores. Faces that are alike on every die share a column."""

    def column(face: int) -> list[str]:
        return [str(die.first[face - 1] or "–") for die in dice.values()]

    runs = ((cells, list(faces)) for cells, faces in groupby(range(1, 7), key=column))
    columns = ([faces_text(faces[0], faces[-1]), *cells] for cells, faces in runs)
    return [list(row) for row in zip([head, *dice], *columns, strict=True)]


def explanations(rules: GothicRules) -> dict[str, Explanation]:
    found = {}
    for id, kind in rules.weapons.items():
        share = f"{kind.share} for each point of strength"
        share += (
            f"; {kind.holofield_share} for Eldar, and with holofields"
            if kind.holofield_share
            else ""
        )
        in_play = effect(kind, rules, Measure())
        lines = (("Number", share), ("In play", in_play), _known_by(kind))
        found[id] = Explanation(kind.plural.capitalize(), lines)
    for id, craft in rules.craft.items():
        play = (("At ships", against_ships(craft)), ("At fighters", in_dogfight(craft)))
        found[id] = Explanation(craft.title.capitalize(), (*play, _known_by(craft)))
    defences = {
        "Shield": f"{rules.shields.diamonds} diamonds in every turn, each stopping one "
        "point of battery, gunz, lance or pulsar damage",
        "Holofields": holofields(rules.holofields),
        "PDS": f"One for each turret. Fighters lost: {turret_kills(rules)}"
        f". Roll each {roll_text(rules.reroll.face)} again",
    }
    for title, line in defences.items():
        found[title.lower()] = Explanation(title, (("In play", line),))
    return found


def _known_by(thing: KnownByWords) -> tuple[str, str]:
    return "Known by", ", ".join(map(" ".join, thing.words)) or "its id alone"
