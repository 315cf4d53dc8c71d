"""One document of the editor's text, parsed and matched with its form."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.form_spec import TEXT_ONLY, FormSpec, form_spec_of
from shipsheet._designer.workspace import Workspace
from shipsheet._fleets.model import Draft
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.loading import Job
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_edits import Steps, walk
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_base
from shipsheet._typeset.theme import is_theme


class EditorText(NamedTuple):
    """The text that the page has open, saved or not."""

    file: str  # empty until the first save
    text: str
    document: int = 0  # which one is shown, in a file that holds several
    line: int = 0  # if given, the document that has this line is shown instead


@dataclass(frozen=True)
class OpenDocument:
    path: Path
    documents: list[Document]  # all those of the file
    document: int
    job: Job  # its ships are found, but not read until `job.read_ships`
    spec: FormSpec

    @property
    def node(self) -> Pairs:
        node = self.documents[self.document].node if self.documents else None
        return node if isinstance(node, Pairs) else Pairs({}, Place(str(self.path)))

    @property
    def heading(self) -> dict[str, str]:
        """How the page names and colours it. A fleet takes the rules of its first ship."""
        game = self.spec.game or next((ship.game for ship in self.job.ships), None)
        return {
            "kind": self.spec.kind,
            "title": title_of(self.node) or self.node.text("title"),
            "rules": game.rules.title if game else "",
            "colour": game.rules.colour if game else "",
            "game": base_of(game) if game else "",
        }

    @cached_property
    def paths(self) -> dict[Place, Steps]:
        return paths_by_place(self.node)

    def line_of(self, draft: Draft) -> Steps:
        """The path to the ship's line in a fleet; empty if another file lists it."""
        path = self.paths.get(draft.listed_at, ()) if draft.listed_at else ()
        return (*path, 0) if path and isinstance(path[-1], str) else path


def paths_by_place(root: Pairs) -> dict[Place, Steps]:
    """The path to each key and value. Where several start at one place, the outermost has it."""
    paths: dict[Place, Steps] = {}
    for path, node in walk(root):
        paths.setdefault(node.place, path)
        for key, pair in node.pairs.items() if isinstance(node, Pairs) else ():
            paths.setdefault(pair.key.place, (*path, key))
    return paths


def base_of(game: Game[Any]) -> str:
    """The id of the built-in rule set that these rules are, or are house rules for."""
    return built_in_base(game.rules.layers)


@contextmanager
def open_document(workspace: Workspace, editor: EditorText) -> Iterator[OpenDocument]:
    """Opens any text, however broken; its mistakes become the job's findings."""
    path = workspace.store.path(editor.file)
    with workspace.job() as job:
        documents = []
        with job.going_on():
            documents = parse_documents(editor.text.encode(), path)
            documents = job.with_notes(documents, _as_saved(workspace, editor), path)
        begun = sum(each.node.place.line <= editor.line for each in documents)
        index = max(0, begun - 1) if editor.line else min(editor.document, len(documents) - 1)
        if documents:
            yield load_document(job, path, documents, index)
        else:
            yield OpenDocument(path, [], editor.document, job, TEXT_ONLY)


def _as_saved(workspace: Workspace, editor: EditorText) -> bytes:
    """The bytes that a command would read after Save, but perhaps for their line ends."""
    if editor.file and not editor.text.isascii():
        with suppress(InputError):
            if old := workspace.store.bytes_if_any(workspace.store.path(editor.file)):
                return encode_like(editor.text, old)
    return editor.text.encode()


@lru_cache(maxsize=2)  # each change starts from the text that the last one showed
def parse_documents(data: bytes, path: Path) -> list[Document]:
    if documents := parse_yaml(decode(data, str(path)), str(path)):
        return documents
    raise InputError(error(Place(str(path)), "unreadable-file", "there is no ship here yet"))


def load_document(job: Job, path: Path, documents: list[Document], index: int) -> OpenDocument:
    with job.going_on():
        job.add_document(documents[index], path)
    if is_theme(documents[index].node):
        return OpenDocument(path, documents, index, job, FormSpec("theme", is_whole=False))
    return OpenDocument(path, documents, index, job, form_spec_of(documents[index].node, job))
