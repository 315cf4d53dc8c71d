"""Whatever in an SVG is not drawn is named, with its line; a bad one gets one located error."""

import random
import re
from pathlib import Path

import pytest

import shipsheet
from shipsheet._reading.art_fields import read_art
from support.art import as_pdf, svg
from support.ships import CASES

SHIP = "ruleset: continuum\nclass: Heron\nmass: 20\nhull: 14\nthrust: 6\n"
DOT = '<circle cx="25" cy="25" r="10" fill="red"/>'
FAULTS = CASES / "faults" / "pictures"


def findings_for(data, name="art.svg"):
    Path(name).write_bytes(data)
    Path("heron.yaml").write_text(f"{SHIP}picture: {name}\n")
    return shipsheet.check("heron.yaml")


def bar(attributes):
    return f'<rect width="50" height="20" {attributes}/>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<text>A</text>", "text, which must be turned into paths"),
        ("<blink/>", "<blink>"),
        ('<use href="other.svg#a"/>', "parts of other files"),
        ('<use href="#gone"/>', "missing part '#gone'"),
        ('<g><set attributeName="fill" to="red"/></g>', "animation"),
        ('<path d="M0 0H9V9 oops H0"/>', "path data after a fault in it"),
        ('<path d="M0 0H9V9L3"/>', "path data after a fault in it"),
        ('<path d="M0 0H9V9h"/>', "path data after a fault in it"),
        ('<path d="L0 0H9V9"/>', "path data after a fault in it"),
        ('<polygon points="0 0 9 0 9 9 4"/>', "last point, which has no y"),
        (
            '<linearGradient id="g" href="inks.svg#sky"/>' + bar('fill="url(#g)"'),
            "missing gradient 'inks.svg#sky'",
        ),
        (bar('fill="blurple"'), "fill 'blurple'"),
        (bar('style="fill:color(display-p3 1 0 0)"'), "fill 'color(display-p3 1 0 0)'"),
        (bar('fill="red" style="fill:var(--ink)"'), "fill 'var(--ink)'"),
        (bar('fill="url(#gone)"'), "missing paint '#gone'"),
        (bar('x="2em"'), "x '2em'"),
        (bar('rx="-2"'), "rx '-2'"),
        (bar('pathLength="4"'), "pathLength '4'"),
        (bar('sparkle="yes"'), "sparkle 'yes'"),
        (bar('transform="spin(4)"'), "transform 'spin(4)'"),
        (bar('transform-origin="center"'), "transform-origin 'center'"),
        (bar('style="rx:4px"'), "rx '4px'"),
        (bar('style="clip-path:circle(40%)"'), "clip-path 'circle(40%)'"),
        (bar('clip-path="url(#gone)"'), "missing clip path '#gone'"),
        (bar('stroke-linejoin="arcs"'), "stroke-linejoin 'arcs'"),
        (bar('style="background:black"'), "background 'black'"),
        ("<style>circle:first-child{fill:blue}</style>", "CSS selector 'circle:first-child'"),
        ("<style>g + circle{fill:blue}</style>", "CSS selector 'g + circle'"),
        ("<style>@media print{circle{fill:blue}}</style>", "CSS rule '@media print'"),
        ("<style>@import 'club.css';</style>", "CSS rule \"@import 'club.css'\""),
        ("<style>rect{zoom:2}</style>" + bar(""), "zoom '2'"),
        (
            '<clipPath id="c"><text>A</text></clipPath>' + bar('clip-path="url(#c)"'),
            "clip path, which is more than a few plain shapes",
        ),
        (
            '<mask id="m">' + bar('fill="grey"') + "</mask>" + bar('mask="url(#m)"'),
            "mask, which is more than a few plain shapes",
        ),
        (
            '<linearGradient id="g" spreadMethod="repeat"><stop/><stop offset="1" '
            'stop-color="red"/>'
            "</linearGradient>" + bar('fill="url(#g)"'),
            "repeating or intricate gradients, each drawn in one colour",
        ),
    ],
)
def test_what_is_not_drawn_is_named_with_its_line(body, words, folder):
    (found,) = findings_for(svg(f"\n{DOT}\n{body}"))

    assert (found.code, found.line) == ("picture-part", 6)
    assert found.message.startswith("art.svg is drawn without its ")
    assert f"{words} (line 3)" in found.message


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("inkscape", {"filters": 7, "patterns": 8, "markers": 9, "text": 10}),
        ("illustrator", {"blending": 4, "pictures inside it": 5}),
        ("figma", {"filters": 2, "mask": 3}),
        ("drawio", {"text": 3}),
    ],
)
def test_an_export_is_warned_of_just_what_it_loses(name, lines):
    _, left_out = read_art((CASES / "art" / f"{name}-warned.svg").read_bytes())

    found = (re.fullmatch(r"([^,]+).* \(line (\d+)\)", each).groups() for each in left_out)
    assert {what: int(line) for what, line in found} == lines


def test_flowed_text_is_named_and_is_no_black_box():
    art, left_out = read_art((FAULTS / "flowroot.svg").read_bytes())

    assert [part.colour for part in art.parts] == ["#ff0000"]
    assert left_out == ["text, which must be turned into paths (line 1)"]


@pytest.mark.parametrize(
    "data",
    [
        (FAULTS / "badenc.svg").read_bytes(),
        b'<?xml version="1.0" encoding="Shift_JIS"?>'
        + svg(f"<title>@</title>{DOT}").replace(b"@", "艦".encode("shift_jis")),
        b'<?xml version="1.0" encoding="UTF-16"?>' + svg(DOT),
        b'<?xml version="1.0" encoding="hex"?>' + svg(DOT),
        svg(DOT).decode().encode("utf-16"),
        b"\n" * 300 + b'<?xml version="1.0"?><!-- \xe9 -->' + svg(DOT),
    ],
    ids=["ansi", "japanese", "false", "no-text", "utf-16", "latin"],
)
def test_an_svg_is_read_whatever_it_says_of_its_encoding(data):
    art, left_out = read_art(data)

    assert ([part.colour for part in art.parts], left_out) == (["#ff0000"], [])


def test_a_colour_that_is_not_understood_gives_way_to_one_that_is():
    art, _ = read_art(
        svg('<g fill="blue">' + bar('fill="lime" style="fill:oops"') + bar('fill="oops"') + "</g>")
    )

    assert [part.colour for part in art.parts] == ["#00ff00", "#0000ff"]


def test_a_mask_by_transparency_cuts_whatever_its_colour():
    mask = f'<mask id="m" style="mask-type:alpha">{DOT}</mask>'

    art, left_out = read_art(svg(mask + '<rect width="100" height="50" mask="url(#m)"/>'))

    assert (art.width, art.height, left_out) == (100, 100, [])


def test_a_mask_by_transparency_may_have_a_solid_gradient():
    stops = '<stop/><stop offset="1" stop-color="red"/>'
    mask = f'<mask id="m" mask-type="alpha">{DOT.replace("red", "url(#g)")}</mask>'
    masked = '<rect width="100" height="50" mask="url(#m)"/>'

    art, left_out = read_art(svg(f'<linearGradient id="g">{stops}</linearGradient>{mask}{masked}'))

    assert ((art.width, art.height), left_out) == (pytest.approx((100, 100)), [])


def test_a_symbol_may_be_bare_lines(folder):
    Path("club.yaml").write_text(
        "extends: continuum\nsymbols: {pds: M -9 -9 L 9 9 M 9 -9 L -9 9}\n"
    )
    Path("heron.yaml").write_text(SHIP.replace("continuum", "club.yaml") + "systems: [pds]\n")

    ships = shipsheet.load("heron.yaml")

    (sheet,) = shipsheet.render_sheets(ships, format="svg", force=True)
    assert b'd="M0 0L100 100M100 0L0 100" stroke="#000000"' in sheet


@pytest.mark.parametrize("theme", [None, "plain"])
def test_an_emblem_is_the_same_in_each_theme_and_on_a_web_page(theme, folder):
    Path("art.svg").write_bytes((CASES / "art" / "figma.svg").read_bytes())
    Path("heron.yaml").write_text(f"{SHIP}emblem: art.svg\npicture: art.svg\n")
    ships = shipsheet.load("heron.yaml")
    (alone,) = shipsheet.render_portraits(ships)
    drawing = re.search(rb"<clipPath.*</g>", alone)[0]

    for format in ("svg", "html"):
        (sheet,) = shipsheet.render_sheets(ships, format=format, theme=theme)
        assert drawing in sheet


def test_a_pen_that_does_not_scale_keeps_its_width():
    line = (
        '<path d="M1 2H9" transform="scale(10)" stroke="red" stroke-width="20" '
        'vector-effect="non-scaling-stroke"/>'
    )

    art, _ = read_art(svg(line))

    assert art.parts[0].pen.width == pytest.approx(20)


def test_a_drawing_that_is_all_off_its_canvas_still_opens():
    art, left_out = read_art(svg(DOT, 'viewBox="500 500 10 10"'))

    assert len(art.parts) == 1
    assert left_out == ["canvas, since all of the drawing lies off it (line 1)"]


def test_gradients_beyond_number_are_drawn_plain_and_reported():
    gradient = (
        '<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" '
        'stop-color="red"/></linearGradient>'
    )

    art, left_out = read_art(svg(gradient + bar('fill="url(#g)"') * 200))

    assert art.parts[-1].colour == "#800000"
    assert left_out == ["repeating or intricate gradients, each drawn in one colour (line 1)"]


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_export_is_drawn_or_refused_in_words(seed):
    dice = random.Random(seed)
    odd = ["0", "-1", "1e29", "1e-200", "1e999", "", "50%", "none", "inherit", "url(#clipPath1)"]
    drawn = 0
    for path in sorted((CASES / "art").glob("*.svg")):
        for _ in range(4):
            pieces = re.split(r'(?<=["\s:,(])(-?[\d.]+|#\w+)(?=["\s;,)])', path.read_text("utf-8"))
            for _ in range(4):
                pieces[dice.randrange(1, len(pieces), 2)] = dice.choice(odd)
            try:
                art, _ = read_art("".join(pieces).encode())
            except ValueError as fault:
                assert re.match("has (no shape|a number)|is not a whole SVG", str(fault))
            else:
                drawn += 1
                assert as_pdf(art).width
    assert drawn > 20
