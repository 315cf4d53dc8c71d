"""What is drawn equals what is derived, for any ship."""

import random

import pytest

from shipsheet._content.sheet import Track
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from support.geometry import drawn, faults
from support.layout import lay_out_pages, table_lines
from support.ships import CASES, ship_of, ships_in, values_of

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]
THARSIS = (CASES / "expanse" / "tharsis.yaml").read_text()


def pages_of(ships, paper="a4", **options):
    sheets = [sheet_of(ship, number, Measure()) for number, ship in enumerate(ships, 1)]
    return lay_out_pages(sheets, paper_named(paper), **options)


def any_ship(dice):
    """A ship, legal or not, and how many of each icon went into it."""
    size = dice.choice([1, 1, 2, 4, 12])

    def some(most):
        return dice.randint(0, most * size) if dice.random() < 0.6 else 0

    def arcs(number):
        start = dice.randrange(6)
        return [ARCS[(start + step) % 6] for step in range(number)]

    def gun():
        return {"type": "k-gun", "class": dice.randint(2, 6)}

    plain = ("fire-control", "advanced-fire-control", "adfc", "breaching-pod", "marines")
    icons = {id: some(2) for id in plain}
    systems = [{"type": id, "count": count} for id, count in icons.items() if count]
    turrets = [[gun() for _ in range(dice.randint(1, 3))] for _ in range(some(1))]
    keel, own, shared, racks, heavies, holds = (some(2) for _ in range(6))
    systems += [gun() for _ in range(keel)]
    systems += [{"type": "turret", "arcs": arcs(dice.randint(2, 6)), "weapons": g} for g in turrets]
    systems += [
        {"type": "salvo-launcher", "arcs": arcs(3), "missiles": dice.randint(1, 40)}
        for _ in range(own)
    ]
    systems += [{"type": "salvo-launcher", "arcs": arcs(3), "magazine": "m"} for _ in range(shared)]
    systems += [{"type": "salvo-magazine", "id": "m", "missiles": dice.randint(1, 99)}] * bool(
        shared
    )
    systems += [{"type": "salvo-rack", "arcs": arcs(3)} for _ in range(racks)]
    systems += [{"type": "heavy-missile", "arcs": arcs(3)} for _ in range(heavies)]
    systems += [{"type": "cargo-hold", "mass": dice.randint(1, 500)} for _ in range(holds)]
    dice.shuffle(systems)
    ship = {
        "ruleset": "expanse",
        "name": " ".join("Wanderer"[: dice.randint(1, 8)] for _ in range(dice.randint(1, 12))),
        "faction": dice.choice(["mcrn", "unn", "earthcorp", "belter"]),
        "mass": dice.randint(1, 100 * size),
        "hull": dice.randint(1, 30 * size),
        "thrust": dice.randint(1, 12),
        "stealth": dice.randint(0, 2),
        "ecm": dice.randint(0, 3),
        "pdcs": some(9),
        "systems": systems,
    }
    icons |= {
        "k-gun": keel + sum(map(len, turrets)),
        "turret": len(turrets),
        "salvo-launcher": own + shared,
        "salvo-magazine": own + bool(shared),
        "salvo-rack": racks,
        "cargo-hold": holds,
        **{key: ship[key] for key in ("hull", "stealth", "ecm")},
        "drive": 2,
        **dict.fromkeys(("bridge", "life-support", "power-core"), 1),
    }
    return ship_of(ship), icons


@pytest.mark.parametrize("seed", range(40))
def test_any_ship_is_drawn_whole_and_tidily(seed):
    dice = random.Random(seed)
    ship, icons = any_ship(dice)
    values = values_of(ship)
    expected = icons | {key: values[key] for key in ("pds", "missiles")}
    expected |= {"heavy-missile": values["heavy_missiles"], "star": values["crew_factors"]}

    pages = pages_of([ship], dice.choice(["a4", "letter"]), compact=seed % 4 == 0)

    assert dict(drawn(pages)) == {key: count for key, count in expected.items() if count}
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("compact", [False, True])
def test_the_built_in_ships_fit_their_pages(paper, compact):
    ships = ships_in("expanse")
    pages = pages_of(ships, paper, compact=compact)
    assert drawn(pages)["hull"] == sum(ship.entry["hull"] for ship in ships)
    assert faults(pages) == []


def table_text(text, measure=None):
    sheet = sheet_of(ship_of(text), 1, measure or Measure())
    return " | ".join(table_lines(sheet))


def test_the_weapon_table_has_bands_by_stealth_and_lock_on():
    text = table_text(THARSIS)
    for figures in ("6 12 18 24 30", "5 10 15 20 25", "4 8 12 16 20", "54 45 36", "3D6", "1–4"):
        assert figures in text


def test_the_railgun_table_has_the_rolls_on_top_and_the_damage_in_words():
    assert table_text(THARSIS).split(" | ")[:6] == [
        "Hits on 2+ 3+ 4+ 5+ 6",
        "No stealth 6 12 18 24 30",
        "Stealth 1 5 10 15 20 25",
        "Stealth 2 4 8 12 16 20",
        "Class 3: 3 damage; a second die of 1–3 makes it 6.",
        "Class 4: 4 damage; a second die of 1–4 makes it 8.",
    ]
    assert "Civilians, within 24 24 24" in table_text(THARSIS + "sensors: passive")


def test_the_weapon_table_follows_the_unit_and_the_switch():
    assert "108 90 72" in table_text(THARSIS, measure_in("cm", 2))
    assert "each does 4 damage" not in table_text(THARSIS)
    assert "each does 4 damage" in table_text(THARSIS + "rulings: {pdc-fire: mkp}")


def test_rows_end_in_their_threshold_and_the_log_has_a_turret_column():
    sheet = sheet_of(ship_of(THARSIS), 1, Measure())
    (track,) = (block for block in sheet.diagram if isinstance(block, Track))
    assert [(row.note, len(row.icons)) for row in track.rows] == [("6", 0), ("5+", 1), ("lost", 0)]
    assert "Turret" in [column.title for column in sheet.design.log.columns]
