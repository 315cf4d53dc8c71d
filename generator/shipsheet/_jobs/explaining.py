"""What `explain` knows: every check, ruling, switch and system of a rule set."""

from collections.abc import Iterator
from typing import Any

from shipsheet._content.game_content import Explanation, content_of
from shipsheet._content.steps import with_step_numbers
from shipsheet._rules.game import Game, in_force
from shipsheet._rules.sections import CHECKS, OPEN_POINTS
from shipsheet._wording import listed


def checks_of(game: Game[Any]) -> Iterator[tuple[str, Explanation]]:
    checks = game.rules.section("checks", CHECKS)
    for id, check in in_force(checks, game):
        code = checks.node.pairs[id].key.text  # as findings spell it
        lines = (("Level", check.level), ("When", check.when), ("To mend", check.mend))
        yield code, _numbered(Explanation(f"Check {code}", lines), game)


def rulings_of(game: Game[Any]) -> Iterator[tuple[str, Explanation]]:
    """Each ruling under its id, and again under the name of its switch.

    One with a switch is always there, since the switch may be what took its subject away.
    """
    points = game.rules.section("open_points", OPEN_POINTS)
    bearing = dict(in_force(points, game))
    for id, point in points.items():
        switches = {n: s for n, s in game.rules.switches.items() if s.ruling.lower() == id}
        if id not in bearing and not switches:
            continue
        lines = [("Open point", point.point), ("Our ruling", point.ruling)]
        lines += [("Why", point.why)] if point.why else []
        for name, switch in switches.items():
            others = [option for option in switch.options if option != switch.default]
            options = listed([f"{switch.default} (the default)", *others])
            lines.append(("Switch", f"`{name}`: {options}"))
        explanation = _numbered(Explanation(f"Ruling {id.upper()}", tuple(lines)), game)
        yield from ((name, explanation) for name in (id, *switches))


def explanations(game: Game[Any]) -> Iterator[tuple[str, Explanation]]:
    yield from checks_of(game)
    yield from rulings_of(game)
    for id, explanation in content_of(game).explanations().items():
        yield id, _numbered(explanation, game)


def _numbered(explanation: Explanation, game: Game[Any]) -> Explanation:
    lines = ((head, with_step_numbers(text, game.rules)) for head, text in explanation.lines)
    return explanation._replace(lines=tuple(lines))
