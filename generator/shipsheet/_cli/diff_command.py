"""Say which ships and fleets change: between two versions, or under house rules."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._cli.arguments import UsageError, add_sources
from shipsheet._cli.console import print_json, report, say
from shipsheet._jobs.changes import Difference
from shipsheet._jobs.differences import Changed, differences
from shipsheet._jobs.loading import Request, load_job
from shipsheet._numbers import short
from shipsheet._reading.findings import errors_in
from shipsheet._rules.derived import plain, value_text

EXAMPLES = """
  shipsheet diff old/ new/
  shipsheet diff expanse --rules club.yaml         without the house rules, and with them
  shipsheet diff old/ new/ --format markdown       for a pull request"""

_NOTHING = "No ship or fleet changes."


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    formats = ("text", "markdown", "json")
    parser.add_argument(
        "--format", type=str.lower, choices=formats, default="text", help="default: text"
    )


def run(args: Namespace) -> int:
    if len(args.sources) > 2 or (len(args.sources) == 1 and not args.rules):
        raise UsageError("give an old source and a new one, or one source and --rules")
    old = Request(
        args.sources[:1], args.ruleset, args.rules if args.sources[1:] else None, args.only
    )
    jobs = load_job(old), load_job(old._replace(sources=args.sources[-1:], rules=args.rules))
    if unread := [job for job in jobs if not job.whole]:
        report(dict.fromkeys(found for job in unread for found in errors_in(job.findings)))
        say("Nothing was compared, since a ship that cannot be read would seem to be gone.")
        return 1
    changes = differences(*jobs)
    if args.format == "json":
        print_json(
            [
                {
                    "ship": each.name,
                    "file": each.file,
                    "key": key,
                    "before": plain(was),
                    "after": plain(now),
                }
                for each in changes
                for key, was, now in each.differences
            ]
        )
    else:
        print((_markdown if args.format == "markdown" else _text)(changes) if changes else _NOTHING)
    return 0


def _words(difference: Difference) -> str:
    key, before, after = difference
    if key == "exists":
        return "added" if after else "removed"
    if key == "legal":
        return "now legal" if after else "no longer legal"
    text = f"{key}: {value_text(before)} → {value_text(after)}"
    if (
        isinstance(before, int | Fraction)
        and isinstance(after, int | Fraction)
        and type(after) is not bool
    ):
        text += f" ({'+' if after > before else '−'}{short(max(after - before, before - after))})"
    return text


def _text(changes: Sequence[Changed]) -> str:
    def lines(each: Changed) -> Iterator[str]:
        yield f"{each.name} ({each.file})"
        yield from (f"  {_words(difference)}" for difference in each.differences)
        yield from (f"    from {cause}" for cause in each.causes)

    return "\n\n".join("\n".join(lines(each)) for each in changes)


def _markdown(changes: Sequence[Changed]) -> str:
    def cell(*lines: str) -> str:
        """A name must not become markup, a mention or a link."""
        return "<br>".join(
            re.sub(r"[\\`*_\[\]<>|&~@#$]", lambda c: f"&#{ord(c[0])};", line) for line in lines
        )

    rows = (
        f"| {cell(each.name, each.file)} | {cell(*map(_words, each.differences))} | "
        f"{cell(*each.causes)} |"
        for each in changes
    )
    return "\n".join(["| Ship or fleet | Change | From the bill |", "|---|---|---|", *rows])
