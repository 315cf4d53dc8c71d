"""What only a static site does: its build, its start, and the browser's storage."""

import gzip
import re
import shutil
from pathlib import Path

import pytest

from shipsheet._site.runtime import VERSION
from support.files import ARES, unzipped, write
from support.page import button, drop, expect, field, go_home, save
from support.released_site import STORED_IN_A_BROWSER
from support.ships import ROOT, run


def test_it_is_at_most_12_mb_compressed_and_names_nothing_of_this_machine(built_site):
    assert sum(len(gzip.compress(data, 6)) for data in built_site.values()) <= 12_000_000
    opened = [
        gzip.decompress(data) if name.endswith(".bin") else data
        for name, data in built_site.items()
    ]
    assert not [data[:40] for data in opened if str(ROOT / "shipdata").encode() in data]


def test_the_manual_names_the_pinned_runtime():
    assert set(
        re.findall(r"(?i)pyodide[@ ]([\d.]*\d)", (ROOT / "docs" / "site.md").read_text())
    ) == {VERSION}


def test_the_manuals_workflow_has_the_present_actions_and_publishes_no_secrets():
    (workflow,) = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "site.md").read_text())

    assert re.findall(r"pages(?:-artifact)?@(v\d)", workflow) == ["v5", "v5"]
    assert "--with-secrets" not in workflow


@pytest.mark.parametrize("given", [[], ["--runtime", "nowhere"], ["--runtime", "other"]])
def test_a_missing_or_wrong_runtime_says_how_to_get_it(tmp_path, monkeypatch, capsys, given):
    monkeypatch.chdir(tmp_path)
    write("other/pyodide.mjs", "export const version = '0.27.0';")

    status, _, said = run(capsys, "site", "-o", "site", *given)

    assert status == 2
    assert "npm install --prefix .pyodide pyodide@314.0.8" in said
    assert not Path("site").exists()


def test_another_page_is_never_overwritten(tmp_path, capsys):
    write(tmp_path / "index.html", "<html>Our club</html>")

    status, _, said = run(capsys, "site", "-o", tmp_path)

    assert (status, "another index.html" in said) == (2, True)


def test_a_new_build_replaces_the_cached_one_and_keeps_a_visitors_files(
    page, site, runtime, tmp_path, capsys, monkeypatch
):
    page.goto(site.url)
    drop(page, {"mine.yaml": ARES})
    go_home(page)
    expect(page.locator(".groups a.card b")).to_have_text(["Ares Vallis", "Morning Star"])
    expect(page.locator("#offline")).to_contain_text("works offline")
    write(site.folder / "CNAME", "club")
    write(tmp_path / "club" / "evening-star.yaml", ARES.replace("Ares Vallis", "Evening Star"))
    monkeypatch.setenv("PATH", "")  # a site that was built without Node must work too

    status, _, said = run(
        capsys, "site", tmp_path / "club", "-o", site.folder, "--runtime", runtime
    )
    page.reload()
    site.go_offline(page)
    page.reload()

    assert (status, "Node is not on the PATH" in said) == (0, True)
    expect(page.locator(".groups a.card b")).to_have_text(["Evening Star", "Ares Vallis"])
    assert len(page.evaluate("caches.keys()")) == len(list(site.folder.glob("build-*"))) == 1
    assert (site.folder / "CNAME").exists()


def test_full_storage_is_said_and_nothing_is_lost(page, site):
    page.goto(f"{site.url}#file=club/morning-star.yaml")
    tools, origin = page.context.new_cdp_session(page), re.match("http://[^/]+", site.url)[0]
    field(page, "Class").fill("Destroyer")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})

    button(page, "Save").click()

    expect(page.locator(".toast.error")).to_contain_text("storage is full")
    expect(page.locator("#file-state")).to_contain_text("unsaved")
    go_home(page)
    expect(page.locator(".stay")).to_contain_text("stays in this browser")
    with page.expect_download() as download:
        button(page, "Save all as a zip").click()
    assert (
        b"class: Corvette"
        in unzipped(Path(download.value.path()).read_bytes())["club/morning-star.yaml"]
    )

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.locator(".draft a").click()
    save(page)
    expect(field(page, "Class")).to_have_value("Destroyer")


def test_the_first_page_shows_before_python_has_started(page, site):
    shutil.rmtree(next(site.folder.glob("pyodide-*")))

    page.goto(site.url)

    expect(page.locator(".card.start svg.icon")).to_have_count(6)
    expect(page.locator(".card.start .portrait svg").first).to_be_visible()
    expect(page.locator("#starting")).to_contain_text("Python is not running")


def test_a_download_that_is_cut_off_is_said_and_can_be_tried_again(page, site):
    site.cut_off = ".wasm"
    page.goto(site.url)
    expect(page.locator("#starting")).to_contain_text("Python is not running")

    site.cut_off = None
    button(page, "Try again").click()

    expect(page.locator(".groups a.card b")).to_have_text(["Morning Star"])


def test_a_visitor_to_the_released_site_keeps_files_and_drafts_and_has_licences_offline(page, site):
    page.goto(f"{site.url}licences.txt")
    page.evaluate(
        """({ localStorage: items, database }) => new Promise((stored) => {
            Object.assign(localStorage, items);
            const request = indexedDB.open(database.name, 1);
            request.onupgradeneeded = ({ target: { result } }) => {
                const files = result.createObjectStore("files", { keyPath: "name" });
                for (const file of database.files) {
                    files.put({ ...file, data: new TextEncoder().encode(file.data) });
                }
                result.createObjectStore("counts").put(database.revision, "revision");
            };
            request.onsuccess = () => stored(request.result.close());
        })""",
        STORED_IN_A_BROWSER,
    )

    page.goto(site.url)
    expect(page.locator(".groups a.card b")).to_have_text(["Ares Vallis", "Morning Star"])
    site.go_offline(page)
    page.locator(".draft a").click()
    expect(field(page, "Class")).to_have_value("Frigate")
    save(page)
    go_home(page)
    page.get_by_role("link", name="Licences").click()

    expect(page.locator("body")).to_contain_text("PYTHON SOFTWARE FOUNDATION LICENSE")
