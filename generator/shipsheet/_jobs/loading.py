"""Reading a job's sources into checked ships, with all that is wrong with them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._formats.registry import documents_in, format_of
from shipsheet._jobs.sources import files_of
from shipsheet._reading import limits
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import Finding, InputError, Place, error, errors_in
from shipsheet._reading.nodes import Pairs, shown
from shipsheet._reading.words import fold, way_out
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.game import Game
from shipsheet._rules.layers import RULES_FILE, built_in_ids, find_layers, layers_of
from shipsheet._rules.library import Library
from shipsheet._rules.ship import CheckedShip, read_ship

_RULES_KEYS = ("extends", "family")
_PART_KEYS = ("items", "figures", "factions", "card", "checks", "open-points")


class Request(NamedTuple):
    sources: Sequence[str]
    ruleset: str | None = None  # for ships that name none
    rules: str | None = None  # house rules to lay over all
    only: Sequence[str] = ()


class Draft(NamedTuple):
    """A ship that has been found, but not yet read."""

    node: Pairs
    folder: Path  # paths inside it start here
    findings: tuple[Finding, ...] = ()
    comments: tuple[str, ...] = ()
    usual_ruleset: str | None = None
    rulings: Mapping[str, str] | None = None


class Job:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.library = Library(request.ruleset, request.rules)
        self.drafts: list[Draft] = []
        self.ships: list[CheckedShip] = []
        self.rule_sets: list[Game[Any]] = []  # sources that were rules, not ships
        self.whole = True  # false once something could not be read; --force does not mend that
        self._findings: dict[Finding, None] = {}  # in order, and each once

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings)

    def printable(self, force: bool) -> bool:
        return self.whole and (force or not errors_in(self._findings))

    def report(self, *findings: Finding) -> None:
        self._findings |= dict.fromkeys(findings)

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Note what cannot be read, and go on to the next thing."""
        try:
            yield
        except InputError as fault:
            self.whole = False
            self.report(*fault.findings)

    def add_source(self, source: str) -> None:
        with self.going_on():
            for path in files_of(source):
                with self.going_on():
                    self.add_file(read_bytes(path), path)
                if len(self.drafts) > limits.SHIPS:
                    return

    def add_file(self, data: bytes, path: Path) -> None:
        for document in documents_in(data, path):
            with self.going_on():
                self._add_document(document, path)

    def _add_document(self, document: Document, path: Path) -> None:
        node = document.node
        if not isinstance(node, Pairs):
            message = (
                f"a ship is written as lines of `key: value`, not {shown(node)}; "
                "put --- between ships, and see `shipsheet new` for an example"
            )
            raise InputError(error(node.place, "bad-value", message))
        if any(key in node.pairs for key in _RULES_KEYS):
            self.report(*document.findings)
            self.rule_sets.append(self.library.checked(layers_of(node, path)))
        elif node.pairs and all(key in _PART_KEYS for key in node.pairs):
            self._add_part_of_rules(node, path)
        else:
            format = format_of(path)
            usual = format.ruleset if format else None
            self.drafts.append(
                Draft(node, path.parent, document.findings, document.comments, usual)
            )

    def _add_part_of_rules(self, node: Pairs, path: Path) -> None:
        """A file that holds one section is checked with the rules that it belongs to."""
        if not (path.parent / RULES_FILE).is_file():
            message = f"these rules need `extends:` with one of {', '.join(built_in_ids())}"
            raise InputError(error(node.place, "bad-rules", message))
        self.library.checked(find_layers(RULES_FILE, path.parent, node.place))

    def read_ships(self) -> None:
        with self.going_on():
            if len(self.drafts) > limits.SHIPS:
                place = self.drafts[limits.SHIPS].node.place
                raise limits.over_limit(place, "this job has too many ships", limits.SHIPS)
            self.drafts = self._picked()
            for draft in self.drafts:
                with self.going_on():
                    self._read_ship(draft)

    def _read_ship(self, draft: Draft) -> None:
        game = self.library.for_ship(draft.node, draft.folder, draft.usual_ruleset, draft.rulings)
        self.ships.append(read_ship(draft.node, game, draft.findings))
        self.report(*self.ships[-1].findings)

    def _picked(self) -> list[Draft]:
        if not self.request.only:
            return self.drafts
        names = [(draft.node.text("name"), draft.node.text("class")) for draft in self.drafts]
        picked: set[int] = set()
        for wanted in self.request.only:
            with self.going_on():
                picked.update(_called(wanted, names, Place(self.request.sources[0])))
        return [self.drafts[index] for index in sorted(picked)]


def _called(wanted: str, names: list[tuple[str, str]], place: Place) -> list[int]:
    """The ships with that name or class; failing any, those with those words in one."""
    word = fold(wanted)
    folded = [[fold(name) for name in pair] for pair in names]
    found = [index for index, pair in enumerate(folded) if word in pair] or [
        index for index, pair in enumerate(folded) if any(f"-{word}-" in f"-{n}-" for n in pair)
    ]
    if names and not found:
        known = dict.fromkeys(name or ship_class for name, ship_class in names)
        message = f"no ship here is called {wanted!r}; {way_out(wanted, known)}"
        raise InputError(error(place, "unknown-source", message))
    return found


def load_job(request: Request, whole_rule_sets: bool = False) -> Job:
    """With `whole_rule_sets`, a rule set's name stands for its rules, and not for its ships."""
    job = Job(request)
    for source in request.sources:
        if whole_rule_sets and not request.only and fold(source) in built_in_ids():
            with job.going_on():
                job.rule_sets.append(job.library.named(source))
        else:
            job.add_source(source)
    job.read_ships()
    return job
