"""What differs between two versions of one design: what it carries, and what it can do."""

from collections import Counter
from collections.abc import Iterator, Mapping

from shipsheet._arcs import describe
from shipsheet._content.game_content import content_of
from shipsheet._content.rulings import marked
from shipsheet._content.sheet import SheetDesign
from shipsheet._content.sheet_lines import diagram_lines, table_lines
from shipsheet._jobs.changes import Difference, Values, changes_in
from shipsheet._jobs.combat_changes import combat_changes
from shipsheet._measure import Measure
from shipsheet._reading.words import fold
from shipsheet._rules.ship import CheckedShip

_MU = Measure()


def design_changes(old: CheckedShip, new: CheckedShip) -> list[Difference]:
    """Its sheet is compared only if it carries what it did, since a new weapon has new lines."""
    sheets = _sheet(old), _sheet(new)
    figures = [
        *changes_in(_values(old), _values(new)),
        *_changes_in_both(_figures(old, sheets[0]), _figures(new, sheets[1])),
        *changes_in(*map(_remarks, sheets)),
    ]
    fittings = changes_in(_carried(old), _carried(new), absent=0)
    combat = combat_changes(old, new, carry_alike=not fittings)
    if fittings:
        return [*figures, *fittings, *combat]
    diagram = _changed_lines(*({"diagram": diagram_lines(sheet.diagram)} for sheet in sheets))
    tables = _changed_lines(*(table_lines(sheet.tables, with_grids=not combat) for sheet in sheets))
    return [*figures, *combat, *diagram, *tables]


def _changes_in_both(old: Values, new: Values) -> list[Difference]:
    return [each for each in changes_in(old, new) if each.key in old and each.key in new]


def _sheet(ship: CheckedShip) -> SheetDesign:
    return marked(content_of(ship.game).sheet(ship.design, _MU), ship.game)


def _values(ship: CheckedShip) -> Values:
    values = {key: each.value for key, each in ship.derived.values.items()}
    first = {"points": values.get("points"), "mass": values.get("mass"), "legal": ship.legal}
    return first | values


def _figures(ship: CheckedShip, sheet: SheetDesign) -> Values:
    """Those of its sheet's figures that are neither derived values nor sums of what it carries."""
    told = {*map(fold, (*ship.derived.values, *content_of(ship.game).figures_of_fittings))}
    return {
        title.lower(): int(text) if text.isdecimal() else text
        for title, text in sheet.figures
        if fold(title) not in told
    }


def _remarks(sheet: SheetDesign) -> Values:
    """Its sheet's lists of what the rules leave to the players."""
    lists = (block for block in sheet.remarks if block.title)
    return {each.title.lower(): sorted(each.phrases) for each in lists}


def _carried(ship: CheckedShip) -> Values:
    numbers: Counter[str] = Counter()
    for thing in ship.game.carried(ship.design):
        arcs = f", {describe(thing.arcs)}" if thing.arcs else ""
        numbers[f"carries {thing.title(_MU)}{arcs}"] += thing.number
    return numbers


def _changed_lines(
    old: Mapping[str, list[str]], new: Mapping[str, list[str]]
) -> Iterator[Difference]:
    """For each part of the sheet, the lines that are gone and the lines that are new."""
    for title in {**old, **new}:
        before, after = old.get(title, []), new.get(title, [])
        gone = "; ".join(line for line in before if line not in after)
        added = "; ".join(line for line in after if line not in before)
        if gone or added:
            yield Difference(f"on its sheet, {title}", gone or None, added or None)
