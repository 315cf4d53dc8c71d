"""Check ships, fleets, rules and themes. Errors fail the check; with --strict, warnings do too."""

from argparse import ArgumentParser, Namespace
from functools import partial

from shipsheet._checking.fixing import mending_of
from shipsheet._checking.reports import annotation, fails, finding_json, summary
from shipsheet._checking.sarif import sarif
from shipsheet._cli.arguments import UsageError, add_event, add_sources
from shipsheet._cli.console import print_json, say
from shipsheet._cli.jobs import job_of, request_of
from shipsheet._jobs.entries import EventJob, load_entries, verdicts
from shipsheet._jobs.fleet_totals import fleet_totals
from shipsheet._jobs.loading import Job
from shipsheet._jobs.option_values import OptionError
from shipsheet._reading.words import fold
from shipsheet._rules.layers import built_in_ids
from shipsheet._writing import write_files

EXAMPLES = """
  shipsheet check heron.yaml
  shipsheet check --fix heron.yaml                   bring its stated figures up to date
  shipsheet check --strict --format github ships/    every file in a folder, in CI
  shipsheet check entries/ --event spring.yaml       judge the fleets entered for an event"""

_FORMATS = ("text", "json", "github", "sarif")


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a rules file, a theme, ")
    add_event(parser)
    parser.add_argument(
        "--format", type=str.lower, choices=_FORMATS, default="text", help="default: text"
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--fix", action="store_true", help="rewrite stated figures that are wrong")
    parser.add_argument(
        "--skip-other-yaml", action="store_true", help="pass over YAML that is plainly not ours"
    )


def run(args: Namespace) -> int:
    job = job_of(args) if args.event is None else _entries(args)
    if args.fix and _fix(job):
        job = job_of(args)
    for name in (fold(source) for source in args.sources if fold(source) in built_in_ids()):
        with job.going_on():  # printing takes our own data on trust; checking does not
            job.rule_sets.append(job.library.checked(job.library.named(name).rules.layers))
    _report(job, args.format)
    rule_sets = {game.rules.layers[-1].path.resolve() for game in job.rule_sets}
    failing = partial(fails, strict=args.strict)
    for line in verdicts(job, failing) if isinstance(job, EventJob) else fleet_totals(job):
        say(line)
    say(summary(job.findings, len(job.drafts), len(rule_sets), len(job.themes)))
    return int(failing(job.findings))


def _entries(args: Namespace) -> Job:
    if args.fix:
        raise UsageError("--event changes no entrant's file; leave out --fix")
    try:
        return load_entries(request_of(args), args.event, lambda option: option.flag)
    except OptionError as fault:
        raise UsageError(str(fault)) from None


def _fix(job: Job) -> bool:
    """Mends the job's stated figures, and says whether any file has changed."""
    mending = mending_of(job.ships, job.request.sources)
    write_files(mending.files)
    for line in (*mending.done, *mending.left):
        say(str(line))
    return bool(mending.files)


def _report(job: Job, format: str) -> None:
    if format == "json":
        print_json([finding_json(finding) for finding in job.findings])
    elif format == "sarif":
        print_json(sarif(job.findings, dict.fromkeys(ship.game for ship in job.ships)))
    else:
        for finding in job.findings:
            print(annotation(finding) if format == "github" else finding)
