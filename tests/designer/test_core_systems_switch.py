from support.designer import control, errors

SHIP = "ruleset: continuum\nclass: Sloop\nmass: 10\nhull: 8\nthrust: 4\n"


def test_the_form_has_the_switch_and_the_sheet_follows_it(designer):
    usual = designer.ask("view", text=SHIP)

    without = designer.edit(SHIP, "set", ["rulings", "core-systems"], "none")

    assert control(usual, "rulings", "core-systems")
    assert errors(without) == []
    assert "Power core" in "".join(usual["sheets"])
    assert "Power core" not in "".join(without["sheets"])
