"""The designer's actions, called as plain functions."""

import codecs
import random
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from shipsheet._designer.controls import every_control
from shipsheet._designer.errors import ErrorCause
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._rules.layers import built_in_ids
from support.designer import control, errors, gauges
from support.files import ARES

CLUB = """\
extends: expanse
bans: [turret]
items:
  mine-layer: {name: mine layer, group: defence, mass: 3, points: 11}
"""


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_a_new_ship_is_legal_and_can_take_all_that_is_offered(designer, ruleset):
    text = designer.ask("new", ruleset=ruleset)["text"]
    view = designer.ask("view", text=text)
    assert view["sheets"]
    assert not errors(view)

    lists = [
        each["path"] for each in view["form"] if each["widget"] == "list" and not each["typed"]
    ]
    for path in lists:
        entries = [o["entry"] for o in designer.offers(text, path).values()]
        assert entries
        # A blank line is still to be filled in.
        filled = [e for e in entries if e != "{arc: F, damage: [0, 0, 0, 0]}"]
        grown = designer.ask("view", text=f"{text}{path[0]}: [{', '.join(filled)}]")
        assert grown["sheets"], grown["findings"]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_setting_a_control_to_what_it_shows_changes_no_figure(designer, ruleset):
    name = random.Random(ruleset).choice(list(built_in_files(ruleset, "ships")))
    view = designer.ask("view", text=designer.ask("new", built_in=name)["text"])
    controls = [each for each in every_control(view["form"]) if "value" in each]
    edits = [{"action": "set", "path": c["path"], "value": c["value"]} for c in controls]

    after = designer.ask("view", text=view["text"], edits=[e for e in edits if e["value"]])

    assert len(edits) > 8
    assert (after["bill"], after["values"]) == (view["bill"], view["values"])


def test_offers_are_priced_by_the_rules_and_leave_out_what_is_banned(designer):
    found = designer.offers(ARES)

    assert (found["Railgun, class 3"]["mass"], found["Railgun, class 3"]["points"]) == ("5", "20")
    assert not [title for title in found if "Beam" in title or "Screen" in title]


def test_a_price_that_depends_on_the_ship_follows_it(designer):
    ship = "ruleset: fleet-book\nname: x\nmass: {}\nhull: 20\nthrust: 2\n"

    masses = [designer.offers(ship.format(mass))["FTL drive"]["mass"] for mass in (60, 100)]

    assert masses == ["6", "10"]


def test_house_rules_shape_the_offers_and_are_read_again_when_they_change(designer):
    (designer.folder / "club.yaml").write_text(CLUB)
    assert designer.ask("rule-sets")["rule_sets"][-1]["id"] == "club.yaml"
    text = designer.ask("new", ruleset="club.yaml")["text"]
    assert designer.offers(text)["Mine layer"]["points"] == "11"
    assert "Turret" not in designer.offers(text)

    (designer.folder / "club.yaml").write_text(CLUB.replace("11", "7"))

    assert designer.offers(text)["Mine layer"]["points"] == "7"


@pytest.mark.parametrize(
    ("action", "path", "value", "old", "new"),
    [
        ("set", ["mass"], "40", "mass: 36", "mass: 40"),
        ("set", ["name"], "No", "Ares Vallis", '"No"'),
        ("set", ["ecm"], "", "ecm: 1\n", ""),
        ("set", ["hull_rows"], "3", "hull: 9\n", "hull: 9\nhull_rows: 3\n"),
        ("set", ["systems", 0, "count"], "2", "fire-control", "{type: fire-control, count: 2}"),
        ("set", ["systems", 0, "count"], "1", "", ""),
        ("set", ["systems", 2, "arcs"], ["F", "AP", "FP"], "FP F FS", "AP FP F"),
        ("add", ["systems"], "fire-control", "fire-control", "{type: fire-control, count: 2}"),
        ("add", ["systems"], "adfc", "-pod\n", "-pod\n  - adfc\n"),
        ("copy", ["systems", 3], None, "-pod\n", "-pod\n  - breaching-pod\n"),
        ("remove", ["systems", 0], None, "  - fire-control\n", ""),
    ],
)
def test_an_action_is_a_small_edit(designer, action, path, value, old, new):
    text = "# Mine.\n" + ARES.replace("thrust: 6", "Thrust: 6  # fast")

    assert designer.edit(text, action, path, value)["text"] == text.replace(old, new)


def test_a_finding_names_its_line_and_its_control(designer):
    view = designer.edit(ARES, "set", ["systems", 1, "arcs"], ["A"])

    assert (view["findings"][0]["line"], view["findings"][0]["at"]) == (13, "at.systems.1.arcs")


def test_a_stale_stated_figure_comes_with_its_mend(designer):
    text = ARES.replace("155", "156")
    (finding,) = designer.ask("view", text=text)["findings"]

    assert designer.edit(text, **finding["mend"])["text"] == ARES


def test_one_ship_of_several_in_a_file_is_changed(designer):
    view = designer.edit(f"{ARES}---\n{ARES}", "set", ["name"], "Twin", document=1)

    assert view["text"] == f"{ARES}---\n{ARES.replace('Ares Vallis', 'Twin')}"
    assert view["documents"] == ["Ares Vallis", "Twin"]


def test_a_variant_shows_its_bases_figures_and_keeps_only_its_own(designer):
    (designer.folder / "ares.yaml").write_text(ARES)

    view = designer.edit("based_on: ares.yaml\nname: Slow\n", "set", ["thrust"], "5")

    assert view["text"] == "based_on: ares.yaml\nname: Slow\nthrust: 5\n"
    assert control(view, "mass")["usual"] == "36"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[",
        "- a list",
        "name: x",
        "ruleset: nowhere",
        "ships: [[a], {}, 7, {design: {name: x}}]",
        "based_on: nothing.yaml",
        "ruleset: expanse\nsystems: [nothing, [a], {}, {type: [a]}]\nrulings: 3\nstated: [1]",
        "ruleset: leviathan\narmour: 3\nbays: [1, {damage: x}]",
        "ruleset: continuum\narmour: [1, x]\nsystems: {type: gunboats, boats: [[]]}",
    ],
)
def test_any_text_gets_a_view_with_its_errors(designer, text):
    assert errors(designer.ask("view", text=text))


def test_saving_keeps_the_encoding_and_line_ends(designer):
    path = designer.folder / "ares.yaml"
    path.write_bytes(codecs.BOM_UTF8 + ARES.replace("\n", "\r\n").encode())
    before, opened = path.read_bytes(), designer.ask("open", file="ares.yaml")

    designer.ask("save", file="ares.yaml", text=ARES.replace("36", "40"), version=opened["version"])

    assert path.read_bytes() == before.replace(b"36", b"40")


def test_a_file_that_changed_on_disk_is_not_overwritten(designer):
    saved = designer.ask("save", text=ARES, title="Ares")
    (designer.folder / "ares.yaml").write_text(ARES + "# theirs\n")

    assert (
        designer.refusal("save", text=ARES + "# mine\n", **saved).cause
        is ErrorCause.CHANGED_ON_DISK
    )
    assert (designer.folder / "ares.yaml").read_text().endswith("# theirs\n")


def test_a_fleet_keeps_a_running_total(designer):
    (designer.folder / "fleets").mkdir()
    (designer.folder / "ares.yaml").write_text(ARES)
    text, fleet = "name: Patrol\npoints_limit: 400\nships:\n", {"file": "fleets/patrol.yaml"}

    for _ in range(2):
        text = designer.ask("enlist", text=text, ship="ares.yaml", **fleet)["text"]

    assert text.endswith('  - {design: "../ares.yaml", count: 2}\n')
    view = designer.ask("view", text=text, **fleet)
    assert gauges(view) == {"points": "310", "ships": "2", "points left": "90"}


@pytest.mark.parametrize(
    ("what", "words"),
    [
        ("sheet", "155"),
        ("cards", "Expanse"),
        ("ranges", "Class 2 railgun"),
        ("pack", "Ares Vallis"),
    ],
)
def test_downloads(designer, what, words):
    answer = designer.ask("download", text=ARES, what=what, paper="letter")

    assert answer.name == ("ares-vallis.pdf" if what == "sheet" else f"ares-vallis-{what}.pdf")
    pages = PdfReader(BytesIO(answer.data)).pages
    assert words in "".join(page.extract_text() for page in pages)
    assert sorted(map(round, pages[0].mediabox[2:])) == [612, 792]


def test_a_fleets_sheets_bear_its_name(designer):
    answer = designer.ask("download", text="name: Picket\nships: [expanse/corvette]", what="sheet")

    assert PdfReader(BytesIO(answer.data)).metadata.title == "Picket"


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"text": 1},
        {"text": ARES, "paper": "papyrus"},
        {"text": ARES, "edits": [1]},
        {"text": ARES, "edits": [None]},
        {"text": ARES, "edits": [{"action": "set", "path": []}]},
        {"text": ARES, "edits": [{"action": "set", "path": [[]]}]},
        {"text": ARES, "edits": [{"action": "set", "path": ["systems", 99, "count"]}]},
        {"text": ARES, "edits": [{"action": "add", "path": ["mass"], "value": "x"}]},
        {"text": "[", "edits": [{"action": "set", "path": ["mass"], "value": "1"}]},
    ],
    ids=range(10),
)
def test_a_request_that_makes_no_sense_gets_a_message(designer, arguments):
    fault = designer.refusal("view", **arguments)

    assert fault.cause is ErrorCause.BAD_REQUEST
    assert str(fault)


def test_an_unknown_action_is_not_found(designer):
    assert designer.refusal("launch").cause is ErrorCause.NOT_FOUND


def test_a_file_that_cannot_be_written_gets_a_message_with_its_short_name(designer):
    (designer.folder / "notes").write_text("")

    fault = designer.refusal("save", text=ARES, file="notes/old.yaml", title="Ares")

    assert str(fault).startswith(f"cannot write {Path('notes', 'ares.yaml')}: ")
