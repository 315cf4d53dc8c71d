"""The README and the manual say what the product does."""

import json
import re
import runpy
from pathlib import Path

import pytest

from shipsheet._cli.main import COMMANDS
from support.ships import ROOT, findings_of, run, ship_of, values_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
README = PAGES[0].read_text("utf-8")


KEY_ROWS = re.findall(
    r"(?m)^\| `(\S+)` \|(.*?) \|", (ROOT / "docs" / "rules-keys.md").read_text("utf-8")
)


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def keys_in(schema, path=()):
    """The dotted path of each key that a JSON Schema names."""
    for name, inner in schema.get("properties", {}).items():
        yield ".".join((*path, name))
        yield from keys_in(inner, (*path, name))
    if "items" in schema:
        yield from keys_in(schema["items"], path)
    if "additionalProperties" in schema:
        yield from keys_in(schema["additionalProperties"], (*path, "ID"))


def test_every_key_of_a_rules_file_has_a_meaning():
    assert KEY_ROWS
    assert [key for key, meaning in KEY_ROWS if not meaning.strip()] == []


@pytest.mark.parametrize("ruleset", ["continuum", "gothic", "leviathan", "warp-ships"])
def test_the_page_of_keys_has_all_that_the_schema_has(capsys, ruleset):
    keys = set(keys_in(json.loads(run(capsys, "schema", ruleset, "--for", "rules").out)))
    assert "factions.ID.name" in keys
    assert keys - {key for key, _ in KEY_ROWS} == set()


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
