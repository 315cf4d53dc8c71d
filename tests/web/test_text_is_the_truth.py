"""A focused box, Undo and every button go by the file's text. In Chromium."""

import re

import pytest
import yaml

from support.files import ARES
from support.page import answer, button, dialog, expect, field, open_file, row, save, text_shown

MINE = ARES.partition("stated")[0]
ARMOURED = "ruleset: continuum\nname: x\nmass: 90\nhull: 20\nthrust: 2\narmour: 4\n"


def state(page):
    return page.locator("#file-state")


def at_once(page, box, typed, words):
    """Types, and presses a button before Python can have answered."""
    script = """([box, typed, button]) => {
        box.focus();
        box.value = typed;
        box.dispatchEvent(new Event("input", {bubbles: true}));
        button.click();
    }"""
    page.evaluate(script, [box.element_handle(), typed, button(page, words).element_handle()])


def test_a_focused_box_follows_a_change_on_disk(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    field(page, "Class").fill("Sloop")
    save(page)
    field(page, "Class").press("End")
    field(page, "Class").press_sequentially(" ")

    path.write_text(MINE.replace("Corvette", "Frigate"))
    expect(field(page, "Class")).to_have_value("Frigate")
    page.keyboard.type(" II")
    save(page)

    assert path.read_text() == MINE.replace("Corvette", "Frigate II")


def test_saving_asks_after_undo_has_taken_back_a_change_from_elsewhere(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    path.write_text(theirs := MINE.replace("Corvette", "Frigate"))
    expect(field(page, "Class")).to_have_value("Frigate")

    page.keyboard.press("Control+z")
    expect(page.locator("#notices")).to_contain_text("made to ares.yaml elsewhere")
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("#notices")).to_be_empty()
    page.keyboard.press("Control+z")
    expect(field(page, "Class")).to_have_value("Corvette")
    page.reload()
    button(page, "Save").click()
    expect(dialog(page)).to_contain_text("Undo has taken back")
    assert path.read_text() == theirs
    answer(page, "Replace it")

    expect(state(page)).to_have_text("ares.yaml · saved")
    assert path.read_text() == MINE
    assert (server.folder / ".deleted" / "1-ares.yaml").read_text() == theirs


def test_steps_that_the_first_release_stored_can_still_be_undone(page, server):
    open_file(page, server, "ares.yaml", MINE)
    draft = {"key": "k", "text": MINE.replace("Corvette", "Sloop"), "past": [MINE], "future": []}
    page.evaluate(
        "([key, draft]) => localStorage.setItem(key, JSON.stringify(draft))",
        [f"draft\n{server.folder}\nk", draft],
    )
    page.goto(f"{server.url}#draft=k")
    expect(field(page, "Class")).to_have_value("Sloop")

    page.keyboard.press("Control+z")

    expect(field(page, "Class")).to_have_value("Corvette")


def test_a_row_is_not_removed_by_a_place_that_undo_has_just_given_to_another(page, server):
    open_file(page, server, "ares.yaml", MINE)
    button(page, "Remove Fire control").click()
    expect(row(page, "Fire control")).to_have_count(0)
    held = []
    page.route("**/_/view", held.append)

    page.keyboard.press("Control+z")
    expect(state(page)).to_contain_text("· saved")
    button(page, "Remove Railgun").click()
    page.unroute("**/_/view")

    expect(page.locator(".toast.error")).to_contain_text("had just moved")
    expect(text_shown(page)).to_have_value(MINE)


@pytest.mark.parametrize(
    ("start", "label", "typed", "words", "result"),
    [
        ("", "Armour", "7", "Add an outer layer of armour", {"armour": [7, 1]}),
        ("armour: [4, 3, 2]", "Armour", "7", "Remove armour layer 2", {"armour": [7, 2]}),
        ("mass: auto", "Mass", "70", "Fill hull", {"mass": 70, "hull": "fill"}),
        ("stated: {mass: 1}", "Mass", "70", "State 90", {"mass": 70, "stated": {"mass": 70}}),
    ],
)
def test_a_button_acts_on_what_has_just_been_typed(
    page, server, start, label, typed, words, result
):
    ship = yaml.safe_load(ARMOURED) | (yaml.safe_load(start) or {})
    path = open_file(page, server, "x.yaml", yaml.safe_dump(ship))

    at_once(page, field(page, label), typed, words)
    save(page)

    assert yaml.safe_load(path.read_text()) == ship | result


def test_a_second_save_has_what_was_typed_during_the_first(page, server):
    path = open_file(page, server, "ares.yaml", MINE)
    held = []
    page.route("**/_/save", held.append)
    field(page, "Class").fill("Sloop")
    with page.expect_request("**/_/save"):
        page.keyboard.press("Control+s")

    field(page, "Class").fill("Frigate")
    page.keyboard.press("Control+s")
    page.unroute("**/_/save")

    expect(state(page)).to_contain_text("· saved")
    assert path.read_text() == MINE.replace("Corvette", "Frigate")


def test_a_duplicate_has_what_has_been_typed(page, server):
    path = open_file(page, server, "ares.yaml", MINE)

    at_once(page, field(page, "Class"), "Sloop", "More actions")
    answer(page, "Duplicate")

    expect(page.locator(".toast")).to_contain_text("ares-copy.yaml, with the unsaved changes")
    assert path.with_stem("ares-copy").read_text() == MINE.replace("Corvette", "Sloop")
    assert path.read_text() == MINE


def test_changes_can_be_discarded_and_that_can_be_undone(page, server):
    open_file(page, server, "ares.yaml", MINE)
    field(page, "Class").fill("Sloop")

    button(page, "More actions").click()
    answer(page, "Discard my changes")
    expect(field(page, "Class")).to_have_value("Corvette")
    expect(state(page)).to_contain_text("· saved")
    page.keyboard.press("Control+z")

    expect(field(page, "Class")).to_have_value("Sloop")
    expect(page.locator("#notices")).to_be_empty()


def test_discarding_a_new_file_leaves_no_draft(page, server):
    page.goto(server.url)
    button(page, "New fleet").click()
    field(page, "Name").fill("Patrol")

    button(page, "More actions").click()
    answer(page, "Discard my changes")
    answer(page, "Discard")

    expect(page.locator(".card.start").first).to_be_visible()
    expect(page.locator(".draft")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "presses"),
    [
        (MINE, ["Remove Railgun"]),
        (ARES.replace("mass: 36", "mass: 40", 1), [r"State \d+"]),
        (MINE + "colour: '#112233'\nteapot: 1\n", ["Use the usual colour", "Remove teapot"]),
        (ARMOURED.replace(": 4", ": [4, 3]"), ["Remove armour layer 2"]),
        ("based_on: ares.yaml\n", ["Take out Railgun", "Put back Railgun", "Change Railgun"]),
        ("ships: [ares.yaml]\n", ["Mark damage", "Done"]),
        (
            "sides: [{name: Red, fleet: [ares.yaml]}]\ntable: {width: 72, depth: 48}\n",
            ["Zone for Red"],
        ),
    ],
    ids=["row", "finding", "key", "layer", "variant", "damage", "plan"],
)
def test_the_focus_stays_on_the_page_when_its_button_goes(page, server, text, presses):
    (server.folder / "ares.yaml").write_text(MINE)
    open_file(page, server, "it.yaml", text)

    for words in presses:
        pressed = page.get_by_role("button", name=re.compile(f"^{words}$", re.IGNORECASE)).first
        name = pressed.get_attribute("aria-label") or pressed.inner_text()
        pressed.press("Enter")
        expect(button(page, name)).to_have_count(0)
        expect(page.locator("#editor :focus")).to_be_visible()
