"""Rosters as fleets in the designer, and the words that it writes for a campaign's ships."""

import yaml

from support.designer import as_dropped, errors, gauges
from support.files import changed, write
from support.ships import CASES

ADMIRAL = changed(
    (CASES / "faults" / "admiral.ros").read_text("utf-8"),
    "<forces>",
    '<costLimits><costLimit name="pts" value="700"/></costLimits><forces>',
)


def test_an_imported_roster_keeps_its_name_limit_and_admiral(designer):
    found = designer.ask("import", files=as_dropped({"mine.ros": ADMIRAL}))

    saved = designer.ask("save-ships", **{k: found[k] for k in ("ships", "fleet", "fleet_keys")})

    assert saved["fleet"] == "battlefleet-armageddon.yaml"
    view = designer.ask("view", text=designer.text(saved["fleet"]))
    assert (gauges(view), errors(view)) == (
        {"points": "635", "ships": "8", "points left": "65"},
        [],
    )
    last_lines = [(line["item"], line["points"]) for line in view["bill"][-2:]]
    assert last_lines == [("Fleet Commander: Admiral (Ld 9)", "100"), ("Total", "635")]


def test_a_roster_in_the_folder_is_offered_as_a_sides_fleet(designer):
    write(designer.folder / "mine.ros", ADMIRAL)
    write(designer.folder / "broken.ros", "<roster")
    text = "sides:\n  - name: Red\n  - name: Blue\n"

    offer = designer.offers(text, ["sides", 0, "fleet"], holds="fleet")["Battlefleet Armageddon"]

    assert (offer["source"], offer["points"]) == ("mine.ros", "635")
    view = designer.ask(
        "view", text="sides: [{fleet: mine.ros, name: A}, {fleet: mine.ros, name: B}]"
    )
    assert gauges(view) == {"points, A": "635", "points, B": "635"}


def test_a_clicked_ship_keeps_its_damage_when_the_first_game_names_it(designer):
    designer.put(first="ships: [{design: expanse/morrigan, count: 3}]")
    text = designer.edit("based_on: first.yaml\n", "mark", [1, "hull:0", 0])["text"]
    designer.put(first="ships: [{design: expanse/morrigan, count: 3, names: [Banshee]}]")

    text = designer.edit(text, "mark", [1, "hull:0", 1])["text"]

    assert yaml.safe_load(text)["changes"] == [{"ship": "Morrigan 1 (1st)", "damage": {"hull": 2}}]
