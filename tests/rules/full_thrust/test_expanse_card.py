import re

import pytest

from support.paper import pages_of, print_faults
from support.ships import CASES, ROOT, run

SHIPS = CASES / "expanse"


@pytest.fixture
def card(capsys, tmp_path):
    def read(*sources, house=""):
        if house:
            (tmp_path / "house.yaml").write_text(f"extends: expanse\n{house}")
            sources = (*sources, "--rules", tmp_path / "house.yaml")
        done = run(capsys, "cards", *sources, "--format", "html", "-o", tmp_path / "c.html")
        if done.status:
            return done.out + done.err
        body = (tmp_path / "c.html").read_text().partition("<body>")[2]
        words = re.sub(r"<[^>]+>", " ", re.sub(r"</?strong>", "", body))
        return " ".join(words.replace("&#39;", "'").split())

    return read


def test_the_card_has_the_conversions_figures(card):
    text = card("expanse")

    for fact in [
        "Military sensors 54 45 36",
        "Stealth 1 5 10 15 20 25",
        "6 mu 5–6 does 1 damage 12 mu 6 does 1 damage",
        "A launcher fires up to 6 a turn",
        "2 turns, or 48 mu",
        "standard 1D6, heavy 3D6",
        "Guided always 1–5 1–4 1–3",
        "random enemy within 3 mu",
        "be 9 mu closer",
        "A pod weighs 1 and costs 3 points",
        "One PDS icon is 2 point-defence cannon",
        "MCRN 3 1 5+ active",
        "Other Belter 6 0 2–4 passive",
        "System fails on 6 5+ 4+ 3+ 2+",
        "Core fails on never 6 5+ 4+ 3+",
        "Class 6 6 1–5 12",
    ]:
        assert fact in text


@pytest.mark.parametrize("rules", ["expanse", "continuum"])
def test_every_placeholder_is_filled(card, rules):
    assert not re.findall(r"\{.*?\}", card(rules))


def test_no_distance_or_roll_is_typed_into_the_card():
    text = (ROOT / "shipdata" / "expanse" / "card.yaml").read_text()

    assert not re.findall(r"\d ?mu\b|\d\+|\d–\d|\dD6", text)


def test_the_card_follows_the_switches_and_names_the_reading(card):
    text = card("expanse", house="rulings: {pdc-fire: mkp, civilian-lock-on: 54}")

    assert "In force: PDCs as MKP packs" in text
    assert "4–5 one hit, 6 two; each does 4 damage" in text
    assert "Civilian sensors† 54 45 36" in text


def test_distances_follow_the_unit(card):
    text = card("expanse", "--unit", "cm", "--scale", "2")

    assert "Military sensors 108 90 72" in text
    assert "2 turns, or 96 cm" in text
    assert set(re.findall(r"\S+ mu\b", text)) == {"1 mu"}  # the scale, at the foot


def test_a_ship_gets_only_what_it_needs(card):
    text = card(SHIPS / "long-haul.yaml")

    assert "Launching missiles" in text
    assert not re.findall("Railgun|Turrets|Breaching pods|The ships", text)
    assert re.findall(r"Class \d", card(SHIPS / "ares-vallis.yaml")) == ["Class 2"]


def test_house_rules_add_and_remove(card):
    text = card(
        "expanse",
        house="""
bans: [turret]
items: {lance: {name: lance, mass: 2, points: 6, fire: {bands: [9], roll: 3, damage: 2D6}}}
card: {mutiny: {title: Mutiny, text: ["Within {pods.range} of a pod, {{ 7*7 }} may happen."]}}
""",
    )

    assert "Within 9 mu, roll 1 die, hitting on 3+. Each hit does 2D6 damage" in text
    assert "Mutiny Within 6 mu of a pod, {{ 7*7 }} may happen." in text
    assert "Turrets" not in text
    assert "Other weapons" not in card("expanse")


@pytest.mark.parametrize(
    ("topic", "message"),
    [
        ("diagram: {name: arks}", "there is no diagram 'arks'; did you mean 'arcs'?"),
        ("diagram: {name: arcs, labels: {for: x}}", "has no label 'for'"),
        ("text: ['{guidance.moev}']", "{guidance.moev} names no figure"),
        ("table: [[a, '{lokc_on:*}'], [b, c, d, e]]", "{lokc_on:*} names no figure"),
        ("table: [[a, b], [c]]", "differ in length"),
    ],
)
def test_a_mistake_in_a_clubs_topic_is_located(card, topic, message):
    said = card("expanse", house=f"card:\n  ours: {{title: Ours, {topic}}}")

    assert "house.yaml:3:" in said
    assert message in said


@pytest.mark.parametrize(
    ("command", "options", "pages"),
    [
        ("cards", ["--paper", "a4"], 2),
        ("cards", ["--paper", "letter", "--unit", "cm"], 2),
        ("cards", ["--paper", "letter", "--size", "poker"], 4),
        ("ranges", ["--paper", "letter"], 2),
    ],
)
def test_the_pages_print_cleanly_on_few_sheets(capsys, tmp_path, command, options, pages):
    run(capsys, command, "expanse", *options, "-o", tmp_path / "out.pdf")

    pdf = (tmp_path / "out.pdf").read_bytes()
    assert print_faults(pdf) == []
    assert len(pages_of(pdf)) <= pages
