"""The record of one conversion: its steps, and what the players must be told."""

from typing import NamedTuple

from shipsheet._reading.findings import Finding, Place, note, warning
from shipsheet._rules.derived import BillLine
from shipsheet._rules.gothic.profile import ProfileKey


class ConversionRemark(NamedTuple):
    """Something that both `check` and the sheet report."""

    key: ProfileKey  # the part of the profile that it is about
    finding: Finding
    text: str  # for the sheet
    left_out: bool


class ConversionWorking:
    def __init__(self) -> None:
        self.steps: dict[ProfileKey, BillLine] = {}
        self.armament: list[BillLine] = []
        self.remarks: list[ConversionRemark] = []
        self.unconverted: list[str] = []  # names of weapons
        self.played_as: dict[tuple[Place, str], str] = {}  # each line's `kind` and `mount`

    def leave_out(self, key: ProfileKey, place: Place, text: str, why: str) -> None:
        finding = warning(place, "not-converted", f"{text} is not converted: {why}")
        self.remarks.append(ConversionRemark(key, finding, text, left_out=True))

    def remark(self, key: ProfileKey, place: Place, text: str, code: str = "approximation") -> None:
        self.remarks.append(ConversionRemark(key, note(place, code, text), text, left_out=False))
