"""One document of the editor's text, parsed and matched with its form."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.form_spec import TEXT_ONLY, FormSpec, form_spec_of
from shipsheet._designer.workspace import Workspace
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.loading import Job
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml


class EditorText(NamedTuple):
    """The text that the page has open, saved or not."""

    file: str  # empty until the first save
    text: str
    document: int = 0  # which one is shown, in a file that holds several


class OpenDocument(NamedTuple):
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
        }


@contextmanager
def open_document(workspace: Workspace, editor: EditorText) -> Iterator[OpenDocument]:
    """Opens any text, however broken; its mistakes become the job's findings."""
    path = workspace.store.path(editor.file)
    with workspace.job() as job:
        documents = []
        with job.going_on():
            documents = parse_documents(editor.text.encode(), path)
        if documents:
            yield load_document(job, path, documents, min(editor.document, len(documents) - 1))
        else:
            yield OpenDocument(path, [], 0, job, TEXT_ONLY)


def parse_documents(data: bytes, path: Path) -> list[Document]:
    if documents := parse_yaml(decode(data, str(path)), str(path)):
        return documents
    raise InputError(error(Place(str(path)), "unreadable-file", "there is no ship here yet"))


def load_document(job: Job, path: Path, documents: list[Document], index: int) -> OpenDocument:
    with job.going_on():
        job.add_document(documents[index], path)
    return OpenDocument(path, documents, index, job, form_spec_of(documents[index].node, job))
