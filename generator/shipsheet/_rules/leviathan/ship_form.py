"""The keys of a Leviathan ship file: figures copied from a Renegade Legion record sheet."""

import re

from shipsheet._arcs import CLOCKWISE
from shipsheet._reading import limits
from shipsheet._reading.field_types import Choice, Report, Schema, Whole, number_in, refuse
from shipsheet._reading.findings import error, gap_for
from shipsheet._reading.forms import Field, Form, ListOf, ParsedRecord, required
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, shown
from shipsheet._reading.words import quoted
from shipsheet._rules.leviathan.design import BAY_ARCS
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._wording import listed, plural

_MOST_BANDS = 12
_EVERY_FACING = f"give a figure for each of {listed(CLOCKWISE, 'and')}, with 0 for a bare facing"


class _ArmourByFacing(Form):
    """Armour for all six facings, or one figure for each (L19).

    A misspelt facing, and the gap that it leaves, get one error.
    """

    def __init__(self) -> None:
        super().__init__({facing: Whole() for facing in CLOCKWISE})

    def in_full(self, node: Node) -> Node:
        if isinstance(node, Scalar) and number_in(node) is not None:
            return as_pairs(dict.fromkeys(CLOCKWISE, node), node.place)
        return node

    def read(self, node: Node, what: str, report: Report) -> ParsedRecord:
        if isinstance(node, Scalar) and number_in(node) is not None:
            Whole().read(node, what, report)  # a wrong figure gets one error, and not six
        node = self.in_full(node)
        if not isinstance(node, Pairs):
            message = f"{what} is {shown(node)}; {_EVERY_FACING}, as in {{F: 100, FS: 95, ...}}"
            refuse(report, node.place, "armour-facings", message)
        found: Report = []
        entry = super().read(node, what, found)
        report += [each for each in found if each.code not in ("unknown-field", "missing-field")]
        unknown = [pair.key for key, pair in node.pairs.items() if key.upper() not in CLOCKWISE]
        missing = [facing for facing in CLOCKWISE if not entry.given(facing)]
        faults = [f"has no facing {listed(quoted(key.text) for key in unknown)}"] if unknown else []
        faults += [f"lacks {listed(missing, 'and')}"] if missing else []
        if faults:
            unspaced = any(":" in key.text for key in unknown)
            advice = "put a space after each colon" if unspaced else _EVERY_FACING
            place = unknown[0].place if unknown else gap_for(missing[0], node.place)
            refuse(report, place, "armour-facings", f"{what} {', and '.join(faults)}; {advice}")
        return entry

    def schema(self) -> Schema:
        return {**super().schema(), "type": ["object", "integer"]}

    def stand_in(self) -> ParsedRecord:
        entry = Form({}).stand_in()
        entry.update(dict.fromkeys(CLOCKWISE, 0))
        return entry


class _DamageByRange(ListOf[int]):
    """A bay's damage in each band, as a list or as players write it: `20/14/9/0`."""

    def __init__(self, hexes: list[str]) -> None:
        super().__init__(Whole(), len(hexes), len(hexes))
        self.ranges, self.titles = listed(hexes, "and"), hexes

    def read(self, node: Node, what: str, report: Report) -> list[int]:
        if isinstance(node, Scalar):
            words = re.findall(r"[^\s/,]+", node.text)
            node = Items(tuple(node._replace(text=word) for word in words), node.place)
        if not isinstance(node, Items) or len(node.items) != self.least:
            found = len(node.items) if isinstance(node, Items) else shown(node)
            message = (
                f"a bay's {what} needs {plural(self.least, 'figure')}, not {found}: those at "
                f"ranges {self.ranges}, with 0 where it cannot reach"
            )
            refuse(report, node.place, "bay-damage", message)
        return super().read(node, what, report)


class _BayArcChoice(Choice):
    """A bay's arc. FP and its like get their own advice: the nearest spelling may be wrong."""

    def __init__(self) -> None:
        super().__init__(BAY_ARCS, "bad-arcs", {side.name: arc for arc, side in BAY_ARCS.items()})

    def read(self, node: Node, what: str, report: Report) -> str:
        word = node.text.strip().upper() if isinstance(node, Scalar) else ""
        for arc, side in BAY_ARCS.items():
            if word != arc and word in side.arcs:
                both = listed(sorted(side.arcs, reverse=True), "and")
                message = f"a {side.name} bay fires into both {both}; write {arc}, not {word}"
                refuse(report, node.place, self.code, message)
        return super().read(node, what, report)


class _BayList(ListOf[ParsedRecord]):
    """The lines of `bays`, with a limit on the total of their counts."""

    def read(self, node: Node, what: str, report: Report) -> list[ParsedRecord]:
        bays = super().read(node, what, report)
        if (total := sum(bay["count"] for bay in bays)) > limits.ITEMS:
            message = f"this ship has {total:,} bays; the limit is {limits.ITEMS:,}"
            refuse(report, node.place, "over-limit", message)
        return bays


class _BayForm(Form):
    """A bay gives its Leviathan `damage`, or its `dice` (L19)."""

    def read(self, node: Node, what: str, report: Report) -> ParsedRecord:
        entry = super().read(node, what, report)
        if entry.given("damage") and entry.given("dice"):
            report.append(error(entry.place("dice"), "bay-damage", "give damage or dice, not both"))
            entry.broken.add("dice")
        return entry

    def _missing(self, name: str, entry: ParsedRecord, what: str, report: Report) -> None:
        if name != "damage" or not entry.given("dice"):
            super()._missing(name, entry, what, report)

    def schema(self) -> Schema:
        either = [{"required": ["damage"]}, {"required": ["dice"]}]
        return {**super().schema(), "required": ["arc"], "anyOf": either}


def _bay_form(rules: LeviathanRules) -> Form:
    damage = _DamageByRange([band.hexes for band in rules.bays.bands])
    return _BayForm(
        {
            "arc": required(_BayArcChoice(), "Where it fires: F, P, S or A"),
            "count": Field(Whole(1), "How many such bays there are", 1),
            "damage": required(damage, f"One bay's damage at ranges {damage.ranges}"),
            "dice": Field(ListOf(Whole(0, 100), 1, _MOST_BANDS), "Or its dice in each band"),
        }
    )


def ship_fields(rules: LeviathanRules) -> dict[str, Field]:
    types = rules.types.as_typed()
    missiles = Choice(rules.missiles.types.as_typed(), "unknown-missile")
    spinals = Choice(rules.spinals.types.as_typed(), "unknown-spinal")
    return {
        "type": required(Choice(types, "bad-type"), f"One of {listed(types)}"),
        "thrust": required(Whole(), "The thrust on the Leviathan record sheet"),
        "armour": required(_ArmourByFacing(), "Leviathan armour points on each of the six facings"),
        "bays": Field(_BayList(_bay_form(rules)), "The laser bays", ()),
        "missiles": Field(missiles, "The type of missile system, if there is one"),
        "spinal": Field(spinals, "The type of spinal mount, if there is one"),
        "fighters": Field(Whole(), "Fighters carried, counted singly", 0),
        "squadron": Field(Whole(1, 100), "Dice in a fighter squadron", rules.craft.squadron_dice),
        "small_craft": Field(Whole(), "Small craft carried, counted singly", 0),
    }
