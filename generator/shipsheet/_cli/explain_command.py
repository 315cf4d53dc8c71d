"""Explain a check, a ruling, a switch or a system."""

import textwrap
from argparse import ArgumentParser, Namespace

from shipsheet._cli.arguments import add_house_rules
from shipsheet._cli.console import say
from shipsheet._content.game_content import Explanation
from shipsheet._jobs.explaining import explanations
from shipsheet._jobs.page_checks import check_pages
from shipsheet._reading.words import closest, fold
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._wording import listed

EXAMPLES = """
  shipsheet explain low-hull     the code in brackets at the end of a finding
  shipsheet explain X1           one of our rulings
  shipsheet explain railgun --ruleset expanse"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a check's code, a ruling's id or a system's")
    parser.add_argument("--ruleset", help="look in this rule set only")
    add_house_rules(parser)


def run(args: Namespace) -> int:
    chosen = args.ruleset or args.rules
    library = Library(None, args.rules, check_pages)
    games = [library.named(name) for name in ([chosen] if chosen else built_in_ids())]
    known = [(id, text, game.rules.id) for game in games for id, text in explanations(game)]
    found: dict[Explanation, dict[str, None]] = {}
    for id, explanation, ruleset in known:
        if fold(id) == fold(args.id):
            found.setdefault(explanation, {})[ruleset] = None
    if not found and chosen and (others := _knowing(args.id)):
        say(f"shipsheet: {args.id!r} is no part of {games[0].rules.id}; try --ruleset {others}")
        return 1
    if not found:
        meant = closest(args.id, (id for id, _, _ in known))
        advice = f"; did you mean {meant!r}?" if meant else ""
        say(f"shipsheet: no check, ruling or system is called {args.id!r}{advice}")
        return 1
    print("\n\n".join(_text(explanation, list(sets)) for explanation, sets in found.items()))
    return 0


def _knowing(wanted: str) -> str:
    """The names of the built-in rule sets that can explain this id."""
    games = map(Library().named, built_in_ids())
    return listed(
        game.rules.id
        for game in games
        if any(fold(id) == fold(wanted) for id, _ in explanations(game))
    )


def _text(explanation: Explanation, rule_sets: list[str]) -> str:
    width = max(len(heading) for heading, _ in explanation.lines) + 4
    lines = (
        textwrap.fill(
            text, 96, initial_indent=f"  {heading}".ljust(width), subsequent_indent=" " * width
        )
        for heading, text in explanation.lines
    )
    return "\n".join([f"{explanation.title} ({', '.join(rule_sets)})", *lines])
