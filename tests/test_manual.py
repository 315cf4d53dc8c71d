"""The README and the manual say what the product does."""

import re
import runpy
from pathlib import Path

import pytest

from shipsheet._cli.main import COMMANDS
from support.ships import ROOT, findings_of, ship_of, values_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
README = PAGES[0].read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]()
    stale = [
        name for name, text in pages.items() if (ROOT / "docs" / name).read_text("utf-8") != text
    ]
    assert stale == [], "run `make docs`"


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page_and_the_manual_has_every_command():
    commands = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in README] == []
    assert [name for name in COMMANDS if f"| `{name} " not in commands] == []


def test_the_readmes_ship_and_its_mistake():
    (ship,) = blocks(README, "yaml")
    (finding,) = findings_of(ship.replace("stealth", "stelth"))
    assert values_of(ship_of(ship))["points"] == 155
    assert str(finding._replace(file="ares.yaml")) in README


def test_the_api_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks((ROOT / "docs" / "api.md").read_text("utf-8"), "python")
    exec(example, {})
    assert Path("corvette.pdf").read_bytes().startswith(b"%PDF")
