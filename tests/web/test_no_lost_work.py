"""The page keeps all work, and shows and claims only what the text holds. In Chromium."""

import json
import re

import yaml

from support.files import ARES
from support.ftlibship import bare
from support.page import (
    answer,
    button,
    dialog,
    downloaded,
    drop,
    expect,
    field,
    go_home,
    open_file,
    row,
    save,
    text_shown,
)
from support.ships import ships_in

MINE = ARES.replace("mass: 36", "mass: 36  # as built").partition("stated")[0]


def test_undo_and_redo_survive_a_save_and_a_reload(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    field(page, "Mass").fill("40")
    expect(page.locator("#sheets")).to_contain_text(re.compile(r"Mass\s*40"))
    button(page, "Remove Breaching pod").click()
    expect(row(page, "Breaching pod")).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(row(page, "Breaching pod")).to_be_visible()
    save(page)
    assert path.read_text() == MINE.replace("36", "40")

    page.reload()
    expect(field(page, "Mass")).to_have_value("40")
    page.keyboard.press("Control+Shift+z")
    expect(row(page, "Breaching pod")).to_have_count(0)
    for _ in range(2):
        button(page, "Undo (Ctrl+Z)").click()

    expect(field(page, "Mass")).to_have_value("36")
    expect(text_shown(page)).to_have_value(MINE)


def test_a_number_that_is_retyped_slowly_and_lines_of_notes_stay_in_place(page, server):
    text = MINE + "notes: |\n  One.\n  Two.\n"
    path = open_file(page, server, "ares.yaml", text)

    field(page, "Mass").fill("")
    expect(page.locator("#verdict")).to_contain_text("error")
    field(page, "Mass").press_sequentially("40", delay=200)
    page.locator("#more summary").click()
    field(page, "Notes").press("Control+End")
    field(page, "Notes").press_sequentially("\nThree.", delay=50)
    save(page)

    assert path.read_text() == text.replace("36", "40") + "  Three.\n"


def test_changes_made_while_the_server_is_stopped_are_kept(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    server.stop()
    field(page, "Mass").fill("40")
    field(page, "Class").fill("Frigate")
    expect(page.locator("#notices")).to_contain_text("2 changes")
    button(page, "Save").click()
    expect(page.locator(".toast.error")).to_contain_text("Not saved")
    expect(page.locator("#file-state")).to_contain_text("unsaved")

    server.start()
    save(page)

    assert path.read_text() == MINE.replace("36", "40").replace("Corvette", "Frigate")


def test_a_refused_change_does_not_stay_in_its_box(page, server):
    open_file(
        page, server, "ares.yaml", MINE.replace("stealth: 1\necm: 1", "stealth: &one 1\necm: *one")
    )

    field(page, "Stealth").fill("2")

    expect(page.locator(".toast.error")).to_contain_text("alias")
    expect(field(page, "Stealth")).to_have_value("1")


def test_one_file_in_two_tabs_keeps_the_work_of_both(page, server):
    open_file(page, server, "ares.yaml", MINE)
    other = page.context.new_page()
    open_file(other, server, "ares.yaml")
    field(page, "Class").fill("Frigate")
    expect(page.locator("#sheets")).to_contain_text("Frigate")

    other.bring_to_front()
    other.evaluate("dispatchEvent(new Event('focus'))")
    field(other, "Class").fill("Sloop")
    expect(other.locator("#sheets")).to_contain_text("Sloop")
    other.close()
    page.reload()

    expect(field(page, "Class")).to_have_value("Frigate")
    go_home(page)
    expect(page.locator(".draft")).to_have_count(2)


def test_both_versions_are_kept_when_the_file_changed_on_disk(page, server):
    path = open_file(page, server, "ares.yaml", MINE.replace("\n", "\r\n"))
    field(page, "Class").fill("Frigate")
    expect(page.locator("#sheets")).to_contain_text("Frigate")
    path.write_text(MINE.replace("\n", "\r\n") + "# theirs", newline="")

    button(page, "Save").click()
    answer(page, "Save mine as a copy")

    expect(page.locator("#file-state")).to_have_text("ares-vallis.yaml · saved")
    assert path.read_text() == MINE + "# theirs"
    assert (
        path.with_stem("ares-vallis").read_bytes()
        == MINE.replace("Corvette", "Frigate").replace("\n", "\r\n").encode()
    )


def test_a_file_that_is_deleted_while_open_counts_as_unsaved(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    path.unlink()
    expect(page.locator("#notices")).to_contain_text("moved or deleted")
    page.reload()
    expect(page.locator("#file-state")).to_contain_text("unsaved")

    button(page, "Add to fleet").click()
    for words in ("Save and go on", "A new fleet", "Make the fleet"):
        answer(page, words)

    expect(page.locator("#gauge-points")).to_have_text("155 points")
    expect(page.locator("#file-state")).to_have_text("new-fleet.yaml · saved")
    assert path.read_text() == MINE


def test_a_double_click_removes_one_system(page, server):
    open_file(page, server, "ares.yaml", MINE)

    button(page, "Remove Railgun").dblclick(delay=150)

    expect(text_shown(page)).to_have_value(re.sub(".*k-gun.*\n", "", MINE))


def test_the_only_lit_arc_stays_lit(page, server):
    open_file(page, server, "ares.yaml", MINE)

    field(row(page, "Railgun"), "F").click()

    expect(page.locator(".toast")).to_contain_text("needs an arc")
    expect(field(row(page, "Railgun"), "F")).to_be_checked()


def test_the_form_stays_on_the_second_ship_while_its_yaml_is_typed(page, server):
    open_file(page, server, "two.yaml", f"{MINE}---\n{MINE.replace('Ares Vallis', 'Twin')}")
    field(page, "Which ship of this file").select_option(index=1)

    text_shown(page).press("Control+End")
    text_shown(page).press_sequentially("notes: 'Hers'", delay=100)

    expect(page.locator("#sheets")).to_contain_text("Hers")
    expect(field(page, "Name")).to_have_value("Twin")


def test_a_name_that_is_taken_is_asked_about(page, server):
    (server.folder / "ares.yaml").write_text(MINE.replace("Ares Vallis", "Impostor"))
    page.goto(server.url)

    drop(page, {"patrol.yaml": "ships: [ares.yaml]", "ares.yaml": MINE})
    answer(page, "Go on")

    expect(page.locator(".toast")).to_contain_text("ares.yaml is now ares-2.yaml")
    assert ships_in(server.folder / "patrol.yaml")[0].title == "Ares Vallis"


def test_an_import_says_first_what_was_not_saved(page, server):
    ships = [bare(name="Good"), bare(name="Bad", systems=[{"name": "teapot"}]), bare(name="Fine")]
    page.goto(server.url)
    drop(page, {"three.json": json.dumps({"name": "Three", "ships": ships})})
    expect(dialog(page).locator("p").first).to_have_text("1 ship cannot be imported:")
    server.stop()
    answer(page, "Import")
    expect(dialog(page).locator("h2")).to_contain_text("may not have been saved")

    server.start()
    answer(page, "Try again")

    expect(dialog(page).locator("h2")).to_have_text("1 of 3 ships could not be saved")
    assert sorted(path.stem for path in server.folder.iterdir()) == ["fine", "good", "three"]


def test_work_that_the_browser_has_no_room_for_is_said_so_and_held(page, server):
    open_file(page, server, "ares.yaml", MINE)
    page.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size >= 1; size >>= 1) {
            try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
        }
    }""")

    field(page, "Class").fill("Frigate")
    expect(page.locator("#notices")).to_contain_text("no room")
    go_home(page)
    page.locator(".draft a").click()

    expect(field(page, "Class")).to_have_value("Frigate")


def test_changes_under_a_removed_row_reach_their_own_rows_and_can_be_rescued(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    server.stop()
    button(page, "Remove Fire control").click()
    field(row(page, "Railgun"), "Class").fill("3")
    field(page, "Name").fill("Omega")
    expect(page.locator("#notices")).to_contain_text("3 changes")
    button(page, "Undo (Ctrl+Z)").click()
    expect(field(page, "Name")).to_have_value("Ares Vallis")
    expect(field(row(page, "Railgun"), "Class")).to_have_value("3")
    assert b'# Still to do: set systems 1 class "3"' in downloaded(page, "The file itself")[1]

    server.start()
    save(page)

    assert path.read_text() == MINE.replace("  - fire-control\n", "").replace(
        "class: 2", "class: 3"
    )


def test_unsaved_work_follows_a_rename_in_this_tab_and_another(page, server):
    (server.folder / "ares.yaml").write_text(MINE)
    path = open_file(page, server, "patrol.yaml", "ships: [ares.yaml]\n")
    field(page, "Points limit").fill("400")
    expect(page.locator("#gauge-left")).to_be_visible()
    other = page.context.new_page()
    open_file(other, server, "ares.yaml")
    field(other, "Class").fill("Frigate")
    expect(other.locator("#sheets")).to_contain_text("Frigate")

    go_home(page)
    button(page, "Rename, duplicate or delete ares.yaml").click()
    answer(page, "Rename…")
    field(page, "File name").fill("bee")
    answer(page, "Rename")
    expect(page.locator(".toast")).to_contain_text("Renamed")
    page.locator(".draft a", has_text="patrol.yaml").click()
    save(page)
    expect(other.locator("#file-state")).to_have_text("bee.yaml · unsaved")
    save(other)

    assert [(ship.ship_class, ship.legal) for ship in ships_in(path)] == [("Frigate", True)]
    assert "400" in path.read_text()
    assert sorted(each.name for each in server.folder.iterdir()) == ["bee.yaml", "patrol.yaml"]


def test_a_deleted_files_unsaved_work_stays_but_does_not_take_the_next_file_of_that_name(
    page, server
):
    open_file(page, server, "ares.yaml", MINE)
    field(page, "Class").fill("Frigate")
    expect(page.locator("#sheets")).to_contain_text("Frigate")
    button(page, "More actions").click()
    answer(page, "Delete…")
    answer(page, "Delete")
    expect(page.locator(".draft")).to_contain_text("not saved yet")

    drop(page, {"ares.yaml": MINE.replace("Ares Vallis", "Impostor")})

    expect(field(page, "Name")).to_have_value("Impostor")


def test_a_variants_boxes_start_from_what_it_inherits_and_an_emptied_one_is_settled_on_saving(
    page, server
):
    base = "ruleset: continuum\nname: x\nmass: 90\nhull: fill\nthrust: 2\narmour: [10, 5]\n"
    (server.folder / "base.yaml").write_text(base)
    path = open_file(page, server, "variant.yaml", "based_on: base.yaml\n")
    # A mass of 90, less 9 of drive and 15 of armour.
    expect(button(page, "Fill hull")).to_have_text("Fill: 66")

    field(page, "Armour").press("ArrowUp")
    expect(button(page, "Fill hull")).to_have_text("Fill: 65")
    field(page, "Hull").press("ArrowDown")
    field(page, "Thrust").fill("4")
    expect(text_shown(page)).to_have_value(re.compile("thrust: 4"))
    field(page, "Thrust").fill("")
    page.keyboard.press("Control+s")
    expect(page.locator("#file-state")).to_contain_text("· saved")

    assert yaml.safe_load(path.read_text()) == {
        "based_on": "base.yaml",
        "hull": 64,
        "armour": [11, 5],
    }


def test_saving_a_ship_warns_of_a_fleet_that_it_has_spoilt(page, server):
    (server.folder / "patrol.yaml").write_text("ships: [{design: two.yaml, pick: Ares Vallis}]")
    open_file(page, server, "two.yaml", f"{MINE}---\n{MINE.replace('Ares Vallis', 'Twin')}")

    field(page, "Name").fill("Omega")
    save(page)

    expect(page.locator(".toast.warning")).to_contain_text("patrol.yaml, which has errors")
