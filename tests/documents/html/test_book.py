import io
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

import shipsheet
from shipsheet._rules.layers import built_in_ids
from support.paper import pages_of, print_faults
from support.ships import run

SHIP = "ruleset: continuum\nclass: Heron\nmass: 20\nhull: 14\nthrust: 6\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">{}</svg>'
HULL = '<path d="M0 0 h30 a5 5 0 0 1 0 10 H0z" fill="#123456"/>'


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ships").mkdir()


def heron(more=""):
    Path("ships/heron.yaml").write_text(SHIP + more, "utf-8")
    return "ships/heron.yaml"


def with_picture(name, data):
    Path("ships", name).write_bytes(data.encode() if isinstance(data, str) else data)
    return heron(f"picture: {name}")


def html_of(source):
    return shipsheet.render_book(shipsheet.load(source), format="html").decode()


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_every_built_in_ship_has_its_page_and_its_own_words(ruleset):
    ships, html = shipsheet.load(ruleset), html_of(ruleset)
    assert html.count('<article class="class"') == len(ships)
    assert "Fitted with:" not in html
    assert not re.findall(r'(?:src|href)="(?!#|data:)', html)


def test_a_fleets_like_ships_are_one_class():
    html = html_of("expanse/task-force-tharsis")
    assert re.findall(r"<h2>(\w+) class</h2>", html) == ["Scirocco", "Corvette"]
    assert re.findall(r"<h1[^>]*>(.*?)</h1>", html)[0] == "Task Force Tharsis"


@pytest.mark.pango
def test_the_contents_and_bookmarks_lead_to_the_pages_and_long_text_flows_on():
    words = " ".join(f"w{n}x" for n in range(2500))
    ships = shipsheet.load("expanse/corvette", heron(f"description: {words}"))
    pdf = shipsheet.render_book(ships, paper="letter")
    pages = pages_of(pdf)
    assert re.findall(r"w\d+x", " ".join(pages)) == words.split()
    for title, number in re.findall(
        r"(Corvette class|Heron|Special rules)[^.]*\.[. ]+(\d+)", pages[1]
    ):
        assert title in pages[int(number) - 1]
    assert re.search(r"Special rules[. ]+\d", pages[1]) and "KEY TO THE DIAGRAMS" in pages[-1]
    assert "Corvette class" in str(PdfReader(io.BytesIO(pdf)).outline)
    assert print_faults(pdf) == []


def test_a_description_is_markdown_with_no_html():
    html = html_of(heron('description: "**Old** <script>x</script> ![a](b.png) {{ 7*7 }}"'))
    assert "<strong>Old</strong> &lt;script&gt;x&lt;/script&gt; ![a](b.png) {{ 7*7 }}" in html


def test_a_photo_is_upright_and_no_finer_than_print_needs():
    photo, exif, saved = Image.new("RGB", (1500, 4500), "navy"), Image.Exif(), io.BytesIO()
    exif[0x0112] = 6  # the camera was on its side
    photo.save(saved, "JPEG", exif=exif)
    (pdf,) = shipsheet.render_sheets(shipsheet.load(with_picture("a.jpg", saved.getvalue())))
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        portrait, ghost = opened.pages[0].images
    for image, length in (portrait, portrait["width"]), (ghost, ghost["height"]):
        across, down = image["srcsize"]
        assert across / down == pytest.approx(3, abs=0.05)
        assert across / (length / 72) == pytest.approx(300, abs=5)


def test_a_png_keeps_its_clear_ground():
    picture, saved = Image.new("RGBA", (40, 20)), io.BytesIO()
    picture.paste("red", (20, 0, 40, 20))
    picture.save(saved, "PNG")
    ships = shipsheet.load(with_picture("a.png", saved.getvalue()))
    drawn = Image.open(io.BytesIO(shipsheet.render_portraits(ships, format="png")[0]))
    left, right = (drawn.getpixel((drawn.width * n // 4, drawn.height // 2)) for n in (1, 3))
    assert (left[3], right) == (0, (255, 0, 0, 255))


def test_an_svg_keeps_only_its_outlines_and_takes_the_portraits_place():
    source = with_picture(
        "a.svg", SVG.format(HULL + '<script>hello()</script><image href="b.png"/>')
    )
    (found,) = shipsheet.check(source)
    assert (found.code, found.line) == ("picture-part", 6)
    assert "scripts (line 1) and pictures inside it (line 1)" in found.message
    (sheet,) = shipsheet.render_sheets(shipsheet.load(source), format="svg")
    for text in (sheet.decode(), html_of(source)):
        assert ("#123456" in text, "hello" in text, "b.png" in text) == (True, False, False)


def huge_png():
    saved = io.BytesIO()
    Image.new("1", (8000, 8000)).save(saved, "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (lambda: b"", "bad-picture"),
        (lambda: huge_png()[:60].replace(b"\x1f@", b"\0@"), "bad-picture"),
        (huge_png, "over-limit"),
        (lambda: "<svg><path", "bad-picture"),
        (lambda: SVG.format("<text>A</text>"), "bad-picture"),
        (lambda: SVG.format('<g id="a"><use href="#a"/></g>'), "bad-picture"),
        (lambda: SVG.format(HULL * 10_001), "over-limit"),
    ],
)
def test_a_bad_picture_gets_one_located_message(data, code):
    found = shipsheet.check(with_picture("a.png", data()))
    assert [(each.code, each.line) for each in found] == [(code, 6)]


def test_a_missing_picture_gets_one_located_message():
    found = shipsheet.check(heron("picture: no.png"))
    assert [(each.code, each.line) for each in found] == [("unreadable-file", 6)]


def test_a_silhouette_becomes_the_picture_and_survives_import(capsys):
    ship = {"name": "Heron", "mass": 20, "hull": {"points": 6, "rows": 4}}
    ship["silhouette"] = f'<symbol viewBox="0 0 40 10">{HULL}</symbol>'
    Path("heron.json").write_text(json.dumps(ship))
    assert run(capsys, "import", "heron.json", "-o", "out").status == 0
    for source in ("heron.json", "out"):
        assert b"#123456" in shipsheet.render_portraits(shipsheet.load(source))[0]
