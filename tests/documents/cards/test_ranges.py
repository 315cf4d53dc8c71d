import re
from fractions import Fraction

import pytest

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.firepower import Firepower
from shipsheet._documents.html.documents import ranges_html
from shipsheet._drawing.paper import paper_named
from shipsheet._measure import measure_in
from shipsheet._rules.combat.firepower import FireByArc
from shipsheet._wording import percent
from support.card_samples import band, firepower, guns, ranges, ranges_pdf, weapon
from support.paper import pages_of, print_faults, text_of

A4 = paper_named("a4")


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "index"])
def test_tables_and_charts_print_cleanly(paper):
    pdf = ranges_pdf([ranges(guns(), guns(3, 5), charts=(firepower(),))], paper_named(paper))

    assert print_faults(pdf) == []
    assert "Gun 2 1.33 1.33 1.33" in text_of(pdf)
    assert "HERON" in text_of(pdf)


def test_bands_are_in_the_chosen_unit():
    html = ranges_html([ranges(guns(), measure=measure_in("cm", Fraction(2)))], "", A4)

    assert re.findall(r"\d+–\d+", html) == ["0–12", "12–24", "24–36"]
    assert "Distances are in cm" in html


def test_a_long_table_runs_on_under_its_headings():
    pages = pages_of(ranges_pdf([ranges(guns(rows=300, bands=1))], A4))

    assert all("Weapon 0–6" in page for page in pages)
    assert len(pages) == 2
    assert re.findall(r"Gun (\d+)", " ".join(pages)) == [str(size) for size in range(1, 301)]


def test_a_wide_table_or_chart_keeps_every_band():
    comb = firepower("Comb", weapon(ALL_ROUND, *((at + 1, 101 + at) for at in range(45))))

    pdf = ranges_pdf([ranges(guns(1, 40), charts=(comb,))], A4)

    found = text_of(pdf).split()
    assert found.count("0.67") == 40
    assert all(str(mean) in found for mean in range(101, 146))
    assert print_faults(pdf) == []


def test_an_unarmed_ship_says_so():
    tub = [ranges(charts=(Firepower("Tub", "a barge", FireByArc()),))]

    assert "Unarmed." in ranges_html(tub, "", A4)
    assert "Unarmed." in text_of(ranges_pdf(tub, A4))


def test_fire_is_summed_by_arc_and_band():
    bands, (ahead, bows, astern) = firepower().fire

    assert list(bands) == [band(0, 6), band(6, 9), band(9, 12), band(12, 24)]
    assert (ahead.arcs, bows.arcs, astern.arcs) == ({"F"}, {"FP", "FS"}, {"AS", "A", "AP"})
    assert ahead.damage == ((Fraction(16, 3), 7), (Fraction(17, 6), 7), (2.5, 7), (0, 7))
    assert [damage.total for damage in astern.damage] == [Fraction(1, 3), Fraction(1, 3), 0, 0]


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1/1000", "<1%"), ("1/8", "13%"), ("999/1000", ">99%"), ("1", "100%")],
)
def test_only_certainty_reads_as_certain(chance, text):
    assert percent(Fraction(chance)) == text
