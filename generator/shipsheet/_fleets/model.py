"""Ships that have been found but not yet read, and the fleets and scenarios that they serve in."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_line import FleetLine
from shipsheet._rules.history import DamageStep
from shipsheet._rules.scenario import ScenarioKeys, SideKeys


class Draft(NamedTuple):
    """A ship, a fleet or a scenario that has been found, but not yet read."""

    node: Pairs
    folder: Path  # the path after its `ruleset:` starts here
    findings: tuple[Finding, ...] = ()
    comments: tuple[str, ...] = ()
    usual_ruleset: str | None = None
    designs: tuple["Draft", ...] = ()  # of another program's fleet: those that its lines hold
    in_imported_fleet: bool = False
    number: int = 0  # in a job that has a fleet; no other ship of that job has it
    listed_at: Place | None = None  # its line in a fleet
    changed_at: Place | None = None  # its first entry under `changes`, in the latest game
    varied_at: Place | None = None  # where it is a variant: its `based_on`
    history: tuple[DamageStep, ...] = ()
    line: FleetLine = FleetLine()

    def traced(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        """A variant's fault may show at a line of its base, which by itself is blameless."""
        for finding in findings:
            own = {place.file for place in (self.varied_at, self.listed_at) if place}
            if self.varied_at and finding.file not in own:
                where = f"in the variant at {self.varied_at.file}:{self.varied_at.line}"
                yield finding._replace(message=f"{where}, {finding.message}")
            else:
                yield finding


def numbered(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """A ship that is in no fleet follows on from the highest number before it."""
    highest = 0
    for draft in drafts:
        yield draft if draft.number else draft._replace(number=highest + 1)
        highest = max(highest, draft.number or highest + 1)


class Side(NamedTuple):
    name: str  # its own, or else its fleet's
    keys: SideKeys
    fleet: Fleet


class Scenario(NamedTuple):
    name: str  # its own, or else its file's
    keys: ScenarioKeys
    sides: tuple[Side, ...]


class Reporter(Protocol):
    """The job, which collects what is found."""

    def report(self, *findings: Finding) -> None: ...

    def going_on(self) -> AbstractContextManager[None]: ...


def is_scenario(node: Pairs) -> bool:
    return "sides" in node.pairs or "victory" in node.pairs


def is_fleet(node: Pairs) -> bool:
    keys = ["ships", "points-limit"]
    if is_variant(node):
        keys += ["changes", "lost", "extras"]
    return not node.pairs.keys().isdisjoint(keys)


def is_variant(node: Pairs) -> bool:
    return "based-on" in node.pairs
