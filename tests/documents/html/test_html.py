"""Cards and range tables as plain HTML."""

import re
from xml.etree import ElementTree

import pytest

import shipsheet
from shipsheet._content.card import Diagram, Paragraph, Topic
from shipsheet._documents.html.documents import ranges_html, reference_html
from shipsheet._drawing.paper import paper_named
from support.card_samples import diagrams, firepower, guns, ranges, reference, topic

A4 = paper_named("a4")


def body_of(html):
    return ElementTree.fromstring(re.search(r"<body>.*</body>", html, re.DOTALL)[0])


def texts(element, path):
    return ["".join(each.itertext()) for each in element.iterfind(path)]


def test_a_topic_is_a_section_of_plain_elements():
    (section,) = body_of(reference_html([reference(topic(2))], "", A4)).iter("section")

    assert [each.tag for each in section] == ["h2", "p", "ol", "div"]
    assert texts(section, "ol/li")[1] == "Then the other side does."
    assert texts(section, "p/strong") == ["one die", "one die"]
    assert texts(section, ".//thead//th") == ["Target", "Near", "Far"]
    assert texts(section, ".//td[@class='figure']") == ["2+", "4+", "3+", "6"]


def test_a_range_table_has_headings_for_its_rows_and_columns():
    table, chart = body_of(ranges_html([ranges(guns(2, 1), charts=(firepower(),))], "", A4)).iter(
        "section"
    )

    assert texts(table, ".//th[@scope='col']") == ["Weapon", "0–6 3+ 67%"]
    assert texts(table, ".//th[@scope='row']") == ["Gun 1", "Gun 2"]
    assert texts(table, ".//td") == ["0.67", "1.33"]
    assert texts(chart, "h2") == ["Heron"]
    assert "+7.0" in texts(chart, "figure")[0]


@pytest.mark.parametrize("render", [shipsheet.render_cards, shipsheet.render_ranges])
def test_the_style_sheet_does_all_the_layout(render):
    body = re.sub(r"<svg.*?</svg>", "", render("expanse", format="html").decode(), flags=re.DOTALL)

    assert set(re.findall(r'style="([\w-]+)', body)) == {"--rule-set"}
    assert "<br" not in body


def test_the_html_needs_no_other_file():
    html = reference_html([reference(*diagrams(), topic(1))], "", A4, "poker")

    assert {url[:15] for url in re.findall(r'url\("([^"]*)', html)} == {"data:font/woff;"}
    assert not re.search(r"href=|src=|@import", html)


@pytest.mark.parametrize("name", ["Fire & Fury <II>", "{{ 7*7 }}", "</style><img src=x>"])
def test_names_stay_text(name):
    parts = (Diagram("missile-flight", {"lock_on": name}), Paragraph(name))

    html = reference_html([reference(Topic(name, parts), title=name)], name, A4)

    assert "".join(body_of(html).itertext()).count(name) == 4
    assert "<img" not in html


def test_a_colour_cannot_add_to_the_styles():
    cards = [reference(topic(1))._replace(colour="red;background:url(notes.txt)")]

    assert "notes.txt" not in reference_html(cards, "", A4)


def test_a_style_sheet_goes_after_ours_and_cannot_leave_its_element():
    html = reference_html([reference(topic(1))], "", A4, css="/* </style><script> */ h2 { top: 0 }")

    _, theirs = re.findall(r"<style>(.*?)</style>", html, re.DOTALL)
    assert theirs.endswith("h2 { top: 0 }")
