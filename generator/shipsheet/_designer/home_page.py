"""The cards of the first page: the folder's files, the built-ins, and rule sets to start from."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.deleted_files import deleted_files
from shipsheet._designer.findings import is_unfinished
from shipsheet._designer.open_document import OpenDocument, base_of, load_document, parse_documents
from shipsheet._designer.picture_files import picture_cards
from shipsheet._designer.wording import points_text
from shipsheet._designer.workspace import Workspace
from shipsheet._formats.registry import (
    FLEET_SUFFIXES,
    SUFFIXES,
    documents_in,
    format_of,
    is_bystander,
)
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Job, Request
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._wording import plural

HomeCard = dict[str, Any]

_EXTENDS = re.compile(r"(?im)^\W*extends\W*:")


def rule_set_cards(workspace: Workspace) -> list[HomeCard]:
    """The built-in rule sets, then the folder's house rules that have no fault."""
    store, cards = workspace.store, list(built_in_lists(workspace)["rule_sets"])
    for path in islice(store.files(), limits.SHIPS):
        with suppress(InputError):
            if _EXTENDS.search(decode(store.read_bytes(path), path.name)):
                with workspace.job() as job:
                    game = job.library.named(str(path))
                cards.append(_rule_set_card(store.name(path), game) | {"house": True})
    return cards


def _rule_set_card(id: str, game: Game[Any]) -> HomeCard:
    rules = game.rules
    return {
        "id": id,
        "title": rules.title,
        "colour": rules.colour,
        "family": rules.family,
        "game": base_of(game),
    }


def folder_cards(workspace: Workspace, most: int = limits.SHIPS) -> list[HomeCard]:
    store = workspace.store
    cards = (
        card | {"file": store.name(path)}
        for path in store.files(SUFFIXES)
        if not is_bystander(path)
        for card in _cards_in(workspace, path)
    )
    return list(islice(cards, most))


def imported_fleet_cards(workspace: Workspace) -> list[HomeCard]:
    """The folder's files that each hold one fleet from another program, to be used as they are."""
    store, cards = workspace.store, []
    for path in islice(store.files(FLEET_SUFFIXES), limits.SHIPS):
        with suppress(InputError), workspace.job() as job:
            documents = documents_in(store.read_bytes(path), path)
            if len(documents) == 1 and documents[0].designs:
                card = _card(load_document(job, path, documents, 0))
                cards.append(card | {"file": store.name(path)})
    return cards


def folder_listing(workspace: Workspace) -> dict[str, object]:
    cards = folder_cards(workspace, limits.SHIPS + 1)
    too_many = (
        f"This folder has more than {limits.SHIPS:,} ships and fleets, and only the first are "
        "listed. Serve a folder inside it to reach the others."
    )
    return {
        "files": cards[: limits.SHIPS],
        "warning": too_many if cards[limits.SHIPS :] else "",
        "pictures": picture_cards(workspace.store, workspace.store.folder),
        "deleted": [
            {"id": each.id, "file": each.name} for each in deleted_files(workspace.store.folder)
        ],
    }


class Troubles(NamedTuple):
    has_errors: bool
    is_unsure_of_a_ship: bool


def troubles_of(workspace: Workspace, path: Path) -> Troubles:
    cards = list(_cards_in(workspace, path))
    return Troubles(
        has_errors=not all(card["legal"] for card in cards),
        is_unsure_of_a_ship=any(card.get("unsure") for card in cards),
    )


def _cards_in(workspace: Workspace, path: Path) -> Iterator[HomeCard]:
    unread = {"title": path.name, "rules": "", "points": "", "document": 0, "words": "", "game": ""}
    if format_of(path):
        subtitle = "Another program's file, to import"
        yield unread | {"kind": "foreign", "subtitle": subtitle, "legal": True}
        return
    try:
        documents = parse_documents(workspace.store.read_bytes(path), path)
    except InputError:
        yield unread | {"kind": "text", "subtitle": "Cannot be read yet", "legal": False}
        return
    for index in range(len(documents)):
        with workspace.job() as job:
            card = _card(load_document(job, path, documents, index))
        yield card


def built_in_cards(workspace: Workspace) -> list[HomeCard]:
    return built_in_lists(workspace)["built_ins"]


def built_in_lists(workspace: Workspace) -> Mapping[str, list[HomeCard]]:
    """The cards of the built-in ships and rule sets, which are the same for every folder."""
    return workspace.built_in_lists or _made_lists()


@cache
def _made_lists() -> Mapping[str, list[HomeCard]]:
    cards = []
    for name, path in built_in_files().items():
        documents = parse_documents(path.read_bytes(), path)
        opened = load_document(Job(Request([name])), path, documents, 0)
        cards.append(_card(opened) | {"built_in": name})
    return {
        "built_ins": sorted(cards, key=lambda card: (card["rules"], card["kind"] != "ship")),
        "rule_sets": [_rule_set_card(id, Library().named(id)) for id in built_in_ids()],
    }


def _card(opened: OpenDocument) -> HomeCard:
    job, node, kind = opened.job, opened.node, opened.spec.kind
    job.read_ships()
    subtitles = {
        "ship": node.text("class") if node.text("name") else "",
        "fleet": f"Fleet of {plural(len(job.ships), 'ship')}",
        "scenario": f"Scenario with {plural(len(job.ships), 'ship')}",
        "rules": "House rules",
    }
    names = (name for ship in job.ships for name in (ship.name, ship.ship_class))
    return {
        **opened.heading,
        "title": opened.heading["title"] or opened.path.name,
        "subtitle": subtitles.get(kind, kind.capitalize()),
        "points": points_text(fleet_points(job.ships)) if job.whole else "",
        "legal": all(is_unfinished(each, opened) for each in errors_in(job.findings)),
        "unsure": any(each.code == "unsure-ship" for each in job.findings),
        "document": opened.document,
        "words": " ".join(dict.fromkeys(names)),
        "drawn": bool(job.ships),
        "several": len(opened.documents) > 1,
    }
