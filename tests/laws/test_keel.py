"""Where things stand in a diagram, for generated ships of every rule set."""

from itertools import pairwise

import pytest

from shipsheet._arcs import bearing, mirrored
from shipsheet._content.sheet import Armament, Icon, Mount, Row
from shipsheet._content.tablet import keyed_by_identity
from shipsheet._content.walking import rebuilt
from shipsheet._documents.sheets.rows import arcs_of
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.generated import FULL_THRUST, RULE_SETS, random_house_rules, random_line, write_fleet
from support.geometry import crossed, drawn, faults, marks, modelled
from support.layout import frames, lay_out_pages
from support.matches import SEEDS
from support.ships import ships_in

WITH_A_HULL = [each for each in RULE_SETS if each != "warp-ships"]
# The groups of the rules' catalogue, in the order of their rows.
ROWS = (
    ("point-defence",),
    ("electronics", "defence", "equipment"),
    ("hold", "crew", "hull"),
    ("hangar", "craft"),
)
ROWS_BY_KEY = {
    "gothic": (("pds",), ("shield", "holofields"), ("endurance",), ("hull",), ("drive",)),
    "leviathan": (("pdaf",), ("cic", "screen"), ("hull",), ("drive",)),
}


def fleet_of(ruleset, seed, tmp_path):
    rules = random_house_rules(ruleset, seed) if seed % 2 else None
    lines = [random_line(ruleset, 5 * seed + n, damaged=True, rules=rules) for n in range(5)]
    return ships_in(str(write_fleet(tmp_path / "fleet.yaml", lines, rules)))


def keyed_sheet(ship):
    """Each thing is drawn under its identity, such as `pds:2`."""
    return keyed_by_identity(sheet_of(ship, 1, Measure()), ship.damage)


def drawn_alone(sheet, paper="a4"):
    """The x of its keel, and where each identity is."""
    page = lay_out_pages([sheet], paper_named(paper))[0]
    places = {}
    for mark in marks(page):
        if ":" in getattr(mark.shape, "key", ""):
            places.setdefault(mark.shape.key, []).append(mark)
    return frames(page)[0].x, places


def all_of(places, keys):
    return [mark for key, own in places.items() if key.partition(":")[0] in keys for mark in own]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_all_that_is_modelled_is_drawn_and_nothing_overlaps(ruleset, seed, tmp_path):
    sheets = [keyed_sheet(ship) for ship in fleet_of(ruleset, seed, tmp_path)]
    paper = paper_named(("a4", "letter", "a5")[seed % 3])

    pages, compact = (lay_out_pages(sheets, paper, compact=each) for each in (False, True))

    extras = modelled([sheet.design.without_chart for sheet in sheets])
    assert (drawn(pages), drawn(compact)) == (modelled(sheets), modelled(sheets) + extras)
    assert crossed(pages) == modelled(sheets, crosses=True)
    assert faults(pages) + faults(compact) == []


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", WITH_A_HULL)
def test_the_hull_and_the_drive_are_on_the_keel(ruleset, seed, tmp_path):
    for ship in fleet_of(ruleset, seed, tmp_path):
        sheet = keyed_sheet(ship)
        page = lay_out_pages([sheet], paper_named("a4"))[0]
        keel, places = drawn_alone(sheet)
        hull, bottom = all_of(places, {"hull"}), frames(page)[0].bottom
        stamps = (m for m in marks(page) if hasattr(m.shape, "stamp") and m.bottom < bottom)
        drives = [m.x for m in stamps if m.shape.stamp.name in ("drive", "advanced-drive")]

        assert (min(m.left for m in hull) + max(m.right for m in hull)) / 2 == pytest.approx(keel)
        assert drives == pytest.approx([keel] * len(drives))
        assert drives or not sheet.looks.build.thrust or getattr(ship.design, "legs", None)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", WITH_A_HULL)
def test_the_rows_keep_their_order(ruleset, seed, tmp_path):
    """Rows may stand between the wings, and three icons may share a line. The hull does neither."""
    for ship in fleet_of(ruleset, seed, tmp_path):
        sheet = keyed_sheet(ship)
        _, places = drawn_alone(sheet)
        weapons = [m for b in sheet.diagram if isinstance(b, Armament) for m in b.mounts]
        guns = [(side_of(m, sheet), places[i.key][0]) for m in weapons for i in m.icons if i.key]
        sided = {key for m in mounts_in(sheet) if side_of(m, sheet) for key in modelled(m)}
        on_the_keel = {key: own for key, own in places.items() if key not in sided}
        rows = [[mark for side, mark in guns if not side]]
        rows += [all_of(on_the_keel, keys) for keys in row_keys(ship, ruleset)]
        rows = [row for row in rows if row]

        for upper, lower in pairwise(rows):
            assert max(mark.top for mark in upper) < min(mark.bottom for mark in lower)
        top = min(mark.top for mark in all_of(places, {"hull", "armour"}))
        assert all(mark.bottom <= top for _, mark in guns)


def row_keys(ship, ruleset):
    if ruleset not in FULL_THRUST:
        return ROWS_BY_KEY[ruleset]
    items = [item for item in ship.design.items if item.systems]
    rows = [{item.id for item in items if item.kind.group in groups} for groups in ROWS]
    return (*rows, {"armour"}, {"hull"}, {"drive", "bridge", "ftl"})


def mounts_in(sheet):
    return [m for block in sheet.diagram if isinstance(block, Armament | Row) for m in block.mounts]


def side_of(mount, sheet):
    turned = any(isinstance(block, Armament) and block.turned for block in sheet.diagram)
    return bearing(arcs_of(mount), turned).side


def mirror_image(part):
    if isinstance(part, Icon | Mount) and part.arcs is not None:
        part = part._replace(arcs=mirrored(part.arcs))
    return rebuilt(part, mirror_image) if isinstance(part, tuple) else part


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", WITH_A_HULL)
def test_in_a_mirror_image_the_port_and_starboard_mounts_swap_wings(ruleset, seed, tmp_path):
    for ship in fleet_of(ruleset, seed, tmp_path):
        sheet = keyed_sheet(ship)
        if any(isinstance(block, Armament) and block.turned for block in sheet.diagram):
            continue  # its arcs have no mirror image
        keel, places = drawn_alone(sheet)
        _, swapped = drawn_alone(sheet._replace(diagram=mirror_image(sheet.diagram)))

        for mount in (each for each in mounts_in(sheet) if side_of(each, sheet)):
            keys = [icon.key for icon in mount.icons if icon.key]
            for key in keys:
                assert side_of(mount, sheet) * (places[key][0].x - keel) > 0
                assert side_of(mount, sheet) * (swapped[key][0].x - keel) < 0
            here, there = (sorted(each[key][0].y for key in keys) for each in (places, swapped))
            assert here == pytest.approx(there)
