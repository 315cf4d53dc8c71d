from shipsheet._content.crossing_off import crossed_off
from shipsheet._content.sheet import Checklist, Table, Ticks
from shipsheet._drawing.paper import paper_named
from shipsheet._rules.damage import Damage
from support.geometry import crossed, drawn, faults, texts
from support.layout import lay_out_pages
from support.sample_sheets import escort, stat_card
from support.ships import groups_of

A4 = paper_named("a4")


def table(name, rows):
    return Table((name,), (("line",),) * rows)


def test_extras_are_added_in_order_while_they_fit():
    extras = (table("First", 5), table("Second", 400), table("Third", 1))

    pages = lay_out_pages([stat_card()._replace(extras=extras)], A4)

    assert {"First", "Second", "Third"} & set(texts(pages)) == {"First"}
    assert (len(pages), faults(pages)) == (1, [])


def test_extras_cost_no_paper():
    full = stat_card()._replace(extras=(table("First", 8), table("Second", 8)))

    for copies in range(1, 9):
        pages = lay_out_pages([full] * copies, A4)
        assert len(pages) == len(lay_out_pages([stat_card()] * copies, A4))
        assert faults(pages) == []


def test_a_box_in_both_the_panel_and_the_brief_is_one_box_and_is_crossed_off_in_either():
    boxes = Checklist(((Ticks(2, "fire", "box"), "Fire aboard"),))
    sheet = escort()._replace(panel=(boxes,), brief=(boxes,))

    assert [group.size for group in groups_of(sheet)["fire"]] == [2]
    for compact in (False, True):
        pages = lay_out_pages([crossed_off(sheet, Damage({"fire": [1]}))], A4, compact=compact)
        assert (drawn(pages)["fire"], crossed(pages)["fire"]) == (2, 1)
