"""The designer shows what the commands find, at its box and in the form's words."""

import json
import random
import re

import pytest

import shipsheet
from shipsheet._designer.controls import every_control, id_of
from support.designer import as_dropped
from support.files import ARES
from support.ftlibship import bare
from support.ships import ROOT

GAMES = ["continuum", "fleet-book", "expanse", "gothic", "leviathan", "warp-ships"]
PLAIN = "ruleset: continuum\nname: Heron\nmass: 90\nhull: 20\nthrust: 2\n"
ODD_NAME = PLAIN.replace("Heron", "Heron \U00013000")  # no font of ours has hieroglyphs
FILES = {
    "a letter": ODD_NAME.encode(),
    "an escaped letter": PLAIN.replace("Heron", r'"Heron \U00013000"').encode(),
    "an old encoding": PLAIN.replace("Heron", "Héron").encode("cp1252"),
    "several ships": f"{ODD_NAME}---\n{PLAIN}hull_rows: 9\n".encode(),
    "a mixture": f"{PLAIN}---\nbased_on: odd.yaml\nthrust: 30\n---\nships: [x]\n---\n7".encode(),
    "a variant": "based_on: odd.yaml\nthrust: 30\nnotes: \U00013001\n".encode(),
    "a fleet": "name: \U00013002\npoints_limit: 9\nships: [odd.yaml, odd.yaml]\n".encode(),
    "a later game": "based_on: fleet.yaml\nchanges: [{ship: 1, name: \U00013003}]".encode(),
    "a scenario": "name: \U00013004\nsides: [{fleet: fleet.yaml}, {fleet: [odd.yaml]}]".encode(),
    "house rules": "extends: expanse\ntitle: \U00013005\n".encode(),
    "broken YAML": b"name: [Heron\n",
}
YAML_TALK = re.compile(r"`|\{|--[a-z]|\b[a-z]+_[a-z]+\b|in quotes|shipsheet ")


def starter(game):
    return (ROOT / "shipdata" / game / "starter.yaml").read_text("utf-8")


def assert_same_findings(designer, data):
    (path := designer.folder / "open.yaml").write_bytes(data)
    text = designer.ask("open", file="open.yaml")["text"]
    short = designer.workspace.store.with_short_paths
    found = set()
    for each in shipsheet.check(path):
        where = "" if each.file == str(path) else f"{each.file}:{each.line}: "
        found.add((each.severity, each.code, short(where + each.message)))
    for index in range(text.count("\n---\n") + 1):
        shown = designer.ask("view", file="open.yaml", text=text, document=index)["findings"]
        assert {(each["severity"], each["code"], each["message"]) for each in shown} == found
    return found


@pytest.mark.parametrize("name", FILES)
def test_the_designer_shows_what_check_finds(designer, name):
    designer.put(odd=ODD_NAME, fleet="ships: [odd.yaml]")

    assert assert_same_findings(designer, FILES[name])


@pytest.mark.parametrize("game", GAMES)
def test_they_agree_however_a_ship_is_spoilt_and_no_finding_talks_yaml(designer, game):
    chance = random.Random(game)
    boxes = every_control(designer.ask("view", text=starter(game))["form"])
    typed = [each for each in boxes if each.get("widget") in ("text", "number", "choice")]
    for _ in range(8):
        edits = [
            {
                "action": "set",
                "path": box["path"],
                "value": chance.choice(["", "0", "77", "\U00013000"]),
            }
            for box in chance.sample(typed, 2)
        ]
        view = designer.ask("view", text=starter(game), edits=edits)

        assert_same_findings(designer, view["text"].encode())
        said = [each["words"] for each in view["findings"] if each["code"] != "missing-letter"]
        assert [words for words in said if YAML_TALK.search(words)] == []


def test_another_ships_finding_follows_its_line_and_the_files_that_it_uses(designer):
    def found(text):
        findings = designer.ask("view", text=text)["findings"]
        errors = [each for each in findings if each["severity"] == "error"]
        return [(each["document"], each["line"], each["words"].split(":")[0]) for each in errors]

    designer.put(base=PLAIN)
    text = f"{PLAIN}---\nname: Egret\nbased_on: base.yaml\nteapot: 1\n"
    assert found(text) == [(1, 9, "Egret")]
    assert found(f"# Ours\n{text}") == [(1, 10, "Egret")]

    text = text.replace("teapot: 1\n", "")
    assert found(text) == []
    designer.put(base=PLAIN.replace("hull: 20", "hull: 1"))
    assert found(text) == [(1, None, "Egret")]


def test_a_themes_mistake_is_shown(designer):
    (finding,) = designer.ask("view", text="log_turns: many\n")["findings"]

    assert (finding["code"], finding["line"]) == ("bad-number", 1)


def test_findings_that_are_too_many_to_list_are_counted(designer):
    findings = designer.ask("view", text=PLAIN + "systems:\n" + "- laser\n" * 230)["findings"]

    assert "30 more findings" in findings[-1]["words"]


@pytest.mark.parametrize("game", GAMES)
def test_a_finding_about_any_absent_key_goes_to_its_box(designer, game):
    text = starter(game)
    boxes = every_control(designer.ask("view", text=text)["form"])
    needed = [each["path"] for each in boxes if each.get("required") and each["label"]]
    assert needed
    for path in needed:
        findings = designer.edit(text, "remove", path)["findings"]

        assert id_of(path) in [each["at"] for each in findings if each["severity"] == "error"]


@pytest.mark.parametrize(
    ("text", "box"),
    [
        (PLAIN.replace("name: Heron\n", ""), "at.name"),
        (PLAIN.replace("ruleset: continuum\n", ""), "at.ruleset"),
        (PLAIN + "systems: [fire-control, beam]", "at.systems.1.class"),
        (PLAIN + "systems: [fire-control, salvo-launcher]", "at.systems.1.salvos"),
        (PLAIN + "systems: [{type: salvo-magazine, salvos: 2}]", "at.systems.0.id"),
        ("ruleset: gothic\nname: A\ntype: Cruiser\nspeed: 20cm\narmour: 5+", "at.hits"),
        ("ships: [gothic/spite]\nextras: [{points: 5}]", "at.extras.0.name"),
        (
            "table: {width: 72}\nsides: [{fleet: [gothic/spite]}, {fleet: [gothic/spite]}]",
            "at.table.depth",
        ),
        ("based_on: continuum/midge\nadd: [{type: beam}]", "at.add.0.class"),
    ],
)
def test_so_does_one_about_a_key_that_is_needed_only_here(designer, text, box):
    findings = designer.ask("view", text=text)["findings"]

    assert box in [each["at"] for each in findings if each["severity"] == "error"]


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        ("salvo-launcher", "give “Salvos”, or “Magazine” with a salvo magazine's id"),
        ("{type: salvo-magazine, salvos: 2}", "give it an “Id”, and put that in “Magazine” on"),
        ("{type: salvo-magazine, salvos: 2, id: aft}", "set “Magazine” to aft on a launcher"),
        ("{type: salvo-launcher, magazine: aft}", "add a salvo magazine with that id"),
        ("{type: tug-drive, transfer: 5}", "tick “FTL”"),
    ],
)
def test_a_message_names_the_boxes_that_mend_it(designer, systems, words):
    view = designer.ask("view", text=f"{PLAIN}systems: [fire-control, {systems}]")
    launcher = designer.ask("view", text=f"{PLAIN}systems: [salvo-launcher, salvo-magazine]")
    labels = {each.get("label") for each in every_control(launcher["form"])}

    assert any(words in each["words"] for each in view["findings"])
    assert set(re.findall("“(.*?)”", words)) <= labels


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("90", "auto").replace("20", "fill"),
        PLAIN.replace("ruleset: continuum\n", ""),
        PLAIN + "colour: red\npds: 2\ncivilian: true\n",
        ARES.replace("mass: 36", "mass: 9"),
        "ruleset: leviathan\nname: A\ntype: frigate\nthrust: 3\narmour: thick\n",
        "ships: [expanse]",
        "based_on: continuum/midge\nremove: [{type: beam, class: 9}]",
        "based_on: leviathan/pilum\nremove: [{arc: F, damage: [1, 1, 1, 1]}]",
        "ships: [{design: expanse/raptor, thrust: 3}, expanse/nobody]",
        "sides:\n- {fleet: [gothic/spite], zone: {from: 1 1, to: 9 9}}\n- fleet: [gothic/spite]",
    ],
)
def test_no_way_out_is_given_as_yaml_or_as_a_command(designer, text):
    said = [each["words"] for each in designer.ask("view", text=text)["findings"]]

    assert said
    assert [words for words in said if YAML_TALK.search(words)] == []


FAULTS = ROOT / "tests" / "cases" / "faults"
IMPORTS = {
    "lone.json": json.dumps(bare(name="Heron \U00013000", shoeSize=9)).encode(),
    "fleet.json": json.dumps({"name": "Red", "ships": [bare(shoeSize=9), bare(mass=5)]}).encode(),
    "new-recruit.cat": (FAULTS / "new-recruit.cat").read_bytes(),
}


@pytest.mark.parametrize("name", IMPORTS)
def test_an_import_shows_what_the_command_finds(designer, tmp_path, name):
    (path := tmp_path / name).write_bytes(IMPORTS[name])

    found = designer.ask("import", files=as_dropped({name: IMPORTS[name]}))

    wanted = shipsheet.check(path, ruleset=found["ruleset"])
    assert wanted
    assert sorted((each["severity"], each["code"]) for each in found["findings"]) == sorted(
        (each.severity, each.code) for each in wanted
    )


def test_what_only_the_import_can_say_is_marked(designer):
    found = designer.ask("import", files=as_dropped({"a.json": json.dumps(bare(shoeSize=9))}))

    (lost,) = (each for each in found["findings"] if each["conversion"])
    assert "shoeSize" in lost["words"]
