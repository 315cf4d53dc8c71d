"""A weapon's dice and effects in words, for sheets, cards and range tables alike."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import Attack, HitDie, Shot, Takes
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.dice import ScoringDie
from shipsheet._rules.full_thrust.attacks import (
    ADVANCED_SCREEN,
    BOLT,
    FIGHTERS,
    HEAVY_MISSILE,
    MISSILES,
    PIERCINGS,
    SCREEN,
    die_called,
    own_words,
    pause_text,
    screen_of,
)
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import if_any, leaves
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._wording import (
    capitalised,
    dice_count,
    faces_text,
    listed,
    roll_text,
    score_runs,
    signed,
)

SEE_RULEBOOK = "see the rulebook"
ARMOUR = {  # the players' word, and what it means
    PIERCINGS["P"]: (
        "penetrating",
        "Each extra roll skips one more row of armour. Under the last is the hull.",
    ),
    PIERCINGS["SAP"]: (
        "semi-piercing",
        "Half of each die's damage, rounded up, is on the armour; "
        "the rest, on the next row or hull.",
    ),
    PIERCINGS["AP"]: (
        "armour-piercing",
        "Each hit does 1 to each row of armour. The rest is on the hull.",
    ),
}
ONLY_UNPROTECTED = "only at a ship with no armour, screen or field left"
_PLAIN = (1, 2, 3, 4, 5, 6)


def joined(phrases: Iterable[str | None], between: str = "; ") -> str:
    return between.join(filter(None, phrases))


def on(least: int) -> str:
    return f"on {faces_text(least)}" if least > 1 else "always"


def cited(sentence: str, rules: FullThrustRules, topic: str) -> str:
    ruling = rules.rulings_on.get(topic)
    return f"{sentence} (our ruling {ruling})." if ruling else f"{sentence}."


def is_plain(die: HitDie) -> bool:
    """Whether it scores what it shows, and so needs no explaining."""
    return die.hits == _PLAIN and not (die.rerolls or die.is_weakened)


def die_title(die: HitDie, number: int = 2) -> str:
    """Its name, such as `beam dice`."""
    name = die.name or f"{die.short or die.id.replace('-', ' ')} dice"
    return name.replace(" dice", " die") if number == 1 else name


def in_words(number: int) -> str:
    return dict(enumerate(("one", "two", "three", "four", "five", "six"), 1)).get(
        number, str(number)
    )


def faces_scored(hits: Sequence[int], one: str = "", many: str = "") -> str:
    """`4–5 one hit, 6 two`, with `one` and `many` for the hits."""
    if tuple(hits) == _PLAIN:
        return f"1D6 {many}".strip()
    phrases: list[str] = []
    for score, faces in score_runs(hits):
        noun = "" if phrases else f" {one if score == 1 else many}"
        phrases.append(f"{faces} {in_words(score)}{noun}".strip())
    return ", ".join(phrases) or "nothing"


def scores(hits: Sequence[int], usual: Sequence[int] = (0,) * 6) -> str:
    """`a 4–5 is one hit, a 6 is two`, for the faces that do not score as usual."""
    changed = [(face, score) for face, score in enumerate(hits, 1) if score != usual[face - 1]]
    if len(changed) > 1 and changed == [(face, face) for face in range(changed[0][0], 7)]:
        return f"a roll of {faces_text(changed[0][0])} is that many hits"
    phrases, noun = [], True
    for (score, _), run in groupby(enumerate(changed), lambda n: (n[1][1], n[1][0] - n[0])):
        faces = [face for _, (face, _) in run]
        hit = (" hit" if score == 1 else " hits") if noun else ""
        does = f"is {in_words(score)}{hit}" if score else "misses"
        phrases.append(f"a {faces_text(faces[0], faces[-1])} {does}")
        noun = noun and not score
    return ", ".join(phrases) or "nothing changes"


def die_text(die: ScoringDie, one: str, many: str) -> str:
    again = " and roll again" if die.first[-1] != die.first[-2] else "; a 6 rolls again"
    return faces_scored(die.first, one, many) + (again if die.rerolls else "")


def sentences(*texts: str) -> str:
    return " ".join(f"{capitalised(text.rstrip('.'))}." for text in texts if text)


def run_on(phrases: Iterable[str | None]) -> str:
    """Each phrase as a sentence, with no stop after the last."""
    return joined((capitalised(phrase) for phrase in phrases if phrase), ". ")


def shot_text(shot: Shot) -> str:
    """One band of a point-defence weapon, in full."""
    dice = f"{shot.dice} dice; " if shot.dice != 1 else ""
    if isinstance(shot.roll, int):
        return f"{dice}{faces_text(shot.roll)} does {shot.damage} damage"
    return f"{dice}{die_text(shot.roll.by_level[0], 'hit', 'hits')}; each does {shot.damage} damage"


def aim_text(shot: Shot, number: str = "") -> str:
    """What to roll in one band. `number` stands for how many dice, where that varies."""
    roll = shot.roll
    if isinstance(roll, HitDie) and is_plain(roll):
        return (
            f"roll {f'{number} dice' if number else dice_count(shot.dice)} for the number on target"
        )
    if isinstance(roll, HitDie):
        dice = f"{number or shot.dice} {die_title(roll, 2 if number else shot.dice)}"
        return f"roll {dice}" + (f" at {signed(shot.modifier)}" if shot.modifier else "")
    if roll == 1:
        return (
            "it always hits"
            if shot.dice == 1 and not number
            else f"it makes {number or shot.dice} hits"
        )
    return (
        f"roll {f'{number} dice' if number else dice_count(shot.dice)}, hitting on "
        f"{roll_text(roll)}"
    )


def _craft_aim_text(shot: Shot) -> str:
    """What each craft rolls, since a group has fewer dice after losses."""
    if isinstance(shot.roll, HitDie):
        modifier = f" at {signed(shot.modifier)}" if shot.modifier else ""
        return f"each rolls 1 {die_title(shot.roll, 1)}{modifier}"
    return f"each rolls 1 die, hitting on {roll_text(shot.roll)}"


def damage_text(shot: Shot) -> str:
    if shot.damage_die:
        return f"{shot.damage} {die_title(shot.damage_die, shot.damage.plus)} of damage"
    return f"{shot.damage} damage"


def doubling_text(shot: Shot) -> str:
    faces = faces_text(1, shot.doubles_on)
    return f"a second die of {faces} makes it {2 * shot.damage.plus}" if shot.doubles_on else ""


def hit_text(weapon: WeaponMode) -> str:
    """What a hit does, where that is the same in every band."""
    first, counts = weapon.shots[0], weapon.attack.counts
    if counts == "unknown":
        return f"for its damage, {SEE_RULEBOOK}"
    if counts == "hits" or len({shot.damage for shot in weapon.shots}) > 1:
        return ""
    return joined([f"each hit does {damage_text(first)}", doubling_text(first)])


def rules_text(weapon: WeaponMode, catalogue: Catalogue, measure: Measure) -> str:
    """All that holds in every band, but for its damage: rerolls, armour, screens and limits."""
    unheeded = weapon.rules.stealth and not weapon.heeds_stealth and weapon.kind.group == "weapon"
    return sentences(
        "roll each 6 again" if any(die.rerolls for die in weapon.hit_dice) else "",
        armour_text(weapon.attack, catalogue),
        _screens(weapon, catalogue),
        "stealth does not count" if unheeded else "",
        interception_text(weapon, catalogue),
        note_of(weapon, measure),
        "it fires only once" if weapon.kind.one_shot else "",
    )


def armour_text(attack: Attack, catalogue: Catalogue) -> str:
    if attack.piercing in ARMOUR and "armour" not in catalogue.banned:
        name, _ = ARMOUR[attack.piercing]
        return f"it is {name}"
    return "it ignores armour" if attack.piercing == PIERCINGS["ignores"] else ""


def _screens(weapon: WeaponMode, catalogue: Catalogue) -> str:
    """Nothing where the table of its dice says it all."""
    screen, tabled = screen_of(weapon.attack), any(die.is_weakened for die in weapon.hit_dice)
    if SCREEN in catalogue.banned:
        return ""
    if screen == ADVANCED_SCREEN and ADVANCED_SCREEN not in catalogue.banned:
        return "only advanced screens count"
    if screen != SCREEN:
        return "screens do not count" if tabled else ""
    if any(shot.doubles_on for shot in weapon.shots):
        return "each level of screen takes 1 off the roll that doubles its damage"
    rolled = not tabled and any(shot.damage.number for shot in weapon.shots)
    return "each level of screen takes 1 off each damage die" if rolled else ""


def interception_text(weapon: WeaponMode, catalogue: Catalogue) -> str:
    """How point defence fires at it, where its entry says: its kind tells the rest."""
    interception = weapon.attack.interception
    if not weapon.fire.stopped_as:
        return ""
    if not interception:
        return "point defence cannot fire at it"
    if interception.takes is Takes.HIT:
        return "those that hit then face point defence, as salvo missiles do"
    if interception.target == BOLT:
        return f"{_at_bolts(catalogue, weapon.rules)}. Each hit on it takes off one die"
    if interception.target == FIGHTERS:
        return "point defence fires at it as at fighters, and each kill takes off one die"
    text = "point defence fires at it as at a heavy missile"
    if interception.takes is Takes.DAMAGE_DIE:
        return f"{text}, and each hit takes off one damage die"
    return text


def _at_bolts(catalogue: Catalogue, rules: FullThrustRules) -> str:
    """What most point defence rolls at a bolt, and then the exceptions."""
    by_roll: dict[int | str | None, list[str]] = {}
    for kind in map(catalogue.__getitem__, catalogue.allowed):
        for roll in dict.fromkeys(each.bolts for each in leaves(kind.point_defence)):
            by_roll.setdefault(roll, []).append(kind.plural_name)
    unable, texts = by_roll.pop(None, []), []
    for at, (roll, names) in enumerate(sorted(by_roll.items(), key=lambda each: -len(each[1]))):
        who, s = (listed(names, "and"), "") if at else ("point defence", "s")
        if isinstance(roll, str):
            texts.append(f"{who} roll{s} a {die_title(die_called(roll, rules), 1)}")
        elif roll:
            texts.append(f"{who} hit{s} it {on(roll)}")
    if unable:
        texts.append(f"{listed(unable, 'and')} cannot fire at it")
    return capitalised(joined(texts))


def is_spelt_out(weapon: WeaponMode) -> bool:
    """Point defence has a band or two, and room for whole words."""
    rolls = {shot.roll for shot in weapon.shots}
    named = len(rolls) == 1 and isinstance(weapon.shots[0].roll, HitDie)
    return weapon.kind.group == "point-defence" and not named


def _within(weapon: WeaponMode, shot: Shot, measure: Measure, stealth: bool) -> str:
    factors = list(enumerate(weapon.attack.range_left))[1:] if stealth else []
    less = joined(f"stealth {level}: {measure.number(shot.up_to * by)}" for level, by in factors)
    return f"within {measure.length(shot.up_to)}" + (f" ({less})" if less else "")


def bands_text(weapon: WeaponMode, measure: Measure, stealth: bool = False) -> str:
    """Where it reaches and what it rolls there, as sentences."""
    attack, fire, first = weapon.attack, weapon.fire, weapon.shots[0]
    launch = f"place it up to {measure.length(attack.launch)} away" if attack.launch else ""
    if is_spelt_out(weapon):
        bands = (
            f"{_within(weapon, shot, measure, stealth)}, {shot_text(shot)}" for shot in weapon.shots
        )
        return sentences(*bands)
    if fire.falls_from:
        width = measure.length(first.up_to)
        aim = aim_text(first, f"its {fire.falls_from} in")
        return sentences(
            f"within {width}, {aim}", f"roll one fewer for each further {width}", hit_text(weapon)
        )
    texts = []
    rolled = _craft_aim_text if "craft" in fire.dice else aim_text
    for shot in weapon.shots:
        varies = not hit_text(weapon) and attack.counts == "damage"
        does = damage_text(shot) if varies else ""
        aim = (
            f"it does {does}"
            if does and (shot.roll, shot.dice) == (1, 1)
            else joined([rolled(shot), does], ", for ")
        )
        texts.append(f"{_within(weapon, shot, measure, stealth)}, {aim}")
    return sentences(launch, *texts, hit_text(weapon))


def printed_name(weapon: WeaponMode) -> str:
    """As on a page: `class 2 railgun`, where a bill has `K-2`."""
    short, _, words = weapon.label.partition(" (")
    size = weapon.variables.get("class") if "class" in weapon.kind.options else None
    name = f"class {size} {weapon.kind.name}" if size and short.endswith(f"-{size}") else short
    return f"{name} ({words}" if words else name


def defence_name(weapon: WeaponMode) -> str:
    """With its class, if only some classes are point defence."""
    whole = weapon.defence_name == weapon.kind.name
    return weapon.kind.name if whole else printed_name(weapon).partition(" (")[0]


def variant_name(weapon: WeaponMode) -> str:
    """What tells it from the others of its item: `Class 3`, `Long`, or nothing."""
    words = weapon.label.partition(" (")[2].removesuffix(")")
    size = weapon.variables.get("class") if "class" in weapon.kind.options else None
    names = dict.fromkeys([f"class {size}" if size else "", *words.split(", ")])
    return capitalised(joined(names, ", "))


def note_of(weapon: WeaponMode, measure: Measure) -> str:
    note = own_words(weapon.fire.note, weapon.kind, weapon.variables, weapon.rules, measure)
    only = ONLY_UNPROTECTED if weapon.attack.barred_by else ""
    return joined([pause_text(weapon.fire), only, note])


def defence_note(weapon: WeaponMode, measure: Measure) -> str:
    entry = if_any(weapon.kind.point_defence, weapon.variables)
    if not entry:
        return ""
    note = own_words(entry.note, weapon.kind, weapon.variables, weapon.rules, measure)
    return joined(["half against heavy fighters" if entry.halved_by_heavy else "", note])


def at_missiles(defence: DefensiveMounts) -> KillRoll:
    roll = defence.roll_for(MISSILES)
    assert roll  # every entry has one
    return roll


def heavy_roll(defence: DefensiveMounts) -> int:
    """The roll that kills a heavy missile."""
    roll = defence.roll_for(HEAVY_MISSILE)
    assert roll  # every entry has one
    return roll.die.least_to_score


def kills_text(defence: DefensiveMounts) -> str:
    """`4–5 kills 1; 6 kills 2, and roll again`."""
    die = at_missiles(defence).die
    if die.first == _PLAIN:
        return "Kills the number rolled"
    kills = joined(f"{faces} kills {score}" for score, faces in score_runs(die.first))
    again = ", and roll again" if die.first[-1] != die.first[-2] else "; roll a 6 again"
    return kills + again if die.rerolls else kills


def defence_text(weapon: WeaponMode, measure: Measure) -> str:
    """What it rolls against missiles, or nothing if it cannot fire at them."""
    if not (defence := weapon.defence):
        return ""
    number = at_missiles(defence).dice
    dice = f"{number} dice: " if number > 1 else ""
    return joined([dice + kills_text(defence), defence_note(weapon, measure)])


def heavy_text(weapon: WeaponMode) -> str:
    if not (weapon.defence and weapon.rules.heavy_missiles):
        return ""
    return f"a heavy missile {on(heavy_roll(weapon.defence))}"


def check_text(kind: ItemType, rules: FullThrustRules) -> str:
    if kind.checks == "core" and not rules.core_systems:
        return f"it fails a threshold check only on a roll {rules.hull.core_bonus} higher"
    texts = {"core": "it checks as a core system", "none": "it makes no threshold check"}
    return texts.get(kind.checks, "")


def effect_text(item: Item, rules: FullThrustRules, measure: Measure) -> str:
    own = (if_any(phrase, item.variables) for phrase in item.kind.effect)
    phrases = run_on([*own, check_text(item.kind, rules)])
    return own_words(phrases, item.kind, item.variables, rules, measure)
