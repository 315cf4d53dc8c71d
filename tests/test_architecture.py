"""The direction of imports, and what each part must not know."""

import ast
import re
import subprocess
import sys

import pytest

from support.ships import CASES, ROOT

PACKAGE = ROOT / "generator" / "shipsheet"
MAY_IMPORT = {
    "_reading": (),
    "_drawing": (),
    "_sheets": ("_drawing",),
    "_cards": ("_drawing",),
    "_rules": (
        "_reading",
        "_sheets.model",
        "_cards.model",
        "_cards.diagrams",
        "_pack.kit",
        "_drawing.symbols",
    ),
    "_fleets": ("_reading", "_rules", "_sheets.model"),
    "_pack": ("_drawing", "_sheets", "_cards"),
    "_formats": ("_reading", "_rules"),
}
GAMES = re.compile(
    r"expanse|continuum|fleet.?book|gothic|leviathan|warp.?ships|mcrn|eldar", re.IGNORECASE
)


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    leaves = [path.stem for path in PACKAGE.glob("_*.py") if path.stem != "_api"]
    allowed = tuple(f"shipsheet.{name}" for name in (package, *MAY_IMPORT[package], *leaves))
    wrong = [
        (path.name, name)
        for path in (PACKAGE / package).rglob("*.py")
        for name in imports_of(path)
        if name.startswith("shipsheet.") and not name.startswith(allowed)
    ]
    assert wrong == []


def test_nothing_below_the_front_ends_imports_them():
    below = [
        path
        for path in PACKAGE.rglob("*.py")
        if not {"_cli", "_web", "__main__.py"} & set(path.parts)
    ]
    fronts = ("shipsheet._cli", "shipsheet._web")
    assert [
        path for path in below if any(name.startswith(fronts) for name in imports_of(path))
    ] == []


@pytest.mark.parametrize(
    "folder",
    [
        PACKAGE / "_reading",
        PACKAGE / "_sheets",
        PACKAGE / "_drawing",
        PACKAGE / "_cards",
        PACKAGE / "_fleets",
        PACKAGE / "_pack",
        ROOT / "layouts",
    ],
    ids=lambda path: path.name,
)
def test_layout_names_no_game(folder):
    files = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    assert files
    assert [path.name for path in files if GAMES.search(path.name + path.read_text("utf-8"))] == []


@pytest.mark.parametrize(("command", "needed"), [("check", set()), ("print", {"reportlab"})])
def test_a_command_loads_only_the_libraries_that_it_needs(command, needed, tmp_path):
    heavy = {
        "reportlab",
        "weasyprint",
        "jinja2",
        "pypdf",
        "pypdfium2",
        "icepool",
        "flask",
        "defusedxml",
    }
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from shipsheet._cli.main import main; "
        "assert main(sys.argv[2:]) == 0; print(*sys.modules)"
    )
    argv = [
        sys.executable,
        "-c",
        script,
        PACKAGE.parent,
        command,
        CASES / "expanse" / "tharsis.yaml",
    ]
    loaded = subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert heavy & set(loaded.split()) == needed
