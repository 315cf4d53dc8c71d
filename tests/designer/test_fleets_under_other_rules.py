"""Imported fleets name no rule set. Where two cannot meet, the designer says why."""

import pytest

from support.designer import as_dropped, errors
from support.ships import run

SIDES = "sides:\n  - {name: Red, fleet: [fleet-book/longbow]}\n  - name: Blue\n"
MEETING = SIDES + "    fleet: visitors.json\n"


@pytest.fixture
def visitors(designer, capsys):
    """An ftLibShip fleet, which is legal under Continuum and under the Fleet Book."""
    ship = "ruleset: continuum\nname: %s\nmass: 10\nhull: 4\nthrust: 4\nftl: true\n"
    designer.put(made="---\n".join(ship % name for name in ("Wren", "Tit")))
    made, path = designer.folder / "made.yaml", designer.folder / "visitors.json"
    assert run(capsys, "export", made, "--to", "ftlibship", "-o", path).status == 0
    made.unlink()
    return path


def offered(designer, text, source):
    offers = designer.offers(text, ["sides", 1, "fleet"], holds="fleet").values()
    return next((each for each in offers if each["source"] == source), None)


def test_an_ftlibship_fleet_is_offered_to_a_fleet_book_scenario(designer, visitors):
    offer = offered(designer, "ruleset: fleet-book\n" + SIDES, "visitors.json")

    assert "problem" not in offer
    assert errors(designer.ask("view", text="ruleset: fleet-book\n" + MEETING)) == []


def test_a_fleet_that_was_read_as_continuum_is_offered_with_the_reason(designer, visitors):
    designer.put(saved="ships: [continuum/aviary]", gothic="ships: [gothic/quiet-rain]")

    for source in ("visitors.json", "saved.yaml"):
        problem = offered(designer, SIDES, source)["problem"]
        assert "Continuum" in problem
        assert "Fleet Book" in problem
    assert offered(designer, SIDES, "gothic.yaml") is None


@pytest.mark.parametrize(
    ("fleet", "advice"),
    [
        (
            "visitors.json",
            "as continuum; give the fleet or the scenario `ruleset: fleet-book`",
        ),
        ("[continuum/aviary]", "import them again under the right one"),
    ],
)
def test_the_error_gives_a_way_out(designer, visitors, capsys, fleet, advice):
    designer.put(duel=f"{SIDES}    fleet: {fleet}\n")

    result = run(capsys, "check", designer.folder / "duel.yaml")

    assert advice in result.out + result.err


def test_an_import_names_the_other_rules_that_the_folders_ships_have(designer, visitors):
    designer.put(mine="based_on: fleet-book/longbow\n")

    found = designer.ask("import", files=as_dropped({"new.json": visitors.read_text("utf-8")}))

    assert found["ruleset"] == "continuum"
    assert "Fleet Book" in found["about_rules"].partition("This folder has ships under")[2]
