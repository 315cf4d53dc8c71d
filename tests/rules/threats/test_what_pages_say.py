"""The words beside the odds: they agree with them, and claim no more than was reckoned."""

import json
import re
from pathlib import Path

import pytest

import shipsheet
from support.generated import write_yaml
from support.paper import text_of
from support.ships import ROOT, run
from support.threats import threat

pytestmark = pytest.mark.usefixtures("folder")

UNPROTECTED = "only at a ship with no armour, screen or field left"


def design(*systems, ruleset="continuum", **keys):
    frame = {"ruleset": ruleset, "class": "Gull", "mass": "auto", "hull": 8, "thrust": 2}
    return frame | keys | {"systems": list(systems)}


def words_of(pdf):
    return " ".join(text_of(pdf).split())


def pages_about(source):
    ships = shipsheet.load(source)
    (sheet,) = shipsheet.render_sheets(ships, force=True)
    card, ranges = (r(ships, force=True) for r in (shipsheet.render_cards, shipsheet.render_ranges))
    return [words_of(each).lower() for each in (sheet, card, ranges)]


def comparison(red, blue):
    sides = [{"name": "Red", "fleet": red}, {"name": "Blue", "fleet": blue}]
    game = write_yaml(Path("game.yaml"), {"sides": sides})
    return words_of(shipsheet.render_pack(game, parts=["comparison"], force=True))


GUNSHIP = design("fire-control", {"type": "beam", "class": 2, "count": 12}, name="Gunship", hull=40)


def test_a_sheet_gives_an_advanced_fire_control_two_heavy_missiles():
    systems = "advanced-fire-control", {"type": "heavy-missile", "count": 2}
    ship = design(*systems, ruleset="expanse", faction="mcrn")

    sheet, _, _ = pages_about(write_yaml(Path("ship.yaml"), ship))

    assert "3d6 damage. one per fire control, two per advanced fire control." in sheet
    bare = design(ruleset="expanse", faction="unn")
    assert threat(ship, bare).at("ordnance", 24).mean == 2 * 10.5


@pytest.mark.parametrize("part", ["threats", "comparison", "charts"])
def test_no_page_calls_a_salvo_from_lock_on_range_one_turn(part):
    words = words_of(shipsheet.render_pack("expanse/ceres-run", parts=[part]))

    assert "from beyond 24 mu arrives next turn, and from beyond 48 mu only if the target" in words
    assert not re.search(r"(destroy|damage),? in (one|a) turn|one turn of fire", words, re.I)


def test_only_unprotected_is_on_every_page_and_in_the_threats():
    rules = {"extends": "continuum", "items": {"beam": {"fire": {"only_unprotected": True}}}}
    write_yaml(Path("rules.yaml"), rules)
    armed = design("fire-control", {"type": "beam", "class": 2})

    pages = pages_about(write_yaml(Path("ship.yaml"), armed | {"ruleset": "rules.yaml"}))

    assert [UNPROTECTED in page for page in pages] == [True] * 3
    cells = json.loads(shipsheet.render_ranges("ship.yaml", format="json", force=True))
    assert {c["target"].split(",")[0] for c in cells if c["table"] == "beam"} == {"no screen"}
    assert threat(armed, design(), rules).at("guns", 12).mean == 1.6
    assert threat(armed, design(armour=1), rules).reach("guns") == 0


def test_the_manuals_example_changes_one_rule_everywhere(capsys):
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    Path("rules.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    ship = design("fire-control", "pulse-torpedo", name="Gull")
    write_yaml(Path("ship.yaml"), ship)
    write_yaml(Path("target.yaml"), design("pds", name="Target"))

    pages = pages_about(write_yaml(Path("own.yaml"), ship | {"ruleset": "rules.yaml"}))
    done = run(
        capsys, "versus", "ship.yaml", "target.yaml", "--rules", "rules.yaml", "--format=json"
    )

    assert ["as at a heavy missile" in page for page in pages] == [True] * 3
    # It hits on 2+ for 1D6, and one PDS kills it on 5 or 6.
    assert json.loads(done.out)[0]["mean"] == pytest.approx(5 / 6 * 3.5 * 4 / 6, abs=1e-6)


def test_half_a_per_cent_rounds_up():
    """Three needle beams all hit, on 4+, one time in eight."""
    needles = design("fire-control", {"type": "needle-beam", "class": 1, "count": 3}, name="A")
    files = (write_yaml(Path(f"{s['name']}.yaml"), s) for s in (needles, design(name="B", hull=3)))

    words = words_of(shipsheet.render_threats(*map(shipsheet.load, files), force=True))

    assert "Destroys it, % 13" in words
    assert "weaker side" in words


def test_massed_fire_is_said_to_be_deadly_where_all_is_reckoned():
    words = comparison([GUNSHIP], [design(name="Gull")])

    assert "Blue: the enemy's massed fire would probably destroy Gull from 24 mu." in words


def test_a_cloaked_ship_is_not_judged():
    words = comparison([GUNSHIP], [design("cloaking-device", name="Gull")])

    assert "probably" not in words
    assert "Not judged: Gull, for its cloaking device." in words


def test_a_weapon_with_a_rule_that_is_left_out_supports_no_claim():
    """Without sensors, needle beams do not fire past their first band."""
    needles = design("fire-control", {"type": "needle-beam", "class": 2, "count": 12}, hull=40)

    assert "probably" not in comparison([needles], [design(name="Gull")])


def test_a_friends_adfc_is_named():
    friends = [design(name="Gull"), design("adfc", "pds", name="Tern", hull=60)]

    words = comparison([GUNSHIP], friends)

    assert "Blue: if no friend's ADFC can help, the enemy's massed fire would probably" in words
    records = json.loads(shipsheet.render_threats(shipsheet.load("game.yaml"), format="json"))
    left_out = {each["target"]: each["left_out"] for each in records}
    assert (left_out["Gull"], left_out["Tern"]) == (["a friend's ADFC"], [])


def test_heavy_missiles_have_their_own_line_in_the_comparison():
    bomber = design("fire-control", {"type": "heavy-missile", "count": 2}, name="Bomber")
    picket = design({"type": "pds", "count": 3}, name="Picket")

    words = comparison([bomber], [picket])

    assert "Heavy missiles in a turn Launched Enemy can kill Red 2 1 Blue 0 0" in words


def versus(capsys, scenario):
    write_yaml(Path("game.yaml"), scenario)
    run(capsys, "versus", "game.yaml", "--format", "json", "--force", "-o", "odds.json")
    return json.loads(Path("odds.json").read_text("utf-8"))


def test_namesakes_on_one_side_are_merged_if_alike_and_else_numbered(capsys):
    hurt, gull = GUNSHIP | {"damage": {"hull": 3}}, design("fire-control", "beam-1")
    twin = json.loads(json.dumps(GUNSHIP))  # written out again, as in an imported roster
    sides = [{"name": "Red", "fleet": [GUNSHIP, twin, hurt]}, {"name": "Blue", "fleet": [gull]}]

    attackers = {each["attacker"] for each in versus(capsys, {"sides": sides})}

    assert attackers == {"Gunship (1) and Gunship (3)", "Gunship (5)", "Gull"}


def test_namesakes_with_different_damage_are_named_with_their_sides(capsys):
    hurt = GUNSHIP | {"damage": {"hull": 3}}
    sides = [{"name": "Red", "fleet": [GUNSHIP]}, {"name": "Blue", "fleet": [hurt]}]

    records = versus(capsys, {"sides": sides})

    assert {each["attacker"] for each in records} == {"Gunship (Red)", "Gunship (Blue)"}


def test_a_side_with_no_ship_left_gets_no_verdict_on_massed_fire():
    assert "massed fire" not in comparison([GUNSHIP | {"damage": {"hull": "all"}}], [GUNSHIP])


def club_rules(**keys):
    return str(write_yaml(Path("club.yaml"), {"extends": "continuum", **keys}).resolve())


def lance(**fire):
    item = {"name": "lance", "mass": 2, "points": 6, "arcs": {"default": "F"}}
    return club_rules(items={"lance": item | {"fire": {"bands": [10]} | fire}})


def test_guidance_replaces_the_markers_of_missiles_on_every_page():
    guidance = {"lock_on": 54, "civilian_lock_on": 24, "move": 24, "turns": 2}
    guidance |= {"guided_misses_on": 7, "unguided_misses_on": 6}
    guidance |= {"second_target_misses_on": 5, "second_target_within": 3}
    rules = club_rules(figures={"guidance": guidance})
    ship = design("fire-control", "heavy-missile", ruleset=rules)

    sheet, _, ranges = pages_about(write_yaml(Path("ship.yaml"), ship))

    assert "place it" not in sheet
    assert "placed" not in ranges
    assert threat(ship, design(ruleset=rules)).at("all", 54).mean == pytest.approx(3 * 3.5)


def test_a_blast_of_fixed_damage_does_that_damage():
    rules = lance(roll=2, damage=3, stopped_as="blast")

    found = threat(design("fire-control", "lance", ruleset=rules), design(ruleset=rules))

    assert found.at("all", 10).mean == pytest.approx(5 / 6 * 3)


@pytest.mark.parametrize(
    ("key", "fire"),
    [
        ("modifier", {"roll": 4, "modifier": 2}),
        ("doubles", {"roll": 4, "damage": "1D6", "doubles": True}),
        ("screens", {"roll": 4, "damage": 2, "screens": "all"}),
    ],
)
def test_a_key_of_fire_that_can_do_nothing_is_warned_of(key, fire):
    (finding,) = shipsheet.check(lance(**fire))

    assert finding.code == "no-effect"
    assert finding.message.startswith(f"{key} does nothing")
