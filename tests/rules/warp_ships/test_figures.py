import pytest

from shipsheet._content.game_content import content_of
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import Subject, ranges_of, references_of
from shipsheet._measure import Measure
from shipsheet._rules.library import Library
from shipsheet._rules.rules_check import check_rules
from support.cards import words_of
from support.ships import findings_of, ship_of, values_of
from support.warp_ships import house_rules, warp_ship

ION = {"name": "Ion lance", "tech_level": 5, "scale": 25, "damage": "7D+2", "depletion": "3D6"}


def card_of(game, *ships):
    return references_of([Subject(game, ships)], Measure())[0]


def test_our_own_data_is_sound():
    assert check_rules(Library().named("warp-ships")) == []


@pytest.mark.parametrize("wild", ["off", "on"])
def test_the_card_has_every_figure_filled_in(wild):
    content = card_of(Library().named("warp-ships", {"wild-die": wild}))
    card = repr(content)

    assert "{" not in words_of(content)
    assert "('RG', 'Rail gun', '3+', '+20', '8D')" in card
    assert "('Warp mine', '+5', '18', '18', '8D (+20)')" in card
    assert "('3 × Body', 'Destroyed'" in card
    assert "('4–6', 'The next structural level')" in card
    assert ("is **wild**" in card) == (wild == "on")


def test_a_ships_card_leaves_out_what_it_lacks():
    ship = ship_of(warp_ship(weapons=["RG"]))

    titles = {topic.title for topic in card_of(ship.game, ship).topics}

    assert {"Attack", "Ammunition", "Repair"} <= titles
    assert titles.isdisjoint({"Exo-beams", "Stopping a missile", "Missiles"})


def test_a_clubs_weapon_and_size_reach_every_page(tmp_path):
    rules = house_rules(tmp_path, weapons={"IL": ION}, sizes={"VI": {"scale": 40}})

    ship = ship_of(warp_ship(size="VI", weapons=["2xIL"]), rules=rules)

    assert values_of(ship)["damage_by_size"]["IL"]["VI"] == "7D-13"
    assert "7D-13" in repr(content_of(ship.game).sheet(ship.design, Measure()))
    assert "7D-13" in repr(ranges_of(Subject(ship.game), Measure()))
    assert "('IL', 'Ion lance', '5+', '+25', '7D+2')" in repr(card_of(ship.game))


@pytest.mark.parametrize(
    ("figures", "code", "words"),
    [
        ({"effects": {"mnv": [1, 2]}}, "bad-rules", "too many have the roll 2"),
        ({"systems": {"sensors": None}}, "bad-rules", "nothing has the roll 5"),
        ({"severities": {"permanent": {"times": 3}}}, "bad-rules", "both need 3"),
        ({"weapons": {"EB": {"damage": "4D"}}}, "bad-rules", "exo_beam_modes"),
        ({"weapons": {"mine": ION}}, "bad-rules", "id of a missile"),
        ({"weapons": {"EB-light": ION}}, "bad-rules", "id of an exo-beam mode"),
        ({"weapons": {"PP": {"damage": "8"}}}, "bad-dice", "8D"),
        ({"armor": {"armored": {"body": "0D"}}}, "bad-dice", "from 1D"),
        ({"armor": {"armored": {"body": "1D-3"}}}, "bad-rules", "at least 1"),
        (
            {"armor": dict.fromkeys(["unarmored", "armored", "heavily-armored"])},
            "bad-rules",
            "empty",
        ),
        (
            {"agility": [{"agility": n, "move": "1D", "mnv": "1D"} for n in (0, 2)]},
            "bad-rules",
            "write 1",
        ),
    ],
)
def test_faulty_house_rules_get_one_message(tmp_path, figures, code, words):
    [finding] = findings_of(warp_ship(), rules=house_rules(tmp_path, **figures))

    assert (finding.code, finding.file.endswith("house.yaml")) == (code, True)
    assert words in finding.message


@pytest.mark.parametrize(
    "figures",
    [
        {"weapons": {"GV": {"damage": "3D"}}},
        {"weapons": {"ML": {"scale": None, "depletion": "D8"}, "RG": {"depletion": None}}},
        {"severities": {"temporary": None, "vaporised": {"times": 10, "lasts": "For ever"}}},
        {"agility": [{"agility": 0, "move": "0D", "mnv": "40D+2"}], "mnv_lost": 1},
        {"mnv_lost": 10, "structure": [{"name": "Dented " * 8, "means": "x"}] * 20},
        {"exo_beam_modes": {"heavy": {"arrays": "2/3"}}, "sizes": {"m": None}},
        {"missiles": {"mine": {"eccm": None, "damage": None}}},
    ],
)
def test_odd_house_rules_still_print(tmp_path, figures):
    design = warp_ship(weapons=["GV", "RG", "EB", "ML"], missiles=["mine"])
    ship = ship_of(design, rules=house_rules(tmp_path, **figures))

    assert sheet_files([ship], "svg", PageSetup(paper_named("a4")))
    assert ranges_of(Subject(ship.game, (ship,)), Measure()).tables
    assert "{" not in words_of(card_of(ship.game))
    assert content_of(ship.game).explanations()
