"""Write JSON Schema for a rule set's files, for completion and checking in an editor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._checking.schema import (
    other_schema_text,
    rules_schema_text,
    schema_name,
    schema_text,
)
from shipsheet._cli.arguments import UsageError, add_house_rules, is_folder
from shipsheet._cli.jobs import deliver
from shipsheet._fleets.keys import NEXT_FLEET
from shipsheet._jobs.page_checks import check_pages
from shipsheet._rules.library import Library
from shipsheet._rules.scenario import SCENARIO

EXAMPLES = """
  shipsheet schema expanse -o ships/    renews the one that `shipsheet new` put there
  shipsheet schema club.yaml -o club.schema.json
  shipsheet schema continuum --for rules"""

_FORMS = {"fleet": NEXT_FLEET.form, "scenario": SCENARIO.form}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a rule set, or a house-rules file")
    add_house_rules(parser)
    kinds = ("ship", *_FORMS, "rules")
    parser.add_argument("--for", dest="kind", choices=kinds, default="ship", help="default: ship")
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="-", help="or a folder (default: standard output)"
    )


def run(args: Namespace) -> int:
    game, path = Library(None, args.rules, check_pages).named(args.ruleset), Path(args.output)
    if is_folder(args.output):
        path /= schema_name(game, args.kind)
    elif path.suffix.lower() not in ("", ".json"):
        raise UsageError(f"{path} would hold JSON; give it the ending .json")
    if form := _FORMS.get(args.kind):
        text = other_schema_text(
            f"A {args.kind}", form.schema() | ({"required": []} if args.kind == "fleet" else {})
        )
    else:
        text = rules_schema_text(game) if args.kind == "rules" else schema_text(game)
    deliver([text.encode()], path)
    return 0
