"""The words for one attack, played through."""

from collections.abc import Iterator

from shipsheet._content.example import ExampleStep, ShownDie, WorkedExample
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.example import Rolled, WarpExample
from shipsheet._rules.warp_ships.wording import in_a_sentence, rolls_text
from shipsheet._wording import signed


def worded(example: WarpExample, target: WarpShip, is_attacked: bool = False) -> WorkedExample:
    weapon = in_a_sentence(example.attack.name)
    opening = f"fires one {weapon} at an enemy just like it, which is not evading."
    if is_attacked:
        opening = f"is not evading, and an enemy fires one {weapon} at it."
    return WorkedExample(opening, tuple(_steps(example, target)))


def _dice(*rolls: Rolled) -> tuple[tuple[ShownDie, ...], ...]:
    return tuple(tuple(map(ShownDie, roll.faces)) for roll in rolls)


def _steps(example: WarpExample, target: WarpShip) -> Iterator[ExampleStep]:
    rules, damage, body = target.rules, example.damage, example.body
    if gunnery := example.gunnery:
        yield ExampleStep(
            "Roll to hit",
            f"Say that Gunnery is {gunnery.code.number}D. Add the target's Scale and take off the "
            f"weapon's: {signed(gunnery.code.plus)}. The total, **{gunnery.total}**, reaches the "
            f"target's Defence of {rules.attack.defence}, so it hits.",
            _dice(gunnery),
        )
    else:
        yield ExampleStep("Hit", "A missile makes no roll. Unless it is stopped, it hits.")
    wild = " The first die of each roll is wild, but shows no 6." if rules.wild_die else ""
    yield ExampleStep(
        "Damage",
        f"Against this size of target the weapon rolls {damage.code}: **{damage.total}**. "
        f"The target rolls its Body, {body.code}: **{body.total}**.{wild}",
        _dice(damage, body),
    )
    severity = rules.severities_in_order[example.severity]
    times = "" if severity.times == 1 else f"{severity.times} times "
    yield ExampleStep(
        "How bad",
        f"The damage reaches {times}the Body roll, so the hit is **{example.severity}**: "
        f"{in_a_sentence(severity.lasts)}.",
    )
    total = sum(example.system_faces)
    system = next(each for each in rules.systems_in_order.values() if total in each.rolls)
    harm = f"Mark its box: {in_a_sentence(system.result)}."
    yield ExampleStep(
        "Effect",
        f"The effect die shows {example.effect_face}. On {rolls_text(rules.effects.system)} a "
        f"system fails, so roll {rules.system_dice}D: {total} is **{in_a_sentence(system.name)}**. "
        f"{harm if target.has(system) else 'None is aboard, so no harm is done.'}",
        ((ShownDie(example.effect_face),), tuple(map(ShownDie, example.system_faces))),
    )
