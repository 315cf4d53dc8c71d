"""What a player needs at the table is printed once, in its place, and only for these ships."""

from shipsheet._content.card import Paragraph
from shipsheet._content.full_thrust.card_rows import CardRows
from shipsheet._content.full_thrust.sheet import sheet_of
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.weapons import weapons_of
from support.ships import ships_in


def design_of(ruleset, name):
    return next(ship.design for ship in ships_in(ruleset) if ship.title.startswith(name))


def rows_for(design):
    catalogue, rules = design.catalogue, design.rules
    return CardRows(catalogue, rules, weapons_of(catalogue, rules, [design]), Measure(), [design])


def test_guns_with_and_without_flak_share_their_sentences():
    tables = sheet_of(design_of("continuum", "Anvil"), Measure()).tables
    (guns,) = (topic for topic in tables if topic.title == "K-guns")
    words = " ".join(part.text for part in guns.parts if isinstance(part, Paragraph))
    assert words.count("It is armour-piercing.") == words.count("Flak:") == 1


def test_a_card_tells_only_of_the_variants_that_are_fitted():
    assert "within 18\xa0mu." in rows_for(design_of("continuum", "Anvil")).effects("k-gun")
    assert rows_for(design_of("continuum", "Javelin")).effects("pulse-torpedo") == ""


def test_a_fighters_torpedo_is_semi_piercing_and_its_guns_are_not():
    rows = rows_for(design_of("fleet-book", "Rookery")).craft_rows("fighters")
    (text,) = (text for (text,) in rows if text.startswith("**Torpedo"))
    torpedo, guns = text.split("Guns:")
    assert "semi-piercing" in torpedo
    assert "semi-piercing" not in guns


def test_shrouds_bolts_and_single_shots_have_a_place_in_the_orders():
    def added(name):
        columns = sheet_of(design_of("fleet-book", name), Measure()).log.columns
        return {column.title for column in columns if not column.in_first_release}

    assert added("Nautilus") == {"Shroud", "Plasma bolt"}
    assert added("Rookery") == {"Groups spent"}
    assert added("Kestrel") == set()
