"""`check --event`: each fleet is judged by the event's file, whatever its own files say."""

import json
from pathlib import Path

import pytest

import shipsheet
from support.ships import CASES, OUTSIDE, run

EVENT = """\
extends: fleet-book
fleet_limits:
  cost: {of: points, most: 1500}
  big-ships: {of: points, among: capital, most: 50%, because: the battle line is elsewhere}
  air-wing: {of: fighters, most: 3}
  hulls: {of: ships, least: 3}
"""
FREE = "{extends: fleet-book, items: {beam: {points: 0}}}"
THREE = "ships: [{design: fleet-book/kestrel, count: 3}]\n"  # at 74 points each
OWN = "name: Own, mass: 20, hull: fill, thrust: 4, systems: [fire-control]"


@pytest.fixture
def enter(folder):
    """Writes the files, and gives the codes of the errors in entries/."""

    def enter(entry, event=EVENT, name="entry.yaml", judge=True, **others):
        (folder / "entries").mkdir(exist_ok=True)
        (folder / "event.yaml").write_text(event)
        (folder / "free.yaml").write_text(FREE)
        (folder / "entries" / name).write_text(entry)
        for stem, text in others.items():
            (folder / "entries" / f"{stem}.yaml").write_text(text)
        found = shipsheet.check("entries", event=folder / "event.yaml") if judge else []
        return [each.code for each in found if each.severity == "error"]

    return enter


def three(keys):
    return f"ships: [{{count: 3, design: {{{OWN}, {keys}}}}}]"


def judged(capsys, *flags):
    return run(capsys, "check", "entries", "--event", "event.yaml", *flags)


FAIR = [
    THREE,
    THREE + "points_limit: 100",
    THREE + "ruleset: fleet-book",
    THREE + "ruleset: ../event.yaml",
    THREE + "ruleset:\n" + "".join(f"  {line}\n" for line in EVENT.splitlines()),
    THREE + "rulings: {movement: vector}",
    three("waive: {}"),
]
UNFAIR = [
    (THREE + "ruleset: ../free.yaml", ["event-rules"]),
    (THREE + f"ruleset: {FREE}", ["event-rules"]),
    (THREE + "ruleset: {extends: ../event.yaml, fleet_limits: {cost: null}}", ["event-rules"]),
    (THREE + "ruleset: continuum", ["event-rules"]),
    (three("ruleset: ../free.yaml"), ["event-rules"]),
    (three("ruleset: nowhere.yaml"), ["event-rules"]),
    (three("ruleset: {title: Mine}"), ["event-rules"]),
    (three("ruleset: [a]"), ["event-rules"]),
    (three(f"ruleset: {FREE}"), ["event-rules"]),
    (three("ruleset: continuum"), ["event-rules"]),
    (three("ruleset: gothic"), ["event-rules"]),
    (f"ships: [{{based_on: fleet-book/kestrel, count: 3, ruleset: {FREE}}}]", ["event-rules"]),
    (three("waive: {no-fire-control: why not}"), ["event-waiver"]),
    (three("rulings: {movment: vector}"), ["unknown-field"]),
    (three("rulings: vector"), ["bad-value"]),
    (
        "ships: [{based_on: fleet-book/kestrel, count: 3, add: [{type: beam, class: 3}],"
        " waive: {over-mass: a tight fit}}]",
        ["event-waiver", "over-mass"],
    ),
    ("ships: [{design: fleet-book/longbow, count: 6}]", ["fleet-limit"]),
    ("points_limit: 9000\nships: [{design: fleet-book/longbow, count: 6}]", ["fleet-limit"]),
    ("ships: [fleet-book/sovereign, {design: fleet-book/kestrel, count: 2}]", ["fleet-limit"]),
    (THREE + "extras: [{name: Rebate, points: -200}]", ["event-extra"]),
    (
        "ships: [{design: fleet-book/kestrel, damage: {hull: 1}}]",
        ["event-damage", "fleet-limit"],
    ),
    ("sides: [{fleet: [fleet-book/kestrel]}, {fleet: [fleet-book/gnat]}]", ["not-an-entry"]),
    (f"{{{OWN}}}\n---\n{{{OWN}}}", ["not-an-entry"]),
    ("based_on: fleet-book/sovereign", ["not-an-entry"]),
    (f"{THREE}---\n{{{OWN}}}", ["not-an-entry"]),
    (THREE + "extends: fleet-book", ["not-an-entry"]),
    ("ships: []", ["bad-value"]),
    ("", ["unreadable-file"]),
]


def test_each_entry_in_a_folder_has_its_own_verdict(enter, capsys):
    cases = [*((entry, []) for entry in FAIR), *UNFAIR]
    enter(THREE, judge=False, **{f"e{at}": entry for at, (entry, _) in enumerate(cases)})

    status, out, summary = judged(capsys, "--strict", "--format", "json")

    assert status == 1
    for at, (entry, codes) in enumerate(cases):
        file = str(Path(f"entries/e{at}.yaml"))
        own = (each for each in json.loads(out) if file in each["file"] + each["message"])
        (line,) = (line for line in summary.splitlines() if file in line)
        assert [each["code"] for each in own if each["severity"] == "error"] == codes, entry
        assert (" fails" if codes else " passes") in line, entry


@pytest.mark.outside
def test_of_the_reference_entries_only_the_fair_one_passes(capsys):
    cases = OUTSIDE.parent / "cases" / "event"

    summary = run(capsys, "check", cases / "entries", "--event", cases / "spring.yaml").err

    passed = [line.split()[0] for line in summary.splitlines() if " passes" in line]
    assert (passed, summary.count(" fails")) == (["Fair"], 4)


def test_an_extra_that_the_rules_do_not_price_is_a_warning(enter, capsys):
    enter(THREE + "extras: [{name: Padding, points: 500}]", judge=False)

    assert "fails [event-extra]: 3 ships, 722 points" in judged(capsys, "--strict").err


def test_an_entrys_own_prices_do_not_lower_its_total(enter, capsys):
    enter(THREE + "ruleset: ../free.yaml", judge=False)

    assert "fails [event-rules]: 3 ships, 222 points." in judged(capsys).err


def test_a_design_in_a_file_of_its_own_is_judged_through_its_fleet(enter):
    entry = "ships: [{design: own.yaml, count: 3}]"

    assert enter(entry, own=f"{{{OWN}}}") == []
    assert enter(entry, own=f"{{{OWN}, ruleset: ../free.yaml}}") == ["event-rules"]


@pytest.mark.parametrize("stated", ["stated: {points: 1}", "NPV: 1"])
def test_the_events_prices_hold_for_a_design_that_states_its_own(enter, stated):
    entry = three(f"ruleset: fleet-book, {stated}")

    assert enter(entry, event=FREE) == []


@pytest.mark.parametrize(
    ("base", "entry", "switch"),
    [
        ("continuum", three("notes: x"), "hangar-criticals: on"),
        ("continuum", three("notes: x"), "massless-adfc: on"),
        ("expanse", three("faction: opa, pdcs: 3").replace("20", "40"), "odd-pdc: down"),
        (
            "gothic",
            "ships: [{name: O, type: Cruiser/8, speed: 20cm, armour: 5+, weapons:"
            " [{name: Heavy Gunz, range: 15cm, strength: 6, arc: Front}]}]",
            "heavy_gunz: one-per-point",
        ),
    ],
)
def test_only_the_event_may_set_a_switch_that_gains_something(enter, base, entry, switch):
    event, rulings = f"extends: {base}", f"\nrulings: {{{switch}}}"

    assert enter(entry + rulings, event) == ["event-switch"]
    assert enter(entry + rulings, event + rulings) == []


@pytest.mark.parametrize(
    ("game", "codes"),
    [
        ("changes: [{ship: 1, damage: {hull: 2}}]", ["event-damage"]),
        ("changes: [{ship: 1, damage: {hull: 2}, repairs: all}]", []),
        ("changes: [{ship: 1, refit: {remove: [fire-control]}}]", []),
        (f"changes: [{{ship: 1, refit: {{ruleset: {FREE}}}}}]", ["event-rules"]),
        ("lost: [1]", ["fleet-limit"]),
        ("lost: [1, 2, 3]", ["not-an-entry"]),
        ("ships: [{design: fleet-book/longbow, count: 5}]", ["fleet-limit"]),
    ],
)
def test_a_campaigns_fleet_is_judged_as_it_now_stands(enter, folder, game, codes):
    (folder / "first.yaml").write_text(three("ruleset: fleet-book"))

    assert enter(f"based_on: ../first.yaml\n{game}") == codes


def test_the_events_file_may_lie_among_the_entries(enter, capsys):
    enter(THREE, judge=False, rules=EVENT, copy=EVENT)

    result = run(capsys, "check", "--strict", "entries", "--event", "entries/rules.yaml")

    assert (result.status, result.out) == (0, "")


def test_a_ship_of_another_rule_set_gets_one_message_at_its_line(enter):
    assert enter("ships: [expanse/donnager]") == ["event-rules"]


def test_a_folder_with_no_fleet_does_not_pass(enter):
    assert enter(EVENT) == ["not-an-entry"]


def test_a_faulty_event_judges_nobody(enter):
    assert enter(THREE, EVENT.replace("fighters", "fihgters")) == ["bad-rules"]


def test_an_ftlibship_fleet_is_judged(enter, capsys, folder):
    (folder / "own.yaml").write_text(f"{{{OWN}, ruleset: continuum}}")
    ship = json.loads(run(capsys, "export", "own.yaml", "--to", "ftlibship", "-o", "-").out)

    def fleet(count):
        return json.dumps({"name": "Built", "ships": [ship] * count})

    assert enter(fleet(3), name="entry.json") == []
    assert enter(fleet(2), name="entry.json") == ["fleet-limit"]


def test_a_battlescribe_roster_is_judged(enter):
    roster = (CASES / "faults" / "admiral.ros").read_text()

    def codes(most):
        event = f"extends: gothic\nfleet_limits: {{cost: {{of: points, most: {most}}}}}"
        return enter(roster, event, name="entry.ros")

    assert codes(5000) == []
    assert codes(50) == ["fleet-limit"]
    assert enter(roster, name="entry.ros") == ["event-rules"]


@pytest.mark.parametrize("format", ["text", "json", "github", "sarif"])
def test_every_format_has_the_finding_and_the_summary(enter, capsys, format):
    enter("ships: [fleet-book/sovereign, {design: fleet-book/kestrel, count: 2}]", judge=False)

    status, out, summary = judged(capsys, "--format", format)

    assert status == 1
    assert "1048 of its 1196 points" in out
    assert "because the battle line is elsewhere" in out
    assert "fails [fleet-limit]: 3 ships, 1196 points." in summary


@pytest.mark.parametrize(
    "flags", [["--only", "x"], ["--rules", "free.yaml"], ["--ruleset", "gothic"], ["--fix"]]
)
def test_flags_that_would_change_the_judgement_are_refused(enter, capsys, flags):
    enter(THREE, judge=False)

    status, _, message = judged(capsys, *flags)

    assert status == 2
    assert f"leave out {flags[0]}" in message
