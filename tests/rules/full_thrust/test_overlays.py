"""House rules over Continuum: what they add follows through, and their faults are caught."""

from fractions import Fraction

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._content.quick_reference import reference
from shipsheet._content.sheet import Armament
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.full_thrust import FB, PC, design, house_rules
from support.layout import table_lines
from support.ships import findings_of, run, ship_of

LANCE = """
items:
  lance:
    name: lance
    options: {class: {most: 2}}
    arcs: {default: F}
    mass: {by_arcs: {1-2: {each: 3, per: class}}}
    points: {each: 4, per: mass}
    fire:
      by_class:
        1: {bands: [8], dice: 2, roll: beam, damage: D3, screens: all}
        2: {bands: [8, 16], dice: [3, 1], roll: beam, damage: D3, screens: all}
limits:
  lances: {of: lance, most: {per: ship-mass, lot: 50}}
"""
LANCES = "fire-control, {type: lance, class: 1}, {type: lance, class: 2}"


@pytest.mark.parametrize("ruleset", [PC, FB])
def test_a_new_weapon_follows_through(tmp_path, ruleset):
    ship = ship_of(design(LANCES, ruleset=ruleset), rules=house_rules(tmp_path, LANCE, ruleset))
    sheet = sheet_of(ship, 1, Measure())
    (guns,) = (block for block in sheet.diagram if isinstance(block, Armament))
    table = next(iter(content_of(ship.game).range_tables([ship.design], Measure())))

    assert [(line.mass, line.points) for line in ship.derived.bill if "ance" in line.item] == [
        (3, 12),
        (6, 24),
    ]
    assert [mount.icons[0].caption for mount in guns.mounts] == ["lance", "lance"]
    assert "Class 2: dice 3 1" in table_lines(sheet)
    assert "Each hit does 1D3 damage" in " ".join(table_lines(sheet))
    assert [cell.mean for cell in table.rows[4].cells] == [Fraction(19, 5), Fraction(19, 15)]
    assert "('Class 2: dice', '3', '1')" in str(reference(ship.game, [], Measure()))


def test_a_new_limit_is_worded_from_its_data(tmp_path):
    ship = design(f"{LANCES}, {{type: lance, class: 1, arcs: FP F FS}}")

    limit, arcs = sorted(
        (
            found
            for found in findings_of(ship, rules=house_rules(tmp_path, LANCE))
            if found.severity == "error"
        ),
        key=lambda found: found.line,
    )

    assert (limit.code, limit.message) == (
        "design-limit",
        "this ship has 3 lances, and ships must have at most 2",
    )
    assert arcs.code == "bad-arcs"


def test_one_changed_band_moves_every_class(tmp_path):
    rules = house_rules(tmp_path, "items: {beam: {fire: {bands: [10]}}}")
    ship = ship_of(design("{type: beam, class: 3}"), rules=rules)

    assert table_lines(sheet_of(ship, 1, Measure()))[0] == "Up to 10 20 30"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("items: {beam: {fire: {bands: [12, 24]}}}", "give just that one"),
        ("items: {mkp: {fire: {roll: bean}}}", "did you mean 'beam'"),
        ("items: {k-gun: {fire: {bands: [6], roll: 4, dice: class}}}", "a `most` of 50"),
        ("items: {pds: {options: {count: {}}}}", "cannot be called 'count'"),
        ("items: {pds: {effect: {by_colour: {red: Hot}}}}", "no option or figure 'colour'"),
        ("items: {pds: {points: [1, {per: weight}]}}", "no option or figure 'weight'"),
        ("items: {salvo-launcher: {magazine: pds}}", "cannot be a magazine"),
        ("items: {turret: {group: hold}}", "change its group"),
        ("items: {fighters: {carried: {in: [pds]}}}", "no hangar or hold 'pds'"),
        ("items: {ftl: null}", "no item 'ftl'"),
        ("items: {mkp: {also: [dart]}, pds: {also: [dart]}}", "keep it for one item"),
        ("keys: {mass: {item: pds}}", "has the key 'mass' already"),
        ("keys: {guns: {item: turret}}", "cannot be a turret"),
        ("limits: {few: {of: pds}}", "needs `least`, `most` or both"),
        ("limits: {few: {of: pds, most: {per: tonnage}}}", "no option or figure 'tonnage'"),
    ],
)
def test_a_fault_in_house_rules_is_told(capsys, tmp_path, text, says):
    done = run(capsys, "check", house_rules(tmp_path, text))

    assert done.status == 1
    assert says in done.out + done.err
