"""`fleet_limits`, by which a rules file bounds a whole fleet: their form, and their own faults."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from shipsheet._numbers import Exact, short
from shipsheet._reading.field_types import FieldType, Id, Number, Report, Schema, Text
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import MapOf, ParsedMap
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._reading.words import quoted, suggestion
from shipsheet._rules.fleet import HIGHEST_LIMIT
from shipsheet._rules.game import Game

SHIPS, POINTS, MASS = "ships", "points", "mass"


class Bound(NamedTuple):
    number: Fraction
    is_percent: bool = False

    def amount(self, total: Exact) -> Exact:
        """What it comes to, in a fleet that has this total."""
        return self.number * total / 100 if self.is_percent else self.number

    def __str__(self) -> str:
        return f"{short(self.number)}%" if self.is_percent else short(self.number)


class NumberOrShare(FieldType[Bound]):
    def read(self, node: Node, what: str, report: Report) -> Bound:
        if isinstance(node, Scalar) and node.text.rstrip().endswith("%"):
            figure = node._replace(text=node.text.rstrip().removesuffix("%"))
            return Bound(Number(0, 100).read(figure, f"{what}, in per cent,", report), True)
        return Bound(Number(0, HIGHEST_LIMIT).read(node, what, report))

    def schema(self) -> Schema:
        return Number().schema()

    def stand_in(self) -> Bound:
        return Bound(Fraction(0))


class FleetLimit(Record):
    of = key(Id(), "What is added up: points, mass, ships, an item or a tally")
    among = optional(Id(), "Count only the ships of this size, or of this type")
    most = optional(NumberOrShare(), "The highest allowed; or a share of the fleet's, as 50%")
    least = optional(NumberOrShare(), "The lowest allowed; or a share of the fleet's, as 25%")
    because = key(Text(300), "The reason, which is added to the message", default="")

    @property
    def bounds(self) -> dict[str, Bound]:
        given = {"least": self.least, "most": self.most}
        return {word: bound for word, bound in given.items() if bound is not None}

    @property
    def allowed(self) -> str:
        """Such as `at least 3 and at most 8`."""
        return " and ".join(f"at {word} {bound}" for word, bound in self.bounds.items())


FLEET_LIMITS = MapOf(RecordOf(FleetLimit))


def fleet_limits_of(game: Game[Any]) -> ParsedMap[FleetLimit]:
    return game.rules.section("fleet_limits", FLEET_LIMITS)


def check_fleet_limits(game: Game[Any]) -> Iterator[Finding]:
    """A limit that could count nothing, or that no fleet could meet, is a mistake."""
    for name, limit in fleet_limits_of(game).items():
        for wrong_key, message in _faults_of(limit, game):
            yield error(limit.place(wrong_key), "bad-rules", f"the fleet limit {name} {message}")


def _faults_of(limit: FleetLimit, game: Game[Any]) -> Iterator[tuple[str, str]]:
    figures = [figure for figure in (POINTS, MASS) if figure in game.value_titles()]
    known = list(dict.fromkeys([*figures, SHIPS, *game.countable()]))
    if limit.of not in known and limit.of not in game.other_ids():
        yield "of", f"cannot count {quoted(limit.of)} here; {suggestion(limit.of, known)}"
    if limit.among is not None and limit.among not in game.sizes():
        advice = suggestion(limit.among, game.sizes())
        yield "among", f"names {quoted(limit.among)}, which is no size or type here; {advice}"
    if not limit.bounds:
        yield "", "bounds nothing; give it `most` or `least`"
    for word, bound in limit.bounds.items():
        if bound.is_percent and limit.among is None:
            yield word, "gives a share, so it needs `among` to say which ships have that share"
    least, most = limit.least, limit.most
    if least and most and least.is_percent == most.is_percent and least.number > most.number:
        yield "least", f"asks for {limit.allowed}, which no fleet can meet; change one"
