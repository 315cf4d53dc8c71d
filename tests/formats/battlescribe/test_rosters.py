import json

import pytest

import shipsheet
from support.gothic import (
    GAME_ID,
    armament,
    catalogue,
    codes,
    cost,
    entry,
    for_each,
    force,
    modifier,
    roster,
    saved,
    selection,
    stat_line,
    unit,
    weapon_names,
    zipped,
)
from support.paper import text_of
from support.ships import ships_in, values_of

PATROL = roster(
    force(
        selection("Admiral", stat_line("Commander", "Admiral", {}), cost(50)),
        selection(
            "Barge",
            *(unit(), armament("Port lance"), cost("150.0")),
            selection("Big gun", armament("Nova cannon", "30-150", 1), cost(20)),
            selection("Ram", stat_line("Upgrade", "Ram", {}), cost(5)),
            selection("Tender", unit(hits=1), armament("Gunz"), cost(30)),
            customName="Пётр & Co",
        ),
        force(
            selection(
                "Squadron",
                selection(
                    "Sloop",
                    *(unit(hits=1), cost(90)),
                    selection("Tubes", armament("Torpedoes", strength=1), cost(30), number=6),
                    number=3,
                ),
            ),
            faction="Orks",
        ),
    )
)


def test_a_roster_gives_each_ship_with_its_own_options(tmp_path):
    ships = ships_in(saved(tmp_path, "a.ros", PATROL))

    assert [(s.name, s.ship_class, s.entry["faction"], s.entry["points"]) for s in ships] == [
        ("Пётр & Co", "Barge", "Imperial Reserve", 175),
        ("", "Tender", "Imperial Reserve", 30),
        *[("", "Sloop", "Orks", 40)] * 3,
    ]
    assert weapon_names(ships[0]) == ["Port lance", "Nova cannon"]
    assert (ships[0].entry["upgrades"], ships[0].entry["special_rules"]) == (["Ram"], [])
    assert [values_of(ship)["torpedoes"] for ship in ships] == [0, 0, 2, 2, 2]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.rosz", zipped({"other name.ros": PATROL})),
        ("a.ROSZ", zipped({"x/a.ros": PATROL, "__MACOSX/x/._a.ros": "?", "read me.txt": "?"})),
        ("a.rosz", PATROL),
        ("a.ros", zipped({"a": PATROL})),
        ("a.ros", b"\xef\xbb\xbf" + PATROL.replace("\n", "\r\n").encode()),
        ("a.ros", f'<?xml version="1.0" encoding="UTF-16"?>{PATROL}'.encode("utf-16")),
    ],
    ids=["zip", "zip from a Mac", "plain rosz", "zipped ros", "BOM and CRLF", "UTF-16"],
)
def test_a_file_is_known_by_its_content(name, content, tmp_path):
    ships = ships_in(saved(tmp_path, name, content))

    assert (len(ships), ships[0].name) == (5, "Пётр & Co")


def test_an_option_for_some_of_a_number_goes_to_the_first(tmp_path):
    sloops = selection("Sloop", unit(), selection("Gun", armament("Lance"), number=2), number=3)

    ships = ships_in(saved(tmp_path, "a.ros", roster(force(sloops))))

    assert [weapon_names(ship) for ship in ships] == [["Lance"], ["Lance"], []]


def test_a_hidden_weapon_is_named_but_not_fitted(tmp_path):
    barge = selection("Barge", unit(), armament("Nova cannon", hidden="true"))

    [ship] = ships_in(saved(tmp_path, "a.ros", roster(force(barge))))

    assert weapon_names(ship) == []
    assert ship.entry["special_rules"] == ["Nova cannon (hidden in the roster)"]


STACKED = roster(
    force(
        selection(
            "Barge",
            unit(),
            selection(
                "Guns", armament("Weapons battery", strength=12), number=3, entryId="x::Guns"
            ),
        )
    )
)


@pytest.mark.parametrize(("grows", "batteries"), [(True, 6), (False, 18)])
def test_the_catalogue_says_whether_a_strength_is_a_total(grows, batteries, tmp_path):
    adding = [modifier("increment", "Firepower/Str", 4, for_each("Guns"))] * grows
    guns = entry("Guns", armament("Weapons battery", "30cm", 0 if grows else 12, "Front", *adding))
    saved(tmp_path, "Reserve.cat", catalogue(entry("Barge", unit(), guns)))

    [ship] = ships_in(saved(tmp_path, "a.ros", STACKED))

    assert (values_of(ship)["batteries"], codes(ship)) == (batteries, [])


def test_without_the_catalogue_both_readings_are_given(tmp_path):
    [found] = shipsheet.check(saved(tmp_path, "a.ros", STACKED))

    assert (found.severity, found.code) == ("warning", "stacked-option")
    assert "12 in all" in found.message and "3 × 12 = 36" in found.message


def test_the_players_own_words_are_printed(tmp_path):
    squadron = selection("Squadron", selection("Pike", unit(), number=2), customName="Grey Lancers")
    text = roster(force(squadron, selection("Admiral", customName="Old Ironsides")))
    text = text.replace('number="2">', 'number="2"><customNotes>Leadership 9</customNotes>')

    [pdf] = shipsheet.render_sheets(shipsheet.load(saved(tmp_path, "a.ros", text)))

    for words in ("GREY LANCERS", "Leadership 9", "Admiral: Old Ironsides"):
        assert words in text_of(pdf)


def test_new_recruits_json_is_read_as_a_roster(tmp_path):
    def stats(kind, name, values):
        cells = [{"name": key, "$text": text} for key, text in values.items()]
        return {"name": name, "typeName": kind, "characteristics": cells}

    hull = {
        "Type": "Escort",
        "Hits": 1,
        "Speed": "25cm",
        "Shields": 1,
        "Armour": "5+",
        "Turrets": 2,
    }
    guns = {"Range/Speed": "30cm", "Firepower/Str": "4", "Fire Arc": "Front"}
    pike = {"name": "Pike", "number": 2, "costs": [{"name": "pts", "value": 70}]}
    pike["profiles"] = [stats("Unit", "Pike", hull), stats("Armament", "Weapons Battery", guns)]
    pike["customNotes"] = "Veterans"
    fleet = {"catalogueName": "Imperial Navy", "selections": [pike]}
    text = json.dumps({"roster": {"gameSystemId": GAME_ID, "forces": [fleet]}})

    ships = ships_in(saved(tmp_path, "a.json", text))

    found = [[values_of(s)[key] for key in ("points", "batteries", "pds")] for s in ships]
    assert (found, ships[0].entry["notes"]) == ([[35, 2, 2]] * 2, "Veterans")
