"""Which ships and fleets differ between two jobs, and by how much."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from shipsheet._jobs.changes import Difference, Values, changes_in
from shipsheet._jobs.design_changes import design_changes
from shipsheet._jobs.fleet_facts import fleet_facts
from shipsheet._jobs.fleet_totals import ships_of
from shipsheet._jobs.loading import Job
from shipsheet._numbers import Exact, short
from shipsheet._reading.files import path_between
from shipsheet._reading.folder_guard import lies_in
from shipsheet._rules.derived import BillLine, Value, bill_totals
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.ship import CheckedShip


class Changed(NamedTuple):
    """One design or fleet."""

    name: str
    file: str
    differences: tuple[Difference, ...]
    causes: tuple[str, ...] = ()  # the lines of its bill that differ

    @property
    def size(self) -> tuple[Exact, ...]:
        moves = {
            key: abs(Fraction(_number(after) - _number(before)))
            for key, before, after in self.differences
        }
        return moves.get("points", 0), moves.get("legal", 0), moves.get("mass", 0), len(moves)


class _Compared(NamedTuple):
    """A design, or else a fleet."""

    name: str
    file: str
    points: Exact | None
    design: CheckedShip | None
    fleet: Values


def _number(value: Value) -> Exact:
    return value if isinstance(value, int | Fraction) else 0


def own_designs(job: Job) -> list[CheckedShip]:
    """Each design once, under its own name, however many fleets use it."""
    designs: dict[Hashable, CheckedShip] = {}
    for ship in sorted(job.ships, key=lambda each: bool(each.line.fleet)):
        place = ship.entry.place()
        where = Path(place.file).resolve(), place.line, place.column
        own = ship._replace(name=ship.line.design_name) if ship.line.design_name else ship
        designs.setdefault((where, repr(ship.derived.values), ship.game.carried(ship.design)), own)
    return list(designs.values())


def _subjects(job: Job) -> list[_Compared]:
    root = Path(job.request.sources[0])

    def near(file: str) -> str:
        return (
            path_between(root, Path(file))
            if root.is_dir() and lies_in(Path(file), root.resolve())
            else file
        )

    found = [
        _Compared(ship.title, near(ship.entry.place().file), ship.figure("points"), ship, {})
        for ship in own_designs(job)
    ]
    for fleet in job.fleets:
        ships, file = ships_of(fleet, job), near(fleet.keys.place().file)
        found.append(
            _Compared(fleet.name, file, fleet_points(ships), None, fleet_facts(fleet, ships))
        )
    return found


def differences(old: Job, new: Job) -> list[Changed]:
    """The largest change first. Ships are matched by file and name, then by name, then by file.

    Where each job has just one fleet, those two are matched.
    """
    before, after = _subjects(old), _subjects(new)
    pairs: list[tuple[_Compared | None, _Compared | None]] = []
    lone = len(before) == len(after) == 1
    one_fleet_each = len(old.fleets) == len(new.fleets) == 1
    keys: list[Callable[[_Compared], Hashable]] = [
        lambda s: (s.name, s.file),
        lambda s: s.name,
        lambda s: lone or (one_fleet_each and s.design is None) or s.file,
    ]
    for key in keys:
        waiting: dict[Hashable, list[_Compared]] = {}
        for each in before:
            waiting.setdefault((key(each), each.design is None), []).append(each)
        unmatched = []
        for each in after:
            if others := waiting.get((key(each), each.design is None)):
                pairs.append((others.pop(0), each))
            else:
                unmatched.append(each)
        before, after = [each for rest in waiting.values() for each in rest], unmatched
    pairs += [*((each, None) for each in before), *((None, each) for each in after)]
    changed = (_changed(*pair) for pair in pairs)
    return sorted(
        (each for each in changed if each.differences), key=lambda each: each.size, reverse=True
    )


def _changed(old: _Compared | None, new: _Compared | None) -> Changed:
    named = new or old
    assert named
    if not (old and new):
        exists = Difference("exists", old is not None, new is not None)
        points = changes_in({"points": old and old.points}, {"points": new and new.points})
        return Changed(named.name, named.file, (exists, *points))
    if not (old.design and new.design):
        return Changed(new.name, new.file, tuple(changes_in(old.fleet, new.fleet)))
    causes = _causes(old.design.derived.bill, new.design.derived.bill)
    return Changed(new.name, new.file, tuple(design_changes(old.design, new.design)), tuple(causes))


def _causes(old: Sequence[BillLine], new: Sequence[BillLine]) -> Iterator[str]:
    def prices(bill: Sequence[BillLine]) -> dict[str, tuple[str, Exact]]:
        found = {}
        for item in dict.fromkeys(line.item for line in bill):
            lines = [line for line in bill if line.item == item]
            mass, points = bill_totals(lines)
            text = f"mass {short(mass)}, {short(points)} points"
            found[item] = (
                ("; ".join(each.working for each in lines) if lines[0].points is None else text),
                points,
            )
        return found

    before, after, absent = prices(old), prices(new), ("none", 0)
    rows = [(item, before.get(item, absent), after.get(item, absent)) for item in before | after]
    for item, was, now in sorted(rows, key=lambda row: -abs(Fraction(row[2][1] - row[1][1]))):
        if was != now:
            yield f"{item}: {was[0]} → {now[0]}"
