import pytest

from shipsheet._measure import Measure
from shipsheet._rules.placeholders import Filler

FILL = Filler({"gun": {"dice": [3, 2], "bands": [{"to": 6}]}}, Measure())


def test_a_path_leads_through_keys_and_places():
    assert FILL("{gun.dice}, {gun.dice.1}, {gun.bands.0.to}") == "3 / 2, 2, 6"


@pytest.mark.parametrize("text", ["{gun.dice.2}", "{gun.dice.0000002}", "{gun}", "{gun.bands}"])
def test_what_names_no_figure_is_left_as_typed_and_reported(text):
    assert (FILL(text), FILL.misspelt(text)) == (text, [text])
