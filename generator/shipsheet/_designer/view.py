"""All that the page shows of a document, worked out afresh after each change."""

from collections.abc import Sequence

from shipsheet._content.tablet import keyed_by_identity
from shipsheet._designer import totals
from shipsheet._designer.damage_marks import markable_areas, markable_ships, with_mark
from shipsheet._designer.document_form import form_of
from shipsheet._designer.editing import FormEdit, edited
from shipsheet._designer.findings import findings_of, is_unfinished
from shipsheet._designer.open_document import EditorText, OpenDocument, open_document
from shipsheet._designer.other_documents import findings_in_others
from shipsheet._designer.table_plan import plan_of
from shipsheet._designer.workspace import Workspace
from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._drawing.svg import paint_svg
from shipsheet._fleets.model import is_variant
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.fleet_totals import ships_of
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import sheet_of
from shipsheet._reading.findings import errors_in
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.fleet import Fleet

_MOST_SHEETS = 6  # of a fleet; more would slow each change


def view_of(
    workspace: Workspace,
    editor: EditorText,
    edits: Sequence[FormEdit],
    setup: PageSetup,
    marking: int = 0,
) -> dict[str, object]:
    """The text after the edits, with its form, sheets, figures and findings.

    `marking` is the number of a fleet's ship, to be shown alone for its damage to be marked.
    """
    for edit in edits:
        with open_document(workspace, editor) as opened:
            is_mark, text = edit.action == "mark", editor.text
            text = with_mark(text, opened, edit.path) if is_mark else edited(text, opened, edit)
            editor = editor._replace(text=text)
    with open_document(workspace, editor) as opened:
        job, nodes = opened.job, (document.node for document in opened.documents)
        job.read_ships()
        sheets = _sheets(opened, setup, marking)  # first, since drawing may add findings
        form = form_of(workspace.store, opened)
        in_others = findings_in_others(workspace, opened, editor.text)
        return {
            "text": editor.text,
            "form": form,
            "findings": list(findings_of(workspace.store, opened, form, in_others)),
            "unfinished": any(is_unfinished(each, opened) for each in job.findings),
            "documents": [title_of(node) if isinstance(node, Pairs) else "" for node in nodes],
            "document": opened.document,
            "printable": job.whole and bool(job.ships),
            "variant": opened.spec.kind == "ship" and is_variant(opened.node),
            "plan": plan_of(opened),
            **sheets,
            **opened.heading,
            **_totals(opened),
        }


def _totals(opened: OpenDocument) -> dict[str, object]:
    job, kind = opened.job, opened.spec.kind
    ships = job.ships

    def is_whole(fleet: Fleet) -> bool:
        return fleet.is_all_in(ships_of(fleet, job))

    if kind in ("fleet", "scenario"):
        whole = bool(job.fleets) and all(map(is_whole, job.fleets))
        whole |= all(is_unfinished(each, opened) for each in errors_in(job.findings))
        limit = job.fleets[0].keys.points_limit if job.fleets else None
        gauges = totals.fleet_gauges(ships, limit, whole)
        if job.scenarios:
            gauges = [
                totals.side_gauge(
                    at, side.name, ships_of(side.fleet, job), whole or is_whole(side.fleet)
                )
                for at, side in enumerate(job.scenarios[0].sides)
            ]
        return {"gauges": gauges, "bill": totals.roster_of(ships, whole), "values": []}
    if not ships:
        return {"gauges": [], "bill": [], "values": []}
    return {
        "gauges": totals.ship_gauges(ships[0]),
        "bill": totals.bill_of(ships[0]),
        "values": totals.values_of(ships[0]),
    }


def _sheets(opened: OpenDocument, setup: PageSetup, marking: int) -> dict[str, object]:
    job, sheets, areas = opened.job, [], []
    markable = markable_ships(opened) if job.fleets else []
    marked = [ship for ship in markable if ship.number == marking]
    for number, ship in enumerate(marked or job.ships[:_MOST_SHEETS], start=1):
        with job.going_on():
            sheet = sheet_of(ship, number, setup.measure)
            sheet = keyed_by_identity(sheet, ship.damage) if marked else sheet
            page = lay_out_sheet(sheet, setup.paper)
            sheets.append(paint_svg(page, embed_font=False))
            areas = markable_areas(ship, page) if marked else []
    return {
        "sheets": sheets,
        "unseen": 0 if marked else max(0, len(job.ships) - _MOST_SHEETS),
        "markable": [{"number": ship.number, "title": ship.title} for ship in markable],
        "marking": marking if marked else 0,
        "areas": [{"group": area.key, "box": area.number, "rect": area.rect[:4]} for area in areas],
    }
