"""Mini-Six's way of writing dice: `8D`, `5D-10`."""

import re

from shipsheet._reading.field_types import FieldType, Report, Schema, refuse
from shipsheet._reading.nodes import Node, Scalar, shown
from shipsheet._rules.dice import Dice

MOST_DICE = 40  # keeps exact odds quick
_CODE = re.compile(r"(\d{1,2})D6?([+-]\d{1,3})?")


class DieCode(Dice):
    """Some D6 and a flat number."""

    __slots__ = ()

    def shifted(self, by: int) -> "DieCode":
        return DieCode(self.number, plus=self.plus + by)

    def __str__(self) -> str:
        return f"{self.number}D{self.plus:+}" if self.plus else f"{self.number}D"


class DieCodeType(FieldType[DieCode]):
    def __init__(self, least: int = 1) -> None:
        self.least = least

    def read(self, node: Node, what: str, report: Report) -> DieCode:
        text = node.text if isinstance(node, Scalar) else ""
        found = _CODE.fullmatch("".join(text.upper().replace("−", "-").split()))
        if not found or not self.least <= int(found[1]) <= MOST_DICE:
            message = (
                f"{what} must be from {self.least}D to {MOST_DICE}D, such as 8D or 4D+2, "
                f"not {shown(node)}"
            )
            refuse(report, node.place, "bad-dice", message)
        return DieCode(int(found[1]), plus=int(found[2] or 0))

    def schema(self) -> Schema:
        return {"type": "string"}

    def stand_in(self) -> DieCode:
        return DieCode(self.least)
