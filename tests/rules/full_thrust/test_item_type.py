"""What an item's type remembers from one ship never shows on another."""

import pytest

from shipsheet._jobs.loading import Request, load_job
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import measure_in
from shipsheet._rules.full_thrust.item_type import ItemType
from support.ftlibship import generated_ship, ship_from


def results(ships):
    measures = (measure_in("mu", None), measure_in("cm", None))
    return [
        (ship.findings, ship.derived, [sheet_of(ship, 1, measure) for measure in measures])
        for ship in ships
    ]


@pytest.mark.parametrize(
    "ships",
    [
        lambda: load_job(Request(["expanse", "fleet-book", "continuum"])).ships,
        lambda: [ship_from(generated_ship(seed)) for seed in range(30)],
    ],
    ids=["built-in", "generated"],
)
def test_remembering_changes_nothing(ships, monkeypatch):
    remembered = results(ships())
    monkeypatch.setattr(ItemType, "remembered", lambda _type, _what, _variables, make, *_: make())
    assert results(ships()) == remembered
