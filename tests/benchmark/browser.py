"""Prints the usual seconds from a change in the designer to the frame that shows the new sheet."""

import statistics
import sys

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

chromium, url = sys.argv[1:]
with sync_playwright() as driver:
    browser = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.goto(url)
    page.wait_for_selector("#sheets svg")
    seconds = []
    for hull in range(11, 22):
        page.wait_for_timeout(200)  # a person's pause
        seconds.append(page.evaluate(CHANGE, hull))
    browser.close()
print(statistics.median(seconds))
