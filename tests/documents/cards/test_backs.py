"""Where the backs of cards go: overleaf, beside their fronts, or nowhere."""

import math
import re
from collections import Counter
from typing import NamedTuple

import pytest

import shipsheet
from shipsheet._drawing.paper import Paper, paper_named
from shipsheet._drawing.shapes import Bookmark, Group, Line, Page, Rect
from shipsheet._typeset.card_sheets import CARD_PAPERS, card_sheets, cards_fit
from support.files import pdf_text
from support.paper import pages_of, print_faults, text_of
from support.ships import run

A4, LETTER = paper_named("a4"), paper_named("letter")
POKER, TAROT, INDEX = (CARD_PAPERS[name] for name in ("poker", "tarot", "index"))
BACKS = ("duplex", "fold", "none")


class Face(NamedTuple):
    number: int
    corners: list  # on the paper: its own top left, top right, bottom right and bottom left


def times(card, across, down):
    return Paper(f"{card.name} {across}x{down}", across * card.width, down * card.height)


def laid_out(card, paper, backs, number=20):
    outline = Rect(0, 0, card.width, card.height)
    faces = [
        Page(card.width, card.height, (Group(0, 0, (outline,), key=str(n)),), (Bookmark(str(n)),))
        for n in range(number)
    ]
    return card_sheets(faces, paper, backs)


def on_paper(point, groups):
    x, y = point
    for group in reversed(groups):
        cos, sin = math.cos(math.radians(group.angle)), math.sin(math.radians(group.angle))
        x, y = group.x + x * cos - y * sin, group.y + x * sin + y * cos
    return round(x, 3), round(y, 3)


def shapes_in(shapes, groups=()):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from shapes_in(shape.shapes, (*groups, shape))
        else:
            yield shape, groups


def faces_on(page):
    faces = []
    for shape, groups in shapes_in(page.shapes):
        if isinstance(shape, Rect):
            own = [(0, 0), (shape.width, 0), (shape.width, shape.height), (0, shape.height)]
            faces.append(Face(int(groups[-1].key), [on_paper(each, groups) for each in own]))
    return faces


def lines_on(page, dashed):
    return [
        (on_paper(shape[:2], groups), on_paper(shape[2:4], groups))
        for shape, groups in shapes_in(page.shapes)
        if isinstance(shape, Line) and bool(shape.style.dash) == dashed
    ]


def mirrored(point, line):
    (x1, y1), (x2, _) = line
    x, y = point
    return (2 * x1 - x, y) if x1 == x2 else (x, 2 * y1 - y)


def assert_back_to_back(front, back, axis):
    """Turned over about that line, the back covers the front, and both are the same way up."""
    top_left, top_right, bottom_right, bottom_left = (mirrored(each, axis) for each in back.corners)
    assert back.number == front.number + 1
    behind = [top_right, top_left, bottom_left, bottom_right]
    for one, other in zip(front.corners, behind, strict=True):
        assert math.dist(one, other) < 0.01


def each_size(*backs):
    cards = [times(card, x, y) for card in (POKER, TAROT, INDEX) for x in (1, 2) for y in (1, 2)]
    return [
        pytest.param(card, paper, each, id=f"{card.name} {paper.name} {each}")
        for card in cards
        for paper in (A4, LETTER, paper_named("a5"))
        for each in backs
        if cards_fit(card, paper, each)
    ]


@pytest.mark.parametrize(("card", "paper", "backs"), each_size(*BACKS))
def test_each_face_is_there_once_in_a_place_of_its_own_inside_the_margins(card, paper, backs):
    pages = laid_out(card, paper, backs)

    assert sorted(face.number for page in pages for face in faces_on(page)) == [*range(20)]
    for page in pages:
        faces = faces_on(page)
        boxes = [(min(face.corners), max(face.corners)) for face in faces]
        for at, ((left, top), (right, bottom)) in enumerate(boxes):
            assert min(left, top, paper.width - right, paper.height - bottom) >= 5
            for (x1, y1), (x2, y2) in boxes[:at]:
                assert (
                    min(right, x2) - max(left, x1) < 0.01 or min(bottom, y2) - max(top, y1) < 0.01
                )
        assert [mark.title for mark in page.bookmarks] == [str(face.number) for face in faces]


@pytest.mark.parametrize(("card", "paper", "backs"), each_size("duplex"))
def test_in_duplex_each_back_is_behind_its_front(card, paper, backs):
    pages = laid_out(card, paper, backs)
    spine = ((paper.width / 2, 0), (paper.width / 2, paper.height))

    for one, other in zip(pages[::2], pages[1::2], strict=True):
        assert lines_on(one, dashed=True) == []
        for front, back in zip(faces_on(one), faces_on(other), strict=True):
            assert_back_to_back(front, back, spine)


@pytest.mark.parametrize(("card", "paper", "backs"), each_size("fold"))
def test_a_fold_on_the_dashed_line_puts_each_back_behind_its_front(card, paper, backs):
    for page in laid_out(card, paper, backs):
        faces, folds = faces_on(page), lines_on(page, dashed=True)
        for front, back, fold in zip(faces[::2], faces[1::2], folds, strict=True):
            assert_back_to_back(front, back, fold)
            for crop_mark in lines_on(page, dashed=False):
                assert min(math.dist(a, b) for a in crop_mark for b in fold) > 10


@pytest.mark.parametrize(
    ("card", "backs", "faces"),
    [  # A4 has room for 197.6 by 284.6 mm
        pytest.param(POKER, "duplex", 9, id="3 by 3"),
        pytest.param(POKER, "none", 9, id="3 by 3, and turned only 2 by 4"),
        pytest.param(POKER, "fold", 8, id="pairs turned 2 by 2, and upright only 1 by 3"),
        pytest.param(TAROT, "fold", 4, id="pairs 1 by 2"),
        pytest.param(times(POKER, 2, 1), "none", 4, id="turned 2 by 2"),
        pytest.param(times(POKER, 2, 2), "fold", 2, id="a pair 254 wide, turned"),
        pytest.param(times(INDEX, 2, 1), "fold", 2, id="a pair 305 wide, as one 254 high"),
    ],
)
def test_a_sheet_holds_as_many_as_fit(card, backs, faces):
    assert len(faces_on(laid_out(card, A4, backs)[0])) == faces


def test_a_card_that_fits_only_by_itself_cannot_be_folded():
    card = times(INDEX, 2, 2)

    assert [cards_fit(card, A4, backs) for backs in BACKS] == [True, False, True]
    with pytest.raises(ValueError, match="too small"):
        laid_out(card, A4, "fold")


def test_with_no_backs_the_number_of_faces_may_be_odd():
    assert [len(faces_on(page)) for page in laid_out(POKER, A4, "none", 11)] == [9, 2]


def ship_cards(backs, **options):
    ships = shipsheet.load("expanse/corvette", "expanse/morrigan")
    return shipsheet.render_sheets(ships, size="tarot", backs=backs, **options)[0]


def reference_cards(backs, **options):
    return shipsheet.render_cards("expanse/corvette", size="tarot", backs=backs, **options)


def letters_in(pdf):
    return Counter(re.findall(r"\S", pdf_text(pdf)))


@pytest.mark.parametrize("backs", BACKS)
@pytest.mark.parametrize("make", [ship_cards, reference_cards])
def test_only_duplex_asks_the_printer_for_both_sides(make, backs):
    pdf = make(backs)

    assert (b"/Duplex" in pdf) == (backs == "duplex")
    assert print_faults(pdf) == []


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("make", [ship_cards, reference_cards])
def test_folding_loses_nothing(make, large_print):
    folded, duplex = (make(backs, large_print=large_print) for backs in ("fold", "duplex"))

    assert letters_in(folded) == letters_in(duplex)


def test_with_no_backs_each_face_of_a_quick_reference_is_a_numbered_card():
    duplex, alone = (text_of(reference_cards(backs)).split() for backs in ("duplex", "none"))
    gone = Counter(duplex) - Counter(alone)
    spare_face = {"NOTES", *["The", "Expanse", "for", "Full", "Thrust"]}

    assert {"1a", "1b"} <= set(gone)
    assert {word for word in gone if not re.fullmatch(r"\d+[ab]", word)} <= spare_face


def test_with_no_backs_a_ship_has_its_front_and_the_key_is_whole():
    (page, *_) = pages_of(ship_cards("none"))

    assert page.count("MORRIGAN") < text_of(ship_cards("duplex")).count("MORRIGAN")
    assert "MORRIGAN" in page
    assert "KEY TO THE CARDS" in page


@pytest.mark.parametrize(
    ("command", "flags", "words"),
    [
        ("print", [], "--backs is for cards to cut out"),
        ("cards", ["--size", "page"], "--backs is for cards to cut out"),
        ("print", ["--format", "html"], "the tablet sheet has no back"),
        ("cards", ["--size", "poker", "--format", "html"], "leave out --backs"),
        ("cards", ["--size", "poker", "--css", "club.css"], "leave out --backs"),
        ("print", ["--size", "tarot", "--paper", "index"], "too small for tarot cards with"),
    ],
)
def test_it_is_refused_where_it_cannot_apply(folder, capsys, command, flags, words):
    done = run(capsys, command, "expanse/corvette", "--backs", "fold", *flags)

    assert done.status == 2
    assert words in done.err
    assert list(folder.iterdir()) == []
