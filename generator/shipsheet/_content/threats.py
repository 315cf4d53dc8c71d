"""Threat tables: what each ship does to each enemy, as records and in words."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from shipsheet._content.firepower import arrival_sentences
from shipsheet._content.looks import Looks
from shipsheet._content.range_records import csv_text, decimal
from shipsheet._measure import Measure
from shipsheet._numbers import nearest
from shipsheet._rules.combat.attacks import Chase, Offence
from shipsheet._rules.combat.point_defence import SHARING
from shipsheet._rules.combat.threats import HitChances, Threat
from shipsheet._wording import listed

FIELDS = (
    *("attacker", "target", "kind", "over", "up_to", "unit"),
    *("mean", "row", "destroyed", "left_out"),
)
MODEL = (
    "Each weapon fires once, with the largest launch of one turn, and each figure is that of the "
    "attacker's best arc. The target shows its weaker side, and uses all the defences that cover "
    f"it. {SHARING} Markers are taken to find their target, and fighters to be in flight beside "
    "their ship. Manoeuvre is ignored."
)
_MOST_NAMED = 3  # of like ships
_FIGURES_KEPT = 4096  # a figure is shown in many bands, and asked for more than once in each


@dataclass(frozen=True, eq=False)
class Combatant:
    """Ships of one side that have one design and the same damage. Look-alikes are not equal."""

    title: str
    names: tuple[str, ...]  # of all the ships that it stands for
    colour: str
    looks: Looks | None
    hull: int  # boxes left
    side: int
    offence: Offence
    helpers: tuple[str, ...] = ()  # what its friends have that could defend it


class Matchup(NamedTuple):
    attacker: Combatant
    target: Combatant
    threats: tuple[Threat, ...]
    hits: tuple[HitChances, ...]  # instead, where there are no hull boxes
    left_out: tuple[str, ...]
    is_doubtful: bool  # a rule that is left out may weaken this fire, or stop it

    def at(self, kind: str, distance: Fraction) -> Threat | None:
        own = (each for each in self.threats if each.kind == kind)
        first = next((each for each in own if distance <= each.band.up_to), None)
        return first if first and first.band.over < distance else None


class Danger(NamedTuple):
    """A side's ships that the enemy's massed fire would probably destroy in one attack."""

    side: str
    ships: tuple[tuple[Combatant, Fraction], ...]  # each with the greatest such range
    helpers: tuple[str, ...]  # what their friends have that could defend them
    not_judged: tuple[tuple[Combatant, tuple[str, ...]], ...]  # each with its defences left out
    fire_left_out: bool  # the enemy has more than was counted


class Threats(NamedTuple):
    pairs: tuple[tuple[Matchup, Matchup], ...]  # each way round
    dangers: tuple[Danger, ...]
    chases: tuple[Chase, ...]  # of all the guided missiles
    sides: tuple[str, ...]  # their names

    @property
    def matchups(self) -> list[Matchup]:
        return list({id(each): each for pair in self.pairs for each in pair}.values())


@lru_cache(_FIGURES_KEPT)
def settled(figure: float) -> Fraction:
    """Without the noise of floating point, so that a true half rounds up."""
    return Fraction(f"{figure:.9f}")


@lru_cache(_FIGURES_KEPT)
def whole_percent(chance: float) -> int:
    """Only a certainty is 100."""
    exact = settled(chance)
    return 100 if exact == 1 else min(99, nearest(100 * exact))


def threat_records(threats: Threats, measure: Measure) -> Iterator[dict[str, object]]:
    for each in threats.matchups:
        common = dict.fromkeys(FIELDS) | {
            "attacker": each.attacker.title,
            "target": each.target.title,
        }
        left_out = {"left_out": list(each.left_out)}
        for kind, band, outcome in each.threats:
            limits = (decimal(measure.convert(limit)) for limit in band)
            printed = (outcome.mean, outcome.row, outcome.destroyed)
            figures = (float(decimal(settled(figure))) for figure in printed)
            values = (kind, *limits, measure.unit, *figures)
            yield common | dict(zip(FIELDS[2:], values, strict=False)) | left_out
        for weapon, kind, chances in each.hits:
            odds = {name: decimal(chance) for name, chance in chances.items()}
            yield common | {"kind": kind, "weapon": weapon, **odds} | left_out


def threats_json(threats: Threats, measure: Measure) -> str:
    return json.dumps(list(threat_records(threats, measure)), indent=2, ensure_ascii=False) + "\n"


def threats_csv(threats: Threats, measure: Measure) -> str:
    records = list(threat_records(threats, measure))
    fields = list(dict.fromkeys([*FIELDS, *(key for record in records for key in record)]))

    def cell(value: Any) -> Any:
        return "; ".join(value) if isinstance(value, list) else value

    return csv_text(fields, ([cell(record.get(key)) for key in fields] for record in records))


def danger_sentences(threats: Threats, measure: Measure) -> list[str]:
    sentences = [" ".join(_of_one_side(danger, measure)) for danger in threats.dangers]
    last = ["That is for one target at a time, and ignores manoeuvre."] if sentences else []
    last += arrival_sentences(threats.chases, measure)
    return [*sentences, " ".join(last)] if last else []


def _of_one_side(danger: Danger, measure: Measure) -> Iterator[str]:
    by_range: dict[Fraction, list[str]] = {}
    for ship, reach in sorted(danger.ships, key=lambda each: each[1], reverse=True):
        by_range.setdefault(reach, []).extend(_named(ship))
    parts = [f"{listed(names)} from {measure.length(reach)}" for reach, names in by_range.items()]
    if parts:
        ships = "; or ".join(parts)
        alone = f"if no friend's {listed(danger.helpers)} can help, " if danger.helpers else ""
        yield f"{danger.side}: {alone}the enemy's massed fire would probably destroy {ships}."
    elif danger.fire_left_out or danger.not_judged:
        yield f"{danger.side}: what is counted here does not show any ship to be in danger."
    else:
        yield f"{danger.side}: even massed fire is unlikely to destroy a ship in one attack."
    for ship, defences in danger.not_judged:
        yield f"Not judged: {listed(_named(ship), 'and')}, for its {listed(defences, 'and')}."


def _named(ship: Combatant) -> list[str]:
    if len(ship.names) > _MOST_NAMED:
        return [f"{ship.names[0]} or any of its sisters"]
    return list(dict.fromkeys(ship.names))
