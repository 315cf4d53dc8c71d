"""A match against its mirror image is even."""

import json
import re

import shipsheet
from support.generated import twin_of, with_further_loss, write_fleet, write_yaml
from support.matches import for_matches
from support.paper import text_of
from support.ships import run
from support.threats import KINDS, Threat, close_to, distances_in, load_lines

ACROSS = {"FS": "FP", "AS": "AP", "S": "P", "Right": "Left"}
ACROSS |= {port: starboard for starboard, port in ACROSS.items()}


def fleet_of(match, side):
    """A ship, its twin, a sister that has lost more, and another design."""
    first, other = match.line("First"), match.line("Other")
    sister = twin_of(with_further_loss(first, match.seed), "Sister")
    return [
        line
        | {"name": f"{side} {line['name']}"}
        | {"design": line["design"] | {"class": f"{side} {line['design']['class']}"}}
        for line in (first, twin_of(first), sister, other)
    ]


def write_mirror_match(match, folder):
    """Blue has Red's ships, listed in the other order."""
    write_fleet(folder / "red.yaml", fleet_of(match, "Red"), match.rules)
    write_fleet(folder / "blue.yaml", fleet_of(match, "Blue")[::-1], match.rules)
    sides = [{"name": "Red", "fleet": "red.yaml"}, {"name": "Blue", "fleet": "blue.yaml"}]
    return write_yaml(folder / "game.yaml", {"sides": sides})


@for_matches(share=1 / 3)
def test_each_side_of_a_mirror_match_has_the_same_threats(match, tmp_path, capsys):
    done = run(capsys, "versus", write_mirror_match(match, tmp_path), "--format", "json")
    assert done.status == 0, done.err

    def threats_of(side):
        records = [each for each in json.loads(done.out) if each["attacker"].startswith(side)]
        return sorted(json.dumps(each | {"attacker": "", "target": ""}) for each in records)

    assert threats_of("Red") == threats_of("Blue")


@for_matches(share=1 / 3)
def test_the_comparison_calls_a_mirror_match_even(match, tmp_path):
    pack = shipsheet.render_pack(write_mirror_match(match, tmp_path), parts=["comparison"])
    text = text_of(pack)

    assert "No side is far ahead in any figure" in text
    assert "Lopsided" not in text


def reflected(value):
    """A design with port and starboard changed over."""
    if isinstance(value, dict):
        return {reflected(key): reflected(each) for key, each in value.items()}
    if isinstance(value, list):
        return [reflected(each) for each in value]
    if isinstance(value, str):
        return re.sub(r"\w+", lambda word: ACROSS.get(word.group(), word.group()), value)
    return value


@for_matches(["expanse", "fleet-book", "continuum", "gothic", "leviathan"], share=1 / 2)
def test_it_makes_no_difference_which_side_of_a_ship_is_port(match):
    red, blue = match.line("Red", damaged=False), match.line("Blue", damaged=False)
    for line in (red, blue):
        line["design"].pop("orientation", None)
    images = [reflected(line) | {"name": f"{line['name']} image"} for line in (red, blue)]
    attacker, target, *both_images = load_lines([red, blue, *images], match.rules)

    found, in_the_mirror = Threat(attacker, target), Threat(*both_images)

    for kind in KINDS:
        for distance in distances_in(found, in_the_mirror):
            assert in_the_mirror.at(kind, distance) == close_to(found.at(kind, distance))
