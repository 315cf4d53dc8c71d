"""Renaming, deleting and bringing back leave each fleet with its own ships. In Chromium."""

from support.files import ARES
from support.page import (
    answer,
    button,
    dialog,
    drop,
    expect,
    field,
    go_home,
    open_file,
    save,
    text_shown,
)
from support.ships import ships_in

MINE = ARES.partition("stated")[0]
IMPOSTOR = MINE.replace("Corvette", "Impostor")
PATROL = "name: Patrol\nships: [ares-vallis.yaml]\n"
RAID = "name: Raid\nsides: [{name: Red, fleet: patrol.yaml}, {name: Blue, fleet: patrol.yaml}]\n"


def put(server, **texts):
    for stem, text in {"ares-vallis": MINE, "patrol": PATROL, **texts}.items():
        (server.folder / f"{stem}.yaml").write_text(text)


def choose(page, file, action):
    button(page, f"Rename, duplicate or delete {file}").click()
    answer(page, action)


def rename(page, file, stem):
    choose(page, file, "Rename…")
    field(page, "File name").fill(stem)
    answer(page, "Rename")


def delete(page, file):
    choose(page, file, "Delete…")
    answer(page, "Delete")
    expect(toast(page, f"Deleted {file}")).to_be_visible()


def bring_back(page, file):
    page.locator("#home details").evaluate("list => list.open = true")
    button(page.locator(".deleted", has_text=file), "Bring back").click()
    expect(toast(page, "Brought back")).to_be_visible()


def toast(page, words):
    return page.locator(".toast", has_text=words).first


def class_in_patrol(server):
    return ships_in(server.folder / "patrol.yaml")[0].ship_class


def test_a_rename_reaches_the_steps_to_undo_and_the_deleted_files(page, host):
    page.goto(host.url)
    drop(page, {"ares-vallis.yaml": MINE, "patrol.yaml": PATROL, "old.yaml": PATROL})
    delete(page, "old.yaml")
    other = page.context.new_page()
    open_file(other, host, "patrol.yaml")
    field(other, "Name").fill("Picket")
    save(other)

    rename(page, "ares-vallis.yaml", "bee")
    expect(text_shown(other)).to_have_value("name: Picket\nships: [bee.yaml]\n")
    expect(other.locator("#file-state")).to_contain_text("· saved")
    button(other, "Undo (Ctrl+Z)").click()
    expect(text_shown(other)).to_have_value("name: Patrol\nships: [bee.yaml]\n")
    save(other)
    bring_back(page, "old.yaml")
    open_file(page, host, "old.yaml")

    expect(page.locator("#gauge-points")).to_have_text("155 points")


def test_a_rename_reaches_the_steps_of_a_draft(page, server):
    put(server)
    path = open_file(page, server, "patrol.yaml")
    field(page, "Name").fill("Picket")
    expect(page.locator("#bar h1")).to_have_text("Picket")
    go_home(page)

    rename(page, "ares-vallis.yaml", "bee")
    expect(toast(page, "Renamed")).to_be_visible()
    page.locator(".draft a").click()
    button(page, "Undo (Ctrl+Z)").click()

    expect(text_shown(page)).to_have_value(path.read_text())
    expect(page.locator("#file-state")).to_have_text("patrol.yaml · saved")


def test_a_new_ship_does_not_slip_into_a_deleted_ones_fleet_but_may_be_put_there(page, server):
    put(server)
    page.goto(server.url)
    delete(page, "ares-vallis.yaml")
    page.locator(".card.start", has=page.get_by_text("expanse", exact=True)).click()
    text_shown(page).fill(IMPOSTOR)

    save(page)
    said = toast(page, "ares-vallis.yaml is still named by patrol.yaml")
    expect(said).to_contain_text("will not use ares-vallis-2.yaml")
    assert not (server.folder / "ares-vallis.yaml").exists()
    button(said, "Change…").click()
    with page.expect_response("**/_/repoint"):
        answer(page, "Use ares-vallis-2.yaml")

    assert class_in_patrol(server) == "Impostor"


def test_a_ship_whose_name_was_taken_can_be_given_back_to_the_fleets_that_are_chosen(page, server):
    put(server, newer=PATROL, other=IMPOSTOR)
    page.goto(server.url)
    delete(page, "ares-vallis.yaml")
    rename(page, "other.yaml", "ares-vallis")
    expect(dialog(page)).to_contain_text("would use this one in its place")
    answer(page, "Rename")
    expect(toast(page, "Renamed")).to_be_visible()

    bring_back(page, "ares-vallis.yaml")
    field(dialog(page), "newer.yaml").uncheck()
    with page.expect_response("**/_/repoint"):
        answer(page, "Use ares-vallis-2.yaml")

    assert class_in_patrol(server) == "Corvette"
    assert (server.folder / "newer.yaml").read_text() == PATROL


def test_unsaved_work_goes_back_to_its_file_when_that_is_brought_back(page, server):
    put(server)
    open_file(page, server, "ares-vallis.yaml")
    field(page, "Class").fill("Frigate")
    button(page, "More actions").click()
    answer(page, "Delete…")
    answer(page, "Delete")

    button(toast(page, "Deleted"), "Undo").click()
    page.locator(".draft a", has_text="ares-vallis.yaml").click()
    save(page)

    assert class_in_patrol(server) == "Frigate"


def test_delete_and_save_warn_of_files_that_use_this_one_through_another(page, server):
    put(server, raid=RAID)
    open_file(page, server, "ares-vallis.yaml")

    field(page, "Mass").fill("3")
    save(page)
    expect(page.locator(".toast.warning")).to_contain_text("patrol.yaml, raid.yaml, which have")
    button(page, "More actions").click()
    answer(page, "Delete…")

    expect(dialog(page).locator("li")).to_have_text(
        ["patrol.yaml", "raid.yaml (through another file)"]
    )


def test_a_scenario_says_that_a_ship_of_its_fleet_has_unsaved_work(page, server):
    put(server, raid=RAID)
    open_file(page, server, "raid.yaml")
    other = page.context.new_page()
    open_file(other, server, "ares-vallis.yaml")

    field(other, "Class").fill("Frigate")
    expect(page.locator("#notices")).to_contain_text("ares-vallis.yaml has unsaved changes")
    save(other)

    expect(page.locator("#notices")).to_be_empty()


def test_a_rename_says_that_it_has_taken_a_ship_out_of_a_wildcard(page, server):
    put(server, patrol="ships: [ares*.yaml]\n")
    page.goto(server.url)

    rename(page, "ares-vallis.yaml", "bee")

    expect(page.locator(".toast.warning")).to_contain_text("patrol.yaml no longer has bee.yaml")
