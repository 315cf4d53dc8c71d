"""Every count in the book's technical data equals the sheet's and the bill's."""

import re
from collections import Counter
from functools import cache

import pytest

from shipsheet._arcs import describe
from shipsheet._content.sheet import Icon, Mount, Ticks
from shipsheet._jobs.book import book_of
from shipsheet._wording import capitalised
from support.fleets import MU
from support.generated import FULL_THRUST, RULE_SETS, random_house_rules, random_line, twin_of
from support.ships import ships_of_lines

BOXES = re.compile(r"(regenerative-)?armour|armour-\w+")  # counted in boxes, and not in icons
NO_ICONS = {"stealth-hull", "beta-orientation", "fighters", "gunboats", "small-craft"}
ROUNDS = ("missiles", "salvos", "er-salvos", "salvoes")
MAGAZINE = "salvo-magazine"  # a launcher's own is told by what it holds


def in_the_data(ship, book_class):
    """The numbers as they are printed, by the id of their row and by their arcs."""
    ids = {
        (capitalised(each.title(MU)), describe(each.arcs) if each.arcs else ""): each.id
        for each in ship.game.carried(ship.design)
    }
    numbers = Counter()
    for title, text in book_class.data:
        for number, arcs in re.findall(r"(\d+)(?: (?:in )?([^;]+))?", text):
            if (title, arcs) in ids:
                numbers[ids[title, arcs], arcs] += int(number)
    assert len(numbers) == len({(id, arcs) for (_, arcs), id in ids.items()})
    return numbers


def on_the_sheet(part, arcs=None):
    """The key, the arcs and the number of all that is drawn, but for what turrets hold."""
    if isinstance(part, Icon):
        yield part.key, part.arcs or arcs, 1
    elif isinstance(part, Ticks):
        yield part.key, None, part.number
    elif isinstance(part, Mount) and part.housing:
        yield part.housing.key, part.arcs, 1
    elif isinstance(part, tuple):
        for each in part:
            yield from on_the_sheet(each, part.arcs if isinstance(part, Mount) else arcs)


def by_id(numbers):
    totals = Counter()
    for (id, _), number in numbers.items():
        totals[id] += number
    return totals


def full_thrust_bill(ship):
    ids = {item.label.lower(): item.id for item in ship.design.items}
    levels = {item.id for item in ship.design.items if item.kind.icons or "armour" in item.id}
    for line in ship.derived.bill:
        times, label = re.fullmatch(r"(?:(\d+) × )?(.*)", line.item.lower()).groups("1")
        if id := ids.get(label) or ids.get(label.rpartition(", ")[0]):
            each = int(re.search(r"\d+", label)[0]) if id in levels | {"stealth-hull"} else 1
            yield id, int(times) * each


def gothic_bill(ship):
    kinds = ship.game.rules_data.weapons.items()
    ids = {noun: id for id, kind in kinds for noun in (kind.title, kind.plural)}
    for item, working, *_ in ship.derived.bill:
        if found := re.search(r"gives (\d+) ([a-z ]+)[;,]", working):
            yield ids[found[2]], int(found[1])
        elif found := re.fullmatch(r"(Turrets|Shields) (\d+)", item):
            yield {"Turrets": "pds", "Shields": "shield"}[found[1]], int(found[2])


def leviathan_bill(ship):
    for item, working, *_ in ship.derived.bill:
        if found := re.fullmatch(r"(\d+) (\w+) bays?", item):
            yield f"{found[2]}-bay", int(found[1])
        elif item.startswith("Armour"):
            yield item.lower().replace(" ", "-"), int(re.search(r"(\d+) box", working)[1])
        elif found := re.search(r"screen (\d+), (\d+) PDAF", working):
            yield from (("screen", int(found[1])), ("pdaf", int(found[2])))


def warp_ships_bill(ship):
    for line in ship.derived.bill:
        if found := re.fullmatch(r"(\d+) × .* \((\w+)\)", line.item):
            yield found[2].lower(), int(found[1])


BILLS = {"gothic": gothic_bill, "leviathan": leviathan_bill, "warp-ships": warp_ships_bill}


@cache
def classes_of(ruleset, seed):
    """Ships with damage and a twin, under house rules for every other seed."""
    rules = random_house_rules(ruleset, seed) if seed % 2 else None
    lines = [random_line(ruleset, 10 * seed + n, damaged=True, rules=rules) for n in range(5)]
    ships = ships_of_lines([*lines, twin_of(lines[0])], rules)
    return [(ship, book_of([ship], MU).chapters[0].classes[0]) for ship in ships]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_the_technical_data_has_the_sheets_counts_in_the_sheets_arcs(ruleset, seed):
    for ship, book_class in classes_of(ruleset, seed):
        data, drawn = in_the_data(ship, book_class), Counter()
        for key, arcs, number in on_the_sheet(book_class.sheet.design.diagram):
            drawn[key, describe(arcs) if arcs else ""] += number

        for (id, arcs), number in data.items():
            if BOXES.fullmatch(id):
                assert by_id(data)[id] == by_id(drawn)[id], (ship.title, id)
            elif id not in NO_ICONS and id != MAGAZINE:
                assert number == drawn[id, arcs], (ship.title, id, arcs)
        with_arcs = {(key, arcs) for key, arcs in drawn if arcs and key in by_id(data)}
        assert with_arcs <= set(data), ship.title


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_the_technical_data_has_all_that_the_bill_has(ruleset, seed):
    for ship, book_class in classes_of(ruleset, seed):
        data, billed = by_id(in_the_data(ship, book_class)), Counter()
        for id, number in BILLS.get(ruleset, full_thrust_bill)(ship):
            billed[id] += number

        for id in billed.keys() - {"basic-hull", "hull", "drive", MAGAZINE}:
            assert data[id] == billed[id], (ship.title, id)
        assert billed or not data


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ruleset", [*FULL_THRUST, "leviathan"])
def test_the_technical_data_has_the_sheets_ammunition(ruleset, seed):
    for ship, book_class in classes_of(ruleset, seed):
        drawn = on_the_sheet(book_class.sheet.design.diagram)
        rounds = sum(number for key, _, number in drawn if key in ROUNDS)
        told = sum(
            int(each) * total_in(text)
            for title, text in book_class.data
            for each in re.findall(r"(\d+) (?:missile|salvo|ER salvo)", title)
        )

        assert told == rounds, ship.title


@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_a_call_out_has_the_numbers_of_the_technical_data(ruleset):
    for _, book_class in classes_of(ruleset, 1):
        for fitting in book_class.sheet.looks.build.fittings:
            rows = [
                text
                for title, text in book_class.data
                if title.partition(" (")[0] == capitalised(fitting.name)
            ]
            told = book_class.call_outs.get(fitting.name, "")

            assert total_in(told) == total_in(" ".join(rows)) >= min(1, fitting.number)


def total_in(text):
    return sum(map(int, re.findall(r"\d+", text)))
