"""The direction of imports, what each part must not know, and what no part may do."""

import ast
import re
import subprocess
import sys
from collections import Counter

import pytest

from shipsheet._cli.main import main
from support.ships import CASES, ROOT

PACKAGE = ROOT / "generator" / "shipsheet"
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in sorted(PACKAGE.rglob("*.py"))
}
MAY_IMPORT = {  # besides itself, and the single modules beside the packages
    "_reading": "",
    "_drawing": "",
    "_rules": "_reading",
    "_formats": "_reading _rules",
    "_fleets": "_reading _rules",
    "_checking": "_reading _rules _formats",
    "_content": "_reading _rules",
    "_typeset": "_reading _drawing",
    "_portraits": "_content _drawing",
    "_documents": "_content _typeset _portraits _drawing",
    "_jobs": "_reading _rules _formats _fleets _checking _content _typeset _portraits _documents "
    "_drawing",
    "_designer": "_reading _rules _formats _fleets _content _typeset _documents _drawing _jobs",
    "_web": "_designer _drawing",
    "_site": "_reading _rules _formats _fleets _jobs _designer _web",
}
FAMILIES = ("full_thrust", "gothic", "leviathan", "warp_ships")
GAMES = re.compile(
    r"expanse|continuum|fleet[-_]book|fleet books\b|gothic|leviathan|warp.?ships|mcrn|eldar",
    re.IGNORECASE,
)
HEAVY = {
    "lzstring",
    "PIL",
    "svgelements",
    "markdown_it",
    "reportlab",
    "weasyprint",
    "jinja2",
    "pypdf",
    "pypdfium2",
    "icepool",
    "flask",
    "waitress",
    "fontTools",
}
LOADED_LATE = (  # our own readers and writers of files that most jobs never meet
    "shipsheet._formats.",
    "shipsheet._reading.svg.",
    "shipsheet._reading.photos.",
    "shipsheet._jobs.tablet.",
)


def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def imports_of(folder):
    """Each module's path, with each name that it imports."""
    return [
        (path, name)
        for path, tree in MODULES.items()
        if path.startswith(folder)
        for name in imports_in(tree)
    ]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    leaves = [path.stem for path in PACKAGE.glob("_*.py") if path.stem != "_api"]
    allowed = {package, *MAY_IMPORT[package].split(), *leaves}
    ours = [each for each in imports_of(f"{package}/") if each[1].startswith("shipsheet.")]
    assert ours
    assert [(path, name) for path, name in ours if name.split(".")[1] not in allowed] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_only_a_family_and_the_file_formats_import_its_modules(family):
    own = (f"_rules/{family}/", f"_content/{family}/", "_formats/")
    users = {path for path, name in imports_of("") if f".{family}." in name}
    assert [path for path in users if not path.startswith(own)] == []


def test_content_words_odds_and_works_none_out():
    sums = ("combat.chances.", "combat.boxes.", "combat.harm.", "dice.mean_roll", "icepool")

    assert [each for each in imports_of("_content/") if any(s in each[1] for s in sums)] == []


def test_only_the_web_shell_imports_flask():
    users = {
        path for path, name in imports_of("") if name.startswith(("flask", "werkzeug", "waitress"))
    }
    assert {path.partition("/")[0] for path in users} == {"_web"}


@pytest.mark.parametrize(
    "folder",
    [
        *(PACKAGE / name for name in ("_reading", "_fleets", "_typeset", "_documents", "_drawing")),
        PACKAGE / "_rules" / "combat",
        ROOT / "layouts",
    ],
    ids=lambda path: path.name,
)
def test_layout_names_no_game(folder):
    files = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    assert files
    assert [path.name for path in files if GAMES.search(path.name + path.read_text("utf-8"))] == []


def test_no_two_classes_share_a_name():
    classes = (node for tree in MODULES.values() for node in ast.walk(tree))
    names = Counter(node.name.lstrip("_") for node in classes if isinstance(node, ast.ClassDef))
    assert sorted(name for name, count in names.items() if count > 1) == []


def test_only_heavy_libraries_and_file_formats_are_imported_inside_functions():
    late = [
        (path, name)
        for path, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for name in imports_in(node)
        if name.partition(".")[0] not in HEAVY and not name.startswith(LOADED_LATE)
    ]
    assert late == []


@pytest.mark.parametrize(
    ("command", "needed"),
    [("check", set()), *((name, {"reportlab"}) for name in ("print", "cards", "ranges", "pack"))],
)
def test_a_command_loads_only_the_libraries_that_it_needs(command, needed, tmp_path):
    loaded = modules_loaded_by([command, CASES / "expanse" / "tharsis.yaml"], tmp_path)

    assert HEAVY & loaded == needed | ({"PIL"} if "reportlab" in needed else set())


def test_a_ship_in_one_format_loads_no_other_reader_and_no_other_family(tmp_path):
    main(["export", "fleet-book/longbow", "--to", "ftlibship", "-o", str(tmp_path / "ship.json")])

    loaded = modules_loaded_by(["print", "ship.json"], tmp_path)

    assert "shipsheet._formats.ftlibship" in loaded
    unused = "battlescribe|fleet_manager|stat_blocks|gothic|svg.reader|photos|tablet"
    assert [name for name in loaded if re.search(f"shipsheet.*({unused})", name)] == []


def modules_loaded_by(words, folder):
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from shipsheet._cli.main import main; "
        "assert main(sys.argv[2:]) == 0; print(*sys.modules)"
    )
    argv = [sys.executable, "-c", script, PACKAGE.parent, *words]
    ran = subprocess.run(argv, cwd=folder, capture_output=True, text=True, check=True)
    return set(ran.stdout.split())
