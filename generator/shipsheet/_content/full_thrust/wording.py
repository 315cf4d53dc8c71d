"""A weapon's dice and effects in words, for sheets, cards and range tables alike."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.attacks import NamedDie, Shot
from shipsheet._rules.full_thrust.fire_rules import FireRules
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import Variables, if_any
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._rules.placeholders import Filler
from shipsheet._wording import faces_text, roll_text, score_runs, signed

SEE_RULEBOOK = "see the rulebook"
ARMOUR = {
    "P": "each reroll goes a layer deeper",
    "SAP": "half on the outer layer, rounded up",
    "AP": "1 on each layer",
}
_PLAIN = (1, 2, 3, 4, 5, 6)
_SPACE = "\N{NO-BREAK SPACE}"


def joined(phrases: Iterable[str | None], between: str = "; ") -> str:
    return between.join(filter(None, phrases))


def on(least: int) -> str:
    return f"on {faces_text(least)}" if least > 1 else "always"


def cited(sentence: str, rules: FullThrustRules, topic: str) -> str:
    ruling = rules.rulings_on.get(topic)
    return f"{sentence} (our ruling {ruling})." if ruling else f"{sentence}."


def is_plain(die: NamedDie) -> bool:
    """Whether it scores what it shows, and so needs no explaining."""
    return die.hits == _PLAIN and not (die.reroll or die.screened)


def die_name(die: NamedDie, modifier: int = 0) -> str:
    """Its short name, such as `BD`. A star says that a 6 rolls again."""
    name = (die.short or die.id.replace("-", " ")) + "*" * die.reroll
    return f"{name}{_SPACE}{signed(modifier)}" if modifier else name


def die_title(die: NamedDie) -> str:
    """Its long name, such as `beam dice (BD*)`."""
    short = die_name(die)
    name = die.name or f"{short} dice"
    return name if name.startswith(short) else f"{name} ({short})"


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
        hit = (" hit" if score == 1 else " hits") * noun
        does = f"is {in_words(score)}{hit}" if score else "misses"
        phrases.append(f"a {faces_text(faces[0], faces[-1])} {does}")
        noun = noun and not score
    return ", ".join(phrases) or "nothing changes"


def die_text(die: NamedDie, one: str, many: str) -> str:
    again = " and roll again" if die.hits[-1] != die.hits[-2] else "; a 6 rolls again"
    return faces_scored(die.hits, one, many) + (again if die.reroll else "")


def _damage(shot: Shot, armour: str = "") -> str:
    doubled = f"; {2 * shot.damage.plus} on a second roll of {faces_text(1, shot.doubles_on)}"
    return joined([f"{shot.damage} damage", armour], ", ") + doubled * bool(shot.doubles_on)


def hit_text(weapon: WeaponMode) -> str:
    """For one whose hits are the same in every band."""
    return _damage(weapon.shots[0], _armour(weapon.fire))


def shot_text(shot: Shot) -> str:
    """One band, in full."""
    dice = f"{shot.dice} dice, " if shot.dice != 1 else ""
    if isinstance(shot.roll, int):
        return f"{dice}{_damage(shot)} on {faces_text(shot.roll)}"
    return f"{dice}{die_text(shot.roll, 'hit', 'hits')}, {_damage(shot)} each"


def band_cells(weapon: WeaponMode) -> tuple[list[str], str]:
    """What changes from band to band, and what holds for them all."""
    fired, counts = weapon.shots, weapon.fire.counts
    dice = [die_name(s.roll, s.modifier) if isinstance(s.roll, NamedDie) else "" for s in fired]
    damages = [_hit(shot) for shot in fired]
    if counts == "unknown":
        return [str(shot.dice) for shot in fired], f"dice; {SEE_RULEBOOK}"
    if all(shot.roll == 1 and shot.dice == 1 for shot in fired):
        return damages, _armour(weapon.fire)
    one_die, one_damage = len(set(dice)) == 1, len(set(damages)) == 1
    cells = [
        joined(
            [joined([_aim(shot), "" if one_die else die], _SPACE), "" if one_damage else damage],
            ": ",
        )
        for shot, die, damage in zip(fired, dice, damages, strict=True)
    ]
    plain = counts == "hits" or not one_damage or (dice[0] and one_die and damages[0] == "1")
    hit = joined(["" if plain else damages[0], _armour(weapon.fire)], " ")
    if one_damage and fired[0].doubles_on:
        hit += f", doubled on{_SPACE}{faces_text(1, fired[0].doubles_on)}"
    return cells, joined([dice[0] if one_die else "", hit], ", ")


def _least(roll: int | NamedDie) -> str:
    if isinstance(roll, NamedDie):
        return die_name(roll)
    return "always" if roll == 1 else roll_text(roll)


def _aim(shot: Shot) -> str:
    if isinstance(shot.roll, NamedDie) or (shot.roll == 1 and shot.dice != 1):
        return str(shot.dice)
    roll = _least(shot.roll)
    return roll if shot.dice == 1 else f"{shot.dice}{_SPACE}at{_SPACE}{roll}"


def _hit(shot: Shot) -> str:
    return (
        f"{shot.damage}{_SPACE}{die_name(shot.damage_die)}" if shot.damage_die else str(shot.damage)
    )


def _armour(fire: FireRules) -> str:
    return {"plain": "", "ignores": "past armour"}.get(fire.armour, fire.armour)


def is_spelt_out(weapon: WeaponMode) -> bool:
    """Point defence has a band or two, and room for whole words."""
    rolls = {shot.roll for shot in weapon.shots}
    named = len(rolls) == 1 and isinstance(weapon.shots[0].roll, NamedDie)
    return weapon.kind.group == "point-defence" and not named


def reach_text(weapon: WeaponMode, measure: Measure) -> str:
    *near, last = (shot.up_to for shot in weapon.shots)
    ends = "/".join([*map(measure.number, near), measure.length(last)])
    launch = weapon.fire.launch
    return f"place to {measure.length(launch)}; within {ends}" if launch else f"to {ends}"


def _by_stealth(weapon: WeaponMode, measure: Measure) -> str:
    """How near a marker must land to a stealthy ship."""
    factors = weapon.stealth_factors[1:]
    if not (factors and weapon.fire.launch):
        return ""
    reaches = "/".join(measure.number(weapon.shots[-1].up_to * factor) for factor in factors)
    return f" ({reaches} at stealth {'/'.join(str(n) for n in range(1, len(factors) + 1))})"


def fire_text(weapon: WeaponMode, measure: Measure) -> str:
    """All its bands on one line."""
    if not weapon.shots:
        return ""
    if is_spelt_out(weapon):
        text = joined(f"to {measure.length(s.up_to)}, {shot_text(s)}" for s in weapon.shots)
    else:
        reach = reach_text(weapon, measure) + _by_stealth(weapon, measure)
        text = f"{reach}: {in_a_line(weapon)}"
    return joined([text, note_of(weapon, measure)], ", ")


def _by_band(values: Sequence[str]) -> str:
    return "/".join(values) if len(set(values)) > 1 else values[0]


def in_a_line(weapon: WeaponMode) -> str:
    """The dice of every band, and what they do."""
    cells, hit = band_cells(weapon)
    fired, aims = weapon.shots, (", " if ":" in cells[0] else "/").join(cells)
    first = fired[0]
    if weapon.fire.counts == "unknown":
        return SEE_RULEBOOK if aims == "1" else f"{aims} {hit}"
    if isinstance(first.roll, NamedDie):
        return hit if aims == "1" and is_plain(first.roll) else f"{aims} {hit}"
    if all(shot.roll == 1 for shot in fired):
        return f"{aims} {hit or 'damage'}" if first.dice == 1 else f"{aims} × {hit}"
    if ":" in aims or not all(isinstance(shot.roll, int) for shot in fired):
        return joined([aims, hit], "; ")
    dice = _by_band([str(shot.dice) for shot in fired])
    rolls = _by_band([_least(shot.roll) for shot in fired])
    aim = f"hits on {rolls}" if dice == "1" else f"{dice} dice at {rolls}"
    return joined([aim, f"{hit} damage" if hit == str(first.damage) else hit], " for ")


def doubling_in_a_line(weapon: WeaponMode, option: str) -> str:
    """For a gun of any size, whose damage is that option."""
    rolls = "/".join(_least(shot.roll) for shot in weapon.shots)
    hit = joined([f"damage equal to its {option}", _armour(weapon.fire)], ", ")
    doubles = f"its {option} or less ({weapon.rules.doubles_at_most_on} at most)"
    return f"hits on {rolls} for {hit}, doubled on a second roll of {doubles}"


def note_of(weapon: WeaponMode, measure: Measure) -> str:
    return _filled(weapon.fire.note, weapon.kind, weapon.variables, weapon.rules, measure)


def defence_text(weapon: WeaponMode, measure: Measure) -> str:
    """What it rolls against missiles, or nothing if it cannot fire at them."""
    if not (defence := weapon.defence):
        return ""
    dice = f"{defence.dice} dice: " if defence.dice > 1 else ""
    note = _filled(defence.note, weapon.kind, weapon.variables, weapon.rules, measure)
    return joined([dice + die_text(defence.die, "kill", "kills"), note], ", ")


def heavy_text(weapon: WeaponMode) -> str:
    if not (weapon.defence and weapon.rules.heavy_missiles):
        return ""
    return f"a heavy missile {on(weapon.defence.heavy)}"


def effect_text(item: Item, rules: FullThrustRules, measure: Measure) -> str:
    phrases = joined(if_any(phrase, item.variables) for phrase in item.kind.effect)
    return _filled(phrases, item.kind, item.variables, rules, measure)


def _filled(
    text: str, kind: ItemType, variables: Variables, rules: FullThrustRules, measure: Measure
) -> str:
    distances = {name: if_any(value, variables) for name, value in kind.distances.items()}
    return text and Filler({**variables, **rules.parsed, **distances}, measure)(text)
