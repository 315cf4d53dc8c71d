"""What a book says that a ship carries, and what it prints of a club's own rules."""

import re
from functools import cache
from html import unescape

import pytest

import shipsheet
from support.files import write
from support.fleets import MU
from support.ships import CASES, ship_of

PAGES = CASES / "faults" / "pages"


@cache
def html_of(source, **options):
    return shipsheet.render_book(shipsheet.load(source), format="html", **options).decode()


def plain(html):
    return unescape(html).replace("\N{NO-BREAK SPACE}", " ")


def data_of(source, **options):
    section = html_of(source, **options).partition('<section class="data">')[2]
    return re.findall(r"<td>(.*?)</td><th>(.*?)</th>", plain(section.partition("</table>")[0]))


def call_outs_of(source):
    return dict(re.findall(r"<td><b>([^<]*)</b><br>([^<]*)</td>", plain(html_of(source))))


@pytest.mark.parametrize("source", [PAGES / "ecm-2.yaml", "expanse/anubis"])
def test_two_levels_of_ecm_are_told_as_two(source):
    assert [text for title, text in data_of(source) if title == "ECM"] == ["2"]
    assert call_outs_of(source)["ECM"] == "Level 2"


def test_like_guns_in_different_arcs_are_not_added_together():
    source = PAGES / "two-beams.yaml"

    assert ("Class 3 beam", "1 in FP; 1 in AS") in data_of(source)
    assert call_outs_of(source)["Class 3 beam"] == "1 in FP; 1 in AS"
    assert "1 class 3 beam (FP), 1 class 3 beam (AS) and 1 fire control." in html_of(source)


def test_a_broadside_is_five_a_side_and_its_range_follows_the_unit():
    """Firepower 10 at 60 cm, which is 48 mu."""
    data = data_of("gothic/litany-of-iron", unit="cm", scale=2)

    assert ("Battery (port, 96 cm)", "5 in AP FP") in data
    assert ("Battery (starboard, 96 cm)", "5 in FS AS") in data
    assert call_outs_of("gothic/litany-of-iron")["Battery"] == "5 in AP FP; 5 in FS AS"


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        ("pds, {type: pds, count: 2}", ["3 PDS"]),
        ("screen, screen", ["screen 2"]),
        (
            "{type: k-gun, class: 2, range: long}, {type: k-gun, class: 2}",
            ["1 class 2 K-gun (F, long range)", "1 class 2 K-gun (F)"],
        ),
        (
            "{type: turret, arcs: all, weapons: [{type: beam, class: 2, count: 2}, gatling]}",
            ["1 turret (all round, with 2 class 2 beams and 1 gatling)"],
        ),
        (
            "{type: salvo-launcher, salvos: 3, count: 2}, {type: salvo-launcher, salvos: 1}",
            [
                "2 salvo launchers (FP F FS, each with 3 salvos)",
                "1 salvo launcher (FP F FS, with 1 salvo)",
            ],
        ),
        (
            "hangar, {type: fighters, kind: attack, heavy: true, number: 4}",
            ["1 hangar", "1 attack fighter group (heavy, with 4 craft and 6 endurance)"],
        ),
    ],
)
def test_only_things_that_are_alike_are_merged(systems, words):
    ship = ship_of(
        f"ruleset: continuum\nclass: T\nmass: auto\nhull: 20\nthrust: 2\nsystems: [{systems}]"
    )

    assert [each.words(MU) for each in ship.game.carried(ship.design)] == words


def test_a_rules_files_description_and_topics_are_printed():
    html = html_of(PAGES / "own-setting.yaml")

    assert html.count("INTROTEXT of my setting.") == 1
    assert re.search(r"JUMPRULE.*My rule\.", html.partition('id="rules"')[2], re.DOTALL)
    assert "Cinematic movement" not in html


def test_a_topic_is_filled_as_on_the_card_and_only_for_ships_that_need_it(folder):
    write(
        "club.yaml",
        """
extends: expanse
description: Told once.
card:
  decoys: {title: Decoys, diagram: {name: arcs}, text: ["{pods.range} in {step.declare} (X5)."]}
  limpets: {title: Limpets, needs: [turret], text: [They stick.]}
""",
    )
    ships = shipsheet.load("expanse/anubis", rules="club.yaml")
    html = plain(shipsheet.render_book(ships, format="html").decode())

    assert "6 mu in step 5.†" in html
    assert (html.count("Told once."), "Limpets" in html) == (1, False)
