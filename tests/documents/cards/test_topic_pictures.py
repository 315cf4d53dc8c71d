"""A club's own picture in a topic."""

import pytest
from PIL import Image

import shipsheet
from shipsheet._jobs.carried_files import CarriedFiles
from shipsheet._jobs.options import SIZES
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.library import Library
from support.files import write
from support.paper import print_faults

pytestmark = pytest.mark.usefixtures("folder")

RULES = "extends: expanse\ncard: {decoys: {title: Decoys, picture: decoy.png, text: [Drift.]}}"


@pytest.fixture
def ships(folder):
    Image.new("RGB", (30, 90), "red").save("decoy.png")
    write("house.yaml", RULES)
    return shipsheet.load("expanse/corvette", rules="house.yaml")


@pytest.mark.parametrize("size", SIZES)
def test_a_tall_picture_fits_every_size_of_card(ships, size):
    pdf = shipsheet.render_cards(ships, size=size)

    (only_finding,) = print_faults(pdf)
    assert "bitmaps (1)" in only_finding


def test_the_html_holds_the_picture(ships):
    html = shipsheet.render_cards(ships, format="html").decode()

    assert "data:image/png" in html.partition('<figure class="picture">')[2]


@pytest.mark.usefixtures("ships")
def test_rules_that_travel_take_the_picture_along():
    files = CarriedFiles()

    (text,) = files.finished([flow(files.rules(Library().named("house.yaml").rules.layers))])

    assert "data:image/png" in text
    assert "decoy.png" not in text


def test_a_missing_picture_is_located():
    (found,) = shipsheet.check(write("house.yaml", RULES))

    assert (found.line, found.severity) == (2, "error")
    assert "decoy.png" in found.message
