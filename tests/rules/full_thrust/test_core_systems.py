"""`rulings: {core-systems: none}` takes that optional rule off all that is printed."""

import json
import re

import pytest
import yaml

import shipsheet
from support.files import pdf_text, write
from support.fleets import duel
from support.ships import CASES, job_of, run, ship_of, ships_in, ships_read_whole

pytestmark = pytest.mark.usefixtures("folder")

NONE = {"core-systems": "none"}
CORE = {"bridge", "life-support", "power-core"}
SHIPS = {
    "continuum": "continuum/aviary",
    "fleet-book": "fleet-book/longbow",
    "expanse": "expanse/corvette",
}
SLOOP = {"ruleset": "continuum", "class": "Sloop", "mass": 10, "hull": 8, "thrust": 4}


def saved(name, data):
    return str(write(name, yaml.safe_dump(data, sort_keys=False)))


def club(ruleset="continuum", **keys):
    return saved("club.yaml", {"extends": ruleset, "rulings": NONE, **keys})


def core_of(ship):
    return CORE & set(ship.state.inventory.by_key)


def mentions(text):
    return re.findall(r"(?i).{0,30}(?:\bcores?\b|\bbridge|life.support).{0,30}", text)


def words_in(html):
    """Without its scripts, styles and markup."""
    return re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", html.decode())


@pytest.mark.parametrize("source", SHIPS.values())
def test_a_ship_has_all_three_until_they_are_switched_off_and_costs_the_same(source):
    (usual,) = ships_in(source)
    without = ship_of({"based_on": source, "rulings": NONE})

    assert core_of(usual) == CORE
    assert set(without.state.inventory.by_key) == set(usual.state.inventory.by_key) - CORE
    assert without.figure("points") == usual.figure("points")


@pytest.mark.parametrize(
    "file",
    [
        pytest.param({**SLOOP, "rulings": NONE}, id="ship"),
        pytest.param({"rulings": NONE, "ships": [{"design": SLOOP}]}, id="fleet"),
        pytest.param(duel([{"design": SLOOP}], [{"design": SLOOP}], rulings=NONE), id="scenario"),
        pytest.param({**SLOOP, "ruleset": {"extends": "continuum", "rulings": NONE}}, id="rules"),
    ],
)
def test_it_may_be_set_wherever_rulings_are(file):
    ships = ships_read_whole(job_of(file))

    assert ships
    assert not any(map(core_of, ships))


def test_a_ship_may_keep_them_in_a_fleet_that_has_none():
    own = {**SLOOP, "rulings": {"core-systems": "all"}}
    job = job_of({"rulings": NONE, "ships": [{"design": own}, {"design": SLOOP}]})

    assert [core_of(ship) for ship in ships_read_whole(job)] == [CORE, set()]


@pytest.mark.parametrize("ruleset", SHIPS)
def test_a_whole_rule_set_has_no_word_of_them(ruleset):
    def printed(source):
        cards = shipsheet.render_cards(source, format="html", rulings=True)
        return words_in(cards), words_in(shipsheet.render_ranges(source, format="html"))

    assert all(map(mentions, printed(ruleset)))
    cards, ranges = printed(club(ruleset))
    assert mentions(cards + ranges) == []
    assert "System fails on" in cards
    assert "Threshold checks" in ranges


@pytest.mark.parametrize("source", SHIPS.values())
def test_nothing_printed_for_a_game_has_a_word_of_them(source):
    scenario = saved("duel.yaml", duel([source], [source], rulings=NONE))
    ships = shipsheet.load(scenario)

    pages = {
        "pack": pdf_text(shipsheet.render_pack(scenario, rulings=True, without=["cut-outs"])),
        "ship cards": pdf_text(shipsheet.render_sheets(ships, size="index")[0]),
        "tablet": words_in(shipsheet.render_sheets(ships, format="html")[0]),
        "book": words_in(shipsheet.render_book(ships, format="html")),
        "threats": shipsheet.render_threats(ships, format="json").decode(),
    }

    assert {name: found for name, text in pages.items() if (found := mentions(text))} == {}


@pytest.mark.parametrize(
    "scenario",
    [
        "continuum/wounded-lion",
        "fleet-book/carrier-hunt",
        "expanse/ceres-run",
        "expanse/station-raid",
    ],
)
def test_a_built_in_scenario_leaves_the_choice_to_the_rules(scenario):
    pack = shipsheet.render_pack(scenario, rules=club(), parts=["briefing"])

    assert mentions(pdf_text(pack)) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"systems": ["suicide-charge"]},
        {"mass": 100, "hull": 30, "flawed": True},
        {"systems": ["vault"]},
    ],
    ids=["suicide charge", "flaw", "a club's item"],
)
def test_what_checks_as_a_core_system_keeps_its_roll_in_other_words(keys):
    vault = {"name": "vault", "group": "equipment", "mass": 1, "points": 1, "checks": "core"}
    rules = club(items={"vault": vault | {"symbol": "cargo-hold"}})
    ships = shipsheet.load(saved("ship.yaml", SLOOP | keys), rules=rules)

    sheet = " ".join(pdf_text(shipsheet.render_sheets(ships, force=True)[0]).split())

    assert "only on a roll 1 higher" in sheet
    assert mentions(sheet) == []


def test_a_needle_beam_spares_them_only_where_there_are_some():
    def card(**keys):
        ship = saved(
            "ship.yaml", {**SLOOP, "systems": [{"type": "needle-beam", "class": 1}], **keys}
        )
        return words_in(shipsheet.render_cards(ship, format="html", force=True))

    assert "before you roll, but no core system. Armour" in card()
    assert "before you roll. Armour" in card(rulings=NONE)


@pytest.mark.parametrize(
    ("card", "kept"),
    [
        ({"thresholds": {"text": ["Shout when a row is finished."]}}, "Shout when"),
        ({"sequence": {"steps": ["**Shout.**", "**Power cores** explode."]}}, "Shout."),
        ({"sequence": None}, "System fails on"),
    ],
    ids=["own words", "own turn", "no turn"],
)
def test_a_ship_s_switch_keeps_a_club_s_changes_to_the_card(card, kept):
    rules = saved("club.yaml", {"extends": "continuum", "card": card})
    ship = saved("ship.yaml", {**SLOOP, "ruleset": rules, "rulings": NONE})

    words = words_in(shipsheet.render_cards(ship, format="html"))

    assert kept in words
    assert mentions(words) == []


@pytest.mark.parametrize("key", ["bridge", "life support", "power_core"])
def test_damage_to_one_is_one_error_at_its_key_and_nothing_is_printed(capsys, key):
    write(
        "fleet.yaml",
        "rulings: {core-systems: none}\nships:\n"
        f"  - design: expanse/corvette\n    damage: {{hull: 2, {key}: 1}}\n",
    )

    (finding,) = shipsheet.check("fleet.yaml")

    assert (finding.line, finding.column, finding.code) == (4, 23, "bad-damage")
    assert "without core systems" in finding.message
    assert "`core-systems: all`" in finding.message
    assert run(capsys, "print", "fleet.yaml", "--force").status == 1


def test_a_campaign_hands_the_ruling_on_through_a_refit():
    line = {"name": "Tern", "design": SLOOP, "damage": {"hull": 2}}
    saved("one.yaml", {"rulings": NONE, "ships": [line]})
    change = {"ship": "Tern", "refit": {"thrust": 2}}

    (ship,) = ships_in(saved("two.yaml", {"based_on": "one.yaml", "changes": [change]}))

    assert core_of(ship) == set()
    assert ship.state.lost_of("hull") == 2


def test_a_campaign_that_switches_them_off_is_told_of_an_earlier_loss():
    saved("one.yaml", {"ships": [{"design": SLOOP, "damage": {"bridge": 1}}]})

    findings = shipsheet.check(saved("two.yaml", {"based_on": "one.yaml", "rulings": NONE}))

    assert [(each.file, each.code) for each in findings] == [("one.yaml", "bad-damage")]


@pytest.mark.parametrize(
    "file",
    [
        pytest.param({**SLOOP, "rulings": NONE}, id="ship"),
        pytest.param({"rulings": NONE, "ships": [{"design": SLOOP}]}, id="fleet"),
        pytest.param(duel([{"design": SLOOP}], [{"design": SLOOP}], rulings=NONE), id="scenario"),
        pytest.param({"ruleset": "club.yaml", "ships": [{"design": SLOOP}]}, id="rules"),
    ],
)
def test_the_fleet_that_a_tablet_saves_keeps_the_ruling(file):
    club()
    (page,) = shipsheet.render_sheets(shipsheet.load(saved("game.yaml", file))[0], format="html")
    (fleet,) = json.loads(re.search(r'(?s)id="fleets">(.*?)</script>', page.decode())[1])
    (line,) = (yaml.safe_load(ship["line"]) for ship in fleet["ships"])

    next_game = ship_of(yaml.safe_load(fleet["head"]) | {"ships": [line]})

    assert core_of(next_game) == set()


def test_an_imported_ship_takes_its_fleet_s_ruling():
    theirs = str(CASES / "as-typed" / "area-screen.json")

    assert core_of(ship_of({"rulings": NONE, "ships": [theirs]})) == set()


def test_an_export_says_that_the_ruling_is_lost(capsys):
    done = run(
        capsys, "export", "--to", "ftlibship", saved("ship.yaml", {**SLOOP, "rulings": NONE})
    )

    assert "no place for the ruling core-systems: none" in done.err


def test_a_diff_names_them_only_if_the_ruling_has_changed(capsys):
    usual = saved("usual.yaml", SLOOP)
    old = saved("old.yaml", {**SLOOP, "rulings": NONE})
    new = saved("new.yaml", {**SLOOP, "rulings": NONE, "thrust": 2})

    assert mentions(run(capsys, "diff", usual, old).out)
    changes = run(capsys, "diff", old, new).out
    assert "thrust" in changes
    assert mentions(changes) == []


def test_the_switch_is_explained_under_rules_that_have_set_it(capsys):
    done = run(capsys, "explain", "core-systems", "--rules", club())

    assert "all (the default) or none" in done.out
