"""Prints the seconds that the designer takes in a new browser, which has nothing cached.

`first` is from asking for the page to its sheet; `change` is from a change to its frame.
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

what, chromium, url = sys.argv[1:]
with sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector("#sheets svg", timeout=120_000)
    seconds = [time.perf_counter() - start] if what == "first" else []
    page.wait_for_timeout(0 if seconds else 3000)  # the page fetches its lists and its offline copy
    for hull in range(11, 22) if what == "change" else ():
        page.wait_for_timeout(200)  # a person's pause
        seconds.append(page.evaluate(CHANGE, hull))
    browser.close()
print(statistics.median(seconds))
