import pytest

from support.fleets import ARES, THARSIS, messages
from support.ships import job_of, run, ship_of, values_of


def variant(base, **keys):
    return {"based_on": base, **keys}


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        # Tharsis costs 463. A pod is 3, a fire control 4, a heavy missile 6, six missiles 6.
        ({}, 463),
        ({"remove": ["breaching-pod"]}, 460),
        ({"remove": [{"type": "heavy-missile", "count": 3}]}, 445),
        ({"remove": {"systems": ["Breaching Pod"]}, "add": {"systems": ["fire-control"]}}, 464),
        ({"remove": "breaching-pod", "add": "fire-control"}, 464),
        ({"change": [{"from": "breaching-pod", "to": {"count": 1}}]}, 457),
        ({"change": [{"from": "breaching-pod", "to": "fire-control"}]}, 466),
        ({"change": [{"from": "salvo-launcher", "to": {"missiles": 6}}]}, 451),
        ({"change": [{"from": {"arcs": ["f", "fp", "ap"]}, "to": {"missiles": 6}}]}, 457),
        ({"ecm": None}, 457),
    ],
)
def test_a_variant_is_priced_afresh_and_not_held_to_its_bases_figures(keys, points):
    ship = ship_of(variant(THARSIS, **keys))
    assert values_of(ship)["points"] == points
    assert "stated-mismatch" not in [finding.code for finding in ship.findings]


def test_its_own_stated_figures_are_checked():
    assert "stated-mismatch" in dict(messages(job_of(variant(ARES, stated={"points": 156}))))


def test_a_new_class_does_not_take_the_bases_name():
    assert ship_of(variant(THARSIS, **{"class": "Refit"})).title == "Refit"


def test_keys_within_keys_change_one_by_one():
    base, new = (ship_of(variant("leviathan/pilum", **k)) for k in ({}, {"armour": {"F": 990}}))
    assert new.design.armour_boxes == base.design.armour_boxes | {"F": 99}


def test_counted_words_can_be_taken_apart():
    base = {"ruleset": "warp-ships", "name": "A", "size": "III", "armor": "armored", "agility": 0}
    base |= {"crew": 5, "tech_level": 7, "weapons": ["3xPP", "LL"]}
    ship = ship_of(variant(base, remove=["2xPP"], change={"from": "LL", "to": "2xRG"}, add=["PP"]))
    assert {each.code: each.number for each in ship.design.batteries} == {"PP": 2, "RG": 2}


@pytest.mark.parametrize("listed", ["railgun", "k-gun"])
@pytest.mark.parametrize("asked", ["Railgun", "k-gun", {"type": "kgun", "class": 2}])
def test_an_item_is_found_by_any_id_of_its_type(listed, asked):
    gun = {"type": listed, "class": 2, "arcs": "F"}
    base = variant(ARES, systems=["fire-control", gun])
    masses = [
        values_of(ship_of(variant(base, **keys)))["mass_used"]
        for keys in ({}, {"remove": [asked]}, {"change": {"from": asked, "to": {"count": 2}}})
    ]
    assert [mass - masses[0] for mass in masses] == [0, -3, 3]  # a K-2 weighs 3


def test_two_ids_of_one_type_are_no_choice_to_make():
    base = variant(ARES, systems=["pod", "breaching-pod"])
    assert ship_of(variant(base, remove="pod")).entry["systems"][0].id == "breaching-pod"


def test_an_item_is_found_by_its_name():
    base = {"ruleset": "gothic", "name": "A", "type": "Cruiser/8", "speed": "20cm", "armour": "5+"}
    guns = {"range": "30cm", "strength": 2, "arc": "Front"}
    base["weapons"] = [{"name": "Prow lances", **guns}, {"name": "Prow weapons battery", **guns}]
    values = values_of(ship_of(variant(base, remove=["prow lances"])))
    assert (values["lances"], values["batteries"]) == (0, 1)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"remove": ["breeching-pod"]}, "did you mean"),
        ({"remove": ["adfc"]}, "lists no adfc"),
        ({"remove": [{"type": "breaching-pod", "count": 4}]}, "only 3"),
        ({"remove": ["salvo-launcher"]}, "give more of its keys"),
        ({"remove": {"sistems": ["pds"]}}, "did you mean 'systems'"),
    ],
)
def test_an_edit_that_fits_nothing_or_too_much_is_refused(keys, words):
    ((code, message),) = messages(job_of(variant(THARSIS, **keys)))
    assert code == "not-in-base"
    assert words in message


def test_a_fault_that_shows_in_the_base_names_the_variant():
    (finding,) = job_of(variant(ARES, add=["adfc"])).findings
    assert finding.file == ARES
    assert finding.message.startswith("in the variant at ship.yaml:1, ")


@pytest.mark.parametrize("folder", [".", ""])
def test_a_circle_of_designs_is_one_mistake(capsys, tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.yaml").write_text("based_on: b.yaml\n")
    (tmp_path / "b.yaml").write_text("based_on: ./a.yaml\n")
    (tmp_path / "fleet.yaml").write_text("ships: [a.yaml, b.yaml]\n")
    status, out, _ = run(capsys, "check", folder or tmp_path)
    assert (status, out.count("[circular-design]"), out.count("\n")) == (1, 1, 1)


def test_a_variant_may_stand_in_its_bases_file(capsys, tmp_path):
    path = tmp_path / "yard.yaml"
    path.write_text(
        "{based_on: expanse/corvette, name: A}\n---\n{based_on: yard.yaml, pick: A, name: B}\n"
    )
    assert run(capsys, "check", "--strict", path).status == 0


def test_a_very_long_chain_meets_a_limit(capsys, tmp_path):
    for number in range(60):
        (tmp_path / f"{number}.yaml").write_text(f"based_on: {number + 1}.yaml\n")
    assert "[over-limit]" in run(capsys, "check", tmp_path / "0.yaml").out
