"""What we draw without a warning looks as librsvg draws it, from every painter."""

import random

import pytest
from PIL import ImageColor

from shipsheet._metadata import without_metadata
from shipsheet._reading.art_fields import read_art
from support.art import (
    MOST_WRONG,
    as_pdf,
    as_printed_html,
    as_svg,
    by_rsvg,
    inked,
    needs_rsvg,
    share_wrong,
    svg,
)
from support.ships import CASES

pytestmark = needs_rsvg

DOT = '<circle cx="25" cy="25" r="10" fill="navy"/>'
BAR = '<rect x="40" y="10" width="50" height="30" {}/>'
VEE = '<path d="M15 40L30 12L45 40" fill="none" stroke="#000" stroke-width="8" {}/>'
STAR = "M50 2L64 47L27 19H73L36 47Z"
RED_TO_BLUE = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FLAG = '<rect width="10" height="10" fill="red"/><circle cx="10" cy="5" r="4"/>'


def styled(css, attributes='class="a b" id="c"'):
    return f"<g class='outer'><g>{DOT}{BAR.format(attributes)}</g></g><style>{css}</style>"


def cut(clip, body=None):
    body = body or '<rect width="100" height="50" fill="teal" clip-path="url(#c)"/>'
    return f'<clipPath id="c" {clip}</clipPath>{body}'


DRAWN = {
    "attribute-under-class": styled(".a{fill:red}", 'class="a" fill="lime"'),
    "style-over-id": styled("#c{fill:red}", 'id="c" style="fill:lime"'),
    "important-over-style": styled(".a{fill:red!important}", 'class="a" style="fill:lime"'),
    "specificity": styled("#c{fill:red} .a.b{fill:lime} rect{fill:blue;stroke:#000} *{fill:tan}"),
    "later-rule": styled(".b{fill:red} /* .a{fill:blue} */ .a{fill:lime}"),
    "ancestors": styled(".outer rect{fill:red} .outer > rect{fill:lime} g>g>circle{fill:gold}"),
    "by-attribute": styled('[rx]{fill:lime} rect[x="40"]{fill:red} rect:hover{fill:blue}'),
    "current-colour": f'<g color="red" fill="currentColor">{DOT}'
    + BAR.format('color="lime"')
    + "</g>",
    "inherited-opacity": f'<g opacity=".6">{DOT}' + BAR.format('opacity="inherit"') + "</g>",
    "colours": "".join(
        f'<rect x="{12 * n}" width="12" height="50" fill="{colour}"/>'
        for n, colour in enumerate(
            [
                "#f80",
                "#F808",
                "#11aa3380",
                "rgb(10%,60%,90%)",
                "rgba(200,0,0,.5)",
                "hsl(280,80%,40%)",
                "transparent",
                "DarkKhaki",
            ]
        )
    ),
    "group-fades-as-one": f'<g opacity=".5">{DOT}<rect x="20" y="20" width="60" height="20" '
    'fill="red"/></g>',
    "fill-and-stroke-fade-as-one": BAR.format(
        'fill="red" stroke="#00f" stroke-width="12" opacity=".5"'
    ),
    "fill-and-stroke-fade-apart": BAR.format(
        'fill="red" stroke="#00f" stroke-width="12" fill-opacity=".8" stroke-opacity=".4"'
    ),
    "faded-spike": f'<g opacity=".5">{VEE.format("")}{DOT}</g>',
    "non-zero": f'<path d="{STAR}"/>',
    "even-odd": f'<g fill-rule="evenodd"><path d="{STAR}"/></g>',
    "mitre": VEE.format(""),
    "mitre-limit": VEE.format('stroke-miterlimit="1.5"'),
    "bevel-square": VEE.format('stroke-linejoin="bevel" stroke-linecap="square"'),
    "round": VEE.format('stroke-linejoin="round" stroke-linecap="round"'),
    "odd-dashes": DOT + '<path d="M5 45H95" stroke="#000" stroke-width="6" '
    'stroke-dasharray="9 3 5" stroke-dashoffset="-4"/>',
    "dashes-start": '<g fill="none" stroke="#000" stroke-width="4" stroke-dasharray="20 9">'
    '<circle cx="22" cy="25" r="18"/><rect x="50" y="5" width="45" height="40" rx="9"/></g>',
    "dots": '<path d="M20 25z M50 25h0 M80 25" stroke="red" stroke-width="20" '
    'stroke-linecap="round"/>',
    "stretched-pen": '<circle r="8" fill="none" stroke="#000" stroke-width="4" '
    'transform="translate(50 25) skewX(20) scale(4 1.5)"/>',
    "stroke-first": BAR.format('fill="red" stroke="#000" stroke-width="14" paint-order="stroke"'),
    "hidden": f'{DOT}<g visibility="hidden">{BAR.format("")}<circle cx="70" cy="25" r="5" '
    'visibility="visible"/></g>'
    '<g display="none"><rect width="9" height="9" display="inline"/></g><rect width="99" '
    'height="9" opacity="0"/>',
    "switch": f'<switch><rect width="99" height="9" systemLanguage="tlh"/><g>'
    f"{DOT}{VEE.format('')}</g>{BAR.format('')}</switch>",
    "use-inherits": f'<defs><g id="f">{FLAG}</g></defs><use href="#f" fill="lime" x="5" '
    'transform="scale(3)"/>'
    '<use xlink:href="#f" x="70" y="30"/>',
    "symbol-clips": f'{DOT}<symbol id="f" viewBox="0 0 10 10">{FLAG}</symbol><use href="#f" '
    'x="40" width="60" height="30"/>',
    "symbol-overflows": f'{DOT}<symbol id="f" viewBox="0 0 10 10" overflow="visible">'
    f"{FLAG}</symbol>"
    '<use href="#f" x="40" width="30" height="30"/>',
    **{
        f"nested-{fit}": f'{DOT}<svg x="40" y="10" width="50%" height="20" viewBox="0 0 14 10" '
        f'preserveAspectRatio="{fit}">{FLAG}</svg>'
        for fit in ("none", "xMaxYMin", "xMidYMax slice")
    },
    "across-the-edge": '<circle cx="95" cy="5" r="30" fill="red"/>' + DOT,
    "units": '<rect x="10%" y="2mm" width=".5in" height="50%" ry="6pt"/>' + DOT,
    "path-grammar": '<path d="M10 10q10-10 20 0t20 0s10 20 20 0c5 0 9 9 9 15T90 45a9 9 0 01-18 0'
    'A0 5 0 0 0 50 40a2 1 30 1 1-30-5zl5 30h-9z" fill="tan" stroke="#000"/>',
    "points": '<polygon points="5,5 40-0 30 45"/><polyline points="50 5 90 5 90 45" fill="red" '
    'stroke="#000"/>',
    "clip-of-two": cut('><circle cx="35" cy="25" r="22"/><path d="M40 10V40H95V10z"/>'),
    "clip-even-odd": cut(f'><path d="{STAR}" clip-rule="evenodd"/>'),
    "clip-moved": cut('transform="rotate(10)"><rect x="20" width="50" height="25"/>'),
    "clip-by-box": cut(
        'clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/>',
        f'<g clip-path="url(#c)">{DOT}{BAR.format("")}</g>',
    ),
    "clip-on-use": cut(
        '><rect width="30" height="28"/>',
        f'<g id="d">{DOT}</g><use href="#d" x="50" clip-path="url(#c)"/>',
    ),
    "clip-in-clip": '<clipPath id="d"><circle cx="50" cy="25" r="24"/></clipPath>'
    + cut('clip-path="url(#d)"><rect width="55" height="40"/>'),
    "empty-clip": cut(">") + DOT,
    "mask": f'<mask id="m"><path d="{STAR}" fill="#fff"/></mask>' + BAR.format('mask="url(#m)"'),
    "slanted-gradient": f'<linearGradient id="g" y2="1">{RED_TO_BLUE}</linearGradient>'
    + BAR.format('fill="url(#g)" fill-opacity=".7"'),
    "focused-gradient": f'<radialGradient id="g" fx=".2" r="40%">{RED_TO_BLUE}</radialGradient>'
    + BAR.format('fill="url(#g)"'),
    "fading-gradient": '<linearGradient id="g"><stop stop-color="red" stop-opacity=".2"/>'
    '<stop offset=".4"/>'
    '<stop offset="1" stop-color="blue" stop-opacity=".4"/></linearGradient>'
    + DOT
    + BAR.format('fill="url(#g)"'),
    "fallback-paint": DOT + BAR.format('fill="url(#gone) red"'),
}
FILES = [
    path
    for folder in ("art", "faults/pictures")
    for path in sorted((CASES / folder).glob("*.svg"))
    if not path.stem.endswith(("-warned", "flowroot", "badenc"))
]
SOURCES = {
    **{name: svg(body) for name, body in DRAWN.items()},
    "wider-than-its-view-box": svg(
        BAR.format("") + DOT, 'width="200" height="50" viewBox="30 0 40 50"'
    ),
    "no-view-box": svg(BAR.format("") + DOT, 'width="20mm" height="30"'),
    **{path.name: path.read_bytes() for path in FILES},
}

# librsvg draws these otherwise than the standard and Chromium do, so it gets a plainer form.
PLAINER = {
    "symbol-overflows": svg(f'{DOT}<g transform="translate(40) scale(3)">{FLAG}</g>'),
    "clip-of-two": svg(
        '<g fill="teal"><circle cx="35" cy="25" r="22"/><path d="M40 10V40H95V10z"/></g>'
    ),
    "clip-in-clip": svg(
        cut(
            '><rect width="55" height="40"/>',
            '<circle cx="50" cy="25" r="24" fill="teal" clip-path="url(#c)"/>',
        )
    ),
}
# PDFium does not join a closed path's last dash to its first. On paper, that moves no edge.
PAPER = b'<rect width="200" height="100" fill="#fff"/><path'
SOURCES["dashes-caps.svg"] = SOURCES["dashes-caps.svg"].replace(b"<path", PAPER, 1)


@pytest.mark.parametrize(
    "painter", [as_pdf, as_svg, pytest.param(as_printed_html, marks=pytest.mark.pango)]
)
@pytest.mark.parametrize("name", SOURCES)
def test_it_is_drawn_as_librsvg_draws_it(name, painter):
    art, left_out = read_art(SOURCES[name])

    assert left_out == []
    reference = by_rsvg(PLAINER.get(name, SOURCES[name]))
    assert share_wrong(painter(art), reference) <= MOST_WRONG


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_it_is_cropped_to_its_ink_and_is_the_same_once_published(path):
    art, _ = read_art(path.read_bytes())
    published, left_out = read_art(without_metadata(path.read_bytes()))

    ink = inked(by_rsvg(path.read_bytes()))
    assert art.width / art.height == pytest.approx(ink.width / ink.height, rel=0.05)
    assert (published.parts, left_out) == (art.parts, [])


def test_the_comparison_sees_a_wrong_join_and_a_wrong_fade():
    for one, other in (
        ("mitre", "mitre-limit"),
        ("fill-and-stroke-fade-as-one", "fill-and-stroke-fade-apart"),
    ):
        assert share_wrong(by_rsvg(SOURCES[one]), by_rsvg(SOURCES[other])) > 10 * MOST_WRONG


def test_every_named_colour_is_that_of_css():
    wanted = {name: "#%02x%02x%02x" % ImageColor.getrgb(name) for name in list(ImageColor.colormap)}  # noqa: UP031

    drawn = {
        name: read_art(svg(BAR.format(f'fill="{name}"')))[0].parts[0].colour for name in wanted
    }

    assert drawn == wanted


def random_shape(dice, attributes=""):
    x, y, r = dice.randint(15, 85), dice.randint(10, 40), dice.randint(8, 20)
    spots = " ".join(f"{dice.randint(5, 95)} {dice.randint(3, 47)}" for _ in range(7))
    shape = dice.choice(
        [
            f'circle cx="{x}" cy="{y}" r="{r}"',
            f'rect x="{x - r}" y="{y - 9}" width="{2 * r}" height="18" rx="{dice.choice([0, 5])}"',
            f'polygon points="{spots}"',
            f'path d="M{spots.replace(" ", "_", 1).replace(" ", "C", 1).replace("_", " ")}Z"',
        ]
    )
    return f"<{shape} {attributes}/>"


def random_looks(dice):
    choices = {
        "fill": ["red", "#08f", "none", "currentColor", "inherit", "url(#g)", "#0a08"],
        "color": ["gold", "purple"],
        "stroke": ["#000", "green", "none"],
        "stroke-width": ["2", "5", "3%"],
        "stroke-linejoin": ["round", "bevel"],
        "stroke-opacity": [".5"],
        "fill-rule": ["evenodd", "nonzero"],
        "opacity": [".4", ".8"],
        "clip-path": ["url(#c)", "none"],
    }
    picked = {name: dice.choice(choices[name]) for name in dice.sample(sorted(choices), 4)}
    plain = " ".join(f'{name}="{picked.pop(name)}"' for name in list(picked)[:2])
    style = ";".join(f"{name}:{value}" for name, value in picked.items())
    move = dice.choice(["", "rotate(12 50 25)", "scale(1.2 .7)", "matrix(-1 0 .2 1 95 0)"])
    return f'{plain} style="{style}" class="{dice.choice("pqr")}" transform="{move}"'


@pytest.mark.parametrize("seed", range(12))
def test_any_mixture_is_drawn_as_librsvg_draws_it(seed):
    dice = random.Random(seed)
    clip = random_shape(dice, 'clip-rule="evenodd"')
    groups = "".join(
        f'<g id="g{n}" {random_looks(dice)}>'
        + "".join(random_shape(dice, random_looks(dice)) for _ in range(2))
        + "</g>"
        for n in range(2)
    )
    source = svg(
        f'<rect width="100" height="50" fill="#fff"/>{groups}<use href="#g0" x="9" '
        f"{random_looks(dice)}/>"
        f'<clipPath id="c">{clip}</clipPath><linearGradient id="g">{RED_TO_BLUE}</linearGradient>'
        "<style>.p{stroke:navy} .q{fill:tan!important}</style>"
    )

    art, left_out = read_art(source)

    assert left_out == []
    for painter in (as_pdf, as_svg):
        assert share_wrong(painter(art), by_rsvg(source)) <= MOST_WRONG
