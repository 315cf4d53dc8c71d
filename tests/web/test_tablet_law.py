"""Marking the tablet, saving and printing gives what typing the same damage gives.

The law needs a browser, and so stands here and not among the other laws.
"""

import shutil
from random import Random

import pytest
from PIL import Image

import shipsheet
from support.files import pdf_text
from support.generated import (
    RULE_SETS,
    random_house_rules,
    random_line,
    twin_of,
    write_fleet,
    write_yaml,
)
from support.matches import SEEDS
from support.ships import CASES, figures_of, ships_in
from support.tablet import box, saved_fleets

BADGE = CASES / "faults/tablet/badge.svg"


def first_game(folder, ruleset, seed):
    """In turn by seed, with or without house rules, pictures, given numbers and an earlier game."""
    dice = Random(f"fleet {ruleset} {seed}")
    rules = random_house_rules(ruleset, seed) if seed % 2 else None
    lines = [random_line(ruleset, 10 * seed + at, at != 1, rules) for at in range(2)]
    sisters = random_line(ruleset, 10 * seed + 2, rules=rules)["design"]
    lines += [twin_of(lines[0]), {"design": sisters, "count": 2, "squadron": "Picket"}]
    keys = {"name": "Dust 🚀", "description": "Ours", "points_limit": 99_999, "colour": "#224466"}
    if seed % 3:
        (folder / "art").mkdir()
        shutil.copy(BADGE, folder / "art")
        Image.linear_gradient("L").save(folder / "art/side.jpg")
        sisters["picture"], keys["emblem"] = "art/side.jpg", "art/badge.svg"
    if rules and seed % 3:
        rules["emblem"] = "art/badge.svg"
    if dice.random() < 0.3:
        lines[1]["number"] = 7
    path = write_fleet(folder / "first.yaml", lines, rules, **keys)
    if seed % 4 > 1:
        return path
    later = {
        "based_on": path.name,
        "lost": [dice.choice(("2nd", "5th"))],
        "changes": [{"ship": "1st", "name": "Veteran"}, {"ship": "3rd", "repairs": "all"}],
        "ships": [random_line(ruleset, 10 * seed + 3, rules=rules)] if dice.random() < 0.5 else [],
    }
    return write_yaml(folder / "second.yaml", later)


def play(article, ship, dice):
    """Taps some boxes, and gives the same damage as it would be typed."""
    inventory, typed = ship.state.inventory, {}
    left = [(row, at) for row in inventory.hull for at in range(ship.state.lost(row), row.size)]
    if hits := dice.randrange(len(left)):
        row, at = left[hits - 1]
        box(article, ship.damage.identity(row.slot), at + 1).tap()
        typed[row.key] = hits
    single = (each for each in inventory if each.key not in inventory.in_order)
    working = [each for each in single if ship.state.left(each) and not each.derived]
    for group in dice.sample(working, min(4, len(working))):
        number = dice.randint(group.size - ship.state.left(group) + 1, group.size)
        box(article, ship.damage.identity(group.slot), number).tap()
        groups = inventory[group.key]
        figures = typed.setdefault(group.key, [0] * len(groups))
        figures[groups.index(group)] = number - ship.state.lost(group)
    return typed


def as_printed(path):
    ships = shipsheet.load(path)
    roster = shipsheet.render_pack(path, parts=["roster"], force=True)
    return {
        "losses": [(s.title, s.shown_number, figures_of(s)) for s in ships_in(path)],
        "roster": pdf_text(roster),
        "sheets": shipsheet.render_sheets(ships, format="svg", force=True),
    }


def one_more_game(path, veteran):
    """What differs only later: what a repair brings back, and the newcomers' names and numbers."""
    keys = {
        "based_on": path.name,
        "changes": [{"ship": "1st", "repairs": "all"}, {"ship": "4th", "reloads": "all"}],
        "ships": [{"design": veteran, "count": 2}],
    }
    return write_yaml(path.with_name("one-more.yaml"), keys)


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_a_saved_fleet_is_the_next_game_that_was_typed(tablet, tmp_path, seed):
    ruleset, dice = RULE_SETS[(seed + seed // len(RULE_SETS)) % len(RULE_SETS)], Random(seed)
    (club := tmp_path / "club").mkdir()
    played = first_game(club, ruleset, seed)
    page, ships = tablet.open(played), ships_in(played)
    changes = [
        {"ship": ship.line.known_as, "damage": play(article, ship, dice)}
        for ship, article in zip(ships, page.get_by_role("article").all(), strict=True)
    ]
    typed = write_yaml(club / "typed.yaml", {"based_on": played.name, "changes": changes})
    sisters = random_line(ruleset, 10 * seed + 2)["design"]
    expected = [as_printed(typed), as_printed(one_more_game(typed, sisters))]

    (saved,) = saved_fleets(page, tmp_path / "elsewhere")
    shutil.rmtree(club)

    assert [as_printed(saved), as_printed(one_more_game(saved, sisters))] == expected
    assert tmp_path.name not in saved.read_text("utf-8") + tablet.html.decode()
