"""Prints the seconds that the designer takes in a new browser, which has nothing cached.

`first` is from asking for the page to its sheet; `change` is from a change to its frame; and
`picker` is from opening the list of systems to the frame with their prices.
"""

import statistics
import sys
import time

from playwright.sync_api import sync_playwright

CHANGE = """async (hull) => {
    const box = document.getElementById("at.hull");
    const start = performance.now();
    await new Promise((drawn) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(drawn));
        });
        const all = {childList: true, subtree: true, characterData: true, attributes: true};
        observer.observe(document.getElementById("sheets"), all);
        box.value = hull;
        box.dispatchEvent(new Event("input", {bubbles: true}));
    });
    return (performance.now() - start) / 1000;
}"""

PICKER = """async () => {
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", {key: "k", ctrlKey: true, bubbles: true}));
    while (!document.querySelector("#picker-list .offer")) await new Promise(requestAnimationFrame);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    document.getElementById("picker").close();
    return (performance.now() - start) / 1000;
}"""


def timed(page, script, values):
    """The seconds that the script gives for each value."""
    page.wait_for_timeout(3000)  # the page fetches its lists and its offline copy
    for value in values:
        page.wait_for_timeout(200)  # a person's pause
        yield page.evaluate(script, value)


what, chromium, url = sys.argv[1:]
with sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector("#sheets svg", timeout=120_000)
    if what == "first":
        seconds = [time.perf_counter() - start]
    elif what == "change":
        seconds = list(timed(page, CHANGE, range(11, 22)))
    elif what == "picker":
        seconds = list(timed(page, PICKER, range(1)))
    else:
        _, *seconds = timed(page, PICKER, range(6))
    browser.close()
print(statistics.median(seconds))
