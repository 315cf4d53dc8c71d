"""Where players' words meet variants and refits."""

import pytest

from support.generated import write_yaml
from support.ships import job_of, run, ship_of, ships_in

HULK = {"ruleset": "continuum", "class": "Hulk", "mass": 100, "hull": "fill", "thrust": 4}
SIDES = ["Beam-2 (AP/FP/F)", "Beam-2 (F/FS/AS)"]
AFT_BEAMS = {"type": "beam", "class": 3, "arcs": "A", "count": 2}
TORPEDOES = {"Armament": "Prow Torpedoes", "Range/Speed": "30cm", "Firepower/Str": 6}
LANTERN = {"ruleset": "gothic", "class": "Lantern", "Type/Hits": "Cruiser/8", "Speed": "20cm"}
LANTERN |= {"Armour": "5+", "Armament": [TORPEDOES | {"Fire Arc": "Front"}]}


def changed(systems, old, new):
    return {"based_on": HULK | {"systems": systems}, "change": [{"from": old, "to": new}]}


def items(ship):
    """One entry for each item, however they are shared out among lines."""
    listed = ship_of(ship).design.listed
    return [{**e, "type": id, "count": 1} for id, e in listed for _ in range(e["count"])]


def doubts(ship):
    return [found for found in job_of(ship).findings if found.code == "two-readings"]


@pytest.mark.parametrize(
    "base", [["PDS"] * 3, ["3 PDS"], ["2 x PDS", "pds"], [{"type": "pds", "count": 3}]]
)
@pytest.mark.parametrize(
    ("old", "new", "after"),
    [
        ("PDS", "4 PDS", ["4 PDS"]),
        ("PDS", "4 x PDS", ["4 PDS"]),
        ("PDS", {"type": "PDS x6"}, ["6 PDS"]),
        ("2 PDS", "2 x Beam-1", ["PDS", "2 Beam-1"]),
        ("2 PDS", "1 ADFC", ["PDS", "ADFC"]),
    ],
)
def test_a_count_in_words_is_the_total_however_the_base_is_typed(base, old, new, after):
    variant, wanted = changed(base, old, new), items(HULK | {"systems": after})
    assert sorted(items(variant), key=lambda e: e["type"] != "pds") == wanted
    assert not doubts(variant)


@pytest.mark.parametrize(
    ("base", "old", "new", "after", "warnings"),
    [
        (SIDES, "2 x Beam-2", "2 x Beam-1", ["2 Beam-1"], 2),
        (SIDES, "2 x Beam-2", "1 x Beam-3 (F)", ["Beam-3 (F)"], 0),
        (SIDES, "Beam-2", "2 Beam-3", ["Beam-3 (AP/FP/F)", "Beam-3 (F/FS/AS)"], 0),
        (["SML (AP/A/AS, 2 salvos)"], "SML", "SML (4 salvos)", ["SML (AP/A/AS, 4 salvos)"], 0),
        (["2 x Beam-3 (A)"], "Beam-3", {"type": "Beam-4"}, ["2 Beam-4 (A)"], 0),
        (["2 x Beam-3 (A)"], "Beam-3", "Beam-4", ["2 Beam-4"], 1),
        ([AFT_BEAMS], "beam", {"type": "Beam-4 (F)"}, ["2 Beam-4 (F)"], 0),
        (["Beam-3"], "Beam-3", {"class": 4}, ["Beam-4"], 0),
        # These keep the meaning that stored files rely on.
        ([AFT_BEAMS], "beam", "beam-4", ["2 Beam-4"], 1),
        ([AFT_BEAMS], "beam", "pds", ["2 PDS"], 0),
        (["beam-3"], "beam-3", {"type": "pds"}, ["PDS"], 0),
        (["pds", "pds"], "pds", {"count": 2}, ["4 PDS"], 0),
        (["beam-2", "beam-2"], "2 x beam-2", {"type": "pds"}, ["2 PDS"], 0),
        ([{"type": "pds"}] * 2, "pds", "2 x pds", ["4 PDS"], 1),
    ],
)
def test_a_change_keeps_what_it_does_not_give_or_warns(base, old, new, after, warnings):
    variant = changed(base, old, new)
    assert items(variant) == items(HULK | {"systems": after})
    assert len(doubts(variant)) == warnings


def test_unlike_items_cannot_become_another_number():
    job = job_of(changed(SIDES, "Beam-2", "3 Beam-2"))
    assert not job.ships
    assert "use remove and add" in job.findings[0].message


@pytest.mark.parametrize(
    ("typed", "asked"),
    [("FP/F/FS", "3 arcs"), ("3 arcs", "F/FS/FP"), ("all round", "6 arcs")],
)
def test_arcs_are_found_by_name_or_number(typed, asked):
    base = HULK | {"systems": ["Beam-2 (AP/A/AS)", f"Beam-2 ({typed})"]}
    (left,) = items({"based_on": base, "remove": [f"Beam-2 ({asked})"]})
    assert left["arcs"] == {"AP", "A", "AS"}


@pytest.mark.parametrize("old", ["thrust", "MD"])
@pytest.mark.parametrize("new", ["thrust", "MD", "Main drive"])
def test_a_key_is_replaced_under_any_of_its_words(tmp_path, old, new):
    base = {key: value for key, value in HULK.items() if key != "thrust"} | {old: 4, "NPV": 1}
    assert ship_of({"based_on": base, old: None, new: 2}).entry["thrust"] == 2
    first = {"ships": [{"design": {"based_on": base}, "name": "Ox"}]}
    write_yaml(tmp_path / "1.yaml", first)
    second = {"based_on": "1.yaml", "changes": [{"ship": "Ox", "refit": {new: 2}}]}
    (ship,) = ships_in(write_yaml(tmp_path / "2.yaml", second))
    assert (ship.entry["thrust"], ship.legal) == (2, True)


def test_two_words_for_one_key_in_a_variant_are_refused():
    job = job_of({"based_on": HULK, "MD": 2, "thrust": 6})
    assert "duplicate-key" in [found.code for found in job.findings]


@pytest.mark.parametrize(
    ("keys", "plain"),
    [
        ({"type": "Cruiser/6"}, {"Type/Hits": "Cruiser/6"}),
        ({"remove": ["Prow Torpedoes"]}, {"Armament": []}),
        ({"remove": {"Armament": [{"Fire Arc": "Front"}]}}, {"Armament": []}),
        *(
            (
                {"change": [{"from": "Prow Torpedoes", "to": {word: 2}}]},
                {"Armament": [TORPEDOES | {"Firepower/Str": 2, "arc": "Front"}]},
            )
            for word in ("strength", "Firepower/Str")
        ),
    ],
)
def test_a_gothic_variant_takes_column_heads(keys, plain):
    varied, wanted = (
        (ship.design.hull_rows, [each.number for each in ship.design.weapons])
        for ship in map(ship_of, ({"based_on": LANTERN} | keys, LANTERN | plain))
    )
    assert varied == wanted


def test_fix_changes_a_figure_under_its_other_word(tmp_path, capsys):
    """Mass 10 costs 10, 3 hull boxes cost 6, and a drive of mass 2 costs 4."""
    ship = "ruleset: fleet-book\nclass: Gig\nmass: 10\nhull: 3\nMD: 4\nftl: false\nNPV: {} # old\n"
    path = tmp_path / "gig.yaml"
    path.write_text("---\n".join([ship.format(30)] * 2))
    run(capsys, "check", "--fix", path)
    assert path.read_text() == "---\n".join([ship.format(20)] * 2)


def test_words_are_read_where_only_the_fleet_names_the_rules():
    variant = changed(["SML (AP/A/AS, 2 salvos)"], "SML", "SML (4 salvos)") | {"MD": 2}
    del variant["based_on"]["ruleset"]
    fleet = {"ruleset": "continuum", "ships": [variant]}
    assert items(fleet) == items(HULK | {"systems": ["SML (AP/A/AS, 4 salvos)"]})
    assert ship_of(fleet).entry["thrust"] == 2
    variant["remove"], variant["change"] = ["salvo-launcher"], []
    assert not items(fleet)
