"""All that the page shows of a document, worked out afresh after each change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from shipsheet._designer import totals
from shipsheet._designer.controls import FormControls, id_of
from shipsheet._designer.editing import FormEdit, edited
from shipsheet._designer.open_document import EditorText, OpenDocument, open_document
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._drawing.svg import paint_svg
from shipsheet._fleets.model import is_variant
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import sheet_of
from shipsheet._reading.findings import Finding, Place, Severity
from shipsheet._reading.nodes import Pairs, as_node
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps, walk
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import plain
from shipsheet._rules.outfitting import PricedItem
from shipsheet._rules.ship import CheckedShip, total_points

_MOST_SHEETS = 6  # of a fleet; more would slow each change
_MOST_FINDINGS = 200


def view_of(
    workspace: Workspace, editor: EditorText, edits: Sequence[FormEdit], setup: PageSetup
) -> dict[str, object]:
    """The text after the edits, with its form, sheets, figures and findings."""
    for edit in edits:
        with open_document(workspace, editor) as opened:
            editor = editor._replace(text=edited(editor.text, opened, edit))
    with open_document(workspace, editor) as opened:
        job, nodes = opened.job, (document.node for document in opened.documents)
        job.read_ships()
        sheets = _sheets(job, setup)  # first, since drawing may add findings
        return {
            "text": editor.text,
            "sheets": sheets,
            "unseen": max(0, len(job.ships) - _MOST_SHEETS),
            "findings": list(_findings(workspace.store, opened)),
            "documents": [title_of(node) if isinstance(node, Pairs) else "" for node in nodes],
            "document": opened.document,
            "printable": job.whole and bool(job.ships),
            **opened.heading,
            **_form(opened),
            **_totals(opened),
        }


def _form(opened: OpenDocument) -> dict[str, object]:
    job, spec = opened.job, opened.spec
    variant = spec.kind == "ship" and is_variant(opened.node)
    priced, values = _priced_fleet_lines(job) if spec.kind == "fleet" else {}, {}
    if spec.game and job.ships:
        priced = dict(spec.game.priced_items(job.ships[0].design))
        values = dict(job.ships[0].derived.values)
    filled_in = job.drafts[0].node if variant and job.drafts else None
    controls = FormControls(spec, priced).controls(opened.node, filled_in)
    for control in controls:  # a figure that is left out shows what the rules chose
        worked = values.get(control["path"][0])
        if worked and control["widget"] == "number" and control["usual"] == "":
            value = plain(worked.value)
            control["usual"] = len(value) if isinstance(value, list) else value or ""
    return {"form": controls, "variant": variant}


def _priced_fleet_lines(job: Job) -> dict[Place, PricedItem]:
    lines: dict[Place, list[CheckedShip]] = defaultdict(list)
    places = {draft.number: draft.listed_at for draft in job.drafts}
    for ship in job.ships:
        if place := places[ship.number]:
            lines[place].append(ship)
    return {
        place: PricedItem(_line_title(ships), None, total_points(ships), None, "", "")
        for place, ships in lines.items()
    }


def _line_title(ships: Sequence[CheckedShip]) -> str:
    name = ships[0].name if len(ships) == 1 else ""
    return ", ".join(dict.fromkeys(filter(None, [name, ships[0].ship_class])))


def _totals(opened: OpenDocument) -> dict[str, object]:
    ships, fleets = opened.job.ships, opened.job.fleets
    if opened.spec.kind in ("fleet", "scenario"):
        limit = fleets[0].entry["points_limit"] if len(fleets) == 1 else None
        gauges = totals.fleet_gauges(ships, limit)
        return {"gauges": gauges, "bill": totals.roster_of(ships), "values": []}
    if not ships:
        return {"gauges": [], "bill": [], "values": []}
    return {
        "gauges": totals.ship_gauges(ships[0]),
        "bill": totals.bill_of(ships[0]),
        "values": totals.values_of(ships[0]),
    }


def _sheets(job: Job, setup: PageSetup) -> list[str]:
    sheets = []
    for number, ship in enumerate(job.ships[:_MOST_SHEETS], start=1):
        with job.going_on():
            page = lay_out_sheet(sheet_of(ship, number, setup.measure), setup.paper)
            sheets.append(paint_svg(page, embed_font=False))
    return sheets


def _findings(store: FileStore, opened: OpenDocument) -> Iterator[dict[str, object]]:
    """The findings, errors first. One in another file names that file, and has no line."""
    paths = _paths_by_place(opened.node)
    findings = sorted(opened.job.findings, key=lambda each: list(Severity).index(each.severity))
    for finding in findings[:_MOST_FINDINGS]:
        here = finding.file == str(opened.path)
        path = paths.get(Place(*finding[:3]), ())
        message = finding.message if here else f"{finding.file}:{finding.line}: {finding.message}"
        yield {
            "severity": finding.severity,
            "code": finding.code,
            "message": store.with_short_paths(message),
            "line": finding.line if here else None,
            "column": finding.column,
            "at": id_of(path),
            "mend": _restating_edit(opened.job, finding, path),
        }


def _paths_by_place(root: Pairs) -> dict[Place, Steps]:
    """The path to each key and value. Where several start at one place, the outermost has it."""
    paths: dict[Place, Steps] = {}
    for path, node in walk(root):
        paths.setdefault(node.place, path)
        for key, pair in node.pairs.items() if isinstance(node, Pairs) else ():
            paths.setdefault(pair.key.place, (*path, key))
    return paths


def _restating_edit(job: Job, finding: Finding, path: Steps) -> dict[str, object] | None:
    """The edit that brings a wrong `stated` figure up to date."""
    if finding.code != "stated-mismatch" or len(path) < 2 or path[0] != "stated" or not job.ships:
        return None
    for key, worked in job.ships[0].derived.values.items():
        if fold(key) == path[1]:
            value = flow(as_node(plain(worked.value), Place("")))
            return {"action": "set", "path": ["stated", key], "value": value}
    return None
