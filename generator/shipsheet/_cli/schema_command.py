"""Write JSON Schema for a rule set's ship files, for completion and checking in an editor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._checking.schema import schema_name, schema_text
from shipsheet._cli.arguments import UsageError, add_house_rules, is_folder
from shipsheet._cli.jobs import deliver
from shipsheet._jobs.page_checks import check_pages
from shipsheet._rules.library import Library

EXAMPLES = """
  shipsheet schema expanse -o ships/    renews the one that `shipsheet new` put there
  shipsheet schema club.yaml -o club.schema.json"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a rule set, or a house-rules file")
    add_house_rules(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="-", help="or a folder (default: standard output)"
    )


def run(args: Namespace) -> int:
    game, path = Library(None, args.rules, check_pages).named(args.ruleset), Path(args.output)
    if is_folder(args.output):
        path /= schema_name(game)
    elif path.suffix.lower() not in ("", ".json"):
        raise UsageError(f"{path} would hold JSON; give it the ending .json")
    deliver([schema_text(game).encode()], path)
    return 0
