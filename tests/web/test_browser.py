"""The designer as a player uses it, in Chromium."""

import json
import re

import pytest
import yaml
from pypdf import PdfReader

from shipsheet._rules.layers import built_in_ids
from support.ftlibship import bare
from support.gothic import catalogue, entry, link, shared, system, unit
from support.ships import CASES, ships_in, values_of

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()
MINE = "# Mine.\n" + ARES.replace("mass: 36", "mass: 36  # as built").partition("stated")[0]


def field(scope, label):
    return scope.get_by_label(label, exact=True).first


def row(page, name):
    return page.get_by_role("group", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def start(page, server, ruleset):
    page.goto(server.url)
    page.locator(".card.start", has=page.get_by_text(ruleset, exact=True)).click()
    expect(page.locator("#sheets svg")).to_be_visible()


def open_mine(page, server):
    (server.folder / "ares.yaml").write_text(MINE)
    page.goto(server.url)
    page.get_by_role("link", name="Ares Vallis").click()
    expect(page.locator("#gauge-points")).to_have_text("155 points")
    return server.folder / "ares.yaml"


def save(page):
    button(page, "Save").click()
    expect(page.locator("#file-state")).to_contain_text("· saved")


def drop(page, texts):
    expect(page.locator(".card.start").first).to_be_visible()
    files = [[name, list(text.encode())] for name, text in texts.items()]
    script = """files => {
        const held = new DataTransfer();
        for (const [name, bytes] of files) held.items.add(new File([new Uint8Array(bytes)], name));
        return held;
    }"""
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, files)})


def test_ares_vallis_from_nothing_to_paper(page, server):
    start(page, server, "expanse")
    field(page, "Faction").select_option(label="MCRN")
    figures = {"Mass": 36, "Hull": 9, "Thrust": 6, "Stealth": 1, "ECM": 1, "PDCs": 6}
    for label, value in {"Name": "Ares Vallis", "Class": "Corvette", **figures}.items():
        field(page, label).fill(str(value))
    button(page, "Add systems").click()
    for name in ("Fire control", "Railgun, class 2", "Salvo launcher", "Breaching pod"):
        field(page, "Search").fill(name)
        page.get_by_role("option").filter(has=page.get_by_text(name, exact=True)).click()
    button(page, "Done").click()
    field(row(page, "Salvo launcher"), "Missiles").fill("12")

    expect(page.locator("#gauge-points")).to_have_text("155 points")
    expect(page.locator("#gauge-left")).to_contain_text("0 mass left")
    expect(page.locator("#sheets")).to_contain_text(re.compile(r"155\s*Points"))
    expect(page.locator("#bill .total")).to_have_text("Total36155")
    expect(page.locator("#verdict")).to_have_text("Legal")

    button(page, "YAML").click()
    field(row(page, "Railgun"), "A").click()
    field(row(page, "Railgun"), "F").click()
    expect(page.locator("#findings")).to_contain_text("a keel gun fires into F")
    expect(page.locator(".line.error", has_text="k-gun")).to_contain_text("fires into F")
    field(row(page, "Railgun"), "F").click()
    field(row(page, "Railgun"), "A").click()
    expect(page.locator("#verdict")).to_have_text("Legal")

    save(page)
    (saved,) = ships_in(server.folder / "ares-vallis.yaml")
    assert values_of(saved) == values_of(ships_in(CASES / "expanse" / "ares-vallis.yaml")[0])

    button(page, "Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Record sheets").click()
    assert download.value.suggested_filename == "ares-vallis.pdf"
    assert "155Points" in PdfReader(download.value.path()).pages[0].extract_text()


def test_the_pack_downloads_as_one_pdf(page, server):
    open_mine(page, server)
    button(page, "Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Battle pack").click()

    assert download.value.suggested_filename == "ares-vallis-pack.pdf"
    pages = PdfReader(download.value.path()).pages
    assert "Range tables" in "".join(each.extract_text() for each in pages)


@pytest.mark.parametrize("touch", [False, True])
def test_a_saved_ship_takes_the_focus_unless_that_would_raise_a_keyboard(browser, server, touch):
    with browser.new_context(has_touch=touch) as context:
        page = context.new_page()
        open_mine(page, server)
        focused = field(page, "Name").evaluate("element => element === document.activeElement")
    assert focused != touch


def test_the_keyboard_alone_is_enough(page, server):
    keys = page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail("Tab never reached it")

    page.goto(server.url)
    tab_to(page.locator(".card.start", has_text="fleet-book"))
    keys.press("Enter")
    expect(field(page, "Name")).to_be_focused()
    keys.type("Quick Fingers")
    tab_to(field(page, "Mass"))
    mass = int(field(page, "Mass").input_value())
    keys.press("PageUp")
    keys.press("ArrowDown")
    keys.press("Control+k")
    keys.type("beam 3")
    keys.press("Enter")
    expect(page.locator("#picker-foot")).to_contain_text("Added Beam, class 3")
    keys.press("Escape")
    tab_to(field(row(page, "Beam"), "F"))
    keys.press("ArrowRight")
    keys.press("Space")
    keys.press("Control+s")
    expect(page.locator("#file-state")).to_contain_text("· saved")

    ship = yaml.safe_load((server.folder / "quick-fingers.yaml").read_text())
    assert ship["mass"] == mass + 9
    assert ship["systems"] == [{"type": "beam", "class": 3, "arcs": "F FS"}]


def test_work_survives_a_reload_can_be_undone_and_keeps_its_comments(page, server):
    path = open_mine(page, server)
    field(page, "Mass").fill("40")
    expect(page.locator("#sheets")).to_contain_text(re.compile(r"40\s*Mass"))
    button(page, "Remove Breaching pod").click()
    expect(row(page, "Breaching pod")).to_have_count(0)

    page.reload()
    expect(field(page, "Mass")).to_have_value("40")
    assert path.read_text() == MINE
    page.keyboard.press("Control+z")
    expect(row(page, "Breaching pod")).to_be_visible()
    field(page, "Mass").press("Control+z")
    expect(field(page, "Mass")).to_have_value("36")
    field(page, "Mass").press("Control+Shift+z")
    expect(field(page, "Mass")).to_have_value("40")
    save(page)

    assert path.read_text() == MINE.replace("36", "40")


def test_the_form_follows_the_yaml(page, server):
    open_mine(page, server)
    button(page, "YAML").click()

    field(page, "The file's text").fill(MINE.replace("stealth", "stelth"))
    expect(page.locator(".line.error")).to_contain_text("did you mean 'stealth'?")
    field(page, "The file's text").fill(MINE.replace("thrust: 6", "thrust: 5"))

    expect(field(page, "Thrust")).to_have_value("5")
    expect(page.locator(".line.error")).to_have_count(0)


def test_both_versions_are_kept_when_the_file_changed_on_disk(page, server):
    path = open_mine(page, server)
    field(page, "Class").fill("Frigate")
    path.write_text(MINE + "# theirs\n")

    button(page, "Save").click()
    button(page, "Save mine as a copy").click()

    expect(page.locator("#file-state")).to_have_text("ares-vallis.yaml · saved")
    assert path.read_text() == MINE + "# theirs\n"
    assert path.with_stem("ares-vallis").read_text() == MINE.replace("Corvette", "Frigate")


def test_names_stay_text(page, server):
    name = '<img src=x> & "{{ 7*7 }}" </text>'
    open_mine(page, server)

    field(page, "Name").fill(name)
    expect(page.locator("#sheets")).to_contain_text(name)
    expect(page.locator("#bar h1")).to_have_text(name)
    save(page)
    page.get_by_role("link", name="All ships").click()

    expect(page.locator("a.card b")).to_have_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_ships_go_into_a_fleet_with_a_running_total(page, server):
    open_mine(page, server)

    button(page, "Add to fleet").click()
    page.get_by_role("button", name="A new fleet").click()
    field(page, "Points limit").fill("400")
    expect(page.locator("#gauge-left")).to_contain_text("245 points left")
    button(page, "Add ships").click()
    for left in ("90 points left", "65 points over"):
        page.get_by_role("option", name="Ares Vallis").click()
        expect(page.locator("#gauge-left")).to_contain_text(left)

    expect(page.locator("#findings")).to_contain_text("over-points-limit")


def test_a_dropped_ftlibship_file_opens_as_a_ship(page, server):
    page.goto(server.url)

    drop(page, {"broken.json": "{"})
    expect(page.locator(".toast.error")).to_contain_text("broken.json:1")
    drop(page, {"plover.json": json.dumps(bare())})

    expect(field(page, "Name")).to_have_value("Plover")
    expect(field(page, "Hull")).to_have_value("30")
    assert not list(server.folder.iterdir())


def test_ships_are_picked_from_a_dropped_catalogue(page, server):
    ships = catalogue(entry("Sloop", unit()), entry("Cutter", unit()), link("Barge"))
    page.goto(server.url)

    drop(page, {"Fleet.cat": ships, "Gothic.gst": system(shared(entry("Barge", unit())))})
    page.get_by_label("Cutter").uncheck()
    button(page, "Import").click()

    expect(page.locator("a.card b")).to_have_text(["Barge", "Sloop"])
    assert [ship.title for ship in ships_in(server.folder)] == ["Barge", "Sloop"]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_each_rule_set_can_be_fitted_out_on_a_tablet(page, server, ruleset):
    page.set_viewport_size({"width": 768, "height": 1024})
    start(page, server, ruleset)

    page.locator(".add").first.click()
    page.locator(".offer").nth(1).click()
    button(page, "Done").click()

    expect(page.locator(".row")).to_have_count(1)
    for part in (button(page, "Save"), page.locator("#verdict"), page.locator("#sheets svg")):
        expect(part).to_be_in_viewport()
    widths = "[document.documentElement, ...document.querySelectorAll('#form, #paper')]"
    assert page.evaluate(f"{widths}.every(each => each.scrollWidth <= each.clientWidth)")
