"""The forms of fleets, variants and scenarios."""

import pytest
import yaml

from support.designer import control, errors, gauges
from support.files import ARES, changed

PLAIN = ARES.partition("stated")[0]
DEAR_PODS = "extends: expanse\nitems:\n  breaching-pod: {points: 13}\n"  # 10 more than its 3


def test_a_fleet_under_house_rules_is_offered_ships_at_their_price_under_them(designer):
    designer.put(
        club=DEAR_PODS,
        ares=ARES,
        other=changed(PLAIN, "expanse", "other-club.yaml").replace("Ares", "Other"),
    )
    designer.put(**{"other-club": "extends: expanse\n"})  # other rules, with the same title

    offers = designer.offers("ruleset: club.yaml\nships: [expanse/morrigan]", ["ships"])

    assert offers["Ares Vallis"]["points"] == "165"
    assert "expanse/morrigan" in [each["source"] for each in offers.values()]
    assert "Other Vallis" not in offers
    assert {each["source"].partition("/")[0] for each in offers.values()} == {
        "ares.yaml",
        "expanse",
    }


def test_a_ship_is_offered_only_fleets_under_its_own_rules(designer):
    designer.put(
        ares=ARES,
        mars="ships: [expanse/morrigan]",
        empty="ships:",
        orks="ships: [gothic/big-rusty]",
    )

    fleets = designer.ask("fleets-for", ship="ares.yaml")["fleets"]

    assert [each["file"] for each in fleets] == ["empty.yaml", "mars.yaml"]


@pytest.mark.parametrize("broken", [changed(ARES, "mass: 36", "mass: lots"), "name: [", None])
def test_a_broken_design_is_marked_and_the_total_is_shown_as_a_part(designer, broken):
    designer.put(ares=ARES, **({"bad": broken} if broken else {}))

    view = designer.ask("view", text="points_limit: 400\nships: [ares.yaml, bad.yaml]")

    assert gauges(view) == {"points": "155+", "ship": "1+"}
    assert "without" in view["bill"][-1]["item"]
    assert [bool(row.get("unread")) for row in control(view, "ships")["rows"]] == [False, True]
    assert view["findings"][0]["at"] == "at.ships.1"
    assert (view["findings"][0]["elsewhere"] or {}).get("file") == (broken and "bad.yaml")


def test_a_row_of_several_keeps_its_designs_name_and_links_to_it(designer):
    designer.put(ares=ARES)

    row = control(designer.ask("view", text="ships: [{design: ares.yaml, count: 2}]"), "ships", 0)

    assert (row["title"], row["link"], row["points"]) == (
        "Ares Vallis, Corvette",
        "ares.yaml",
        "310",
    )


def test_a_third_name_raises_a_count_of_two(designer):
    text = "ships:\n  - {design: expanse/corvette, count: 2, names: [A, B]}\n"

    view = designer.edit(text, "add", ["ships", 0, "names"], "C")

    assert view["text"] == text.replace("2", "3").replace("B]", "B, C]")


def test_the_first_page_can_find_a_name_that_is_given_only_in_a_fleet(designer):
    designer.put(patrol="ships: [{design: expanse/corvette, names: [Éclair, Bun]}]")

    assert "Éclair" in designer.ask("files")["files"][0]["words"]


def test_a_variant_takes_out_changes_and_adds_without_touching_its_base(designer):
    designer.put(ares=ARES)
    text = designer.ask("new", based_on="ares.yaml", kind="ship", title="Ares")["text"]

    def press(button, title):
        rows = control(designer.ask("view", text=text), "base")["kept"]
        edits = next(row[button] for row in rows if row["title"] == title)
        return designer.ask("view", text=text, edits=edits)["text"]

    text = press("take_out", "Breaching pod")
    text = press("change", "Salvo launcher")
    text = designer.edit(text, "set", ["add", 0, "missiles"], "6")["text"]
    view = designer.edit(
        text, "add", ["add"], designer.offers(text, ["add"])["Fire control"]["entry"]
    )

    # Less a pod at 3 and six missiles at 6, and with a fire control at 4.
    assert gauges(view)["points"] == "150"
    assert [row["title"] for row in control(view, "base")["kept"]] == ["Fire control", "Railgun"]
    assert gauges(designer.edit(view["text"], "remove", ["remove", 0]))["points"] == "153"
    assert designer.text("ares.yaml") == ARES


def test_a_variants_fault_is_shown_at_its_own_control(designer):
    designer.put(ares=ARES)

    finding = designer.ask("view", text="based_on: ares.yaml\nthrust: 9")["findings"][0]

    assert (finding["code"], finding["at"], finding["elsewhere"]) == ("over-mass", "at.mass", None)
    assert "variant at" not in finding["words"]


@pytest.mark.parametrize(
    "base", ["gothic/big-rusty", "leviathan/cold-decree", "warp-ships/shrike", "continuum/aviary"]
)
def test_every_row_of_any_games_base_can_be_changed_without_changing_the_ship(designer, base):
    view = first = designer.ask("view", text=f"based_on: {base}\n")
    while lists := [each for each in view["form"] if each["widget"] == "base"]:
        view = designer.ask("view", text=view["text"], edits=lists[0]["kept"][0]["change"])

    assert "add" in view["text"]
    assert (errors(view), view["gauges"], len(view["bill"])) == (
        [],
        first["gauges"],
        len(first["bill"]),
    )


def test_a_scenario_is_made_from_its_form_alone(designer):
    designer.put(ares=ARES, mars="name: Mars\nships: [ares.yaml]")
    text = designer.ask("new", kind="scenario")["text"]
    fleet = designer.offers(text, ["sides", 0, "fleet"])["Mars"]["source"]
    for edit in [
        ("set", ["sides", 0, "fleet"], fleet),
        ("add", ["sides", 1, "fleet", "ships"], "expanse/morrigan"),
        ("set", ["sides", 1, "zone", "from"], [50, 0]),
        ("add", ["table", "features"], "{name: Rock, at: [36, 24], radius: 2}"),
        ("set", ["table", "features", 0, "at"], [30, 20.5]),
        ("set", ["sides", 1, "secret"], "Wait.\nThen run."),
    ]:
        text = (view := designer.edit(text, *edit))["text"]

    assert (view["findings"], view["unfinished"], view["printable"]) == ([], False, True)
    assert gauges(view)["points, Attackers"] == "155"
    assert view["plan"]["sides"][1]["from"] == [50, 0]
    assert view["plan"]["features"] == [{"index": 0, "name": "Rock", "at": [30, 20.5], "radius": 2}]
    assert yaml.safe_load(text)["sides"][1]["secret"] == "Wait.\nThen run."


def test_a_table_in_its_short_form_has_the_same_controls(designer):
    text = (
        "table: 72 x 48  # two boards\nsides: [{fleet: [expanse/morrigan]}, "
        "{fleet: expanse/un-patrol}]\n"
    )
    assert control(designer.ask("view", text=text), "table", "depth")["value"] == "48"

    view = designer.edit(text, "set", ["table", "depth"], "36")

    assert view["text"] == text.replace("72 x 48", "{width: 72, depth: 36}")


def test_a_variant_shows_inherited_layers_and_a_key_that_it_does_without(designer):
    designer.put(
        base="ruleset: continuum\nname: x\nmass: 90\nhull: 20\nthrust: 2\narmour: [10, 5]\necm: 1\n"
    )

    view = designer.edit("based_on: base.yaml\n", "drop", ["ecm"])

    assert control(view, "armour")["usual"] == ["10", "5"]
    assert (control(view, "ecm")["usual"], control(view, "ecm")["removable"]) == ("none", True)
    assert not [line for line in view["bill"] if "ECM" in line["item"]]


def test_an_emptied_figure_of_a_variant_follows_its_base_again(designer):
    text = "based_on: leviathan/pilum\n"
    changed_text = designer.edit(text, "set", ["armour", "F"], "90")["text"]

    assert designer.edit(changed_text, "set", ["armour", "F"], "")["text"] == text


def test_a_copy_of_a_line_is_another_ship(designer):
    text = "ships:\n  - {design: expanse/raptor, name: Kite, damage: {hull: 2}}\n"

    assert (
        designer.edit(text, "copy", ["ships", 0])["text"] == text + "  - {design: expanse/raptor}\n"
    )


def test_a_side_with_no_ships_yet_hides_no_fault_of_the_table(designer):
    view = designer.edit(
        designer.ask("new", kind="scenario")["text"], "set", ["table", "width"], "60"
    )

    assert {code for _, code in errors(view)} == {"off-table"}
