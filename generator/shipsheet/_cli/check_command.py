"""Check ships and rules files. Errors fail the check; with --strict, warnings do too."""

from argparse import ArgumentParser, Namespace
from collections import Counter

from shipsheet._cli.arguments import add_sources
from shipsheet._cli.console import print_json, say
from shipsheet._cli.jobs import job_of
from shipsheet._numbers import plural
from shipsheet._reading.findings import Severity

EXAMPLES = """
  shipsheet check heron.yaml
  shipsheet check --strict ships/         every file in a folder, as in CI
  shipsheet check ships/ --format json"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    parser.add_argument("--format", type=str.lower, choices=("text", "json"), default="text")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: Namespace) -> int:
    job = job_of(args)
    if args.format == "json":
        print_json([finding._asdict() for finding in job.findings])
    else:
        for finding in job.findings:
            print(finding)
    counts = Counter(finding.severity for finding in job.findings)
    found = ", ".join(plural(counts[severity], severity) for severity in Severity)
    say(f"Checked {plural(len(job.drafts), 'ship')}: {found}.")
    return int(bool(counts[Severity.ERROR] or (args.strict and counts[Severity.WARNING])))
