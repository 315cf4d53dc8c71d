"""Reading a job's sources into checked ships, with all that is wrong with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._fleets.checks import with_fleet_findings
from shipsheet._fleets.designs import Designs
from shipsheet._fleets.fleet_loader import FleetLoader
from shipsheet._fleets.model import Draft, Scenario, is_fleet, is_scenario, is_variant, numbered
from shipsheet._fleets.picking import called
from shipsheet._formats.registry import documents_in
from shipsheet._formats.share_codes import code_in
from shipsheet._jobs.lending import files_given, lent_catalogues, only_lent
from shipsheet._jobs.letters import letter_notes
from shipsheet._jobs.other_yaml import is_other_yaml
from shipsheet._jobs.page_checks import check_pages, check_story
from shipsheet._jobs.sources import files_of
from shipsheet._paths import SHIPDATA
from shipsheet._reading import limits
from shipsheet._reading.encodings import encoding_notes
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import Finding, InputError, Place, error, errors_in
from shipsheet._reading.nodes import Items, Pairs, shown
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.game import Game
from shipsheet._rules.layers import (
    COMMON,
    RULES_FILE,
    Layer,
    built_in_ids,
    find_layers,
    is_part_of_rules,
    layers_of,
)
from shipsheet._rules.library import Library
from shipsheet._rules.ship import CheckedShip, read_ship
from shipsheet._typeset.theme import Theme, is_theme, theme_of

SHARED_SHIP = "shared-ship"  # in place of a file's name, for a link or a code that is pasted
_RULES_KEYS = ("extends", "family")


class Request(NamedTuple):
    """The sources that a user names, and how to read them."""

    sources: Sequence[str]
    ruleset: str | None = None  # for ships that name none
    rules: str | None = None  # house rules to lay over all
    only: Sequence[str] = ()
    skip_other_yaml: bool = False  # pass over YAML that is plainly another program's


class Job:
    """All that has been read from a request's sources, and all that is wrong with it."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.library = Library(request.ruleset, request.rules, check_pages)
        self.drafts: list[Draft] = []
        self.ships: list[CheckedShip] = []
        self.fleets: list[Fleet] = []  # those of the scenarios' sides too
        self.scenarios: list[Scenario] = []
        self.rule_sets: list[Game[Any]] = []  # sources that were rules, not ships
        self.themes: list[Theme] = []  # and those that were themes
        self.whole = True  # false once something could not be read; --force does not mend that
        self.lent: dict[Path, bytes] = {}  # catalogues that are there only for its fleets
        self.files_of: Callable[[str], list[Path]] = cache(files_of)  # a folder is listed once
        self._too_many = False  # it has too many ships, and so none is read
        self._findings: dict[Finding, Finding] = {}  # in order, and each once
        self._told: set[Finding] = set()  # the same, without their ships

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    @property
    def title(self) -> str:
        """The name of its scenario or fleet, where all its ships belong to one."""
        named = [each.name for each in self.scenarios] or [each.name for each in self.fleets]
        return named[0] if len(named) == 1 and all(d.listed_at for d in self.drafts) else ""

    def printable(self, force: bool) -> bool:
        return self.whole and (force or not errors_in(self._findings))

    def report(self, *findings: Finding, about: Draft | None = None) -> None:
        """Adds findings. One about a design is added once, however many ships share it."""
        shared = about is not None and about.listed_at is not None
        for finding in about.traced(findings) if about else findings:
            of_any_ship = finding._replace(ship=None)
            if of_any_ship not in (self._told if shared else self._findings):
                self._findings.setdefault(of_any_ship if shared else finding, finding)
            self._told.add(of_any_ship)

    @contextmanager
    def going_on(self, about: Draft | None = None) -> Iterator[None]:
        """Reports an `InputError` from the block, so that the job can go on."""
        try:
            yield
        except InputError as fault:
            self.whole = False
            if not self._too_many:
                self.report(*fault.findings, about=about)
            self._too_many |= isinstance(fault, limits.TooManyShipsError)

    def add_source(self, source: str) -> None:
        with self.going_on():
            if code_in(source):
                self.add_file(source.encode(errors="replace"), Path(SHARED_SHIP))
                return
            for path in self.files_of(source):
                if self._too_many or len(self.drafts) > limits.SHIPS:
                    return
                with self.going_on():
                    data = read_bytes(path)
                    if not (self.request.skip_other_yaml and is_other_yaml(data, path)):
                        self.add_file(data, path)

    def borrow_from(self, paths: Sequence[Path], read: Callable[[Path], bytes]) -> None:
        """Comes before those files are added, so that their order does not matter."""
        self.lent = lent_catalogues(paths, read)

    def add_file(self, data: bytes, path: Path, usual: str | None = None) -> None:
        """`usual` is the rule set in whose words a stat block is read, if it names none."""
        if path in self.lent:
            self.report(only_lent(path))
            return
        for document in self._documents_in(data, path, usual):
            with self.going_on():
                self.add_document(document, path)

    def _documents_in(self, data: bytes, path: Path, usual: str | None = None) -> list[Document]:
        game_for = partial(self.library.for_ship, folder=path.parent, usual=usual)
        return self.with_notes(documents_in(data, path, game_for, self.lent), data, path)

    def with_notes(self, documents: list[Document], data: bytes, path: Path) -> list[Document]:
        """A file's documents, with what must be said of its encoding and its letters."""
        self.report(*encoding_notes(data, str(path)))
        if data.isascii() and b"\\" not in data and b"&#" not in data:  # no letter, even escaped
            return documents
        return [_with_letter_notes(document) for document in documents]

    def _drafts_in(self, source: str, folder: Path, named_at: Place) -> list[Draft]:
        """The ships and fleets in a source that a fleet, a scenario or a variant names."""
        return [
            _draft(document.node, document, path)
            for path in files_of(source, folder, named_at)
            for document in self._documents_in(read_bytes(path, named_at), path)
            if isinstance(document.node, Pairs) and not _is_whole_rules(document.node)
        ]

    def add_document(self, document: Document, path: Path) -> None:
        node = document.node
        if not isinstance(node, Pairs):
            message = (
                f"a ship is written as lines of `key: value`, not {shown(node)}; "
                "put --- between ships, and see `shipsheet new` for an example"
            )
            raise InputError(error(node.place, "bad-value", message))
        if _is_whole_rules(node):
            self.report(*document.findings)
            self.rule_sets.append(self.library.checked(layers_of(Layer(node, path))))
        elif is_rules(node):
            self._add_part_of_rules(node, path)
        elif is_theme(node):
            self._add_theme(document)
        else:
            self._add_draft(_draft(node, document, path))

    def _add_theme(self, document: Document) -> None:
        notes: list[Finding] = []
        with self.going_on():
            self.themes.append(theme_of([document], notes))
        self.report(*notes)

    def _add_draft(self, draft: Draft) -> None:
        if is_fleet(draft.node) or is_scenario(draft.node) or is_variant(draft.node):
            self._fleet_loader.add(draft)
        else:
            self.drafts.append(draft)

    @cached_property
    def designs(self) -> Designs:
        return Designs(self._drafts_in, self.library)

    @cached_property
    def _fleet_loader(self) -> FleetLoader:
        return FleetLoader(self.drafts, self.fleets, self.scenarios, self.designs, self)

    def _add_part_of_rules(self, node: Pairs, path: Path) -> None:
        """A file that holds one section is checked with the rules that it belongs to."""
        if path.resolve().parent == SHIPDATA / COMMON:  # checked as part of every rule set
            return
        if not (path.parent / RULES_FILE).is_file():
            message = f"these rules need `extends:` with one of {', '.join(built_in_ids())}"
            raise InputError(error(node.place, "bad-rules", message))
        self.library.checked(find_layers(RULES_FILE, path.parent, node.place))

    def read_ships(self) -> None:
        with self.going_on():
            if len(self.drafts) > limits.SHIPS:
                place = self.drafts[limits.SHIPS].node.place
                raise limits.too_many_ships(place, "this job has too many ships")
        if self._too_many:
            self.drafts = []
            return
        with self.going_on():
            if self.fleets:  # before any are left out, so that a ship keeps its number
                self.drafts = list(numbered(self.drafts))
            self.drafts = self._picked()
            _refuse_too_many_items((d.node.place, _listed_items(d.node)) for d in self.drafts)
            _refuse_too_many_items(self._read_each())
            if self.fleets:
                self._check_fleets()
        for game in dict.fromkeys([*self.rule_sets, *(ship.game for ship in self.ships)]):
            self.report(*game.rules.doubts)
            for layer in (layer for layer in game.rules.layers if not layer.built_in):
                self.report(*layer.notes, *(n for part in layer.nodes for n in letter_notes(part)))

    def _read_each(self) -> Iterator[tuple[Place, int]]:
        """Reads the ships one by one, and gives the number of items on each."""
        for draft in self.drafts:
            with self.going_on(draft):
                ship = self._read_ship(draft)
                yield draft.listed_at or ship.place, ship.game.item_count(ship.state)

    def _read_ship(self, draft: Draft) -> CheckedShip:
        game = self.library.for_ship(draft.node, draft.folder, draft.usual_ruleset)
        ship = read_ship(draft.node, game, draft.findings)._replace(
            number=draft.number, line=draft.line
        )
        self.report(*ship.findings, about=draft)
        if draft.history:
            ship = ship.damaged(draft.history)
            self.report(*ship.findings, about=draft)
        self.ships.append(ship)
        return ship

    def _check_fleets(self) -> None:
        self.ships, found = with_fleet_findings(
            self.ships, self.drafts, self.fleets, self.scenarios
        )
        self.report(*found)
        for scenario in self.scenarios:
            numbers = scenario.sides[0].fleet.numbers if scenario.sides else ()
            if first := next((ship for ship in self.ships if ship.number in numbers), None):
                self.report(*check_story(scenario.keys.parsed.node, first.game))

    def _picked(self) -> list[Draft]:
        if not self.request.only:
            return self.drafts
        nodes = [draft.node for draft in self.drafts]
        picked: set[int] = set()
        for wanted in self.request.only:
            with self.going_on():
                picked.update(called(wanted, nodes, Place(self.request.sources[0])))
        return [self.drafts[index] for index in sorted(picked)]


def _listed_items(ship: Pairs) -> int:
    return sum(len(value.items) for _, value in ship.pairs.values() if isinstance(value, Items))


def _refuse_too_many_items(counts: Iterable[tuple[Place, int]]) -> None:
    total = 0
    for place, count in counts:
        if (total := total + count) > limits.JOB_ITEMS:
            what = "the ships of this job have too many items between them"
            raise limits.over_limit(place, what, limits.JOB_ITEMS)


def is_rules(node: Pairs) -> bool:
    """Whether this is a rules file, or one section of one."""
    return is_part_of_rules(node.pairs) or _is_whole_rules(node)


def _is_whole_rules(node: Pairs) -> bool:
    return any(key in node.pairs for key in _RULES_KEYS)


def _draft(node: Pairs, document: Document, path: Path) -> Draft:
    designs = tuple(
        _draft(each.node, each, path) for each in document.designs if isinstance(each.node, Pairs)
    )
    return Draft(node, path.parent, document.findings, document.comments, document.ruleset, designs)


def _with_letter_notes(document: Document) -> Document:
    node = document.node
    if document.designs and isinstance(node, Pairs):
        node = node.without("ships")  # each design has its own notes
    return document._replace(
        findings=(*document.findings, *letter_notes(node)),
        designs=tuple(map(_with_letter_notes, document.designs)),
    )


def load_job(request: Request, whole_rule_sets: bool = False) -> Job:
    """With `whole_rule_sets`, a rule set's name stands for its rules, and not for its ships."""
    return filled(Job(request), whole_rule_sets)


def filled(job: Job, whole_rule_sets: bool = False) -> Job:
    """The job, once it has read its request's sources."""
    request = job.request
    with job.going_on():
        if len(request.sources) > limits.SHIPS:
            place = Place(request.sources[limits.SHIPS])
            raise limits.too_many_ships(place, "this job has too many files")
        job.borrow_from(files_given(request.sources, job.files_of), read_bytes)
    for source in request.sources:
        if whole_rule_sets and not request.only and fold(source) in built_in_ids():
            with job.going_on():
                job.rule_sets.append(job.library.named(source))
        else:
            job.add_source(source)
    job.read_ships()
    return job
