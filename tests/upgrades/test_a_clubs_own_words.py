"""A word that a club has given to an item keeps that meaning when a built-in item gains it."""

import shipsheet
from support.files import write

SHIP = "ruleset: club.yaml\nname: Wren\nmass: 20\nhull: 6\nthrust: 4\nsystems: [%s]\n"


def points(system):
    (ship,) = shipsheet.load(write("wren.yaml", SHIP % system))
    return shipsheet.derive(ship).values["points"]


def test_the_clubs_word_comes_before_a_built_in_one(folder):
    write("club.yaml", "extends: continuum\nitems:\n  pds: {also: [fc]}\n")

    assert shipsheet.check("club.yaml") == []
    assert points("fc") == points("pds") == points("fire-control") - 1


def test_two_items_of_one_file_may_not_share_a_word(folder):
    write("club.yaml", "extends: continuum\nitems:\n  pds: {also: [x]}\n  adfc: {also: [x]}\n")

    assert [each.code for each in shipsheet.check("club.yaml")] == ["bad-rules"]
