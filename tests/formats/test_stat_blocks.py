"""Stat blocks, in and out."""

import re
from pathlib import Path

import pytest

import shipsheet
from shipsheet._formats.stat_blocks.export import export_ship
from shipsheet._jobs.exporting import text_file
from support.files import write
from support.generated import FULL_THRUST, random_house_rules, random_line, twin_of, write_fleet
from support.ships import ROOT, job_of_file, run, ship_of, ships_in, ships_read_whole, values_of

# 50 basic, 20 hull, 10 FTL, 20 drive, 6 armour, 8 ADFC, 33 PDS and 27 for the bay make 174.
POST = """\
Mass: 50 (174 pts + fighters)
Hull: Weak
FTL: standard
MD: 4
Armour: 3
Hits: 10; 3/3/2/2
Crew: 3; 4/4/2
ADFC
11 Point Defence Systems
1 Fighter Bay
"""
BARE = "Class: Hulk\nMass: 100\nHull: fill\nThrust: 2\n"


def job_for(text, ruleset="fleet-book"):
    return job_of_file("post.txt", text, ruleset=ruleset)


def found_in(text, **request):
    return [(f.line, f.code) for f in job_for(text, **request).findings if f.severity != "note"]


def facts_of(ship):
    parts = [(p.id, p.number, p.arcs, p.label, p.points.value) for p in ship.design.parts]
    keys = [ship.entry[key] for key in ("name", "class", "faction", "notes", "style", "colour")]
    names = [
        (p.entry.get("id"), p.entry.get("magazine"), p.entry.get("facing"))
        for p in ship.design.parts
    ]
    told = {f.code for f in ship.undamaged().findings if f.severity != "note"}
    return (
        values_of(ship),
        parts,
        names,
        keys,
        ship.entry["description"],
        ship.game.rules.footer,
        told,
    )


def after_the_trip(ships):
    text = text_file(ships, lambda _: None).decode()
    return ships_read_whole(job_of_file("post.txt", text))


@pytest.mark.parametrize(
    "retyped",
    [
        str,
        str.upper,
        str.lower,
        lambda text: re.sub("(?m)^", "> ", text),
        lambda text: re.sub("(?m)^", ">> * ", text).replace("\n", "\r\n>>\r\n"),
        lambda text: f"[code]\n{text}[/code]\n".replace(": ", ":\t"),
        lambda text: text.replace("4/4/2", "4/8/10").replace("Hull: Weak\n", ""),
        lambda text: text.replace("11 Point Defence Systems", "PDS: 11\nScreens: none"),
        lambda text: text.replace("MD: 4\nArmour: 3", "MD 4, Armour 3"),
        lambda text: text.replace("ADFC\n", "Defences: ADFC, "),
        lambda text: text.replace("ADFC\n", "").replace("Armour: 3", "Armour: 3, 1 ADFC"),
        lambda text: text.replace("ADFC", "```ADFC"),
        lambda text: f"```text\n{text}```",
        lambda text: f'[quote="Jo"][code]{text.strip()}[/code][/quote]',
        lambda text: re.sub(r"(?m)^(\w+:)", r"[b][color=red]\1[/color][/b]", text),
        lambda text: text.replace("ADFC\n", "[B]Defences[/B]\n[list][*]ADFC[*]") + "[/list]",
    ],
)
def test_a_players_post_is_174_points(retyped):
    job = job_for(retyped(POST))
    assert job.findings == []
    assert [(ship.title, values_of(ship)["points"]) for ship in job.ships] == [("post", 174)]


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("174", "175", 1),
        ("10; 3/3/2/2", "11", 6),
        ("3/3/2/2", "4/2/2/2", 6),
        ("Crew: 3", "Crew: 2", 7),
        ("4/4/2", "4/3/3", 7),
    ],
)
def test_stated_figures_are_checked(right, wrong, line):
    assert found_in(POST.replace(right, wrong)) == [(line, "stated-mismatch")]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Any comments welcome!", "unknown-system"),
        ("Speed: 4", "unknown-field"),
        ("Mass: 60", "duplicate-key"),
        ("Points: lots", "bad-value"),
        ("Hits: 10 or so", "bad-value"),
        ("Armour:", "missing-field"),
        ("> 2 PDS", "two-readings"),
        ("[/quote]2 PDS", "two-readings"),
        ("[s]2 PDS[/s]", "bad-syntax"),
        ("Armour: 3, 2 PDZ", "unknown-system"),
        ("Faction: NAC; FTL: yes; Armour: 4", "two-readings"),
        ("Faction: NAC, Armour 4", "two-readings"),
        ("Name: X, 2 PDS", "two-readings"),
        ("Name: X  Points: 999", "two-readings"),
        ("Name: X (Armour 4)", "two-readings"),
        ("Name: X   Armour 4", "two-readings"),
        ("PDS 2", "two-readings"),
        ("{type: pds", "bad-syntax"),
        ("Rules: gothic", "not-in-ruleset"),
    ],
)
def test_a_line_that_is_not_understood_is_one_located_error(line, code):
    assert found_in(f"{BARE}{line}\n") == [(5, code)]


@pytest.mark.parametrize("hull", ["10 or so", "10; 3/3/3/3"])
def test_a_hull_that_cannot_be_read_is_not_also_said_to_be_missing(hull):
    assert [line for line, _ in found_in(BARE.replace("fill", hull))] == [3]


@pytest.mark.parametrize(
    "lines",
    ["PDS: 3\n2 x PDS", "Screens: 1\nLevel 1 screen", "Armour: 3\n3 Armour", "ADFC: yes\nADFC",
     "Beam-1: 3\n3 x Beam-1 (all round)"],
)  # fmt: skip
def test_a_total_beside_a_list_of_the_same_item_is_refused(lines):
    assert found_in(f"{BARE}{lines}\nFC\n") == [(6, "two-readings")]


def test_totals_of_other_classes_or_arcs_are_other_items():
    (ship,) = job_for(f"{BARE}Beam-3: 2 (F)\nBeam-3: 1 (FP)\nBeam-1: 4\nFC\n").ships
    assert [entry["count"] for _, entry in ship.design.listed] == [2, 1, 4, 1]
    assert ship.legal


def test_items_that_add_to_a_key_survive_the_trip():
    ship = ship_of(f"ruleset: continuum\n{BARE}armour: 3\nscreen: 1\nsystems: [2 armour, screen]\n")
    assert [*map(facts_of, after_the_trip([ship]))] == [facts_of(ship)]


def test_a_line_after_a_quoted_ship_is_not_part_of_it():
    assert found_in(f"[quote]\n{BARE}[/quote]\n3 PDS\n") == [(7, "two-readings")]


def test_a_name_below_the_items_and_a_gap_may_be_another_ship():
    assert found_in(f"{BARE}2 PDS\n\nName: B\n3 PDS\n") == [(7, "two-readings")]


@pytest.mark.parametrize("name", ["Hope, Faith", "Lark (Mk 2)", "Critical Mass 2", "Tern (FTL)"])
def test_a_name_that_holds_no_key_or_item_needs_no_quotes(name):
    (ship,) = job_for(f"Name: {name}\n{BARE}").ships
    assert (ship.entry["name"], ship.legal) == (name, True)


def test_a_title_is_told_to_take_a_key():
    (found,) = job_for(f"Wherry light cruiser\n{POST}").findings
    assert (found.line, "`Class:`" in found.message) == (1, True)


def test_only_a_weapon_that_could_have_other_arcs_is_warned_of():
    text = f"{BARE}FC\nBeam-1\nBeam-2\nBeam-3 (F)\nPulse torpedo\nNova cannon\n"
    assert found_in(text) == [(7, "assumed-arcs"), (9, "assumed-arcs")]


def test_the_rows_of_a_hull_give_their_number():
    (ship,) = job_for(BARE.replace("fill", "90; 30/30/30"), ruleset="continuum").ships
    assert (ship.design.hull_rows, ship.legal) == (3, True)


def test_a_block_needs_rules():
    (found,) = job_for(POST, ruleset=None).findings
    assert "--ruleset" in found.message


@pytest.mark.parametrize(
    "text",
    ["PDS\n" * 6_000, "PDS," * 6_000, "PDS\n===\n" * 5_001, "x" * 100_001, "\n" * 2_000_001,
     f"{BARE}9999 PDS\n", ("PDS," * 4_000 + "\n---\n") * 130],
    ids=range(7),
)  # fmt: skip
def test_a_text_past_a_limit_is_refused(text):
    assert [code for _, code in found_in(text)] == ["over-limit"]


@pytest.mark.parametrize("ruleset", FULL_THRUST)
def test_built_in_ships_survive_the_trip(ruleset):
    ships = ships_in(ruleset, ROOT / "shipdata" / ruleset / "starter.yaml")
    assert [*map(facts_of, after_the_trip(ships))] == [*map(facts_of, ships)]


@pytest.mark.parametrize("house", [False, True])
@pytest.mark.parametrize("ruleset", FULL_THRUST)
def test_generated_ships_survive_the_trip(ruleset, house, tmp_path):
    rules = random_house_rules(ruleset, 1) if house else None
    lines = [random_line(ruleset, seed, rules=rules) for seed in range(5 if house else 40)]
    ships = ships_in(write_fleet(tmp_path / "red.yaml", [*lines, twin_of(lines[0])], rules))
    assert [*map(facts_of, after_the_trip(ships))] == [*map(facts_of, ships)]


@pytest.mark.parametrize(
    "text",
    ["No", '"Big" Joe', "[x]: {y}, #2", "---", "> 2 PDS", "“So”", "Mass: 3, MD: 2", "X, 2 PDS",
     "[b]X[/b]", "a [/quote] b", "a```b"],
)  # fmt: skip
def test_a_users_text_stays_text(text):
    feeds = [{"type": "magazine", "salvos": 1, "id": text}, {"type": "sml", "magazine": text}]
    design = {"ruleset": "continuum", "mass": 60, "hull": "fill", "thrust": 1, "systems": feeds}
    words = {"name": text, "notes": f"{text}\n\n{text}", "description": f"{text}\n\n* {text}"}
    ship = ship_of(design | words)
    assert [*map(facts_of, after_the_trip([ship]))] == [facts_of(ship)]


def test_damage_is_left_out_with_a_warning(tmp_path):
    line = random_line("fleet-book", 1) | {"damage": {"hull": 1}}
    (ship,) = ships_in(write_fleet(tmp_path / "red.yaml", [line]))
    (warning,) = export_ship(ship)[1]
    assert "damage" in warning.message


def test_the_command_and_the_api_write_the_manuals_example(folder, capsys):
    example = (ROOT / "docs" / "stat-blocks.md").read_text("utf-8").split("```")[1]
    example = example.removeprefix("text\n")
    write(folder / "wherry.txt", example)
    assert run(capsys, "export", "wherry.txt", "--to", "text").status == 0
    assert Path("output/wherry.txt").read_text("utf-8") == example
    assert shipsheet.export_text(shipsheet.load("wherry.txt")) == example


def test_other_games_have_no_stat_block():
    with pytest.raises(shipsheet.InputError, match="only a Full Thrust design"):
        shipsheet.export_text(shipsheet.load("gothic")[0])


def test_a_text_file_is_read_only_where_it_is_named(folder):
    write(folder / "post.txt", f"{POST}Rules: fleet-book\n")
    write(folder / "readme.txt", "Our club's ships.")
    write(folder / "red.yaml", "ships: [{design: post.txt, count: 2}]\n")
    assert [values_of(ship)["points"] for ship in ships_in(folder)] == [174, 174]


def test_a_ship_file_that_is_saved_as_text_is_still_yaml():
    text = "ruleset: gothic\nclass: Lantern  # mine\ntype: Cruiser/8\nspeed: 20cm\narmour: 5+\n"
    assert [ship.title for ship in job_for(text).ships] == ["Lantern"]
