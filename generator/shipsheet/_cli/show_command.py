"""Show what the rules work out for a ship: the bill, and each value with its working."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from shipsheet._cli.arguments import add_sources
from shipsheet._cli.console import columns, print_json, report
from shipsheet._cli.jobs import job_of
from shipsheet._jobs.fleet_totals import fleet_totals
from shipsheet._numbers import Exact, short
from shipsheet._rules.derived import BillLine, Value, bill_totals, plain, value_text
from shipsheet._rules.ship import CheckedShip

EXAMPLES = """
  shipsheet show expanse/donnager
  shipsheet show heron.yaml --json"""

_WIDE_VALUE = 24  # longer ones would push every working off the screen


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    parser.add_argument("--json", action="store_true", help="a list, with one object a ship")


def run(args: Namespace) -> int:
    job = job_of(args)
    if args.json:
        print_json([ship_json(ship) for ship in job.ships])
    elif job.ships:
        print("\n\n".join([*map(_ship_text, job.ships), *fleet_totals(job)]))
    report(job.findings)
    return 0 if job.printable(force=False) else 1


def ship_json(ship: CheckedShip) -> dict[str, object]:
    values = ship.derived.values
    return {
        "name": ship.name or None,
        "class": ship.ship_class or None,
        "file": ship.entry.place().file,
        "ruleset": ship.game.rules.id,
        "values": {key: plain(worked.value) for key, worked in values.items()},
        "working": {key: worked.working for key, worked in values.items()},
        "bill": [plain(line._asdict()) for line in ship.derived.bill],
    }


def _ship_text(ship: CheckedShip) -> str:
    title = ", ".join(filter(None, [ship.name, ship.ship_class]))
    rows, tables = [], []
    for key, (value, working, from_bill) in ship.derived.values.items():
        working = "the total of the bill" if from_bill else working
        if table := _table_text(value):
            tables.append(f"  {key}: {working}\n{table}")
            continue
        text = value_text(value)
        rows.append(
            (key, text, working) if len(text) <= _WIDE_VALUE else (key, "", f"{text}: {working}")
        )
    parts = [f"{title} ({ship.game.rules.title})", _bill_text(ship.derived.bill), columns(rows)]
    return "\n\n".join(filter(None, parts + tables))


def _table_text(value: Value) -> str:
    """A value that has rows and columns, as a table. Any other value gives no text."""
    rows = value if isinstance(value, Mapping) else {}
    full = [row for row in rows.values() if isinstance(row, Mapping)]
    if not full or len(full) != sum(row is not None for row in rows.values()):
        return ""
    heads = list(dict.fromkeys(head for row in full for head in row))
    lines = [
        (name, *(value_text(row.get(head)) if isinstance(row, Mapping) else "-" for head in heads))
        for name, row in rows.items()
    ]
    return columns([("", *heads), *lines], indent="    ")


def _bill_text(bill: tuple[BillLine, ...]) -> str:
    def number(amount: Exact | None) -> str:
        return "" if amount is None else short(amount)

    notes = [f"{line.working} [{line.rule}]" if line.rule else line.working for line in bill]
    if all(line.mass is None and line.points is None for line in bill):
        return columns([(line.item, note) for line, note in zip(bill, notes, strict=True)])
    rows = [
        (line.item, number(line.mass), number(line.points), note)
        for line, note in zip(bill, notes, strict=True)
    ]
    mass, points = bill_totals(bill)
    total = ("Total", number(mass), number(points), "")
    return columns([("Item", "Mass", "Points", "Working"), *rows, total], right=(1, 2))
