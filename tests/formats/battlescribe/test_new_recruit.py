"""What New Recruit adds to catalogues, and the warning for anything that is not understood."""

import pytest

from support.files import line_of
from support.gothic import (
    allowed,
    armament,
    catalogue,
    codes,
    condition,
    cost,
    element,
    entry,
    for_each,
    group,
    info,
    link,
    modifier,
    needed,
    saved,
    shared,
    stat_line,
    unit,
    weapon_names,
)
from support.ships import CASES, ships_in, values_of

STRENGTH = "Firepower/Str"


@pytest.fixture
def barge(tmp_path):
    def read(*children, beside=(), **attributes):
        text = catalogue(entry("Barge", *children, **attributes), *beside)
        [ship] = ships_in(saved(tmp_path, "Fleet.cat", text))
        return ship

    return read


def plus_one(field, *conditions, **attributes):
    return element("modifier", *conditions, type="increment", field=field, value=1, **attributes)


def local_group(*conditions, least, scope="Barge", **more):
    counted = {"type": "atLeast", "value": least, "scope": scope, "field": "selections"}
    return element("localConditionGroup", *conditions, **counted, repeats=1, **more)


def is_a(what):
    return condition(what, "instanceOf", scope="self")


def in_category(name):
    return element("categoryLink", targetId=name)


def strengths(ship):
    return {line["name"]: int(line["strength"]) for line in ship.entry["weapons"]}


def test_a_catalogue_with_a_local_group_an_affects_and_a_default_amount():
    ships = ships_in(CASES / "faults" / "new-recruit.cat")

    assert [(values_of(ship)["shields"], weapon_names(ship)) for ship in ships] == [
        (2, []),
        (3, []),
        (2, ["Prow Lance"]),
    ]
    assert ["unsettled-modifier" in codes(ship) for ship in ships] == [True, False, False]


@pytest.mark.parametrize(
    ("counting", "shields"),
    [
        (local_group(is_a("Vanes"), least=2), 3),
        (local_group(is_a("Vanes"), least=3), 2),
        (local_group(is_a("Vanes"), least=3, includeChildSelections="true"), 3),
        (local_group(is_a("Vanes"), condition("Tip", scope="self"), least=2), 3),
        (local_group(is_a("Ram"), condition("Tip", scope="self"), least=1), 2),
        (element("conditionGroup", local_group(least=4), condition("Spare"), type="or"), 2),
        (element("conditionGroup", local_group(least=3), condition("Spare"), type="or"), 3),
    ],
)
def test_a_local_group_counts_the_entries_that_fit_all_its_conditions(counting, shields, barge):
    tip = entry("Tip", needed(), in_category("Vanes"))
    options = entry("Vane", needed(2), in_category("Vanes"), tip), entry("Ram", needed())

    ship = barge(unit(plus_one("Shields", counting)), *options, entry("Spare"))

    assert (values_of(ship)["shields"], codes(ship)) == (shields, [])


@pytest.mark.parametrize(
    ("scope", "affects", "raised"),
    [
        ("self", "profiles.Armament", {"Turret lance"}),
        ("parent", "self.profiles.Armament", {"Hull lance"}),
        ("parent", "entries.profiles.Armament", {"Turret lance", "Keel lance"}),
        ("self", "self.entries.profiles.Armament", {"Turret lance", "Inner lance"}),
        ("Keel", "profiles", {"Keel lance"}),
        ("root-entry", "entries.recursive.Inner.profiles.Armament", {"Inner lance"}),
        ("parent", "entries.recursive.profiles", {"Turret lance", "Inner lance", "Keel lance"}),
        ("parent", "self.entries.recursive.profiles.Unit", set()),
        ("Spare", "profiles.Armament", set()),
    ],
)
def test_a_modifier_changes_the_profiles_that_it_affects(scope, affects, raised, barge):
    def armed(name, *more):
        return entry(name, needed(), armament(f"{name} lance", strength=2), *more)

    turret = armed("Turret", plus_one(STRENGTH, scope=scope, affects=affects), armed("Inner"))
    options = turret, group("Below", armed("Keel")), entry("Spare")

    ship = barge(unit(), armament("Hull lance", strength=2), *options)

    assert len(strengths(ship)) == 4
    assert {name for name, strength in strengths(ship).items() if strength == 3} == raised
    assert codes(ship) == []


@pytest.mark.parametrize(
    ("more", "conditions", "shields"),
    [
        ((), (), 2),
        ((needed(),), (), 3),
        ((needed(),), (condition("Spare"),), 2),
        ((needed(3),), (for_each("Generator"),), 5),
    ],
)
def test_only_a_taken_option_affects_others_and_as_its_conditions_say(
    more, conditions, shields, barge
):
    change = plus_one("Shields", *conditions, scope="parent", affects="profiles.Unit")

    ship = barge(unit(), entry("Generator", change, *more), entry("Spare"))

    assert (values_of(ship)["shields"], codes(ship)) == (shields, [])


def test_a_modifier_may_affect_a_price_or_hide_a_weapon(barge):
    hides = {"type": "set", "field": "hidden", "value": "true", "affects": "profiles.Armament"}
    changes = plus_one("points", scope="parent"), element("modifier", scope="parent", **hides)

    ship = barge(unit(), cost(100), armament("Lance"), entry("Refit", needed(), *changes))

    assert (values_of(ship)["points"], weapon_names(ship), codes(ship)) == (101, [], [])


def test_a_change_to_the_whole_fleet_is_told_and_not_applied(barge):
    ship = barge(unit(), plus_one("Shields", scope="force", affects="entries.recursive.profiles"))

    assert (values_of(ship)["shields"], codes(ship)) == (2, ["unsettled-modifier"])


@pytest.mark.parametrize(
    ("more", "attributes", "number"),
    [
        ((), {"defaultAmount": 0}, 0),
        ((), {"defaultAmount": 2}, 2),
        ((), {"defaultAmount": "1,2"}, 3),
        ((needed(2),), {"defaultAmount": 1}, 2),
        ((allowed(1),), {"defaultAmount": 2}, 1),
        ((), {"defaultAmount": 1, "hidden": "true"}, 0),
        ((modifier("set", "defaultAmount", 1),), {}, 1),
    ],
)
def test_an_option_is_taken_in_its_default_amount(more, attributes, number, barge):
    ship = barge(unit(), cost(100), entry("Gun", armament("Lance"), cost(5), *more, **attributes))

    assert (weapon_names(ship), codes(ship)) == (["Lance"] * number, [])
    assert values_of(ship)["points"] == 100 + 5 * number


def test_a_links_default_amount_makes_a_groups_choice(barge):
    choice = group(
        "Prow", needed(), entry("Standard", armament("Lance")), link("B", defaultAmount=1)
    )

    ship = barge(unit(), choice, beside=[shared(entry("B", armament("Weapons battery")))])

    assert weapon_names(ship) == ["Weapons battery"]


def test_modifiers_may_change_a_default_a_name_and_a_category(barge):
    options = (entry(name, armament(f"{name} lance")) for name in "AB")
    choice = group("Prow", needed(), *options, modifier("set", "defaultSelectionEntryId", "B"))
    changes = modifier("append", "name", "Mk II"), modifier("add", "category", "Heavy")

    ship = barge(unit(plus_one("Shields", is_a("Heavy"))), choice, *changes)

    assert (ship.title, values_of(ship)["shields"]) == ("Barge Mk II", 3)
    assert weapon_names(ship) == ["B lance"]


def test_a_price_is_changed_under_the_id_that_its_type_has(barge):
    ship = barge(unit(), plus_one("c-1"), beside=[element("costType", id="c-1", name="pts")])

    assert (values_of(ship)["points"], codes(ship)) == (1, [])


def shields_if(*conditions, **attributes):
    return [unit(plus_one("Shields", *conditions, **attributes))]


def with_option(*children, **attributes):
    return [unit(), entry("Refit", *children, **attributes)]


POINTS = {"type": "atLeast", "value": 0, "scope": "self", "field": "points", "childId": "any"}
STRANGE = {
    'type="multiply"': [unit(modifier("multiply", "Shields", 2))],
    'position="2"': shields_if(position=2),
    'type="before"': shields_if(condition("any", "before")),
    'scope="squadron"': shields_if(condition("any", "atLeast", 0, "squadron")),
    'value="many"': shields_if(condition("any", "atMost", "many")),
    'sideways="true"': shields_if(condition("any", "atLeast", 0, sideways="true")),
    'field="points"': shields_if(element("condition", **POINTS)),
    'percentValue="true"': shields_if(condition("any", "atLeast", 0, percentValue="true")),
    'type="not"': shields_if(element("conditionGroup", condition("any"), type="not")),
    "<omens>": shields_if(element("omen", value=1)),
    'step="2"': shields_if(for_each("any", step=2)),
    'type="or"': [unit(element("modifierGroup", plus_one("Shields"), type="or"))],
    'affects="entries.profiles"': shields_if(affects="entries.profiles"),
    'field="Morale"': [unit(plus_one("Morale"))],
    'field="Shields"': [unit(), plus_one("Shields")],
    'type="decrement"': [unit(modifier("decrement", "Type", 1))],
    'affects="cousins.profiles"': [unit(), plus_one("Shields", affects="cousins.profiles")],
    'affects="profiles.Units"': [unit(), plus_one("Shields", affects="profiles.Units")],
    'scope="ancestor"': with_option(
        needed(), plus_one("Shields", scope="ancestor", affects="profiles")
    ),
    'defaultAmount="some"': with_option(defaultAmount="some"),
    'always="true"': with_option(always="true"),
    'scope="Barge"': with_option(needed(scope="Barge")),
    'type="exactly"': with_option(
        element("constraint", type="exactly", value=1, scope="parent", field="selections")
    ),
    "<associations>": [unit(), element("association", min=1)],
    'name="Group lance"': [unit(), group("Guns", armament("Group lance"))],
    'hidden="true"': [unit(), element("infoGroup", hidden="true")],
    'name="Morale"': [unit(morale=7)],
}


@pytest.mark.parametrize("typed", STRANGE)
def test_what_is_not_understood_is_not_applied_and_is_warned_of_at_its_line(typed, barge, tmp_path):
    ship = barge(*STRANGE[typed])

    [found] = ship.findings
    assert (found.severity, found.code) == ("warning", "not-understood")
    assert found.line == line_of((tmp_path / "Fleet.cat").read_text("utf-8"), typed)
    assert values_of(ship)["shields"] == 2


def test_a_change_that_a_squadron_or_a_category_sends_to_a_ship_is_warned_of(tmp_path):
    sent = plus_one("Shields", affects="entries.profiles.Unit")
    text = catalogue(
        entry("Squadron", sent, entry("Sloop", unit(), cost(30))),
        entry("Barge", unit(), in_category("Blessed")),
        entry("Tug", unit()),
        element("categoryEntry", info("Holy lance"), id="Blessed"),
        shared(armament("Holy lance", id="Holy lance")),
    )

    ships = ships_in(saved(tmp_path, "Fleet.cat", text))

    assert [codes(ship) for ship in ships] == [["not-understood"], ["not-understood"], []]


def test_what_does_not_bear_on_the_ship_is_not_warned_of(barge):
    unfitted = entry("Spare", armament("Lance", "30cm", 1, "Front", modifier("power", STRENGTH, 2)))
    words = stat_line("Special Rule", "Old", {"Effects": "It creaks"}, sortIndex=2)

    ship = barge(unit(notes="-"), unfitted, words, page=12, collective="false")

    assert codes(ship) == []
