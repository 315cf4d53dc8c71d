"""Whether one of the folder's files loads as ours, and which others it needs in order to."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.open_document import parse_documents
from shipsheet._designer.references import references_in
from shipsheet._designer.store import FileStore
from shipsheet._formats import registry
from shipsheet._formats.battlescribe.files import names_by_id
from shipsheet._jobs.loading import Job, Request, is_rules
from shipsheet._jobs.page_checks import check_pages
from shipsheet._paths import LAYOUTS, SHIPDATA
from shipsheet._reading.findings import Finding, InputError, errors_in
from shipsheet._reading.folder_guard import guarding, is_inside
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_edits import walk
from shipsheet._rules.layers import names_a_file
from shipsheet._rules.library import Library


class Loaded(NamedTuple):
    loads: bool  # by itself. A ship that is understood and breaks the rules does
    errors: tuple[Finding, ...]
    needs: frozenset[Path]  # all that it reads, at any remove, but for the built-ins
    reaches_outside: bool = False


class FolderLoader:
    """Loads each file once, and lets none read outside the folder."""

    def __init__(self, store: FileStore) -> None:
        self._store = store
        self._library = Library(check_pages=check_pages)  # shared, since rules are slow to check
        self._loaded: dict[Path, Loaded] = {}

    def load(self, path: Path) -> Loaded:
        if path not in self._loaded:
            self._loaded[path] = self._load(path)
        return self._loaded[path]

    def _load(self, path: Path) -> Loaded:
        job = Job(Request([str(path)]))
        with guarding(self._store.folder) as asked:
            with job.going_on():
                self._read(job, path)
                job.read_ships()
            reaches_outside = not all(map(is_inside, asked))
        if registry.format_of(path):  # the others can be imported, whatever is wrong with one
            loads = bool(job.ships)
        else:
            loads = job.whole and bool(job.ships or job.fleets or job.rule_sets or job.themes)
        needs = self._used(job, path, {self._plain(each) for each in asked})
        layers = (ship.game.rules.layers[-1] for ship in job.ships)
        for rules in {self._plain(top.path) for top in layers if not top.built_in} - {path}:
            needs |= {rules, *self.load(rules).needs}
        errors = tuple(errors_in(job.findings))
        return Loaded(loads, errors, frozenset(needs - {path}), reaches_outside)

    def _read(self, job: Job, path: Path) -> None:
        data = self._store.read_bytes(path)
        nodes = (
            [each.node for each in parse_documents(data, path)] if names_a_file(path.name) else []
        )
        if not any(isinstance(node, Pairs) and is_rules(node) for node in nodes):
            job.library = self._library  # but rules are read afresh, to show all that they read
        job.add_file(data, path)

    def _plain(self, path: Path) -> Path:
        """One name for each file, whichever way a whole path comes into the folder."""
        path = Path(os.path.normpath(path))
        with suppress(OSError, ValueError, RuntimeError):
            return path if path.is_relative_to(self._store.folder) else path.resolve()
        return path

    def _used(self, job: Job, path: Path, asked: set[Path]) -> set[Path]:
        """To find one ship in a folder, or a catalogue by its id, a job looks into other files."""
        files = {each for each in asked if os.path.isfile(each)}  # noqa: PTH113 (`Path` may raise)
        built_in = {each for each in files if {SHIPDATA, LAYOUTS}.intersection(each.parents)}
        files -= {each for each in built_in if not each.is_relative_to(self._store.folder)}
        read_from = {node.place.file for draft in job.drafts for _, node in walk(draft.node)}
        searched = (*registry.SUFFIXES, *registry.COMPANIONS)
        doubtful = {each for each in files if each.suffix.lower() in searched}
        doubtful -= {path, *(self._plain(Path(each)) for each in read_from)}
        used = [*(files - doubtful)]
        for each in used:  # which grows
            named = self._named_in(each, doubtful) if doubtful else set()
            doubtful -= named
            used += named
        return set(used)

    def _named_in(self, path: Path, others: set[Path]) -> set[Path]:
        with suppress(InputError, ValueError):
            if names_a_file(path.name):
                data = self._store.read_bytes(path)
                return others & {self._plain(named) for _, named in references_in(data, path)}
            if registry.format_of(path):
                return {other for other in others if names_by_id(path, other)}
        return set()
