"""Where things stand in a diagram, for generated ships of every rule set."""

from functools import cache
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
from support.generated import FULL_THRUST, RULE_SETS, random_house_rules, random_line
from support.geometry import crossed, drawn, faults, marks, modelled
from support.layout import frames, lay_out_pages
from support.matches import SEEDS
from support.ships import ships_of_lines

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


@cache
def fleet_of(ruleset, seed):
    rules = random_house_rules(ruleset, seed) if seed % 2 else None
    lines = [random_line(ruleset, 5 * seed + n, damaged=True, rules=rules) for n in range(5)]
    return ships_of_lines(lines, rules)


def keyed_sheet(ship):
    """Each thing is drawn under its identity, such as `pds:2`."""
    return keyed_by_identity(sheet_of(ship, 1, Measure()), ship.damage)


class Alone:
    """A sheet on a page of its own: the x of its keel, and where each identity is."""

    def __init__(self, sheet):
        page = lay_out_pages([sheet], paper_named("a4"))[0]
        frame = frames(page)[0]
        self.sheet, self.keel, self.places, self.stamps = sheet, frame.x, {}, []
        for mark in marks(page):
            if ":" in getattr(mark.shape, "key", ""):
                self.places.setdefault(mark.shape.key, []).append(mark)
            if hasattr(mark.shape, "stamp") and mark.bottom < frame.bottom:
                self.stamps.append(mark)


@cache
def each_alone(ruleset, seed):
    return [(ship, Alone(keyed_sheet(ship))) for ship in fleet_of(ruleset, seed)]


def all_of(places, keys):
    return [mark for key, own in places.items() if key.partition(":")[0] in keys for mark in own]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_all_that_is_modelled_is_drawn_and_nothing_overlaps(ruleset, seed):
    sheets = [keyed_sheet(ship) for ship in fleet_of(ruleset, seed)]
    paper = paper_named(("a4", "letter", "a5")[seed % 3])

    pages, compact = (lay_out_pages(sheets, paper, compact=each) for each in (False, True))

    extras = modelled([sheet.design.without_chart for sheet in sheets])
    assert (drawn(pages), drawn(compact)) == (modelled(sheets), modelled(sheets) + extras)
    assert crossed(pages) == modelled(sheets, crosses=True)
    assert faults(pages) + faults(compact) == []


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", WITH_A_HULL)
def test_the_hull_and_the_drive_are_on_the_keel(ruleset, seed):
    for ship, alone in each_alone(ruleset, seed):
        sheet, keel, hull = alone.sheet, alone.keel, all_of(alone.places, {"hull"})
        drives = [m.x for m in alone.stamps if m.shape.stamp.name in ("drive", "advanced-drive")]

        assert (min(m.left for m in hull) + max(m.right for m in hull)) / 2 == pytest.approx(keel)
        assert drives == pytest.approx([keel] * len(drives))
        assert drives or not sheet.looks.build.thrust or getattr(ship.design, "legs", None)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("ruleset", WITH_A_HULL)
def test_the_rows_keep_their_order(ruleset, seed):
    """Rows may stand between the wings, and three icons may share a line. The hull does neither."""
    for ship, alone in each_alone(ruleset, seed):
        sheet, places = alone.sheet, alone.places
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
def test_in_a_mirror_image_the_port_and_starboard_mounts_swap_wings(ruleset, seed):
    for _, alone in each_alone(ruleset, seed):
        sheet, keel, places = alone.sheet, alone.keel, alone.places
        if any(isinstance(block, Armament) and block.turned for block in sheet.diagram):
            continue  # its arcs have no mirror image
        swapped = Alone(sheet._replace(diagram=mirror_image(sheet.diagram))).places

        for mount in (each for each in mounts_in(sheet) if side_of(each, sheet)):
            keys = [icon.key for icon in mount.icons if icon.key]
            for key in keys:
                assert side_of(mount, sheet) * (places[key][0].x - keel) > 0
                assert side_of(mount, sheet) * (swapped[key][0].x - keel) < 0
            here, there = (sorted(each[key][0].y for key in keys) for each in (places, swapped))
            assert here == pytest.approx(there)
