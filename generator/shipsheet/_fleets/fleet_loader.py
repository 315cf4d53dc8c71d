"""From fleets and scenarios to the ships of a job, each with a number that no other has."""

from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from shipsheet._fleets.designs import Designs
from shipsheet._fleets.fleet_files import fleet_named, is_fleet_file
from shipsheet._fleets.fleet_reader import FleetReader, read_keys
from shipsheet._fleets.fleet_rules import FleetRules
from shipsheet._fleets.model import Draft, Reporter, Scenario, Side, is_scenario
from shipsheet._fleets.muster import Numbering
from shipsheet._fleets.table import check_table
from shipsheet._reading.findings import InputError
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.scenario import SCENARIO


class SideOf(NamedTuple):
    """What a scenario says of one of its fleets."""

    scenario: str = ""
    name: str = ""
    turns: int = 0


class FleetLoader:
    """Adds to a job's drafts, fleets and scenarios."""

    def __init__(
        self,
        drafts: list[Draft],
        fleets: list[Fleet],
        scenarios: list[Scenario],
        designs: Designs,
        job: Reporter,
    ) -> None:
        self._drafts, self._fleets, self._scenarios = drafts, fleets, scenarios
        self._designs, self._job = designs, job
        self._reader = FleetReader(designs, job)
        self._highest = 0  # of the numbers given
        self._gained = 0  # ships that campaigns have gained; they move no later fleet's numbers

    def add(self, found: Draft) -> None:
        if is_scenario(found.node):
            self._add_scenario(found)
        elif is_fleet_file(found, self._designs):
            self._add_fleet(
                found, FleetRules(), Numbering(self._free_number()), _stem(found), SideOf()
            )
        else:
            self._drafts.append(self._designs.resolved(found))

    def _free_number(self) -> int:
        """Ships in no fleet have none yet, so room is left for those since the last fleet."""
        loose = sum(1 for _ in takewhile(lambda draft: not draft.number, reversed(self._drafts)))
        return self._highest + loose + 1

    def _add_scenario(self, found: Draft) -> None:
        keys = read_keys(SCENARIO, found, "a scenario", self._job)
        rules, first = FleetRules().over(keys, found.folder), self._free_number()
        name, sides = keys.name or _stem(found), list[Side]()
        for at, side in enumerate(keys.sides):
            if "fleet" in side.parsed.broken:
                continue
            with self._job.going_on():
                own = fleet_named(side.fleet, found.folder, self._designs)
                # The sides take numbers in turn, so that none learns another's strength.
                numbering = Numbering(first + at, step=len(keys.sides))
                unnamed = side.name or f"Side {len(sides) + 1}"
                fleet = self._add_fleet(
                    own, rules, numbering, unnamed, SideOf(name, side.name, keys.turns or 0)
                )
                sides.append(Side(side.name or fleet.name, side, fleet))
        self._scenarios.append(Scenario(name, keys, tuple(sides)))
        if faults := list(check_table(keys)):
            raise InputError(*faults)

    def _add_fleet(
        self, found: Draft, rules: FleetRules, numbering: Numbering, unnamed: str, side: SideOf
    ) -> Fleet:
        first, step = numbering
        on_sheets = Numbering(first - self._gained) if step == 1 else numbering
        read = self._reader.read(found, rules, on_sheets, ships_before=len(self._drafts))
        self._gained += read.gained
        numbers = range(first, first + step * len(read.ships), step)
        fleet = Fleet(
            read.keys.name or unnamed,
            read.keys,
            numbers,
            read.whole,
            read.games,
            read.roll,
            side.scenario,
            side.name,
        )
        for member, number in zip(read.ships, numbers, strict=True):
            line = member.draft.line._replace(
                in_fleet=fleet,
                number=member.number,
                known_as=member.known_as,
                position=member.position,
                turns=side.turns,
            )
            self._drafts.append(member.draft._replace(number=number, line=line))
            self._highest = max(self._highest, number)
        self._fleets.append(fleet)
        return fleet


def _stem(found: Draft) -> str:
    return Path(found.node.place.file).stem
