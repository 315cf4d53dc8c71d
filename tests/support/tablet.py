"""Using the tablet sheet, as a player would."""

import json
from collections import Counter
from pathlib import Path

import shipsheet

# Browsers leave storage undefined for file addresses, so the tests answer this one with the file.
ADDRESS = "http://sheets.test/"


class Tablet:
    """One browser's tabs and storage."""

    def __init__(self, browser, width=820, height=900):
        size = {"width": width, "height": height}
        self.context = browser.new_context(viewport=size, has_touch=True)
        self.context.set_default_timeout(30_000)
        self.faults, self.html = [], b""
        self.context.on("weberror", lambda thrown: self.faults.append(thrown.error))
        self.context.route(
            ADDRESS, lambda route: route.fulfill(body=self.html, content_type="text/html")
        )
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())

    def open(self, *sources, **choices):
        """Prints the sheets again, and shows them in the first tab."""
        ships = shipsheet.load(*sources, **choices)
        (self.html,) = shipsheet.render_sheets(ships, format="html", force=True)
        self.page.goto(ADDRESS)
        return self.page

    def second_tab(self):
        page = self.context.new_page()
        page.goto(ADDRESS)
        return page

    def close(self):
        self.context.close()
        assert not self.faults


def ship(page, title):
    return page.get_by_role("article", name=title, exact=True)


def orders(page, title):
    """A ship's row of the orders chart."""
    return page.locator(".chart tr").filter(has=page.get_by_text(title, exact=True))


def written(scope):
    """All that is written or ticked, by the name that it is stored under."""
    pairs = scope.locator("input").evaluate_all(
        "all => all.map(box => [box.dataset.field, box.type == 'text' ? box.value : box.checked])"
    )
    return {name: value for name, value in pairs if value}


def box(scope, system, number=1):
    return scope.locator(f'button[data-key="{system}"]').nth(number - 1)


def marked(scope):
    """How many boxes of each system are crossed off, but for the countdowns."""
    keys = scope.locator("button.crossed").evaluate_all("all => all.map(each => each.dataset.key)")
    return Counter(key for key in keys if not key.startswith("countdown"))


def store_items(page, items):
    texts = [[name, json.dumps(value)] for name, value in items.items()]
    page.evaluate("all => all.forEach(([name, text]) => localStorage.setItem(name, text))", texts)


def saved_fleets(page, folder):
    """Saves each fleet of the page, and gives the files."""
    folder.mkdir(exist_ok=True)
    paths = []
    for button in page.get_by_role("button", name="Save as fleet").all():
        with page.expect_download() as download:
            button.tap()
        paths.append(Path(folder, download.value.suggested_filename))
        download.value.save_as(paths[-1])
    return paths
