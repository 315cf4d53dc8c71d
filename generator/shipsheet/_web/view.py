"""All that the page shows of a document, worked out afresh after each change."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.svg import paint_svg
from shipsheet._fleets.model import is_variant
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.nodes import Items, Node, Pairs, as_node
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import plain
from shipsheet._rules.outfitting import PricedItem
from shipsheet._rules.ship import CheckedShip, total_points
from shipsheet._web import totals
from shipsheet._web.bench import Bench, Work, on_bench
from shipsheet._web.controls import FormControls, id_of
from shipsheet._web.editing import Edit, edited
from shipsheet._web.workshop import Workshop

_MOST_SHEETS = 6  # of a fleet; more would slow each change
_MOST_FINDINGS = 200


def view_of(
    workshop: Workshop, work: Work, edits: Sequence[Edit], paper: Paper, measure: Measure
) -> dict[str, Any]:
    for edit in edits:
        with on_bench(workshop, work) as bench:
            work = work._replace(text=edited(work.text, bench, edit))
    with on_bench(workshop, work) as bench:
        bench.job.read_ships()
        sheets = _sheets(bench, paper, measure)
        return {
            "text": work.text,
            "sheets": sheets,
            "findings": list(_findings(workshop, bench)),
            **_heading(bench),
            **_form(bench),
            **_figures(bench),
        }


def _heading(bench: Bench) -> dict[str, Any]:
    nodes = (document.node for document in bench.documents)
    return {
        **bench.heading,
        "documents": [title_of(node) if isinstance(node, Pairs) else "" for node in nodes],
        "document": bench.document,
        "printable": bench.job.whole and bool(bench.job.ships),
    }


def _form(bench: Bench) -> dict[str, Any]:
    job, blueprint = bench.job, bench.blueprint
    variant = blueprint.kind == "ship" and is_variant(bench.node)
    fittings: Mapping[Place, PricedItem] = _berths(bench)
    if blueprint.game and job.ships:
        fittings = blueprint.game.priced_items(job.ships[0].design)
    base = job.drafts[0].node if variant and job.drafts else None
    controls = FormControls(blueprint, fittings).controls(bench.node, base)
    values = job.ships[0].derived.values if blueprint.game and job.ships else {}
    for control in controls:  # a figure that is left out shows what the rules chose
        worked = values.get(control["path"][0])
        if worked and control["widget"] == "number" and control["usual"] == "":
            value = plain(worked.value)
            control["usual"] = len(value) if isinstance(value, list) else value or ""
    return {"form": controls, "variant": variant}


def _berths(bench: Bench) -> dict[Place, PricedItem]:
    """What each line of a fleet comes to."""
    lines: dict[Place, list[CheckedShip]] = defaultdict(list)
    places = {draft.number: draft.listed_at for draft in bench.job.drafts}
    for ship in bench.job.ships if bench.blueprint.kind == "fleet" else ():
        if place := places[ship.number]:
            lines[place].append(ship)
    return {
        place: PricedItem(_line_title(ships), None, total_points(ships), None, "", "")
        for place, ships in lines.items()
    }


def _line_title(ships: Sequence[CheckedShip]) -> str:
    first = ships[0]
    return ", ".join(
        dict.fromkeys(filter(None, [first.name * (len(ships) == 1), first.ship_class]))
    )


def _figures(bench: Bench) -> dict[str, Any]:
    job, many = bench.job, bench.blueprint.kind in ("fleet", "scenario")
    limit = job.fleets[0].entry["points_limit"] if len(job.fleets) == 1 else None
    ship = job.ships[0] if job.ships and not many else None
    return {
        "gauges": totals.gauges_of(job.ships, many, limit),
        "bill": totals.bill_of(ship) if ship else totals.roster_of(job.ships),
        "values": totals.values_of(ship) if ship else [],
        "unseen": max(0, len(job.ships) - _MOST_SHEETS),
    }


def _sheets(bench: Bench, paper: Paper, measure: Measure) -> list[str]:
    sheets = []
    for number, ship in enumerate(bench.job.ships[:_MOST_SHEETS], start=1):
        with bench.job.going_on():
            page = lay_out_sheet(sheet_of(ship, number, measure), paper)
            sheets.append(paint_svg(page, embed_font=False))
    return sheets


def _findings(workshop: Workshop, bench: Bench) -> Iterator[dict[str, Any]]:
    """Errors first. One in another file is said to be there, and has no line in this one."""
    paths = dict(_paths(bench.node, ()))
    ranks = ("error", "warning", "note")
    for finding in sorted(bench.job.findings, key=lambda f: ranks.index(f.severity))[
        :_MOST_FINDINGS
    ]:
        here = finding.file == str(bench.path)
        path = paths.get(Place(*finding[:3]), ())
        message = finding.message if here else f"{finding.file}:{finding.line}: {finding.message}"
        yield {
            "severity": finding.severity,
            "code": finding.code,
            "message": workshop.shortened(message),
            "line": finding.line if here else None,
            "column": finding.column,
            "at": id_of(path),
            "mend": _mend(bench, finding, path),
        }


def _paths(node: Node, path: Steps) -> Iterator[tuple[Place, Steps]]:
    """With keys folded. A value that starts where its first key does wins over that key."""
    if isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _paths(item, (*path, index))
    elif isinstance(node, Pairs):
        for key, pair in node.pairs.items():
            yield pair.key.place, (*path, key)
            yield from _paths(pair.value, (*path, key))
    yield node.place, path


def _mend(bench: Bench, finding: Finding, path: Steps) -> dict[str, Any] | None:
    """A stated figure that has gone stale can be put right with one click."""
    if len(path) < 2 or path[0] != "stated" or not bench.job.ships:
        return None
    for key, worked in bench.job.ships[0].derived.values.items():
        if fold(key) == path[1] and finding.code == "stated-mismatch":
            value = flow(as_node(plain(worked.value), Place("")))
            return {"action": "set", "path": ["stated", key], "value": value}
    return None
