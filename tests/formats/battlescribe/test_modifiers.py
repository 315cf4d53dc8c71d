"""Hidden things, and modifiers with their conditions and repeats, on a catalogue's loadouts."""

import pytest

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
    modifier,
    needed,
    saved,
    unit,
    weapon_names,
)
from support.ships import ships_in, values_of

STRENGTH = "Firepower/Str"
IN_SOME_FLEETS = condition("Bakka", "instanceOf", scope="force")


@pytest.fixture
def barge(tmp_path):
    def read(*children):
        text = catalogue(entry("Barge", *children))
        [ship] = ships_in(saved(tmp_path, "Fleet.cat", text))
        return ship

    return read


def more_turrets(*conditions):
    return unit(modifier("increment", "Turrets", 1, *conditions))


@pytest.mark.parametrize(
    ("conditions", "pds"),
    [
        ((), 3),
        ((condition("Fitted"),), 3),
        ((condition("Spare"),), 2),
        ((condition("Spare", "equalTo", 0),), 3),
        ((condition("Fitted", "greaterThan", 2),), 2),
        ((condition("Fitted", scope="self"),), 3),
        ((condition("Fitted", scope="parent"),), 3),
        ((condition("Kit", "equalTo", 2),), 3),
        ((condition("Inner"),), 2),
        ((condition("Inner", "equalTo", 2, includeChildSelections="true"),), 3),
        ((for_each("Fitted"),), 4),
        ((for_each("Spare"),), 2),
        ((for_each("Fitted", value=3, roundUp="true"),), 3),
        ((condition("Fitted"), condition("Spare")), 2),
        ((element("conditionGroup", condition("Fitted"), IN_SOME_FLEETS, type="or"),), 3),
        ((condition("Spare"), IN_SOME_FLEETS), 2),
    ],
)
def test_a_modifier_applies_as_its_conditions_count(conditions, pds, barge):
    kit = group("Kit", entry("Fitted", needed(2), entry("Inner", needed())), entry("Spare"))

    ship = barge(more_turrets(*conditions), kit)

    assert (values_of(ship)["pds"], codes(ship)) == (pds, [])


def test_a_modifier_that_rests_on_the_fleet_is_told_and_not_applied(barge):
    ship = barge(more_turrets(IN_SOME_FLEETS))

    assert (values_of(ship)["pds"], codes(ship)) == (2, ["unsettled-modifier"])
    assert "to '3'" in ship.findings[0].message


def test_a_group_of_modifiers_shares_its_conditions(barge):
    def shields(child):
        return element("modifierGroup", modifier("increment", "Shields", 1), condition(child))

    ship = barge(unit(shields("Fitted"), shields("Spare")), entry("Fitted", needed()))

    assert values_of(ship)["shields"] == 3


def test_values_are_set_appended_to_and_priced(barge):
    craft = modifier("append", "Range/Speed", "Bombers")
    ship = barge(
        unit(modifier("set", "Armour", "6+"), modifier("decrement", "Hits", 2)),
        armament("Launch bay", "Fighters", "2 Squadrons", "-", craft),
        *(cost(100), modifier("increment", "points", 15)),
    )

    values = values_of(ship)
    assert (values["armour"]["rear"], values["crew_factors"], values["points"]) == (6, 6, 115)
    assert ship.entry["weapons"][0]["range"] == "Fighters Bombers"


def test_hidden_weapons_and_options_are_not_fitted(barge):
    ship = barge(
        unit(),
        armament("Old lance", hidden="true"),
        armament("Swapped lance", "30cm", 1, "Front", modifier("set", "hidden", "true")),
        armament(
            "New lance", "30cm", 1, "Front", modifier("set", "hidden", "false"), hidden="true"
        ),
        entry("Secret", needed(), armament("Secret lance"), hidden="true"),
    )

    assert weapon_names(ship) == ["New lance"]


def test_one_option_may_call_for_another(barge):
    limit = element("constraint", type="min", value=0, scope="parent", field="selections", id="n")
    called_for = entry("Ram", limit, modifier("set", "n", 1, condition("Prow")), cost(5))

    ship = barge(unit(), cost(100), called_for, entry("Prow", needed()))

    assert values_of(ship)["points"] == 105


def test_a_weapon_that_adds_itself_up_is_fitted_once(barge):
    grows = modifier("increment", STRENGTH, 4, for_each("Guns"))
    guns = entry("Guns", armament("Weapons battery", "30cm", 0, "Left", grows), cost(15))

    ship = barge(unit(), group("Flanks", needed(3), guns))

    assert [values_of(ship)[key] for key in ("batteries", "points")] == [6, 45]


def test_a_group_that_needs_two_takes_as_many_of_each_as_it_may(barge):
    first, second = (entry(name, allowed(1), armament(f"{name} lance")) for name in "AB")

    assert weapon_names(barge(unit(), group("Guns", needed(2), first, second))) == [
        "A lance",
        "B lance",
    ]
