"""The first page: the folder's files, the built-ins, and the rule sets to start from."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from shipsheet._formats.registry import SUFFIXES, format_of
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Job, Request
from shipsheet._jobs.sources import files_of
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.ship import total_points
from shipsheet._web.bench import Bench, bench_of, documents_of
from shipsheet._web.refusals import RefusedError
from shipsheet._web.workshop import Workshop
from shipsheet._wording import plural

Card = dict[str, Any]

_EXTENDS = re.compile(r"(?im)^\W*extends\W*:")


def _files(workshop: Workshop) -> Iterator[tuple[str, Path]]:
    paths: list[Path] = []
    with workshop.job(), suppress(InputError):  # an empty folder is no mistake here
        paths = files_of(str(workshop.folder))
    for path in filter(os.path.isfile, paths[: limits.SHIPS]):
        with suppress(RefusedError):  # a link that leads out
            workshop.path(workshop.name(path), SUFFIXES)
            yield workshop.name(path), path


def rule_sets_of(workshop: Workshop) -> list[Card]:
    """Ours, then the folder's house rules that have no fault."""
    found = [_rule_set(id, Library().named(id)) for id in built_in_ids()]
    for name, path in _files(workshop):
        with workshop.job() as job, suppress(InputError):
            if not format_of(path) and _EXTENDS.search(decode(workshop.bytes_of(path), name)):
                found.append(_rule_set(name, job.library.named(str(path))) | {"house": True})
    return found


def folder_cards(workshop: Workshop) -> list[Card]:
    files = _files(workshop)
    cards = (card | {"file": name} for name, path in files for card in _cards_in(workshop, path))
    return list(islice(cards, limits.SHIPS))


def _cards_in(workshop: Workshop, path: Path) -> Iterator[Card]:
    plain = {"title": path.name, "subtitle": "", "rules": "", "points": "", "document": 0}
    if format_of(path):
        yield plain | {
            "kind": "foreign",
            "subtitle": "Another program's file, to import",
            "legal": True,
        }
        return
    try:
        documents = documents_of(workshop.bytes_of(path), path)
    except InputError:
        yield plain | {"kind": "text", "subtitle": "Cannot be read yet", "legal": False}
        return
    for index in range(len(documents)):
        with workshop.job() as job:
            card = _card(bench_of(job, path, documents, index))
        yield card


@cache
def built_in_cards() -> list[Card]:
    cards = []
    for name, path in built_in_files().items():
        documents = documents_of(path.read_bytes(), path)
        cards.append(_card(bench_of(Job(Request([name])), path, documents, 0)) | {"built_in": name})
    return sorted(cards, key=lambda card: (card["rules"], card["kind"] != "ship"))


def _card(bench: Bench) -> Card:
    job, node, kind = bench.job, bench.node, bench.blueprint.kind
    job.read_ships()
    subtitles = {
        "ship": node.text("class") if node.text("name") else "",
        "fleet": f"Fleet of {plural(len(job.ships), 'ship')}",
        "rules": "House rules",
    }
    points = total_points(job.ships)
    return {
        **bench.heading,
        "title": bench.heading["title"] or bench.path.name,
        "subtitle": subtitles.get(kind, kind.capitalize()),
        "points": "" if points is None else short(points),
        "legal": job.printable(force=False),
        "document": bench.document,
        "several": len(bench.documents) > 1,
    }


def _rule_set(id: str, game: Game[Any]) -> Card:
    return {"id": id, "title": game.rules.title, "colour": game.rules.colour}
