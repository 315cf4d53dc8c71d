"""Print all of a rule set's data as YAML, with its layers merged, to copy from."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_house_rules, is_folder
from shipsheet._cli.jobs import deliver
from shipsheet._jobs.page_checks import check_pages
from shipsheet._jobs.whole_rules import whole_rules_text
from shipsheet._rules.library import Library

EXAMPLES = """
  shipsheet rules expanse
  shipsheet rules club.yaml -o everything.yaml"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a rule set, or a house-rules file")
    add_house_rules(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="-", help="default: standard output"
    )


def run(args: Namespace) -> int:
    game, path = Library(None, args.rules, check_pages).named(args.ruleset), Path(args.output)
    if is_folder(args.output):
        path /= f"{game.rules.id}-rules.yaml"
    deliver([whole_rules_text(game, path.parent).encode()], path)
    return 0
