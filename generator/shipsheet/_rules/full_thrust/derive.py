"""Every value that the rules work out for a design."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._numbers import short
from shipsheet._rules.derived import BillLine, Derived, Worked
from shipsheet._rules.full_thrust import totals
from shipsheet._rules.full_thrust.bill import bill_of, sum_text
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fitting import TO_FIT, HullShare
from shipsheet._rules.full_thrust.missiles import missiles_of
from shipsheet._rules.full_thrust.purchases import mass_of
from shipsheet._rules.full_thrust.rules_data import FullThrustRules, SensorRules
from shipsheet._rules.hull import crew_stars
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
_SENSOR_TITLES = {
    "sensor_range": "How far its sensors reach",
    "identified_at": "The range at which a warship can tell its class",
}
_POD_TITLES = {"breaching_pods": "Breaching pods carried"}


def value_titles(rules: FullThrustRules) -> dict[str, str]:
    return {
        **_TITLES,
        **missiles_of(rules).value_titles,
        **(_POD_TITLES if rules.pods else {}),
        **(_SENSOR_TITLES if rules.sensors else {}),
    }


def derive(design: FullThrustShip) -> Derived:
    bill = bill_of(design)
    values = dict([*_totals(design, bill), *_hull(design), ("pds", _pds(design))])
    values.update(missiles_of(design.rules).values(design))
    if design.rules.pods:
        values["breaching_pods"] = design.tallied("breaching-pods")
    if design.rules.sensors:
        values.update(_sensors(design, design.rules.sensors))
    return Derived(values, bill)


def _totals(design: FullThrustShip, bill: tuple[BillLine, ...]) -> Iterator[tuple[str, Worked]]:
    yield (
        "mass",
        Worked(design.mass, "as given" if design.entry["mass"] != TO_FIT else _least_mass(design)),
    )
    yield "mass_used", Worked(design.mass_used, sum_text(bill, "mass"), from_bill=True)
    yield "points", Worked(design.points, sum_text(bill, "points"), from_bill=True)
    yield "ship_points", totals.ship_points(design.parts)
    yield "cpv", totals.combat_points(design.parts)
    yield "cpv_full", totals.combat_points(design.parts, full=True)


def _least_mass(design: FullThrustShip) -> str:
    return f"auto: the least that holds it all; at this mass, that weighs {short(design.mass_used)}"


def _hull(design: FullThrustShip) -> Iterator[tuple[str, Worked]]:
    boxes, crew = design.hull, design.crew_factors
    rows = plural(len(design.hull_row_lengths), "row")
    working = f"{plural(boxes, 'box', 'boxes')} in {rows}, spare ones at the top"
    if design.entry["hull"] == TO_FIT:
        rest = mass_of(part for part in design.parts if part.id != "hull")
        working += f"; they fill mass {design.mass}, less {short(rest)} for all else"
    elif isinstance(share := design.entry["hull"], HullShare):
        working += f"; {share.word} is {short(share.percent)}% of mass {design.mass}"
    yield "hull_rows", Worked(design.hull_row_lengths, working)
    working = f"mass {design.mass} ÷ {design.mass_per_crew}, rounded up"
    yield (
        "crew_factors",
        Worked(crew, working if design.warship else design.cite(working, "civilian_crew")),
    )
    working = f"one every {boxes} ÷ {crew} boxes, rounded up, and the last in the last box"
    yield "crew_stars", Worked(crew_stars(boxes, crew), working)


def _sensors(design: FullThrustShip, sensors: SensorRules) -> Iterator[tuple[str, Worked]]:
    kind, ecm = "military" if design.military_sensors else "civilian", design.useful("ecm")
    yield (
        "sensor_range",
        Worked(Fraction(sensors.reach(design.military_sensors)), f"{kind} sensors"),
    )
    working = f"{short(sensors.military)} − {short(sensors.ecm_hides)} × ECM {ecm}"
    yield "identified_at", Worked(sensors.identifies_at(ecm), design.cite(working, "identified_at"))


def _pds(design: FullThrustShip) -> Worked:
    rule = design.rules.pdcs
    if rule is None or design.pds_from_pdcs != design.has("pds"):
        return Worked(design.has("pds"), "as listed")
    pdcs = design.entry["pdcs"]
    working = f"{plural(pdcs, 'PDC')} ÷ {rule.per_pds}"
    if pdcs % rule.per_pds:
        working = design.cite(f"{working}, rounded {rule.round}", "odd_pdc")
    return Worked(design.has("pds"), working)
