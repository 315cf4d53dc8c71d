"""The words for an attack on a ship with hull boxes, played through."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from shipsheet._arcs import spelt_out
from shipsheet._content.example import ExampleStep, ShownDie, WorkedExample
from shipsheet._content.sheet import Block, Facings, Track
from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import ONE_POINT, Spread, Takes
from shipsheet._rules.combat.example import AttackExample
from shipsheet._rules.combat.playing import Throw
from shipsheet._rules.combat.strikes import Blow
from shipsheet._rules.damage import from_the_first
from shipsheet._rules.dice import FACES, NEVER, ScoringDie
from shipsheet._rules.inventory import boxes_of
from shipsheet._rules.state import ShipState, ThresholdCheck
from shipsheet._wording import (
    capitalised,
    dice_count,
    faces_text,
    listed,
    plural,
    roll_text,
    scores_text,
)

_MOST_CHECKED = 5
_HULL = boxes_of("hull")


def worded_attack(
    example: AttackExample,
    target: ShipState[Any],
    diagram: Sequence[Block],
    layer_names: Sequence[str],
    defences: Sequence[str],
    measure: Measure,
) -> WorkedExample:
    """`layer_names` are from the outermost; the last serves for any more.

    `defences` are the words for those of the target's that change the attack.
    """
    firing, takes = example.firing, example.firing.strike.interception
    weapons = f"{firing.mounts} × {firing.attack.label or firing.attack.name}"
    opening = (
        f"fires {weapons} at an enemy just like it, which is {measure.length(firing.distance)} "
        f"away in its {spelt_out(firing.arc)} arc, and is facing it."
    )
    if defences:
        opening += f" The target has {listed(defences, 'and')}."
    rolls = [_to_hit(example)]
    if example.played.defence and takes:
        rolls.insert(0 if takes.takes is Takes.DIE else 1, _defence(example))
    steps = (
        *rolls,
        *_saves(example),
        *_damage(example),
        _crossing_off(example, target, diagram, layer_names),
        *threshold_steps(target),
    )
    return WorkedExample(opening, steps)


def worded_damage(target: ShipState[Any], diagram: Sequence[Block]) -> WorkedExample:
    """For a ship that has nothing to fire."""
    boxes = target.hull_rows[0]
    text = f"Cross off {_HULL.counted(boxes)}, from the top left."
    steps = (
        ExampleStep("Cross off", text, hull=_crossed(diagram, boxes)),
        *threshold_steps(target),
    )
    return WorkedExample(f"is hit, and {boxes} damage gets through to its hull.", steps)


def _shown(throws: Iterable[Throw], with_scores: bool = True) -> tuple[ShownDie, ...]:
    return tuple(
        ShownDie(face, score > 0, str(score or "–") if with_scores else "", sides, again > 0)
        for face, score, again, sides in throws
    )


def _scoring(die: ScoringDie, does: str) -> str:
    """As in `scores 1 on 4–5, 2 on 6`, with its rerolls."""
    sides = len(die.first)
    if die.first == tuple(range(1, sides + 1)):
        return f"{does} the number that it shows"
    words = f"{does} {scores_text(die.first)}"
    if not die.rerolls:
        return words
    differently = "" if die.again == die.first else f", for {scores_text(die.again)}"
    return f"{words}. Roll each {faces_text(die.rerolls_on)} again (→){differently}"


def _defence(example: AttackExample) -> ExampleStep:
    mounts, stopped = example.firing.defence, example.firing.strike.interception
    roll = mounts and stopped and mounts.roll_at(stopped)
    assert mounts and stopped and roll
    each = _scoring(roll.die, "kills")
    if roll.needs_all:
        each = f"needs {roll_text(roll.die.least_to_score)}, and a kill takes all of them"
    limit = " No mount kills more than one." if stopped.singly else ""
    text = (
        f"The target fires {mounts.number} × {mounts.name}: {dice_count(roll.dice)} for each. "
        f"A die {each}.{limit} That stops **{example.played.kills or 'none'}**."
    )
    return ExampleStep("Point defence", text, (_shown(example.played.defence),))


def _to_hit(example: AttackExample) -> ExampleStep:
    blow, throws = example.firing.strike.blow, example.played.to_hit
    dice, total = sum(not throw.again for throw in throws), sum(throw.score for throw in throws)
    is_damage = _scores_damage(blow)
    each = _scoring(blow.die, "scores")
    if set(blow.die.first) <= {0, 1} and not blow.die.rerolls:
        each = f"hits on {faces_text(blow.die.first.index(1) + 1, _last_hit(blow.die))}"
    more = " Roll a miss again (→)." if blow.tries > 1 else ""
    if blow.most_hits > 1:
        more += f" Roll again (→) after a hit, for up to {blow.most_hits} hits."
    kind = "" if throws[0].sides == FACES else f" (D{throws[0].sides})"
    mounts = example.firing.mounts
    if mounts > 1:
        kind += f", {example.firing.strike.dice // mounts} for each"
        kind += " that is left" if dice < example.firing.strike.dice else ""
    result = f"{total} damage" if is_damage else plural(total, "hit")
    text = (
        f"Roll **{dice_count(dice)}**{kind}. At this range and against this target, a die {each}."
        f"{more} That is **{result}**."
    )
    return ExampleStep("Roll to hit", text, (_shown(throws),))


def _last_hit(die: ScoringDie) -> int:
    return len(die.first) - die.first[::-1].index(1)


def _scores_damage(blow: Blow) -> bool:
    return blow.damage == ONE_POINT and not blow.doubles_on


def _saves(example: AttackExample) -> Iterator[ExampleStep]:
    blow, saves = example.firing.strike.blow, example.played.saves
    if saves:
        what = "hit" if blow.hit_saved_on < NEVER else "die that scored"
        roll = roll_text(min(blow.hit_saved_on, blow.die_saved_on))
        made = sum(throw.score for throw in saves)
        text = f"The target rolls a die for each {what}; {roll} cancels it. "
        text += f"It cancels **{made or 'none'}**."
        yield ExampleStep("Saves", text, (_shown(saves, with_scores=False),))


def _damage(example: AttackExample) -> Iterator[ExampleStep]:
    blow, played = example.firing.strike.blow, example.played
    if _scores_damage(blow):
        return
    text = f"Each hit does {blow.damage} damage"
    if blow.each_less and blow.damage.number:
        text += f", less {blow.each_less} on each die against this target"
    if blow.doubles_on:
        text += f". Roll a die for each: {faces_text(1, blow.doubles_on)} doubles it"
    dice = (_shown(played.damage_dice, False), _shown(played.doublings, False))
    yield ExampleStep(
        "Damage", f"{text}. That is **{played.damage} damage**.", tuple(filter(None, dice))
    )


def _crossing_off(
    example: AttackExample, target: ShipState[Any], diagram: Sequence[Block], names: Sequence[str]
) -> ExampleStep:
    kinds = [names[min(at, len(names) - 1)] for at in range(len(example.layers))]
    layers = _layers_named(kinds, diagram)
    lost = zip(layers, example.layers_lost, strict=True)
    crossed = [f"{boxes} of its {name}" for name, boxes in lost if boxes]
    crossed.append(f"**{_HULL.counted(example.hull_lost)}**")
    earlier = [f"all its {listed(dict.fromkeys(kinds), 'and')}"] if example.is_stripped else []
    if example.hull_before:
        earlier.append(_HULL.counted(example.hull_before))
    sentences = (
        f"Say that it has already lost {listed(earlier, 'and')}." if earlier else "",
        _piercing(example, layers),
        f"Cross off {listed(crossed, 'and')}, along the rows from the top left.",
    )
    hull = _crossed(diagram, example.hull_before + example.hull_lost)
    return ExampleStep("Cross off", " ".join(filter(None, sentences)), hull=hull)


def _layers_named(kinds: Sequence[str], diagram: Sequence[Block]) -> list[str]:
    """With the facing, or the row, where the ship has several."""
    if any(isinstance(block, Facings) for block in diagram):
        return [f"{kind} on that facing" for kind in kinds]
    return [
        f"{kind} row {kinds[: at + 1].count(kind)}" if kinds.count(kind) > 1 else kind
        for at, kind in enumerate(kinds)
    ]


def _piercing(example: AttackExample, names: Sequence[str]) -> str:
    """Why some damage passed what the target has over its hull, if any did."""
    if example.layers_lost == example.layers:
        return ""
    spread, skips, rerolls_skip = example.firing.strike.blow.piercing
    if spread is Spread.HALVED:
        return f"Half of each hit, rounded up, falls on its {names[0]}, and the rest passes that."
    if spread is Spread.ONE_EACH:
        return f"Each hit does 1 to its {listed(names, 'and')}, and the rest to the hull."
    if not skips and min(rerolls_skip, len(names)) > 1:
        return f"A reroll’s damage passes its {names[0]}, and each further one goes a row deeper."
    return f"{'This' if skips else 'A reroll’s'} damage passes its {names[0]}."


def _crossed(diagram: Sequence[Block], boxes: int) -> Track | None:
    """The hull's rows alone."""
    tracks = (block.centre if isinstance(block, Facings) else block for block in diagram)
    for track in (each for each in tracks if isinstance(each, Track)):
        rows = [row for row in track.rows if not row.is_layer]
        lost = from_the_first(boxes, [row.ticks[0].number for row in rows])
        return Track(
            tuple(
                row._replace(ticks=(row.ticks[0]._replace(key="", crossed=n),), icons=())
                for row, n in zip(rows, lost, strict=True)
            )
        )
    return None


def threshold_steps(target: ShipState[Any]) -> Iterator[ExampleStep]:
    """For the first row. The dice are the first that lose just one of the systems shown."""
    check = target.threshold_check(0)
    if len(target.hull_rows) == 1:
        yield ExampleStep("The end", "That was its last box, so it is out of the fight.")
    elif not check or check.roll > FACES:
        yield ExampleStep("Threshold check", "That finishes a row, but this ship makes no check.")
    else:
        yield _check(check)


def _check(check: ThresholdCheck) -> ExampleStep:
    names = list(dict.fromkeys(group.name.title for group in check.systems))[:_MOST_CHECKED]
    plays = (
        [Random(f"{seed} {at}").randint(1, FACES) for at in range(len(names))] for seed in range(40)
    )
    faces = min(plays, key=lambda each: abs(sum(face >= check.roll for face in each) - 1))
    rolled = list(zip(names, faces, strict=True))
    failed = [name for name, face in rolled if face >= check.roll]
    text = (
        f"That finishes the top row, which ends in **{roll_text(check.roll)}**. When the turn "
        "calls for the check, roll a die for each working system's icon; on that roll, it fails."
    )
    if check.core_roll:
        core = (
            "cannot fail yet" if check.core_roll > FACES else f"need {roll_text(check.core_roll)}"
        )
        text += f" Core systems {core}."
    if failed:
        text += f" Of the few shown here, mark **{listed(failed, 'and')}** as hit."
    dice = tuple(ShownDie(face, face >= check.roll, capitalised(name)) for name, face in rolled)
    return ExampleStep("Threshold check", text, (dice,) if dice else ())
