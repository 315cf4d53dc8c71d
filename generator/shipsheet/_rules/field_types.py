"""The types of value that wargames share: distances, dice, rolls and arcs."""

import re
from collections.abc import Iterator
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, Arcs, forward_runs, shortest_run
from shipsheet._reading.field_types import FieldType, Number, Report, Schema, Whole, refuse
from shipsheet._reading.findings import Finding, Place, note, warning
from shipsheet._reading.nodes import Items, Node, Scalar, shown
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.dice import Dice, parse_dice
from shipsheet._wording import plural

_EXCEPT = r"(?<!\S)[-−–—!~^¬]\w+|^\s*[-−–—!~^¬]\s+\w+|[!^¬]"
_RANGE = r"([A-Z]+)\s*(?:[-‐‑−–—~>→…]+|\.\.+)\s*(?=([A-Z]+))"
_ALL_ROUND = ("all", "all-round", "all-around", "all-arcs")
_SO_MANY = r"([1-6])(?:[ -]?arcs?)?"


class Mu(Fraction):
    """A distance on the table. Cards know by its type to print it in the players' unit."""

    __slots__ = ()


class Distance(Number):
    def read(self, node: Node, what: str, report: Report) -> Mu:
        return Mu(super().read(node, what, report))


class DiceType(FieldType[Dice]):
    def read(self, node: Node, what: str, report: Report) -> Dice:
        dice = parse_dice(node.text) if isinstance(node, Scalar) else None
        if dice is None:
            message = f"{what} must be a number or dice, such as 4, D6 or 2D6+1, not {shown(node)}"
            refuse(report, node.place, "bad-dice", message)
        return dice

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}

    def stand_in(self) -> Dice:
        return Dice(1)


class Roll(Whole):
    """The least that a D6 must show: `4` or `4+`."""

    def __init__(self, code: str = "bad-number") -> None:
        super().__init__(1, 6, code)

    def read(self, node: Node, what: str, report: Report) -> int:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.strip().removesuffix("+"))
        return super().read(node, what, report)

    def schema(self) -> Schema:
        return {"enum": [*range(1, 7), *(f"{face}+" for face in range(1, 7))]}


def _ranges_in(text: str, place: Place) -> Iterator[Finding]:
    """`FP-FS` is two arcs to some players, and three to others."""
    for first, last in re.findall(_RANGE, text.upper()):
        run = shortest_run(first, last)
        if not set(run) <= set(re.findall(r"\w+", text.upper())):
            message = (
                f"{quoted(text)} is read as just the arcs that it names; write {first} {last} "
                f"for those two, or {' '.join(run)} for all from one to the other"
            )
            yield warning(place, "two-readings", message)


def is_all_round(text: str) -> bool:
    return fold(text) in _ALL_ROUND


def _so_many_arcs(number: int, place: Place, report: Report) -> Arcs:
    run, *others = map(" ".join, forward_runs(number))
    if others:
        message = f"{number} arcs could be {run} or {others[0]}; name the arcs that it has"
        refuse(report, place, "bad-arcs", message)
    if number < len(CLOCKWISE):
        message = f"{plural(number, 'arc')}: read as {run}; if it has others, name them"
        report.append(note(place, "arc-count", message))
    return frozenset(run.split())


class ArcsType(FieldType[Arcs]):
    """Firing arcs, written as a list, as names with anything between them, `all` or a count."""

    def read(self, node: Node, what: str, report: Report) -> Arcs:
        parts = node.items if isinstance(node, Items) else (node,)
        text = " ".join(part.text if isinstance(part, Scalar) else "?" for part in parts)
        if is_all_round(text):
            return ALL_ROUND
        if found := re.fullmatch(_SO_MANY, text.strip().lower()):
            return _so_many_arcs(int(found[1]), node.place, report)
        names = re.findall(r"[^\W_]+|\?", text.upper())
        allowed = f"name some of {' '.join(CLOCKWISE)}, or write all"
        if found := re.search(_EXCEPT, text):
            message = f"{quoted(found[0])} does not take an arc away; name the arcs that it has"
            refuse(report, node.place, "bad-arcs", message)
        for index, name in enumerate(names):
            if name not in CLOCKWISE:
                advice = f"did you mean {name[::-1]!r}?" if name[::-1] in CLOCKWISE else allowed
                refuse(report, node.place, "bad-arcs", f"there is no arc {quoted(name)}; {advice}")
            if name in names[:index]:
                refuse(report, node.place, "bad-arcs", f"arc {name} is given twice; keep one")
        if not names:
            refuse(report, node.place, "bad-arcs", f"{what} names no arc; {allowed}")
        report += _ranges_in(text, node.place)
        return frozenset(names)

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "items": {"enum": CLOCKWISE}, "format": "arcs"}

    def stand_in(self) -> Arcs:
        return ALL_ROUND
