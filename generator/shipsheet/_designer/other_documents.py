"""The findings of a file's other ships, which the page lists after those of the open one."""

from typing import NamedTuple

from shipsheet._designer.open_document import OpenDocument, load_document
from shipsheet._designer.workspace import CheckedText, Workspace
from shipsheet._fleets.picking import title_of
from shipsheet._reading.findings import Finding
from shipsheet._reading.nodes import Pairs


class OtherDocument(NamedTuple):
    number: int  # from 0
    title: str


def findings_in_others(
    workspace: Workspace, opened: OpenDocument, text: str
) -> dict[Finding, OtherDocument]:
    """Each finding that the open document does not have too, with the first that has it."""
    lines, found = text.split("\n"), dict[Finding, OtherDocument]()
    starts = [each.node.place.line - 1 for each in opened.documents] + [len(lines)]
    for number, document in enumerate(opened.documents):
        if number == opened.document:
            continue
        own_text = "\n".join(lines[starts[number] : starts[number + 1]])
        title = title_of(document.node) if isinstance(document.node, Pairs) else ""
        for finding in _findings_in(workspace, opened, number, own_text):
            found.setdefault(finding, OtherDocument(number, title or f"Ship {number + 1}"))
    for finding in opened.job.findings:
        found.pop(finding, None)
    return found


def _findings_in(
    workspace: Workspace, opened: OpenDocument, number: int, text: str
) -> list[Finding]:
    """A ship is read again only if it has changed, or its findings have moved to other lines."""
    line = opened.documents[number].node.place.line
    last = workspace.checked_texts.get((opened.path, text))
    if last and (last.line == line or not last.findings):
        return last.findings
    with workspace.job() as job:
        load_document(job, opened.path, opened.documents, number)
        job.read_ships()
    if not job.fleets:  # a fleet may name a folder, to which a ship may be added
        workspace.checked_texts[opened.path, text] = CheckedText(line, job.findings)
    return job.findings
