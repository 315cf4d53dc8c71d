import json
import re
import shlex

import pytest
import yaml

from support.files import ARES, changed, write
from support.ships import ROOT, run

pytestmark = pytest.mark.usefixtures("folder")

WRONG_COST = changed(ARES, "points: 155", "points: 156")  # at line 16, column 18
UNARMED = changed(ARES, "  - breaching-pod\nstated: {points: 155, pds: 3}\n", "")  # 1 mass spare


def test_an_annotation_is_on_the_line_of_the_wrong_cost(capsys):
    write("ships/ares.yaml", WRONG_COST)
    status, out, err = run(capsys, "check", "ships", "--format", "github")
    assert status == 1
    assert out.startswith(
        "::error file=ships/ares.yaml,line=16,col=18,title=Ares Vallis%3A stated-mismatch::"
        "points is stated as 156, but works out at 155"
    )
    assert out.count("\n") == 1
    assert err == "Checked 1 ship: 1 error, 0 warnings, 0 notes.\n"


def test_no_name_can_break_out_of_an_annotation(capsys):
    write("a,b 5%.yaml", changed(UNARMED, "Ares Vallis", '"x::y,line=9"'))
    out = run(capsys, "check", ".", "--format", "github").out
    assert re.fullmatch(
        r"::warning file=a%2Cb 5%25\.yaml,line=\d+,col=\d+,"
        r"title=x%3A%3Ay%2Cline=9%3A unused-mass::.*\n",
        out,
    )


def test_annotations_name_files_from_the_top_of_the_checkout(capsys, folder, monkeypatch):
    write("ships/ares.yaml", WRONG_COST)
    write("fleets/red.yaml", "ships: [../ships/ares.yaml]\n")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(folder))
    monkeypatch.chdir("fleets")
    assert " file=ships/ares.yaml," in run(capsys, "check", "red.yaml", "--format", "github").out


def test_sarif_has_a_described_rule_and_a_place_for_each_result(capsys):
    write("My Ships/żółw.yaml", WRONG_COST)
    write("My Ships/broken.yaml", "a: [")
    status, out, _ = run(capsys, "check", "My Ships", "--format", "sarif")
    log = json.loads(out)
    (only,) = log["runs"]
    rules, (broken, cost) = only["tool"]["driver"]["rules"], only["results"]
    assert (status, log["version"]) == (1, "2.1.0")
    assert [rules[each["ruleIndex"]]["id"] for each in (broken, cost)] == [
        "bad-syntax",
        "stated-mismatch",
    ]
    assert all(rule["shortDescription"]["text"] and rule["help"]["text"] for rule in rules)
    assert cost["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "My%20Ships/%C5%BC%C3%B3%C5%82w.yaml"},
        "region": {"startLine": 16, "startColumn": 18},
    }


def test_a_clean_check_still_gives_whole_documents(capsys):
    write("ares.yaml", ARES)
    assert json.loads(run(capsys, "check", ".", "--format", "json").out) == []
    assert (
        json.loads(run(capsys, "check", ".", "--format", "sarif").out)["runs"][0]["results"] == []
    )


@pytest.mark.parametrize("format", ["text", "json", "github", "sarif"])
def test_only_strict_fails_on_a_warning(capsys, format):
    write("ares.yaml", UNARMED)
    assert run(capsys, "check", ".", "--format", format).status == 0
    assert run(capsys, "check", ".", "--format", format, "--strict").status == 1


def test_a_waived_finding_shows_in_every_format_and_fails_none(capsys):
    write("ares.yaml", WRONG_COST + "waive: {stated-mismatch: As the book prints it}\n")
    text, found, github, sarif = (
        run(capsys, "check", ".", "--strict", "--format", format)
        for format in ("text", "json", "github", "sarif")
    )
    assert {text.status, found.status, github.status, sarif.status} == {0}
    assert text.out.endswith("(waived: As the book prints it) [stated-mismatch]\n")
    assert text.err == "Checked 1 ship: 0 errors, 0 warnings, 0 notes, 1 waived.\n"
    (finding,) = json.loads(found.out)
    assert list(finding) == ["file", "line", "column", "severity", "code", "message", "ship"]
    assert finding["severity"] == "note"
    assert github.out.startswith("::notice ")
    (log,) = json.loads(sarif.out)["runs"]
    assert log["results"] == []  # each would open an alert
    assert log["properties"]["waived"][0]["suppressions"] == [
        {"kind": "inSource", "justification": "As the book prints it"}
    ]


def test_the_hook_takes_ship_files_and_leaves_other_tools_their_own(capsys):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    names = ["a/B.YAML", "c.yml", ".github/workflows/ci.yml", ".pre-commit-config.yaml", "d.md"]
    taken = [n for n in names if re.search(hook["files"], n) and not re.search(hook["exclude"], n)]
    assert taken == names[:2]
    assert run(capsys, *shlex.split(hook["entry"])[1:], write("c.yml", WRONG_COST)).status == 1


def test_the_manuals_workflow_catches_a_wrong_cost(capsys):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text("utf-8"), re.DOTALL)
    workflow = next(yaml.safe_load(block) for block in blocks if "runs-on" in block)
    command = shlex.split(workflow["jobs"]["check"]["steps"][-1]["run"])
    write("ships/ares.yaml", WRONG_COST)
    status, out, _ = run(capsys, *command[1:])
    assert (status, out[:8]) == (1, "::error ")


@pytest.mark.parametrize("order", [("ships", "fleets"), ("fleets", "ships")])
def test_a_design_that_a_fleet_also_names_is_annotated_once(capsys, order):
    write("ships/ares.yaml", WRONG_COST)
    write("fleets/red.yaml", "ships: [{design: ../ships/ares.yaml, count: 2}]\n")
    assert run(capsys, "check", *order, "--format", "github").out.count("\n") == 1
