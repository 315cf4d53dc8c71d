"""Threat tables: what each ship does to each enemy, as records and in words."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from shipsheet._content.looks import Looks
from shipsheet._content.range_records import csv_text, decimal
from shipsheet._measure import Measure
from shipsheet._rules.threats import SHARING, HitChances, Threat
from shipsheet._wording import listed

FIELDS = (
    "attacker",
    "target",
    "kind",
    "over",
    "up_to",
    "unit",
    "mean",
    "row",
    "destroyed",
    "left_out",
)
MODEL = (
    "One turn of fire from the attacker's best arc, with its largest launch, against all of the "
    "target's defences. Markers are taken to find their target, and fighters to attack once at "
    "full "
    f"strength. {SHARING} Manoeuvre is ignored."
)


class Combatant(NamedTuple):
    """One design, in one state of damage."""

    title: str
    names: tuple[str, ...]  # of all the ships that it stands for
    colour: str
    looks: Looks | None
    hull: int  # boxes left
    side: int


class Matchup(NamedTuple):
    attacker: Combatant
    target: Combatant
    threats: tuple[Threat, ...]
    hits: tuple[HitChances, ...]  # instead, where there are no hull boxes
    left_out: tuple[str, ...]

    def at(self, kind: str, distance: Fraction) -> Threat | None:
        own = (each for each in self.threats if each.kind == kind)
        return next((each for each in own if each.band.over < distance <= each.band.up_to), None)


class Danger(NamedTuple):
    """A side's ships that the enemy's massed fire would probably destroy in one turn."""

    side: str
    ships: tuple[tuple[Combatant, Fraction], ...]  # each with the greatest such range


class Threats(NamedTuple):
    pairs: tuple[tuple[Matchup, Matchup], ...]  # each way round
    dangers: tuple[Danger, ...]
    sides_shown: bool  # some target has facings

    @property
    def matchups(self) -> list[Matchup]:
        return list({id(each): each for pair in self.pairs for each in pair}.values())


def threat_records(threats: Threats, measure: Measure) -> Iterator[dict[str, object]]:
    for each in threats.matchups:
        common = dict.fromkeys(FIELDS) | {
            "attacker": each.attacker.title,
            "target": each.target.title,
        }
        left_out = {"left_out": list(each.left_out)}
        for kind, band, *figures in each.threats:
            limits = (decimal(measure.convert(limit)) for limit in band)
            values = (kind, *limits, measure.unit, *(round(figure, 6) for figure in figures))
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
    sentences = []
    for side, ships in threats.dangers:
        by_range: dict[Fraction, list[str]] = {}
        for ship, reach in sorted(ships, key=lambda each: -each[1]):
            by_range.setdefault(reach, []).extend(
                ship.names if len(ship.names) < 4 else [f"{ship.names[0]} or any of its sisters"]
            )
        parts = (
            f"{listed(names)} from {measure.length(reach)}" for reach, names in by_range.items()
        )
        sentences.append(
            f"{side}: the enemy's massed fire would probably destroy, in one turn, "
            f"{'; or '.join(parts)}."
            if ships
            else f"{side}: no ship is likely to be destroyed in one turn, even by massed fire."
        )
    return (
        [*sentences, "That is for one target at a time, and ignores manoeuvre."]
        if sentences
        else []
    )
