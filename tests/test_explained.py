"""`explain` covers every code that the source can raise, every ruling and every system."""

import ast
import re
import runpy
from functools import cache

import pytest

from shipsheet._jobs.explaining import checks_of, explanations, rulings_of
from shipsheet._paths import SHIPDATA
from shipsheet._reading.words import fold
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.sections import CHECKS, OPEN_POINTS
from support.ships import ROOT, run

PACKAGE = ROOT / "generator" / "shipsheet"
GAMES = [Library().named(id) for id in built_in_ids()]
CODE = re.compile(r"[a-z]+(-[a-z]+)+|approximation")
# Where the code stands among the arguments.
RAISERS = {"error": 1, "warning": 1, "note": 1, "refuse": 2, "Choice": 1, "Whole": 2, "Number": 2}


@cache
def tree_of(path):
    return ast.parse(path.read_text("utf-8"))


def sources(folder):
    return map(tree_of, folder.rglob("*.py"))


def texts_in(*nodes):
    found = (inner for node in nodes for inner in ast.walk(node))
    return [n.value for n in found if isinstance(n, ast.Constant) and isinstance(n.value, str)]


@cache
def all_texts():
    return set(texts_in(*sources(PACKAGE)))


def code_places(node):
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        if name in RAISERS:
            yield from node.args[RAISERS[name] :][:1]
        if name in ("Finding", "__init__") or re.fullmatch(r"_[A-Z]\w+", name):
            yield from (arg for arg in node.args if isinstance(arg, ast.Constant))
    elif isinstance(node, ast.keyword) and node.arg == "code":
        yield node.value
    elif isinstance(node, ast.arguments):
        pairs = zip(node.args[::-1], node.defaults[::-1], strict=False)
        yield from (default for arg, default in pairs if arg.arg == "code")
    elif isinstance(node, ast.Assign) and re.search(
        "(?i)code|NOT_CONV", ast.unparse(node.targets[0])
    ):
        yield node.value


@cache
def codes_raised(folder):
    places = [place for tree in sources(folder) for n in ast.walk(tree) for place in code_places(n)]
    return {text for text in texts_in(*places) if CODE.fullmatch(text)}


def family_folder(game):
    return PACKAGE / "_rules" / game.rules.family.replace("-", "_")


def data_text(game):
    paths = (path for layer in game.rules.layers for path in layer.path.parent.glob("*.yaml"))
    return "\n".join(path.read_text("utf-8") for path in paths if path.stem != "checks")


def test_every_code_in_the_source_is_explained():
    explained = {code for game in GAMES for code, _ in checks_of(game)}
    assert codes_raised(PACKAGE) - explained == set()
    assert len(codes_raised(PACKAGE)) > 0.7 * len(explained)  # or the search has gone blind


@pytest.mark.parametrize("game", GAMES, ids=built_in_ids())
def test_a_rule_set_explains_its_own_codes_and_none_that_is_never_raised(game):
    family = [other for other in GAMES if other.rules.family == game.rules.family]
    in_family = {code for other in family for code, _ in checks_of(other)}
    explained = {code for code, _ in checks_of(game)}
    in_data = set(re.findall(r"\bcode: ([a-z]+-[a-z-]+)", data_text(game)))
    assert codes_raised(family_folder(game)) <= in_family
    assert in_data <= set(game.rules.section("checks", CHECKS))
    assert explained - in_data - all_texts() == set()


@pytest.mark.parametrize("game", GAMES, ids=built_in_ids())
def test_every_ruling_that_is_cited_is_explained(game):
    family = [other for other in GAMES if other.rules.family == game.rules.family]
    known = {id.upper() for other in family for id, _ in rulings_of(other)}
    letters = "".join({id[0] for id in known if re.fullmatch(r"[A-Z]\d+", id)})
    text = data_text(game) + " ".join(texts_in(*sources(family_folder(game))))
    cited = set(re.findall(rf"(?<![\w-])[{letters}][1-9]\d*\b", text))
    assert cited
    assert cited - known == set()
    assert set(game.rules.switches) <= {id for id, _ in rulings_of(game)}


def test_what_a_rule_set_bans_is_not_explained_until_house_rules_allow_it(tmp_path):
    def known(ruleset):
        return {id.lower() for id, _ in explanations(Library().named(ruleset))}

    house = tmp_path / "house.yaml"
    house.write_text("extends: expanse\nallow: [screen, minelayer]")
    expanse = known("expanse")

    inherited = {id for id in expanse if re.fullmatch(r"[df]\d+", id)}
    assert inherited == {"d1", "d4", "d5", "d14", "d21", "d22", "f2", "f3", "f14", "f16", "f25"}
    assert expanse.isdisjoint({"flak-all", "fighter-space", "armour-layers"})
    assert {"d6", "d7", "too-few-mines"} <= known(str(house)) - expanse
    assert known("fleet-book").isdisjoint({"d1", "d14", "d19", "f2", "stealth-limit"})


def test_continuum_explains_all_that_it_defines():
    game = Library().named("continuum")
    for section, kind in (("checks", CHECKS), ("open_points", OPEN_POINTS)):
        for entry in game.rules.section(section, kind).values():
            assert set(entry.needs) <= game.allowed_features()


def test_explain_knows_factions_and_where_a_banned_item_belongs(capsys):
    assert "3 hull rows; usually stealth 1, thrust 5+" in run(capsys, "explain", "mcrn").out
    done = run(capsys, "explain", "graser", "--ruleset", "expanse")
    assert done.status == 1
    assert "no part of expanse; try --ruleset continuum" in done.err


def offered_by(schema):
    """Every system or weapon that a ship's schema names."""
    properties = schema["properties"]
    if "systems" in properties:
        return properties["systems"]["items"]["else"]["properties"]["type"]["enum"]
    if "spinal" in properties:
        pairs = (("spinal", "spinal"), ("missile", "missiles"))
        return [f"{name}-{type}" for name, key in pairs for type in properties[key]["enum"]]
    weapon = properties["weapons"]["items"]
    if "examples" in weapon:
        return weapon["examples"] + properties["missiles"]["items"]["enum"]
    return weapon["properties"]["kind"]["enum"]


@pytest.mark.parametrize("game", GAMES, ids=built_in_ids())
def test_every_system_that_a_ship_may_have_is_explained(game):
    known = {fold(id): text for id, text in explanations(game)}
    for id in offered_by(game.ship_form.schema()):
        assert known[fold(id)].lines
        assert all(heading and line for heading, line in known[fold(id)].lines)


def test_the_manual_has_the_same_words_as_explain(capsys):
    page = runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]()["checks.md"]
    checks = [check for game in GAMES for check in checks_of(game)]
    for code, explanation in checks:
        assert f"`{code}`" in page
        assert all(line in page for _, line in explanation.lines)
    printed = " ".join(run(capsys, "explain", "unused-waiver").out.split())
    assert all(line in printed for _, line in dict(checks)["unused-waiver"].lines)


def test_all_built_in_data_passes_a_strict_check(capsys):
    status, out, err = run(capsys, "check", "--strict", SHIPDATA)
    assert status == 0, out
    assert f" and {len(GAMES)} rule sets" in err
