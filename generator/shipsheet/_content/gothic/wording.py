"""The rules in a few words, the same on the sheet, on the card and in `explain`."""

from collections.abc import Mapping
from itertools import groupby

from shipsheet._content.game_content import Explanation
from shipsheet._measure import Measure
from shipsheet._rules.dice import ScoringDie
from shipsheet._rules.gothic.attacks import (
    BatteryAttack,
    GothicAttack,
    GothicTorpedoAttack,
    LanceAttack,
    NovaCannonAttack,
    attack_of,
    battery_dice,
)
from shipsheet._rules.gothic.rules_data import (
    GothicCraftKind,
    GothicCritical,
    GothicRules,
    HolofieldRules,
    TorpedoRolls,
)
from shipsheet._rules.gothic.spelling import KnownByWords
from shipsheet._wording import faces_text, listed, roll_text, scores_text, signed

ORDNANCE = {False: "Most", True: "Eldar"}  # by whether it is the Eldar's


def band_heads(rules: GothicRules, measure: Measure) -> list[str]:
    return [*(f"To {measure.number(end)}" for end in rules.bands), "Further"]


def turret_roll(rolls: TorpedoRolls) -> str:
    """What a turret needs to stop a torpedo."""
    roll, dice = roll_text(rolls.turret), rolls.turret_dice
    return roll if dice == 1 else f"{roll} on {'both' if dice == 2 else 'all'} of {dice} dice"


def critical(result: GothicCritical, measure: Measure) -> str:
    return f"{result.text} {measure.length(result.distance)}" if result.distance else result.text


def against_ships(craft: GothicCraftKind) -> str:
    dice = [] if craft.ships is None else [_dice(craft.ships)]
    return ", and ".join(dice + ["hit-and-run"] * craft.raids) or "no attack"


def in_dogfight(craft: GothicCraftKind) -> str:
    return _dice(craft.dogfight)


def _dice(modifier: int) -> str:
    return f"1 die each at {signed(modifier)}" if modifier else "1 die each"


def effect(attack: GothicAttack, measure: Measure) -> str:
    if isinstance(attack, BatteryAttack):
        return f"Roll {listed(attack.dice)} dice for each, from the nearest band outwards."
    if isinstance(attack, LanceAttack):
        again = f" After a hit roll again, up to {attack.most_hits} hits." * (attack.most_hits > 1)
        return (
            f"Roll a die for each. {roll_text(attack.hits_on)} does {attack.damage} damage, at "
            f"any armour.{again}"
        )
    if isinstance(attack, NovaCannonAttack):
        return (
            f"All under the {measure.length(attack.template)} template take {attack.damage}, past "
            f"shields. Each of their turrets takes a die off on {roll_text(attack.turret)}."
        )
    if isinstance(attack, GothicTorpedoAttack):
        return (
            f"They run {measure.length(attack.speed)} a turn. Within "
            f"{measure.length(attack.reach)} "
            f"of a ship, roll {attack.rolls.tries} dice for each. If any reaches its armour, the "
            f"torpedo does {attack.damage}, past shields."
        )
    return f"It holds one group of {attack.group} craft, with {attack.endurance} endurance."


def holofields(rules: HolofieldRules) -> str:
    return (
        f"Armour is at least {rules.armour}+ against batteries and gunz, but not fighters. Cancel "
        f"any other hit, or a fighter's die, on {roll_text(rules.save)}, except in boarding."
    )


def damage_rows(head: str, rules: GothicRules) -> list[list[str]]:
    """A table of what each face of a battery die does to each armour."""
    dice = {f"Armour {armour}+": die for armour, die in battery_dice(rules).items()}
    return face_rows(head, dice)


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
        in_play = effect(attack_of(kind, rules), Measure())
        lines = (("Number", share), ("In play", in_play), _known_by(kind))
        found[id] = Explanation(kind.plural.capitalize(), lines)
    for id, craft in rules.craft.items():
        play = (("At ships", against_ships(craft)), ("At fighters", in_dogfight(craft)))
        found[id] = Explanation(craft.title.capitalize(), (*play, _known_by(craft)))
    defences = {
        "Shield": f"{rules.shields.diamonds} diamonds in every turn, each stopping one "
        "point of battery, gunz, lance or pulsar damage",
        "Holofields": holofields(rules.holofields),
        "PDS": f"One for each turret. Fighters lost: {scores_text(rules.fighters.losses.standard)}"
        f". Roll each {roll_text(rules.reroll.face)} again",
    }
    for title, line in defences.items():
        found[title.lower()] = Explanation(title, (("In play", line),))
    return found


def _known_by(thing: KnownByWords) -> tuple[str, str]:
    return "Known by", ", ".join(map(" ".join, thing.words)) or "its id alone"
