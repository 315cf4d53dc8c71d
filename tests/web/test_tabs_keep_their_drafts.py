"""A draft belongs to the tab that shows it, and outlives that tab. In Chromium."""

from shipsheet._designer.actions import perform
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from support.files import ARES
from support.page import button, expect, field, go_home, open_file, save


def edit_ares(page, server):
    path = open_file(page, server, "ares.yaml", ARES)
    field(page, "Class").fill("Frigate")
    expect(page.locator("#sheets")).to_contain_text("Frigate")
    return path


def test_a_tab_that_undoes_and_saves_leaves_another_tabs_draft(page, server):
    path = edit_ares(page, server)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    other = page.context.new_page()
    open_file(other, server, "ares.yaml")
    button(other, "Undo (Ctrl+Z)").click()
    expect(field(other, "Class")).to_have_value("Corvette")
    save(other)

    page.close()
    go_home(other)
    expect(other.locator(".draft")).to_have_count(1)
    other.locator(".draft a").click()

    expect(field(other, "Class")).to_have_value("Frigate")
    assert path.read_text() == ARES


def test_a_closed_tabs_draft_is_taken_over_and_goes_once_it_is_saved(page, server):
    path = edit_ares(page, server)
    page.close()
    other = page.context.new_page()
    open_file(other, server, "ares.yaml")

    field(other, "Name").fill("Omega")
    save(other)
    go_home(other)

    expect(other.locator(".groups a.card b")).to_have_text(["Omega"])
    expect(other.locator(".draft")).to_have_count(0)
    assert "Frigate" in path.read_text()


def test_the_address_of_a_ship_from_a_link_opens_it_again(page, server):
    code = perform(Workspace(FileStore(server.folder)), "share", {"text": ARES})["code"]
    page.goto(f"{server.url}#ship={code}")
    expect(field(page, "Name")).to_have_value("Ares Vallis")
    other = page.context.new_page()

    other.goto(page.url)
    expect(field(other, "Name")).to_have_value("Ares Vallis")
    field(other, "Class").fill("Frigate")
    expect(other.locator("#sheets")).to_contain_text("Frigate")
    other.reload()

    expect(field(other, "Class")).to_have_value("Frigate")
