"""Faults that other sheet makers have had, each tried from a ship's file to its page."""

import csv
import html
import io
import re
from collections import Counter
from pathlib import Path

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.shapes import BLACK
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.sheets import sheet_of
from shipsheet._jobs.subjects import Subject, ranges_of
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from support.files import ARES, changed, write
from support.geometry import drawn, faults, marks, modelled, placed, texts
from support.layout import lay_out_pages
from support.paper import print_faults, text_of
from support.ships import findings_of, job_of, run, ship_of, ships_in, values_of

pytestmark = pytest.mark.usefixtures("folder")

A4 = paper_named("a4")
UNSTATED = changed(ARES, "stated: {points: 155, pds: 3}\n", "")


def design(ruleset="continuum", **keys):
    return ship_of(
        {"ruleset": ruleset, "name": "Test", "mass": 50, "hull": 10, "thrust": 2, **keys}
    )


def sheets_of(*ships):
    return [sheet_of(ship, 1, Measure()) for ship in ships]


def pages_of(*ships, **how):
    return lay_out_pages(sheets_of(*ships), A4, **how)


def named(name):
    return changed(ARES, "Ares Vallis", name)


def squeezed(text):
    return "".join(text.split())


def test_no_star_is_lost_on_a_thin_hull():
    ship = design(mass=101, hull=10)
    assert list(values_of(ship)["crew_stars"]) == [2, 4, 6, 8, 9, 10]
    assert drawn(pages_of(ship))["star"] == 6


def test_with_fewer_boxes_than_rows_no_row_is_empty_and_the_last_box_is_the_end():
    ship = design(mass=10, hull=2, hull_rows=4)
    (page,) = pages_of(ship, compact=True)
    first, last = placed(page, "hull")
    assert list(values_of(ship)["hull_rows"]) == [1, 1]
    assert (first.x, first.y < last.y) == (last.x, True)
    assert not {"5+", "4+"} & set(texts([page]))  # the thresholds of a second and a third row


@pytest.mark.parametrize(("mass", "thrust", "drive"), [(4, 2, 1), (50, 5, 13)])
def test_a_share_rounds_halves_up_and_never_to_nothing(mass, thrust, drive):
    bill = design(mass=mass, hull=1, thrust=thrust).derived.bill
    assert [line.mass for line in bill if "thrust" in line.item] == [drive]


def test_a_wrong_total_is_an_error_at_its_line_with_the_bill():
    (found,) = findings_of(changed(ARES, "points: 155", "points: 156"))
    assert (found.severity, found.line) == ("error", 16)
    assert all(words in found.message for words in ("155", "Basic hull = 36", "Fire control = 4"))


def test_mass_left_over_is_a_warning_that_says_how_much():
    (found,) = findings_of(changed(UNSTATED, "  - {type: k-gun, class: 2, arcs: F}\n", ""))
    assert (found.severity, found.code) == ("warning", "unused-mass")
    assert re.search(r"\b3\b", found.message)


def test_a_key_given_twice_names_both_lines():
    (found,) = findings_of(changed(ARES, "thrust: 6", "thrust: 4") + "thrust: 6\n")
    assert (found.severity, "lines 7 and 17" in found.message) == ("error", True)


def test_each_misspelling_is_one_error_with_the_word_meant():
    key, item = findings_of(changed(changed(ARES, "stealth", "stelth"), "k-gun", "railgnu"))
    assert key.message.endswith("did you mean 'stealth'?")
    assert item.message.endswith("did you mean 'railgun'?")


def test_an_unknown_item_is_never_skipped():
    job = job_of(changed(ARES, "breaching-pod", "protomolecule-tank"))
    assert ([found.code for found in job.findings], job.ships) == (["unknown-system"], [])
    assert not job.printable(force=True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in ("No", "1701", "007", "2350-01-01")),
        *((name, name) for name in ("Fire & Fury <II>", '100% "Luck"')),
        ('"{{ 7*7 }}"', "{{ 7*7 }}"),
        *((name, name) for name in ("Żółw", "Пётр Великий", "Ἀργώ")),
    ],
)
def test_a_name_is_printed_as_typed(capsys, typed, name):
    path = write("ship.yaml", named(typed))
    for command, output in (("print", "a.pdf"), ("print", "a.svg"), ("ranges", "a.html")):
        assert run(capsys, command, path, "-o", output).status == 0
    assert name in text_of(Path("a.pdf").read_bytes())
    for page in ("a.svg", "a.html"):
        between_tags = re.findall(r">([^<>]+)<", Path(page).read_text("utf-8"))
        assert any(name in html.unescape(text) for text in between_tags)


def test_a_name_is_no_formula_in_csv(capsys):
    out = run(capsys, "ranges", write("ship.yaml", named("=1+1")), "--format", "csv").out
    cells = [cell for row in csv.reader(io.StringIO(out)) for cell in row if "=1+1" in cell]
    assert cells
    assert not any(cell.startswith("=") for cell in cells)


def test_a_letter_that_no_font_has_is_named_with_a_way_to_add_one(capsys):
    status, _, err = run(capsys, "print", write("ship.yaml", named("ᚠ")), "--force")
    assert status == 0
    assert all(words in err for words in ("ship.yaml:2:7: note", "U+16A0", "SHIPSHEET_FONTS"))


def test_a_name_is_never_a_path_and_no_file_replaces_another(capsys):
    path = write("ships.yaml", "---\n".join([named("../A/B")] * 2))
    run(capsys, "import", path, "-o", "out/in")
    run(
        capsys,
        "print",
        path,
        "--only",
        "../A/B",
        "--one-per-page",
        "--format",
        "svg",
        "-o",
        "out/in/",
    )
    made = [each for each in Path().rglob("*.*") if each != path]
    assert Counter((each.parent, each.suffix) for each in made) == {
        (Path("out/in"), ".yaml"): 2,
        (Path("out/in"), ".svg"): 2,
    }


def test_a_long_title_is_all_there():
    name = "The Unreasonably Long and Distinguished Name of a Rather Small Martian Corvettes"
    pages = pages_of(ship_of(named(name)))
    assert len(name) == 80
    assert squeezed(name) in squeezed("".join(texts(pages)))
    assert faults(pages) == []


def test_ten_times_a_dreadnoughts_systems_are_each_drawn_once():
    guns = [{"type": "beam", "class": 3, "arcs": arcs, "count": 30} for arcs in ("F", "FP", "FS")]
    others = [{"type": "pds", "count": 60}, {"type": "fire-control", "count": 50}]
    pages = pages_of(design(mass=2500, hull=750, systems=guns + others))
    counts = drawn(pages)
    assert [counts[key] for key in ("beam", "pds", "fire-control", "hull")] == [90, 60, 50, 750]
    assert faults(pages) == []


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_what_is_drawn_is_what_is_derived(ruleset):
    for ship in ships_in(ruleset):
        counts, values = drawn(pages_of(ship)), values_of(ship)
        counts.pop("diamonds", None)  # they are in the log
        assert counts == modelled(sheets_of(ship))
        if "hull_rows" in values:
            assert counts["hull"] == sum(values["hull_rows"])
        assert counts["pds"] == values.get("pds", 0)


def test_port_is_on_the_left():
    ship = design(systems=[{"type": "beam", "class": 3, "arcs": "AP FP"}])
    (page,) = pages_of(ship, compact=True)
    (gun,) = placed(page, "beam")
    stamps = (getattr(mark.shape, "stamp", None) for mark in marks(page))
    ring = next(stamp for stamp in stamps if stamp and stamp.name == "ring")
    filled = [path for path in ring.shapes if path.style.fill == BLACK]
    assert gun.right < page.width / 2
    assert len(filled) == 2
    assert all(numbers[-2] < 0 for path in filled for _, numbers in path.steps if numbers)


def test_one_ship_leaves_no_trace_on_the_next():
    one = changed(UNSTATED, "pdcs: 6", "pdcs: 7") + "rulings: {pdc-fire: mkp}\n"

    def drawing(*files):
        ships = job_of("---\n".join(files)).ships
        pages = [pages_of(ship)[0] for ship in ships]
        return pages[files.index(ARES)].shapes

    assert drawing(one, ARES) == drawing(ARES, one)


def test_500_ships_make_500_sheets_and_no_empty_page():
    ships = ships_in(
        write("fleet.yaml", "ships: [{design: expanse/corvette, name: Hull, count: 500}]")
    )
    pages = pages_of(*ships, compact=True)
    titles = [[text for text in texts([page]) if re.fullmatch(r"Hull \d+", text)] for page in pages]
    assert sorted(int(title[5:]) for page in titles for title in page) == list(range(1, 501))
    assert all(titles)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_fleet_is_inside_the_margins_of_either_paper(paper):
    ships = ships_in(built_in_files(kind="fleets")["expanse/un-patrol"], "expanse/donnager")
    assert not print_faults(sheet_files(ships, "pdf", PageSetup(paper_named(paper)))[0])


def weapons_of(game):
    """Words that each weapon's table or row must have."""
    if game.rules.family == "full-thrust":
        kinds = {id: game.catalogue[id] for id in game.catalogue.offered}
        return [id for id, kind in kinds.items() if kind.fire and kind.group == "weapon"]
    rules = game.rules_data
    if game.rules.family == "leviathan":
        spinals = [f"spinals type {type}" for type in rules.spinals.types]
        return ["bays", *spinals, *(f"missiles type {type}" for type in rules.missiles.types)]
    if game.rules.family == "gothic":
        return [
            {"blast": kind.title.replace(" ", "-"), "craft": "craft"}.get(kind.fires, kind.title)
            for kind in rules.weapons.values()
        ]
    kinds = (*rules.weapons.values(), *rules.missiles.values())
    return [kind.name for kind in kinds if kind.name != "Missile launcher"]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_no_table_leaves_a_weapon_out(ruleset):
    game = Library().named(ruleset)
    printed = ranges_of(Subject(game), Measure()).tables
    tables = [table for shared in printed for table in shared.by_weapon()]
    rows = "\n".join(
        f"{table.id} {row.labels[0]}" for table in tables for row in table.rows
    ).lower()
    assert weapons_of(game)
    assert [weapon for weapon in weapons_of(game) if weapon.lower() not in rows] == []


def test_spaces_in_a_path(capsys):
    path = write("My Fleets/Ceres run.yaml", ARES)
    assert run(capsys, "print", path, "-o", "My Sheets/Ceres run.pdf").status == 0
    assert "Ares Vallis" in text_of(Path("My Sheets/Ceres run.pdf").read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_another_editors_file_prints_the_same_bytes(capsys, encoding):
    clean = text = named("Côté")
    for old, new in (
        *(("thrust", "Thrust"), ("mcrn", "MCRN"), ("36", '"36"'), ("FP F FS", "fp, f, fs")),
    ):
        text = changed(text, old, new)
    run(capsys, "print", write("a.yaml", clean), "-o", "a.pdf")
    run(
        capsys, "print", write("b.yaml", text.replace("\n", "\r\n").encode(encoding)), "-o", "b.pdf"
    )
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.yaml", ARES.replace("  - ", "\t- "), 12, "tab"),
        ("a.json", '{"mass": 10,\n "hull": {"points": 4,, }}', 2, "JSON"),
        ("a.ros", "<roster>\n<forces></roster>", 2, "XML"),
        *((f"a.{suffix}", "", 1, "empty") for suffix in ("yaml", "json", "ros")),
    ],
    ids=["tabs", "json", "xml", "empty yaml", "empty json", "empty xml"],
)
def test_a_broken_file_gets_one_message_with_the_place_and_the_cause(
    capsys, name, content, line, cause
):
    status, out, _ = run(capsys, "check", write(name, content))
    assert (status, out.count("\n")) == (1, 1)
    assert out.startswith(f"{name}:{line}:")
    assert cause in out
