"""The rolls on which systems fail, where a faction or an item has its own."""

from collections.abc import Sequence

from shipsheet._reading.field_types import FieldType, Report, Schema
from shipsheet._reading.forms import ListOf
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.words import fold
from shipsheet._rules.field_types import Roll

NO_CHECK = 7  # no die shows it
_NONE = ("none", "no-check", "never")


class ThresholdRoll(FieldType[int]):
    """A roll, or `none` for a row that causes no check."""

    def read(self, node: Node, what: str, report: Report) -> int:
        if isinstance(node, Scalar) and fold(node.text) in _NONE:
            return NO_CHECK
        return Roll().read(node, what, report)

    def schema(self) -> Schema:
        return {"type": ["integer", "string"], "examples": [6, "5+", "none"]}

    def stand_in(self) -> int:
        return NO_CHECK


THRESHOLDS = ListOf(ThresholdRoll(), 1)


def for_rows(rolls: Sequence[int], rows: int) -> list[int]:
    """The last roll stands for all further rows."""
    return [rolls[min(row, len(rolls) - 1)] for row in range(rows)]
