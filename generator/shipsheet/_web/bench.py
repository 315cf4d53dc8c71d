"""One document of a text, read and checked: what every request about it starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._fleets.picking import title_of
from shipsheet._jobs.loading import Job
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._rules.game import Game
from shipsheet._web.blueprint import TEXT_ONLY, Blueprint, blueprint_of
from shipsheet._web.workshop import Workshop


class Work(NamedTuple):
    """What the page has open."""

    file: str | None  # none until it is first saved
    text: str
    document: int = 0  # which, in a file that holds several


class Bench(NamedTuple):
    path: Path
    documents: list[Document]
    document: int
    job: Job
    blueprint: Blueprint

    @property
    def node(self) -> Pairs:
        node: Node | None = self.documents[self.document].node if self.documents else None
        return node if isinstance(node, Pairs) else Pairs({}, Place(str(self.path)))

    @property
    def heading(self) -> dict[str, str]:
        """How the page names and colours it. A fleet takes the rules of its first ship."""
        game = self.blueprint.game or next((ship.game for ship in self.job.ships), None)
        return {
            "kind": self.blueprint.kind,
            "title": title_of(self.node) or self.node.text("title"),
            "rules": game.rules.title if game else "",
            "colour": game.rules.colour if game else "",
        }


@contextmanager
def on_bench(workshop: Workshop, work: Work) -> Iterator[Bench]:
    """Its ships are found, but not read yet: `job.read_ships` does that."""
    path = workshop.path(work.file)
    with workshop.job() as job:
        documents = []
        with job.going_on():
            documents = documents_of(work.text.encode(), path)
        yield bench_of(job, path, documents, min(work.document, max(0, len(documents) - 1)))


def documents_of(data: bytes, path: Path) -> list[Document]:
    if documents := parse_yaml(decode(data, str(path)), str(path)):
        return documents
    raise InputError(error(Place(str(path)), "unreadable-file", "there is no ship here yet"))


def bench_of(job: Job, path: Path, documents: list[Document], index: int) -> Bench:
    if not documents:
        return Bench(path, documents, index, job, TEXT_ONLY)
    with job.going_on():
        job.add_document(documents[index], path)

    def game() -> Game[Any]:
        if not job.drafts:
            raise InputError
        return job.library.for_ship(job.drafts[0].node, job.drafts[0].folder)

    return Bench(path, documents, index, job, blueprint_of(documents[index].node, game))
