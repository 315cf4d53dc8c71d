"""A fleet has a gauge for each limit of its rules."""

from support.designer import errors

RULES = """\
extends: fleet-book
fleet_limits:
  cost: {of: points, most: 1500}
  big-ships: {of: points, among: capital, most: 50%}
  hulls: {of: ships, least: 4}
"""


def test_each_limit_shows_what_is_found_and_how_much_is_to_spare(designer):
    designer.put(spring=RULES)
    ships = "[fleet-book/sovereign, {design: fleet-book/kestrel, count: 2}]"  # 1048 and 2 x 74

    view = designer.ask("view", text=f"ruleset: spring.yaml\nships: {ships}")

    assert [(g["label"], g["value"], g["left"], g["note"]) for g in view["gauges"][2:]] == [
        ("cost", "1196", 304, "points: at most 1500"),
        ("big-ships", "87.6%", 598 - 1048, "capital points: at most 50%"),
        ("hulls", "3", -1, "ships: at least 4"),
    ]
    assert errors(view) == [(1, "fleet-limit")] * 2
