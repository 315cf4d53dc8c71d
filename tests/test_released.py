"""Files as each release wrote them must open in every later one. Add to them; never edit them."""

import pytest

import shipsheet
from support.ships import ROOT

RELEASED = ROOT / "tests" / "released"
FILES = sorted([*RELEASED.glob("*/*.yaml"), *RELEASED.glob("*/*.txt")])
PUBLIC = (
    "BillLine Derivation Finding InputError PangoMissingError Severity Ship check derive load "
    "render_cards render_pack render_ranges render_sheets"
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_released_file_opens_whole_and_is_still_legal(path):
    assert [str(f) for f in shipsheet.check(path) if f.severity != "note"] == []


def test_the_released_names_are_still_public():
    assert set(PUBLIC.split()) <= set(shipsheet.__all__)
