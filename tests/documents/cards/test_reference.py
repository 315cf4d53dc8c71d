import io
import re

import pdfplumber
import pypdf
import pytest

import shipsheet
from shipsheet._content.card import Diagram, Grid, Paragraph, Points, Topic
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.options import SIZES
from support.card_samples import diagrams, reference, reference_pdf, topic
from support.paper import MM, pages_of, print_faults, text_of

A4, LETTER = paper_named("a4"), paper_named("letter")


def words(count, stem):
    return [f"{stem}{number}x" for number in range(count)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
def test_every_size_prints_cleanly(paper, size):
    pdf = reference_pdf([reference(*diagrams()[:4], topic(1), topic(2))], paper, size)

    assert print_faults(pdf) == []
    assert "Roll one die for each gun that bears" in text_of(pdf)
    assert "Reading: slow guns." in text_of(pdf)


def test_every_diagram_prints_cleanly():
    assert print_faults(reference_pdf([reference(*diagrams())], A4, "poker")) == []


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("index", "page")])
def test_what_is_too_long_for_a_face_runs_on_and_loses_nothing(paper, size):
    prose, point, cell, names = words(400, "p"), words(300, "q"), words(120, "c"), words(40, "r")
    grid = Grid(("Name", "Use"), (("Long", " ".join(cell)), *((name, "none") for name in names)))
    parts = (Paragraph(" ".join(prose)), Points((" ".join(point),)), grid, Paragraph("Z" * 150))

    pdf = reference_pdf([reference(Topic("Saga", parts))], paper_named(paper), size)

    text = text_of(pdf)
    assert sorted(re.findall(r"[pqcr]\d+x", text)) == sorted(prose + point + cell + names)
    assert text.count("Z") == 150
    assert "SAGA continued" in text
    assert print_faults(pdf) == []


def test_a_topic_that_fits_a_face_is_never_split():
    pdf = reference_pdf([reference(*diagrams(), *map(topic, range(9)))], A4, "poker")

    assert "continued" not in text_of(pdf)


def test_a_crowded_table_shrinks_before_a_word_breaks():
    grid = Grid(("Scale",) * 5, (("Draconian",) * 5,))

    pdf = reference_pdf([reference(Topic("Sizes", (grid,)))], A4, "page")

    assert text_of(pdf).count("Draconian") == 5


def test_type_shrinks_until_a_rule_set_fits_one_sheet():
    pdf = reference_pdf([reference(*map(topic, range(36)))], LETTER, "page")

    assert len(pages_of(pdf)) == 2
    assert len(re.findall(r"TOPIC \d+ Roll", text_of(pdf))) == 36
    assert print_faults(pdf) == []


@pytest.mark.parametrize(("size", "width"), [("poker", 63.5), ("index", 76.2)])
def test_each_back_lies_behind_its_front(size, width):
    pdf = reference_pdf([reference(*map(topic, range(9)))], LETTER, size)

    with pdfplumber.open(io.BytesIO(pdf)) as book:
        fronts, backs = (
            {w["text"][:-1]: w for w in page.extract_words() if re.fullmatch(r"\d[ab]", w["text"])}
            for page in book.pages
        )
    assert len(fronts) > 1
    assert fronts.keys() == backs.keys()
    # Each number stands the same way in from its card's right edge, which the back mirrors.
    for number, front in fronts.items():
        inset = (LETTER.width + width - (front["x1"] + backs[number]["x1"]) / MM) / 2
        assert 3 < inset < 5
        assert front["top"] == pytest.approx(backs[number]["top"], abs=0.1)


def test_the_pdf_has_a_title_and_bookmarks_and_prints_at_true_size():
    both = shipsheet.load("expanse/donnager", "gothic/vigil-unbroken")

    book = pypdf.PdfReader(io.BytesIO(shipsheet.render_cards(both, paper="a4")))

    expanse, topics, gothic, _ = book.outline
    assert (expanse.title, gothic.title) == ("The Expanse for Full Thrust", "Gothic Thrust")
    assert [mark.title for mark in topics][:2] == ["The turn", "Basics"]
    assert book.metadata.title == "The Expanse for Full Thrust, Gothic Thrust: quick reference"
    assert book.viewer_preferences.duplex == "/DuplexFlipLongEdge"
    assert book.viewer_preferences.print_scaling == "/None"
    assert float(book.pages[0].mediabox.height) == pytest.approx(297 * MM)


@pytest.mark.parametrize(
    "name", ["Fire & Fury <II>", "{{ 7*7 }}", '100% "Luck"', "**Żółw** Ἀργώ", "</style><img src=x>"]
)
def test_names_are_printed_as_typed(name):
    label = Diagram("missile-flight", {"lock_on": name})
    cards = [reference(Topic(name, (label,)), title=name)]

    text = text_of(reference_pdf(cards, A4, "page"))
    assert name in text
    assert text.upper().count(name.upper()) == 3  # its two headings are in capitals


def test_a_diagram_is_only_ever_one_of_ours():
    with pytest.raises(ValueError, match="diagram must be one of"):
        reference_pdf([reference(Topic("T", (Diagram("../paper", {}),)))], A4, "page")
