"""Every value that the rules work out for a design."""

from collections.abc import Iterator

from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import BillLine, Derived, Worked
from shipsheet._rules.full_thrust import guidance, totals
from shipsheet._rules.full_thrust.bill import bill_of, sum_text
from shipsheet._rules.full_thrust.checks import totals_sure
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.hull import crew_stars, split_evenly
from shipsheet._wording import plural

_TITLES = {
    "mass": "The total mass",
    "mass_used": "The mass of all that is fitted",
    "points": "The points value, with any fighters and gunboats",
    "ship_points": "The points value without them",
    "cpv": "The combat points value, as the Continuum rulebook has it",
    "cpv_full": "The combat points value that ship builders give, which weighs craft and holds too",
    "hull_rows": "Boxes in each row of the hull",
    "crew_factors": "Damage control parties that come with the hull",
    "crew_stars": "The hull boxes that hold a crew star",
    "pds": "Point-defence systems",
}
_POD_TITLES = {"breaching_pods": "Breaching pods carried"}


def value_titles(figures: ParsedRecord) -> dict[str, str]:
    return {
        **_TITLES,
        **(guidance.GUIDANCE_TITLES if figures["guidance"] else {}),
        **(_POD_TITLES if figures["pods"] else {}),
        **(guidance.SENSOR_TITLES if figures["sensors"] else {}),
    }


def derive(design: Design) -> Derived:
    bill = bill_of(design)
    values = dict([*_totals(design, bill), *_hull(design), ("pds", _pds(design))])
    if design.figures["guidance"]:
        values.update(guidance.guidance_values(design))
    if design.figures["pods"]:
        values["breaching_pods"] = design.tallied("breaching-pods")
    if design.figures["sensors"]:
        values.update(guidance.sensor_values(design))
    return Derived(values, bill, totals_sure(design))


def _totals(design: Design, bill: tuple[BillLine, ...]) -> Iterator[tuple[str, Worked]]:
    yield "mass", Worked(design.mass, "as given")
    yield "mass_used", Worked(design.mass_used, sum_text(bill, "mass"), from_bill=True)
    yield "points", Worked(design.points, sum_text(bill, "points"), from_bill=True)
    yield "ship_points", totals.ship_points(design.parts)
    yield "cpv", totals.combat_points(design.parts, "cpv")
    yield "cpv_full", totals.combat_points(design.parts, "cpv_full", "cpv")


def _hull(design: Design) -> Iterator[tuple[str, Worked]]:
    boxes, crew = design.hull, design.crew_factors
    working = f"{plural(boxes, 'box', 'boxes')} in {design.hull_rows} rows, spare ones at the top"
    yield "hull_rows", Worked(split_evenly(boxes, design.hull_rows), working)
    working = f"mass {design.mass} ÷ {design.mass_per_crew}, rounded up"
    yield (
        "crew_factors",
        Worked(crew, working if design.warship else design.cite(working, "civilian_crew")),
    )
    working = f"one every {boxes} ÷ {crew} boxes, rounded up, and the last in the last box"
    yield "crew_stars", Worked(crew_stars(boxes, crew), working)


def _pds(design: Design) -> Worked:
    if design.pds_from_pdcs != design.has("pds"):
        return Worked(design.has("pds"), "as listed")
    pdcs, rule = design.entry["pdcs"], design.figures["pdcs"]
    working = f"{plural(pdcs, 'PDC')} ÷ {rule['per_pds']}"
    if pdcs % rule["per_pds"]:
        working = design.cite(f"{working}, rounded {rule['round']}", "odd_pdc")
    return Worked(design.has("pds"), working)
