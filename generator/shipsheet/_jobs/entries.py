"""Checking an event's entries: a job in which every source is a fleet under the event's rules."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from shipsheet._fleets.checks import with_fleet_findings
from shipsheet._fleets.event import Event, damage_to
from shipsheet._fleets.fleet_files import is_fleet_file
from shipsheet._fleets.model import Draft, is_scenario
from shipsheet._jobs.fleet_totals import ships_of, size_and_cost
from shipsheet._jobs.loading import Job, Request, filled, is_rules
from shipsheet._jobs.option_values import OptionError
from shipsheet._jobs.options import EVENT, SOURCE_OPTIONS, JobOption
from shipsheet._reading.findings import Finding, InputError, Place, error, errors_in, warning
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.layers import Layer, layers_of
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import is_theme


class EventJob(Job):
    def __init__(self, request: Request, event: str) -> None:
        """Raises `InputError` if the event's own rules are at fault."""
        super().__init__(request._replace(ruleset=event))
        self.event = Event(event, self.library)
        self.rule_sets.append(self.event.game)
        self._loose: dict[Path, Place] = {}  # the first ship of each file that is in no fleet
        self._seen = set(self.event.files)
        self.failed_files: dict[str, list[Finding]] = {}  # those that gave no fleet to judge

    def add_source(self, source: str) -> None:
        before = len(self.findings)
        super().add_source(source)
        self._note_failures(self.findings[before:])

    def add_file(self, data: bytes, path: Path, usual: str | None = None) -> None:
        if path.resolve() not in self._seen:
            if path.exists():
                self._seen.add(path.resolve())
            super().add_file(data, path, usual)

    def add_document(self, document: Document, path: Path) -> None:
        node = document.node
        if not (isinstance(node, Pairs) and (is_rules(node) or is_theme(node))):
            super().add_document(document, path)
        elif "ships" in node.pairs:
            message = "an entry is a fleet, but this has the keys of a rules file; take them out"
            raise InputError(error(node.place, "not-an-entry", message))
        elif not self.event.has_rules(layers_of(Layer(node, path))):
            message = "this is not a fleet, nor the event's rules, so it counts for nothing"
            self.report(warning(node.place, "not-an-entry", message))

    def _add_draft(self, draft: Draft) -> None:
        if is_scenario(draft.node):
            message = "an entry is one fleet, but this is a scenario; enter a side's fleet alone"
            raise InputError(error(draft.node.place, "not-an-entry", message))
        if is_fleet_file(draft, self.designs):
            super()._add_draft(draft)
        else:
            self._loose.setdefault(Path(draft.node.place.file).resolve(), draft.node.place)

    def read_ships(self) -> None:
        message = "an entry is a fleet, but no fleet lists the ships here; list them under `ships:`"
        used = {Path(file).resolve() for file in self.designs.files_used}
        loose = [
            error(place, "not-an-entry", message)
            for file, place in self._loose.items()
            if file not in used
        ]
        self.report(*loose)
        self._note_failures(loose)
        if not (self.fleets or self.failed_files):
            place = Place(self.request.sources[0])
            self.report(error(place, "not-an-entry", "there is no fleet here to judge"))
        super().read_ships()

    def _note_failures(self, findings: list[Finding]) -> None:
        judged = {game.place().file for fleet in self.fleets for game in fleet.games}
        for finding in errors_in(findings):
            if finding.file not in judged:
                self.failed_files.setdefault(finding.file, []).append(finding)

    def _read_ship(self, draft: Draft) -> CheckedShip:
        self.event.refuse_another_game(draft)
        brought = list(self.event.brought_by_ship(draft))
        self.report(*brought)
        ship = super()._read_ship(self.event.admitted(draft))
        brought += [*self.event.switches_of(draft, ship), *damage_to(draft, ship)]
        self.report(*brought)
        self.ships[-1] = ship._replace(findings=(*ship.findings, *brought))
        return self.ships[-1]

    def _check_fleets(self) -> None:
        self.ships, found = with_fleet_findings(
            self.ships, self.drafts, self.fleets, self.scenarios, own_limits=False
        )
        self.report(*found)
        for fleet in self.fleets:
            self.report(*self.event.brought_by_fleet(fleet))


def load_entries(request: Request, event: str, spell: Callable[[JobOption], str]) -> Job:
    """`spell` gives the caller's word for an option."""
    for option in SOURCE_OPTIONS:
        if getattr(request, option.name):
            message = f"{spell(EVENT)} judges whole fleets by its file alone"
            raise OptionError(f"{message}; leave out {spell(option)}")
    try:
        job = EventJob(request, event)
    except InputError as fault:
        unjudged = Job(request)
        unjudged.report(*fault.findings)
        return unjudged
    return filled(job)


def verdicts(job: EventJob, fails: Callable[[list[Finding]], bool]) -> Iterator[str]:
    """A line for each entry. `fails` says whether an entry with those findings does."""

    def codes(findings: list[Finding]) -> str:
        return ", ".join(dict.fromkeys(each.code for each in findings if fails([each])))

    by_game = _findings_by_game(job)
    for fleet in job.fleets:
        ships = ships_of(fleet, job)
        entry = f"{fleet.name} ({fleet.keys.place().file})"
        findings = [each for game in fleet.games for each in by_game[game.place()]]
        findings += (each for ship in ships for each in ship.findings)
        if not fleet.is_all_in(ships):
            yield f"{entry} fails: not all of its ships can be read."
        elif fails(findings):
            yield f"{entry} fails [{codes(findings)}]: {size_and_cost(fleet, ships)}."
        else:
            yield f"{entry} passes: {size_and_cost(fleet, ships)}."
    for file, findings in job.failed_files.items():
        yield f"{file} fails [{codes(findings)}]: it gives no fleet to judge."


def _findings_by_game(job: Job) -> dict[Place, list[Finding]]:
    """By where each game of a fleet starts, the findings in its part of its file."""
    starts = sorted({game.place() for fleet in job.fleets for game in fleet.games})
    by_file = {file: list(own) for file, own in groupby(starts, key=lambda start: start.file)}
    found: dict[Place, list[Finding]] = {start: [] for start in starts}
    for finding in job.findings:
        if in_file := by_file.get(finding.file):
            at = Place(finding.file, finding.line, finding.column)
            start = max((place for place in in_file if place <= at), default=in_file[0])
            found[start].append(finding)
    return found
