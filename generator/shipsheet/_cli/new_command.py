"""Write a ship to start from, with comments on each key; or copy a built-in ship."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError
from shipsheet._jobs.starting import starter, with_schema
from shipsheet._reading.words import fold
from shipsheet._writing import write_files

EXAMPLES = """
  shipsheet new expanse -o heron.yaml
  shipsheet new expanse/donnager -o flagship.yaml    a built-in ship to change"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "start",
        nargs="?",
        metavar="RULESET",
        help="a rule set, a house-rules file or a built-in ship (default: expanse)",
    )
    parser.add_argument("--ruleset", help="the same as RULESET")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="with a schema beside it (default: standard output)"
    )
    parser.add_argument("--name", help="the ship's name")


def run(args: Namespace) -> int:
    if args.start and args.ruleset and not fold(args.start).startswith(fold(args.ruleset)):
        raise UsageError("--ruleset is the same as RULESET; give one of them")
    path = Path(args.output) if args.output not in (None, "-") else None
    if path and path.exists():
        raise UsageError(f"{path} exists already; name another file")
    folder = path.parent if path else Path()
    text = starter(args.start or args.ruleset or "expanse", args.name, folder)
    if path:
        write_files(with_schema(text, path))
    print(path or text.rstrip("\n"))
    return 0
