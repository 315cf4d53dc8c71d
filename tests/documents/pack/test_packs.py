import io
import json
import re
from fractions import Fraction

import pytest
from pypdf import PdfReader

import shipsheet
from shipsheet._content.balance import totals_of
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Request, load_job
from shipsheet._measure import measure_in
from shipsheet._rules.layers import built_in_ids
from support.files import page_texts, pdf_text
from support.fleets import ARES, MONTEVIDEO, THARSIS, battle_in, duel, pack_of
from support.paper import pages_of, print_faults, text_of
from support.ships import job_of, run

SCENARIOS = list(built_in_files(kind="scenarios"))


@pytest.fixture
def raid(tmp_path):
    scenario = duel([ARES], [MONTEVIDEO], briefing="Close to 12 mu.", table="72 x 48")
    scenario["sides"][0] |= {"secret": "Red herring", "victory": "Paint the town"}
    scenario["sides"][1] |= {"secret": "Blue moon"}
    (tmp_path / "raid.yaml").write_text(json.dumps(scenario))
    return tmp_path / "raid.yaml"


def outline_of(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    tops = [item for item in reader.outline if not isinstance(item, list)]
    return {item.title: reader.get_destination_page_number(item) + 1 for item in tops}


def test_every_rule_set_has_a_scenario():
    assert {name.partition("/")[0] for name in SCENARIOS} == set(built_in_ids())
    assert {"expanse/ceres-run", "expanse/station-raid"} <= set(SCENARIOS)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_built_in_scenario_is_legal_and_even(capsys, name):
    assert run(capsys, "check", "--strict", name).status == 0
    totals = [totals_of(force) for force in battle_in(load_job(Request([name]))).forces]
    for title in {"Points", "Mass"} & totals[0].keys():
        low, high = sorted(each[title] for each in totals)
        assert high <= low * Fraction(21, 20)


def test_bookmarks_and_contents_lead_to_the_parts_and_bytes_repeat():
    pdf = shipsheet.render_pack("expanse/ceres-run")
    assert pdf == shipsheet.render_pack("expanse/ceres-run")
    outline, pages = outline_of(pdf), page_texts(pdf)
    assert [title for title in outline if title != "Forces"] == [
        *("Cover", "Briefing", "Threats", "Range tables", "After action"),
        *("Record sheets: Martian convoy", "Record sheets: UN patrol"),
        *("Quick reference", "Cut-outs", "Strategic map"),
    ]
    listing = " ".join(pages[0].split()).partition("IN THIS PACK")[2]
    for title, first in [*outline.items()][1:]:
        heading = title.rpartition(": ")[2].upper()
        holding = [
            number for number, text in enumerate(pages, 1) if re.search(f"(?m)^{heading}", text)
        ]
        found = re.search(rf"(\d+)(?:–(\d+))? {title}", listing)
        assert int(found[1]) == first
        assert heading in pages[first - 1]
        if not title.startswith("Record sheets"):
            assert holding == list(range(first, int(found[2] or first) + 1))
    assert PdfReader(io.BytesIO(pdf)).viewer_preferences.print_scaling == "/None"


def test_a_sides_pack_holds_nothing_secret_of_the_other(capsys, raid, tmp_path):
    status, out, _ = run(capsys, "pack", raid, "--per-side", "-o", tmp_path / "game.pdf")
    assert (status, out.split()) == (0, [str(tmp_path / f"game-{s}.pdf") for s in ("red", "blue")])
    pdf = (tmp_path / "game-blue.pdf").read_bytes()
    text = " ".join(pdf_text(pdf).split())
    assert all(words in text for words in ("Montevideo", "Blue moon", "Paint the town"))
    assert not any(words in text.lower() for words in ("ares ", "red herring", "155", "compared"))
    assert "Rosters For this side only" in text
    # Nothing at all changes when the other side's fleet and secret do.
    raid.write_text(raid.read_text().replace("ares-vallis", "tharsis").replace("herring", "tape"))
    assert shipsheet.render_pack(raid, side="blue") == pdf


def test_a_sides_pack_does_not_tell_how_many_ships_the_other_has():
    jobs = (job_of(duel([{"design": ARES, "count": n}], [MONTEVIDEO, THARSIS])) for n in (1, 4))
    few, many = (pack_of(job, side=1) for job in jobs)
    assert few == many


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenarios_rosters_and_charts_take_one_sheet(name):
    pdf = shipsheet.render_pack(name, parts=["roster", "comparison", "charts"], paper="a4")
    assert len(pages_of(pdf)) <= 2


def test_parts_can_be_picked_or_left_out(raid):
    assert list(outline_of(shipsheet.render_pack(raid, parts=["rulers", "roster"]))) == [
        "Cover",
        "Cut-outs",
    ]
    less = shipsheet.render_pack(
        raid, without=["cut-outs", "cards", "ranges", "sheets", "threats", "after-action"]
    )
    assert list(outline_of(less)) == ["Briefing", "Forces", "Sealed orders"]
    assert list(outline_of(shipsheet.render_pack(raid, parts="ranges"))) == ["Range tables"]


def test_rulers_and_charts_are_printed_only_when_they_are_named(raid):
    usual = text_of(shipsheet.render_pack(raid, without=["cards", "ranges", "sheets"]))
    named = text_of(shipsheet.render_pack(raid, parts=["rulers", "charts"]))
    for heading in ("RANGE RULER", "FIREPOWER"):
        assert (heading in usual, heading in named) == (False, True)


@pytest.mark.parametrize("side", [None, "Blue"])
def test_sealed_orders_are_on_a_page_that_is_cut_up(raid, side):
    pages = pages_of(shipsheet.render_pack(raid, parts=["briefing", "counters"], side=side))
    (page,) = (page for page in pages if "Blue moon" in page)
    assert page.startswith("CUT-OUTS")
    assert "SHIP COUNTERS" in page


def test_a_fixed_table_has_a_strategic_map_only_when_it_is_asked_for(raid):
    assert "Strategic map" not in outline_of(
        shipsheet.render_pack(raid, without=["cards", "ranges"])
    )
    assert "Strategic map" in outline_of(shipsheet.render_pack(raid, parts=["map", "sheets"]))


def test_distances_in_a_briefing_follow_the_unit(raid):
    text = text_of(shipsheet.render_pack(raid, parts=["briefing"], unit="cm", scale=2))
    assert "Close to 24 cm." in text
    assert "144 × 96 cm" in text


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--parts", "rooster"], 2, "did you mean 'roster'"),
        (["--parts", "map", "--without", "cut-outs"], 2, "no part"),
        (["--per-side", "-o", "-"], 2, "standard output"),
        (["--side", "Green"], 1, "use Red or Blue"),
        (["expanse/ceres-run"], 1, "one scenario"),
    ],
)
def test_a_wrong_request_writes_nothing(capsys, raid, monkeypatch, flags, status, words):
    monkeypatch.chdir(raid.parent)
    result = run(capsys, "pack", raid, *flags)
    assert (result.status, words in result.err) == (status, True)
    assert list(raid.parent.iterdir()) == [raid]


@pytest.mark.parametrize(
    ("paper", "unit", "scale"),
    [("a4", "mu", None), ("a5", "cm", Fraction(1, 10)), ("index", "in", 100)],
)
def test_an_outsize_scenario_still_prints_cleanly(paper, unit, scale):
    name = "Fire & Fury <II> {{ 7*7 }} Пётр Великий " * 4
    spot = {"from": [0, 0], "to": [1, 1], "course": 6}
    sides = [
        {
            "name": f"{name}{n}",
            "zone": spot,
            "secret": "Hush. " * 90,
            "fleet": [{"design": design, "name": name}],
        }
        for n, design in enumerate([ARES, THARSIS, MONTEVIDEO])
    ]
    features = [{"name": name, "at": [0, 0], "radius": radius} for radius in (0, 500)]
    table = {"width": 900, "depth": 30, "rolling": True, "features": features}
    job = job_of(
        {"name": name, "briefing": ["Word " * 400] * 2, "table": table, "turns": 40, "sides": sides}
    )
    parts = ["briefing", "roster", "comparison", "charts", "counters", "templates", "map"]
    pdf = pack_of(job, parts, paper, measure_in(unit, scale and Fraction(scale)))
    assert print_faults(pdf) == []
    assert text_of(pdf).count("Word") == 800
