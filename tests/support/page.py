"""Doing things on the designer's page, as a player would."""

import re
from pathlib import Path

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


def field(scope, label):
    return scope.get_by_label(label, exact=True).first


def row(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.locator("#question")


def answer(page, words):
    dialog(page).get_by_role("button", name=words).first.click()


def go_home(page):
    page.get_by_role("link", name="All ships").click()
    page.locator("#home").wait_for()


def start(page, host, ruleset):
    page.goto(host.url)
    page.locator(".card.start", has=page.get_by_text(ruleset, exact=True)).click()
    page.locator("#sheets svg").wait_for(state="attached")


def open_file(page, server, name, text=None):
    if text is not None:
        (server.folder / name).write_bytes(text.encode())
    page.goto(f"{server.url}#file={name}")
    expect(page.locator("#file-state")).to_contain_text(name)
    page.locator("#verdict").wait_for()
    return server.folder / name


def save(page):
    """The bar may still say `saved` just after an edit, so this waits for a new word of it."""
    told = page.locator(".toast", has_text=re.compile("^Saved "))
    told.evaluate_all("earlier => earlier.forEach((toast) => toast.remove())")
    button(page, "Save").click()
    told.wait_for(state="attached")
    expect(page.locator("#file-state")).to_contain_text("· saved")


def pick(page, *names):
    """From the list that is open."""
    for name in names:
        field(page, "Search").fill(name)
        page.get_by_role("option").filter(has=page.get_by_text(name, exact=True)).click()


def drop(page, contents):
    page.locator(".card.start:visible, #verdict:visible").first.wait_for()
    files = [
        [name, list(data.encode() if isinstance(data, str) else data)]
        for name, data in contents.items()
    ]
    script = """files => {
        const held = new DataTransfer();
        for (const [name, bytes] of files) held.items.add(new File([new Uint8Array(bytes)], name));
        return held;
    }"""
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, files)})


def downloaded(page, product, **choices):
    """The name and the bytes."""
    button(page.locator("#bar"), "Download").click()
    dialog(page).get_by_role("radio", name=product).check()
    for label, value in choices.items():
        field(dialog(page), label).select_option(label=value)
    with page.expect_download() as download:
        answer(page, "Download")
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def text_shown(page):
    if not page.locator("#yaml").is_visible():
        button(page, "YAML").click()
    return field(page, "The file's text")
