"""The cards of the first page: the folder's files, the built-ins, and rule sets to start from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from shipsheet._designer.open_document import OpenDocument, load_document, parse_documents
from shipsheet._designer.wording import points_text
from shipsheet._designer.workspace import Workspace
from shipsheet._formats.registry import format_of
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Job, Request
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._wording import plural

HomeCard = dict[str, Any]

_EXTENDS = re.compile(r"(?im)^\W*extends\W*:")


def rule_set_cards(workspace: Workspace) -> list[HomeCard]:
    """The built-in rule sets, then the folder's house rules that have no fault."""
    store = workspace.store
    cards = [_rule_set_card(id, Library().named(id)) for id in built_in_ids()]
    for path in store.files():
        with suppress(InputError):
            if not format_of(path) and _EXTENDS.search(decode(store.read_bytes(path), path.name)):
                with workspace.job() as job:
                    game = job.library.named(str(path))
                cards.append(_rule_set_card(store.name(path), game) | {"house": True})
    return cards


def _rule_set_card(id: str, game: Game[Any]) -> HomeCard:
    return {"id": id, "title": game.rules.title, "colour": game.rules.colour}


def folder_cards(workspace: Workspace) -> list[HomeCard]:
    cards = (
        card | {"file": workspace.store.name(path)}
        for path in workspace.store.files()
        for card in _cards_in(workspace, path)
    )
    return list(islice(cards, limits.SHIPS))


def _cards_in(workspace: Workspace, path: Path) -> Iterator[HomeCard]:
    unread = {"title": path.name, "rules": "", "points": "", "document": 0}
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


@cache
def built_in_cards() -> list[HomeCard]:
    cards = []
    for name, path in built_in_files().items():
        documents = parse_documents(path.read_bytes(), path)
        opened = load_document(Job(Request([name])), path, documents, 0)
        cards.append(_card(opened) | {"built_in": name})
    return sorted(cards, key=lambda card: (card["rules"], card["kind"] != "ship"))


def _card(opened: OpenDocument) -> HomeCard:
    job, node, kind = opened.job, opened.node, opened.spec.kind
    job.read_ships()
    subtitles = {
        "ship": node.text("class") if node.text("name") else "",
        "fleet": f"Fleet of {plural(len(job.ships), 'ship')}",
        "rules": "House rules",
    }
    return {
        **opened.heading,
        "title": opened.heading["title"] or opened.path.name,
        "subtitle": subtitles.get(kind, kind.capitalize()),
        "points": points_text(job.ships),
        "legal": job.printable(force=False),
        "document": opened.document,
        "several": len(opened.documents) > 1,
    }
