"""`check` on rules data itself."""

import pytest

from support.files import ARES, changed, line_of, write
from support.ships import run, ship_of

pytestmark = pytest.mark.usefixtures("folder")

_OPTION = "switches:\n  pdc-fire:\n    options:\n      ours: {changes: %s}"
_TOPIC = "card:\n  ours:\n    title: Ours\n    text: Up to {%s}"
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
    "colour lost as a comment": ("expanse", "colour: #a8321f", "colour", "bad-value"),
    "section of an option": ("expanse", _OPTION % "{itemz: {}}", "itemz", "unknown-field"),
    "changes that are no sections": ("expanse", _OPTION % "items", "changes", "bad-value"),
    "group in place of a figure": ("expanse", _TOPIC % "reading", "text", "bad-rules"),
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


@pytest.mark.parametrize("default", ["mkp", "MKP"])
def test_a_new_default_for_a_switch_acts_as_choosing_that_option(capsys, default):
    def odds(body):
        write("club.yaml", f"extends: expanse\n{body}\n")
        return run(capsys, "ranges", "club.yaml", "-o", "-", "--format", "csv").out

    chosen = odds("rulings: {pdc-fire: mkp}")
    assert odds(f"switches: {{pdc-fire: {{default: {default}}}}}") == chosen != odds("")


def test_an_option_may_be_named_by_a_decimal():
    write("club.yaml", "extends: expanse\nswitches: {pdc-fire: {options: {1.5: {says: Half}}}}\n")
    ship = ship_of(ARES + "rulings: {pdc-fire: 1.5}\n", rules="club.yaml")
    assert ship.game.rules.reading("pdc-fire") == "1.5"


def test_a_part_of_house_rules_may_have_its_suffix_in_capitals(capsys):
    write("CARD.YAML", "card: {ours: {title: Ours, text: Be kind.}}\n")
    rules = write("club.yaml", "extends: expanse\ncard: CARD.YAML\n")
    assert run(capsys, "check", rules).status == 0


def test_a_rule_set_given_as_house_rules_is_called_what_it_is(capsys):
    out = run(capsys, "check", write("a.yaml", ARES), "--rules", "gothic").out
    assert "gothic is a rule set of its own, so it cannot be laid over expanse" in out
