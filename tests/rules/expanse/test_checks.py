"""One mistake gets one finding, at its line."""

import pytest

from support.ships import CASES, codes_of, findings_of, ships_in

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()


def own_findings(text, code):
    """A mistake that changes the bill also changes the totals, which have their own findings."""
    others = {"over-mass", "unused-mass", "stated-mismatch"} - {code}
    return [finding for finding in findings_of(text) if finding.code not in others]


def ares(old, new):
    assert old in ARES
    return ARES.replace(old, new)


def findings(*systems, **keys):
    """For a roomy hull, leaving aside the mass that it does not use."""
    ship = {
        "ruleset": "expanse",
        "name": "Test",
        "faction": "unn",
        "mass": 100,
        "hull": 20,
        "thrust": 4,
    }
    ship |= {"systems": ["fire-control", *systems], **keys}
    return [(f.code, f.severity) for f in findings_of(ship) if f.code != "unused-mass"]


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("points: 155", "points: 156", 16, "stated-mismatch", ["156", "155", "Basic hull = 36"]),
        ("pds: 3", "pds: 3, lock_on: [54, 44, 36]", 16, "stated-mismatch", ["54/45/36", "5/6"]),
        ("pds: 3", "pdz: 3", 16, "unknown-field", ["'pds'"]),
        ("stealth:", "stelth:", 8, "unknown-field", ["'stealth'"]),
        ("thrust:", "thurst:", 7, "unknown-field", ["'thrust'"]),
        ("ruleset:", "rulset:", 1, "unknown-field", ["'ruleset'"]),
        ("ruleset: expanse", "ruleset: expance", 1, "unknown-ruleset", ["'expanse'"]),
        ("type: k-gun", "type: railgnu", 13, "unknown-system", ["'railgun'"]),
        ("type: k-gun", "tpye: k-gun", 13, "unknown-field", ["'type'"]),
        ("- fire-control", "- fire-contrl", 12, "unknown-system", ["'fire-control'"]),
        ("faction: mcrn", "faction: mrcn", 4, "unknown-faction", ["'mcrn'"]),
        ("faction: mcrn\n", "", 1, "missing-field", ["'faction'", "belter"]),
        ("pdcs: 6", "pdcs: 6\nthrust: 4", 11, "duplicate-key", ["7 and 11"]),
        ("mass: 36", "mass: 0", 5, "mass-range", ["1 or more"]),
        ("mass: 36", "mass: 36.5", 5, "mass-range", ["whole"]),
        ("mass: 36", "mass: 10001", 5, "over-limit", ["10,000"]),
        ("- breaching-pod", "- {type: pod, count: 5000}", 15, "over-limit", ["5,000"]),
        ("ecm: 1", "ecm: lots", 9, "bad-number", ["'lots'"]),
        ("pdcs: 6", "pdcs: 6\nhull_rows: 4", 11, "hull-rows", ["MCRN", "3 hull rows"]),
        ("pdcs: 6", "pdcs: 6\nhull_rows: 9", 11, "hull-rows", ["not 9"]),
        ("- breaching-pod", "- breaching-pod\n  - pds", 10, "pds-count", ["make 3", "lists 1"]),
        ("stealth: 1", "stealth: 3", 8, "stealth-limit", ["2"]),
        ("class: 2, arcs: F}", "class: 7}", 13, "bad-class", ["7", "use 1 to 6"]),
        ("class: 2, arcs: F}", "class: 3, arcs: FP F FS}", 13, "bad-arcs", ["turret"]),
        ("class: 2, arcs: F}", "class: 1, arcs: F}", 13, "bad-arcs", ["6 arcs", "leave arcs out"]),
        ("arcs: F}", "arcs: A}", 13, "bad-arcs", ["must cover F"]),
        ("arcs: F}", "arcs: F F}", 13, "bad-arcs", ["twice"]),
        ("arcs: F}", "arcs: PF}", 13, "bad-arcs", ["'FP'"]),
        ("arcs: FP F FS", "arcs: all", 14, "bad-arcs", ["3 arcs"]),
        (", missiles: 12", "", 14, "magazine-link", ["`missiles`"]),
        ("missiles: 12", "magazine: aft", 14, "magazine-link", ["'aft'"]),
        ("missiles: 12", "missiles: 12, magazine: aft", 14, "magazine-link", ["not both"]),
        ("pdcs: 6", "pdcs: 6\nrulings: {pdc-fire: mpk}", 11, "bad-value", ["mkp"]),
        ("pdcs: 6", "pdcs: 6\nrulings: {pdc-fier: mkp}", 11, "unknown-field", ["'pdc-fire'"]),
        ("pdcs: 6", "pds: 3", 10, "unknown-field", ["each PDS is 2 PDCs"]),
        ("pdcs: 6", "pdcs: 6\nmarines: 2", 11, "unknown-field", ["under systems"]),
        ("- breaching-pod", "- laser", 15, "not-in-ruleset", ["no 'laser'", "k-gun"]),
        ("- breaching-pod", "- torpedo", 15, "not-in-ruleset", ["'torpedo'", "heavy-missile"]),
        ("- breaching-pod", "- stealth", 15, "unknown-system", ["own key 'stealth'"]),
        ("- breaching-pod", "- {type: turret, arcs: all, weapons: [pds]}", 15, "turret-mount", []),
        (
            "- breaching-pod",
            "- {type: magazine, id: a, missiles: 6}",
            15,
            "magazine-link",
            [": a`"],
        ),
        ("pdcs: 6", "pdcs: 6\nformat: 2", 11, "newer-format", ["2"]),
    ],
)
def test_one_mistake_one_located_error(old, new, line, code, words):
    (finding,) = own_findings(ares(old, new), code)
    assert (finding.line, finding.code, finding.severity) == (line, code, "error")
    assert all(word in finding.message for word in words), finding.message


@pytest.mark.parametrize(
    "added",
    [
        "armour: 4",
        "armor: 4",
        "ftl: true",
        "screen: 1",
        "screens: 1",
        *(
            f"  - {item}"
            for item in (
                "ftl",
                "advanced-drive",
                "mkp",
                "{type: screen, level: 2}",
                "{type: armour, count: 3}",
                "{type: mkp, calibre: 9}",
                "{type: k-gun, class: 2, range: long}",
                "{type: heavy-missile, range: er}",
                "{type: salvo-rack, range: two-stage}",
                "{type: salvo-launcher, missiles: 6, range: er}",
            )
        ),
    ],
)
def test_what_the_setting_lacks_is_said_to_be_lacking(added):
    text = ares("stated:", f"{added}\nstated:").replace("- fire", "- advanced-fire")
    (finding,) = own_findings(text, "not-in-ruleset")
    assert (finding.line, finding.code) == (16, "not-in-ruleset")
    assert "The Expanse for Full Thrust has no" in finding.message


def test_unrelated_mistakes_all_come_in_one_run():
    text = ares("stealth:", "stelth:").replace("hull: 9", "hull: 3").replace("arcs: F}", "arcs: A}")
    text = text.replace("breaching-pod", "breeching-pod")
    assert codes_of(text) == [
        "low-hull",
        "short-hull",
        "unknown-field",
        "bad-arcs",
        "unknown-system",
    ]


def test_mass_over_and_under():
    plain = ares("stated: {points: 155, pds: 3}\n", "")
    (under,) = findings_of(plain.replace("  - breaching-pod\n", ""))
    (over,) = findings_of(plain + "  - adfc\n")
    assert (under.code, under.severity, under.message[:12]) == (
        "unused-mass",
        "warning",
        "1 of mass 36",
    )
    assert (over.code, over.severity) == ("over-mass", "error")
    assert "38" in over.message


@pytest.mark.parametrize(
    ("mass", "hull", "low"), [(86, 8, True), (86, 9, False), (24, 2, False), (25, 2, True)]
)
def test_the_least_hull_is_a_rounded_tenth(mass, hull, low):
    assert findings(mass=mass, hull=hull) == [("low-hull", "error")] * low


MCRN = {"faction": "mcrn", "thrust": 5, "stealth": 1}
TURRET = {"type": "turret", "arcs": "all", "weapons": [{"type": "k-gun", "class": 2}]}


@pytest.mark.parametrize(
    ("systems", "keys", "expected"),
    [
        ([], {"stealth": 1}, [("faction-stealth", "error")]),
        ([], {"stealth": 2}, [("faction-stealth", "error")]),
        ([], {**MCRN, "stealth": 2}, [("faction-stealth", "warning")]),
        ([], {"faction": "belter", "stealth": 2}, [("faction-stealth", "warning")]),
        ([], {"faction": "earthcorp", "stealth": 2, "hull_rows": 3}, []),
        ([], {"faction": "earthcorp", "hull_rows": 5}, [("hull-rows", "error")]),
        ([], {"faction": "belter", "hull_rows": 5}, [("hull-rows", "error")]),
        ([], {"faction": "belter", "hull_rows": 5, "warship": True}, []),
        ([], {**MCRN, "mass": 10, "hull": 3}, [("short-hull", "note")]),
        (["heavy-missile"], MCRN, [("heavy-fire-control", "error")]),
        (["heavy-missile", "advanced-fire-control"], MCRN, []),
        (["heavy-missile"], {}, []),
        ([], {**MCRN, "thrust": 4}, [("faction-habit", "note")]),
        ([], {**MCRN, "stealth": 0}, [("faction-habit", "note")]),
        ([], {"thrust": 5}, [("faction-habit", "note")]),
        ([], {"faction": "belter", "thrust": 1}, [("faction-habit", "note")]),
        ([], {"faction": "belter", "ecm": 1}, [("civilian-tech", "note")]),
        ([], {"faction": "belter", "sensors": "military"}, [("civilian-tech", "note")]),
        (["advanced-fire-control"], {"faction": "belter"}, [("civilian-tech", "note")]),
        (["advanced-fire-control"], {"faction": "belter", "warship": True, "ecm": 1}, []),
        ([], {"mass": 301, "hull": 40}, [("mass-advice", "warning")]),
        ([], {"ecm": 4}, [("spare-levels", "warning")]),
        ([], {"systems": ["salvo-rack"]}, [("no-fire-control", "warning")]),
        ([], {"systems": [TURRET]}, [("no-fire-control", "warning")]),
        ([], {"systems": ["pds", "breaching-pod"]}, []),
        ([{"type": "pds", "count": 3}], {"pdcs": 5}, []),
        ([{**TURRET, "count": 2}], {}, []),
        ([{**TURRET, "count": 3}], {}, [("turret-limit", "error")]),
        ([{**TURRET, "arcs": "F"}], {}, [("bad-arcs", "error")]),
        ([{**TURRET, "weapons": ["salvo-rack"]}], {}, [("turret-mount", "error")]),
        ([{**TURRET, "weapons": [TURRET]}], {}, [("turret-mount", "error")]),
        (
            [{**TURRET, "weapons": [{"type": "k-gun", "class": 2, "arcs": "F"}]}],
            {},
            [("bad-arcs", "error")],
        ),
        ([{"type": "salvo-magazine", "missiles": 6}], {}, [("magazine-link", "error")]),
        (
            [{"type": "pds", "id": "a"}, {"type": "adfc", "id": "A"}],
            {},
            [("duplicate-id", "error")],
        ),
        ([{"type": "marines", "count": 5}, {"type": "pod", "count": 9}], {}, []),
        ([{"type": "marines", "count": 5}, "damage-control-party"], {}, [("crew-limit", "error")]),
        ([{"type": "marines", "count": 8}, {"type": "troop-berth", "mass": 1}], {}, []),
    ],
    ids=str,
)
def test_a_rule_has_its_code_and_level(systems, keys, expected):
    assert findings(*systems, **keys) == expected


def test_the_built_in_ships_have_no_findings_and_cover_every_faction():
    ships = ships_in("expanse")
    assert len(ships) >= 16
    assert [finding for ship in ships for finding in ship.findings] == []
    assert {ship.entry["faction"] for ship in ships} == {"mcrn", "unn", "earthcorp", "belter"}


def test_notes_name_what_a_civilian_has_in_plain_words():
    ship = ares("faction: mcrn", "faction: belter\nsensors: active")
    found = findings_of(ship.replace("- fire-control", "- advanced-fire-control"))
    assert [f.message.partition(", and")[0] for f in found if f.code == "civilian-tech"] == [
        "this ship has military sensors",
        "this ship has ECM 1",
        "this ship has 1 advanced fire control",
    ]
