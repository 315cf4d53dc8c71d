"""ftLibShip's own preset fleets and schema."""

import json
from collections import Counter
from functools import cache

import jsonschema
import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.ftlibship import LOSSES, SKETCH, design_of, exported, generated_ship, ship_from
from support.geometry import drawn, faults
from support.layout import lay_out_pages
from support.ships import OUTSIDE, run, ship_of, ships_in, values_of

pytestmark = pytest.mark.outside

FOLDER = OUTSIDE / "ftlibship"
SIZES = {"kravak": 8, "merchant": 7, "nac": 14, "nsl": 14, "phalon": 6}
SHIPS = [(fleet, at) for fleet, size in SIZES.items() for at in range(size)]
NOT_ICONS = ("hull", "armour")


@cache
def fleet_of(name):
    path = FOLDER / f"{name}.json"
    stored = json.loads(path.read_bytes())["ships"]
    assert len(stored) == SIZES[name]
    return list(zip(stored, ships_in(path, ruleset="fleet-book"), strict=True))


@cache
def schema():
    return jsonschema.Draft7Validator(json.loads((FOLDER / "ship.schema.json").read_bytes()))


@pytest.mark.parametrize(("fleet", "at"), SHIPS)
def test_a_published_ship_gives_its_stored_totals(fleet, at):
    stored, ship = fleet_of(fleet)[at]
    values = values_of(ship)
    ours = values["mass_used"], values["points"], values["cpv_full"]
    assert ours == (stored["mass"], stored["points"], stored["cpv"])
    assert ship.findings == ()


@pytest.mark.parametrize(("fleet", "at"), SHIPS)
def test_a_published_ship_goes_out_as_it_came_in(fleet, at):
    def entries(ship):
        keys = ("name", "class", "numArcs", "capacity", "thrust", "type", "arc")
        lists = (ship[name] for name in ("systems", "weapons", "ordnance", "fighters"))
        return Counter(tuple(map(entry.get, keys)) for entries in lists for entry in entries)

    stored, ship = fleet_of(fleet)[at]
    written, _ = exported(ship)
    schema().validate(written)
    assert entries(written) == entries(stored)
    assert (written["points"], written["cpv"]) == (stored["points"], stored["cpv"])
    assert design_of(ship_from(written, ruleset="fleet-book")) == design_of(ship)


@pytest.mark.parametrize(("fleet", "at"), SHIPS)
def test_every_entry_of_a_published_ship_is_drawn(fleet, at):
    stored, ship = fleet_of(fleet)[at]
    entries = [entry for name in ("systems", "weapons", "ordnance") for entry in stored[name]]
    pages = lay_out_pages([sheet_of(ship, 1, Measure())], paper_named("a4"))
    counts = drawn(pages)

    holds = {"cargo-hold", "passenger-berth", "troop-berth"}  # these may be drawn in parts
    icons = sum(counts[id] for id in ship.game.catalogue if id not in {*holds, *NOT_ICONS})
    stored_holds = [e for e in entries if e.get("type") in ("cargo", "passenger", "troop")]
    second_drive_box = bool(ship.design.thrust)
    assert icons - second_drive_box == len(entries) - len(stored_holds) + len(stored["fighters"])
    assert sum(bool(counts[id]) for id in holds) == len({e["type"] for e in stored_holds})
    assert counts["hull"] == stored["hull"]["points"]
    assert counts["armour"] == sum(map(sum, stored["armour"]))
    assert faults(pages) == []


def test_all_that_is_exported_passes_the_schema():
    ships = [*ships_in("continuum", "fleet-book", "expanse")]
    ships += [ship_of(SKETCH | keys) for keys, _ in LOSSES]
    ships += [ship_from(generated_ship(seed)) for seed in range(10)]
    for ship in ships:
        schema().validate(exported(ship)[0])


def test_the_generated_ships_pass_the_schema_and_use_every_name_in_it():
    def names(part):
        if isinstance(part, dict):
            yield from part.get("properties", {}).get("name", {}).get("enum", ())
        for inner in part.values() if isinstance(part, dict) else part:
            yield from names(inner) if isinstance(inner, dict | list) else ()

    ships = [generated_ship(seed) for seed in range(20)]
    for ship in ships[:10]:
        schema().validate(ship)
    lists = (ship[name] for ship in ships for name in ("systems", "weapons", "ordnance"))
    assert {entry["name"] for entries in lists for entry in entries} == set(names(schema().schema))


def test_the_nac_fleet_fits_on_four_compact_pages(tmp_path, capsys):
    flags = ("--ruleset", "fleet-book", "--compact", "--paper", "a4", "--format", "svg")
    done = run(capsys, "print", FOLDER / "nac.json", *flags, "-o", tmp_path / "nac.svg")
    assert done.status == 0
    assert 1 <= len(list(tmp_path.iterdir())) <= 4
