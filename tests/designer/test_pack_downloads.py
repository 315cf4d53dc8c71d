"""A pack's name says whom it is for, and its dialog offers only parts that can be printed."""

import pytest

from support.files import pdf_text

DUEL = """\
name: Duel
sides:
  - {name: Red, fleet: [expanse/corvette], secret: Marigold}
  - {name: %s, fleet: [expanse/morrigan]}
"""


def pack_field(designer, text, name):
    products = designer.ask("download-menu", text=text)["products"]
    (pack,) = (each for each in products if each["id"] == "pack")
    return next(field for field in pack["fields"] if field["name"] == name)


@pytest.mark.parametrize(
    ("second", "endings"),
    [("Blue", ["organiser", "red", "blue"]), ("Organiser", ["organiser", "1-red", "2-organiser"])],
)
def test_each_pack_has_a_name_of_its_own(designer, second, endings):
    asked = {"text": DUEL % second, "what": "pack", "parts": ["roster"]}

    names = [designer.ask("download", side=side, **asked).name for side in ("", "1", "2")]

    assert names == [f"duel-pack-{ending}.pdf" for ending in endings]


def test_the_pack_with_all_secrets_is_said_to_be_the_organisers(designer):
    first, *_ = pack_field(designer, DUEL % "Blue", "side")["choices"]

    assert first == ["", "The organiser, with all secrets"]


def test_a_fixed_tables_map_is_printed_just_when_it_is_ticked(designer):
    text = DUEL % "Blue" + "table: {width: 72, depth: 48}\n"

    parts = pack_field(designer, text, "parts")

    assert ["map", "Map"] in parts["choices"]
    assert "map" not in parts["ticked"]
    pack = designer.ask("download", text=text, what="pack", parts=["map"])
    assert "STRATEGIC MAP" in pdf_text(pack.data)


def test_rulers_and_charts_are_offered_and_not_ticked(designer):
    parts = pack_field(designer, DUEL % "Blue", "parts")

    unticked = {value for value, _ in parts["choices"]} - set(parts["ticked"])
    assert unticked == {"rulers", "charts"}


def test_a_part_that_would_be_empty_is_not_offered(designer):
    parts = pack_field(designer, "ships: [gothic/vigil-unbroken]", "parts")

    offered = {value for value, _ in parts["choices"]}
    assert {"roster", "sheets"} <= set(parts["ticked"]) <= offered
    assert not offered & {"briefing", "comparison", "threats", "map"}


def test_hand_outs_are_downloaded_in_place_of_the_pack(designer):
    made = designer.ask("download", text=DUEL % "Blue", what="pack", hand_outs=True, side="Blue")

    assert made.name == "duel-hand-outs-blue.pdf"
    assert pdf_text(made.data).count("ONE ATTACK") == 1
