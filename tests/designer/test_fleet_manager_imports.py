"""Fleet Manager's files, dropped on the designer."""

from support.designer import as_dropped, errors, gauges
from support.fleet_manager import SCOUT, SCOUT_POINTS, catalogue, design, fleet, fleet_file, ship


def test_a_fleet_dropped_with_its_catalogue_is_saved_with_its_damage(designer):
    ships = [ship("Peep", SCOUT["id"], damage={"hull": 2}), ship("Pip", SCOUT["id"])]
    files = {
        "fb.json": catalogue(SCOUT, design(id="fb:fb1:other")),
        "watch.FTFleet": fleet_file(fleet(*ships, points_limit=200)),
    }

    found = designer.ask("import", files=as_dropped(files))
    saved = designer.ask("save-ships", **{k: found[k] for k in ("ships", "fleet", "fleet_keys")})

    text = designer.text(saved["fleet"])
    view = designer.ask("view", text=text)
    assert saved["saved"] == ["peep.yaml", "pip.yaml"]
    assert "{design: peep.yaml, damage: {hull: 2}}" in text
    assert (gauges(view)["points left"], errors(view)) == (str(200 - 2 * SCOUT_POINTS), [])


def test_a_catalogue_is_no_fleet(designer):
    found = designer.ask("import", files=as_dropped({"fb.json": catalogue(SCOUT, design())}))

    assert (len(found["ships"]), found["fleet"]) == (2, "")
