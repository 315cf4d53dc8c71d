"""`check` on rules data itself."""

import pytest

from support.files import ARES, changed, line_of, write
from support.ships import run

pytestmark = pytest.mark.usefixtures("folder")

MISTAKES = {
    "bands out of order": (
        "expanse",
        "items:\n  k-gun:\n    fire: {by_range: {standard: {bands: [6, 18, 12, 24, 30]}}}",
        "bands:",
        "bad-rules",
    ),
    "dice": ("continuum", "items:\n  mkp:\n    fire:\n      damage: 2Q6", "2Q6", "bad-dice"),
    "symbol": ("expanse", "items:\n  pds:\n    symbol: pdz", "pdz", "unknown-symbol"),
    "reference": (
        "expanse",
        "items:\n  salvo-launcher:\n    magazine: larder",
        "larder",
        "bad-rules",
    ),
    "key": ("gothic", "figures:\n  wepons: {}", "wepons", "unknown-field"),
    "switch": ("warp-ships", "rulings:\n  wild-die: perhaps", "perhaps", "bad-value"),
    "itself": ("club.yaml", "title: Ours", "extends", "bad-rules"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_in_house_rules_is_one_error_on_its_line(capsys, mistake):
    base, body, at, code = MISTAKES[mistake]
    text = f"extends: {base}\n{body}\n"
    status, out, _ = run(capsys, "check", write("club.yaml", text))
    assert (status, out.count("\n")) == (1, 1), out
    assert out.startswith(f"club.yaml:{line_of(text, at)}:")
    assert out.endswith(f"[{code}]\n")


def test_ships_that_share_broken_rules_give_the_mistake_once(capsys):
    write("club.yaml", "extends: expanse\nitems: {pds: {symbol: pdz}}\n")
    for name in "ab":
        write(f"ships/{name}.yaml", changed(ARES, "expanse", "../club.yaml"))
    status, out, _ = run(capsys, "check", ".")
    assert (status, out.count("\n")) == (1, 1), out


def test_a_built_in_name_checks_the_rules_as_well_as_the_ships(capsys):
    assert " ships and 1 rule set: 0 errors" in run(capsys, "check", "leviathan").err


def test_house_rules_can_forbid_a_waiver(capsys):
    write("club.yaml", "extends: expanse\nchecks:\n  stated-mismatch: {waivable: false}\n")
    ship = write("a.yaml", changed(ARES, "155", "156") + "waive: {stated-mismatch: Please}\n")
    assert run(capsys, "check", ship).status == 0
    assert run(capsys, "check", ship, "--rules", "club.yaml").status == 1
