"""Print range tables with exact odds: for a whole rule set, or for some ships, with charts.

CSV and JSON go to standard output unless -o is given."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from shipsheet._cli.arguments import (
    UsageError,
    add_css,
    add_pages,
    add_sources,
    format_of,
    setup_of,
)
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._jobs.cards import RANGE_FORMATS, range_file
from shipsheet._jobs.subjects import subjects_of

EXAMPLES = """
  shipsheet ranges expanse
  shipsheet ranges expanse --unit cm --scale 2    for a table where 1 mu is 2 cm
  shipsheet ranges heron.yaml -o heron.csv"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a rule set, a house-rules file, ")
    add_pages(parser, RANGE_FORMATS)
    add_css(parser)


def run(args: Namespace) -> int:
    format, setup = format_of(args), setup_of(args)
    if args.css and format in ("csv", "json"):
        raise UsageError(f"--css styles PDF and HTML, not {format.upper()}")
    job = printable_job(args, whole_rule_sets=True)
    subjects = subjects_of(job.ships, job.rule_sets)
    piped = format in ("csv", "json") and not args.output
    path = Path("-") if piped else destination(args, format, "-ranges")
    make = partial(range_file, subjects, setup=setup)
    deliver_styled(make, format, path, args.css)
    return 0
