"""Every script and style sheet for a browser keeps to what Safari 16.4 has, as Pyodide does."""

import re

import pytest
import yaml

from support.ships import ROOT

LISTS = yaml.safe_load((ROOT / "tests/cases/safari-16.4-lacks.yaml").read_text(encoding="utf-8"))
LACKED = {kind: set(words.split()) for kind, words in LISTS.items()}
# Without these a page is a little slower or plainer, and no less usable.
HINTS = {
    "accent-color",
    "break-after:avoid",
    "page",
    "content-visibility",
    "contain-intrinsic-height",
    "scrollbar-color",
    "scrollbar-width",
}
SCRIPT_NAMES = {
    "globals": r"(?<![\w.$])(?:window\.|self\.|globalThis\.)?(\w+)(?=[.(])",
    "statics": r"\b([A-Z]\w*\.\w+)",
    "members": r"\.(\w+)",
}
STYLE_NAMES = {
    "properties": r"[{;]\s*([a-z][\w-]*)\s*:",
    "functions": r"(?<![\w:-])([a-z][\w-]*)\(",
    "selectors": r":([a-z][\w-]*)(?=[^;{}]*\{)",
    "at_rules": r"@([\w-]+)",
}


def sources(suffix):
    folders = (ROOT / "generator" / "shipsheet", ROOT / "layouts" / "html")
    paths = sorted(path for folder in folders for path in folder.rglob(f"*{suffix}"))
    return [pytest.param(path, id=path.name) for path in paths]


def lacked_names(patterns, text):
    return {
        name
        for kind, pattern in patterns.items()
        for name in re.findall(pattern, text)
        if name in LACKED[kind]
    }


def lacked_in_script(text):
    code = re.sub(r"/\*.*?\*/|(?<!\S)//[^\n]*", "", text, flags=re.DOTALL)
    syntax = re.findall(r"\bwith\s*\{\s*type:|\busing \w+ =|/[dgimsy]*v[dgimsy]*\.test\(", code)
    return lacked_names(SCRIPT_NAMES, code) | set(syntax)


def lacked_in_style(text):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    code = re.sub(r"-webkit-([\w-]+): ([^;]+);\s*\1: \2", r"-webkit-\1: \2", code)
    values = {
        f"{name}:{word}"
        for name, value in re.findall(r"([\w-]+)\s*:([^;{}]+)(?=[;}])", code)
        for word in value.split()
    }
    nesting = set(re.findall("&", code))
    return (lacked_names(STYLE_NAMES, code) | (values & LACKED["values"]) | nesting) - HINTS


@pytest.mark.parametrize("path", sources(".js"))
def test_a_script_uses_nothing_that_old_safari_lacks(path):
    assert not lacked_in_script(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", sources(".css"))
def test_a_style_sheet_uses_nothing_that_old_safari_lacks(path):
    assert not lacked_in_style(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", sources(".html"))
def test_a_page_has_no_popover(path):
    assert "popover" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("Map.groupBy(a, b)", "Map.groupBy"),
        ("Object.groupBy(a, b)", "Object.groupBy"),
        ("Promise.withResolvers()", "Promise.withResolvers"),
        ("Response.json(a)", "Response.json"),
        ("box.checkVisibility()", "checkVisibility"),
        ("box.showPopover()", "showPopover"),
        ("mine.union(theirs)", "union"),
        ("window.requestIdleCallback(draw)", "requestIdleCallback"),
    ],
)
def test_newer_script_is_noticed(script, name):
    assert lacked_in_script(script) == {name}


@pytest.mark.parametrize(
    ("style", "name"),
    [
        ("a { user-select: none; }", "user-select"),
        ("a { text-wrap: balance; }", "text-wrap"),
        ("a { color: light-dark(red, blue); }", "light-dark"),
        ("a:popover-open { top: 0; }", "popover-open"),
        ("@starting-style { a { top: 0; } }", "starting-style"),
        ("a { & b { top: 0; } }", "&"),
    ],
)
def test_newer_style_is_noticed(style, name):
    assert lacked_in_style(style) == {name}
