"""A made-up game's cards and tables, with one of everything."""

from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.card import Diagram, Grid, Paragraph, Points, Reference, Topic
from shipsheet._content.firepower import firepower_of
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable, Ranges
from shipsheet._documents.cards.cut_outs import card_pages
from shipsheet._documents.cards.two_sides import reference_pages
from shipsheet._documents.diagrams import diagram_labels, diagram_names
from shipsheet._documents.ranges import ranges_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._measure import Band, Measure
from shipsheet._rules.combat.attacks import Attack, MountedWeapon, Offence, Shot
from shipsheet._rules.dice import Dice
from shipsheet._typeset.card_sheets import CARD_PAPERS
from shipsheet._typeset.page import numbered

SENTENCE = "Roll **one die** for each gun that bears, and cross off a box for every hit it scores."


def band(over, up_to):
    return Band(Fraction(over), Fraction(up_to))


def topic(number):
    grid = Grid(("Target", "Near", "Far"), (("Barge", "2+", "4+"), ("Cutter", "3+", "6")))
    steps = Points((SENTENCE, "Then the other side does."), numbered=number % 2 == 0)
    return Topic(f"Topic {number}", (Paragraph(f"{SENTENCE} {SENTENCE}"), steps, grid))


def reference(*topics, title="Star Barges"):
    return Reference(title, topics, "Reading: slow guns.", "After an old game.", "#a8321e")


def diagrams():
    return [
        Topic(name, (Diagram(name, {key: key.replace("_", " ") for key in diagram_labels(name)}),))
        for name in diagram_names()
    ]


def guns(rows=2, bands=3, name="Gun"):
    return OddsTable(
        "guns",
        "Guns",
        ("Weapon",),
        tuple(Cell("3+", Fraction(2, 3), band=band(6 * at, 6 * at + 6)) for at in range(bands)),
        tuple(
            OddsRow((f"{name} {size}",), (Cell(mean=Fraction(2 * size, 3)),) * bands)
            for size in range(1, rows + 1)
        ),
        target="barges",
        note="Guns never miss twice.",
    )


def weapon(arcs, *bands, roll=1, runs_out=False):
    """Each band is where it ends, and the damage of a hit in it."""
    shots = (Shot(Fraction(end), 1, roll, Dice(0, plus=damage)) for end, damage in bands)
    return MountedWeapon((Attack("gun", tuple(shots)),), 1, frozenset(arcs), runs_out)


def firepower(ship="Heron", *weapons):
    keel = weapon({"F"}, (6, 10), (12, 5), roll=4)
    turret = weapon(ALL_ROUND, (9, 1), roll=5)
    rockets = weapon({"FP", "F", "FS"}, (24, 7), runs_out=True)
    return firepower_of(Offence(weapons or (keel, turret, rockets)), "a barge")._replace(ship=ship)


def ranges(*tables, charts=(), measure=None):
    measure = measure or Measure()
    return Ranges("Star Barges", measure, tables, charts, "Reading: slow guns.", "After a game.")


def reference_pdf(references, paper, size):
    if size in CARD_PAPERS:
        return paint_pdf(card_pages(references, paper, CARD_PAPERS[size], "duplex"), "")
    return paint_pdf(numbered([p for each in references for p in reference_pages(each, paper)]), "")


def ranges_pdf(tables, paper):
    return paint_pdf(numbered([page for each in tables for page in ranges_pages(each, paper)]), "")
