"""What a later game says of a ship stays with that ship, or else a finding says that it may not."""

import random
from pathlib import Path

import pytest
import yaml

from shipsheet._jobs.differences import differences
from shipsheet._jobs.loading import Request, load_job
from support.files import write
from support.fleets import pack_of
from support.paper import text_of

MORRIGAN, CORVETTE = "expanse/morrigan", "expanse/corvette"
SKIFF = {"ruleset": "expanse", "faction": "belter", "mass": 4, "hull": 4, "thrust": 0}


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def campaign(lines, *later):
    """Writes the games, and gives the last one's file."""
    write("game-1.yaml", yaml.safe_dump({"ships": lines}))
    for game, keys in enumerate(later, start=2):
        write(f"game-{game}.yaml", yaml.safe_dump({"based_on": f"game-{game - 1}.yaml", **keys}))
    return f"game-{len(later) + 1}.yaml"


def hit(*words):
    """The first ship loses one hull box, and the second two."""
    return {"changes": [{"ship": w, "damage": {"hull": n}} for n, w in enumerate(words, start=1)]}


def job_for(*sources):
    return load_job(Request(sources))


def hurt(job):
    """Each damaged ship's title, with the hull boxes that it has lost."""
    return {ship.title: lost for ship in job.ships if (lost := ship.state.lost_by_key.get("hull"))}


def told(job):
    about_the_campaign = (each for each in job.findings if each.code != "faction-habit")
    return [f"{each.severity} {each.code}" for each in about_the_campaign]


def scenario(*fleets):
    return str(write("game.yaml", yaml.safe_dump({"sides": [{"fleet": f} for f in fleets]})))


def three(**keys):
    return [{"design": MORRIGAN, "count": 3, **keys}]


def test_a_name_that_nothing_has_changed_needs_no_finding():
    job = job_for(campaign(three(), hit("Morrigan 1", "Morrigan 3")))
    assert (hurt(job), told(job)) == ({"Morrigan 1": 1, "Morrigan 3": 2}, [])


@pytest.mark.parametrize(
    ("lines", "word", "title"),
    [
        (three(names=["Banshee", "Wraith", "Ghoul"]), "Morrigan 1", "Banshee"),
        (three(names=["Banshee", "Wraith", "Ghoul"]), "Morrigan 2", "Wraith"),
        (three(names=["Banshee"]), "Morrigan 3", "Morrigan 2"),
        (three(name="Picket"), "Morrigan 2", "Picket 2"),
        ([*three(count=2), {"design": MORRIGAN, "name": "Last"}], "Morrigan 3", "Last"),
        ([{"design": MORRIGAN, "name": "Banshee"}, CORVETTE], "Morrigan class", "Banshee"),
    ],
)
def test_damage_stays_with_a_ship_that_is_named_in_the_first_game(lines, word, title):
    job = job_for(campaign(lines, hit(word)))
    assert (hurt(job), told(job)) == ({title: 1}, ["warning unsure-ship"])


def test_a_file_that_is_plainly_older_than_a_name_is_read_by_the_old_names_throughout():
    job = job_for(campaign(three(names=["Banshee"]), hit("Morrigan 1", "Morrigan 3")))
    assert hurt(job) == {"Banshee": 1, "Morrigan 2": 2}


@pytest.mark.parametrize(
    "lines", [three(names=["Banshee"]), [{"design": MORRIGAN, "name": "Banshee"}, *three(count=2)]]
)
def test_a_name_that_two_sisters_may_have_had_keeps_its_meaning_and_both_are_offered(lines):
    job = job_for(campaign(lines, hit("Morrigan 1")))
    (finding,) = job.findings
    assert (hurt(job), told(job)) == ({"Morrigan 1": 1}, ["warning unsure-ship"])
    assert finding.message.endswith("write 'Morrigan 1 (2nd)' or 'Banshee (1st)'")
    assert "Morrigan 1" in Path(finding.file).read_text().splitlines()[finding.line - 1]
    for word, title in (("Morrigan 1 (2nd)", "Morrigan 1"), ("Banshee (1st)", "Banshee")):
        job = job_for(campaign(lines, hit(word)))
        assert (hurt(job), told(job)) == ({title: 1}, [])


def test_naming_a_later_sister_casts_no_doubt_on_an_earlier_one():
    lines = [*three(count=2), {"design": MORRIGAN, "name": "Last"}]
    assert told(job_for(campaign(lines, hit("Morrigan 1")))) == []


@pytest.mark.parametrize("key", ["name", "class"])
def test_damage_stays_when_the_designs_own_file_renames_it(key):
    write("skiff.yaml", yaml.safe_dump({**SKIFF, key: "Dart"}))
    lines = [{"design": CORVETTE, "count": 2}, {"design": "skiff.yaml", "count": 2}]
    assert hurt(job_for(campaign(lines, hit("Skiff 2")))) == {"Dart 2": 1}


def test_a_renamed_class_is_found_if_only_one_line_can_be_meant():
    lines = [{"design": CORVETTE, "count": 2}, {**SKIFF, "class": "Dart", "count": 2}]
    job = job_for(campaign(lines, hit("Skiff 2", "Corvette 1")))
    assert (hurt(job), told(job)) == ({"Dart 2": 1, "Corvette 1": 2}, ["warning unsure-ship"])

    job = job_for(campaign(lines, hit("Skiff 2")))
    assert told(job) == ["error not-in-base"]
    assert job.findings[0].message.endswith("write 'Corvette 2 (2nd)' or 'Dart 2 (4th)'")


@pytest.mark.parametrize("word", ["Morrigan 4", "Phobos", "4", "4th", "Phobos (4th)", "0th", "²"])
def test_a_ship_that_never_was_is_an_error(word):
    job = job_for(campaign(three(), hit(word)))
    assert (hurt(job), told(job), job.whole) == ({}, ["error not-in-base"], False)


@pytest.mark.parametrize(
    ("lines", "change"),
    [
        (three(), {"ship": "Morrigan 1", "name": "Banshee"}),
        ([{**SKIFF, "class": "Skiff"}], {"ship": "Skiff", "refit": {"class": "Banshee"}}),
    ],
)
def test_a_ship_that_a_middle_game_renames_still_answers_to_its_old_name(lines, change):
    job = job_for(campaign(lines, {"changes": [change]}, hit(change["ship"])))
    assert (hurt(job), told(job)) == ({"Banshee": 1}, [])


def test_a_name_that_has_passed_to_another_ship_is_that_ships_with_a_warning():
    renaming = {
        "changes": [{"ship": "Hood", "name": "Old Hood"}],
        "ships": [{"design": CORVETTE, "name": "Hood"}],
    }
    job = job_for(campaign([{"design": MORRIGAN, "name": "Hood"}], renaming, hit("Hood")))
    assert (hurt(job), told(job)) == ({"Hood": 1}, ["warning unsure-ship"])


def test_two_ships_may_swap_names_in_one_game():
    swap = [{"ship": "A", "name": "B", "damage": {"hull": 1}}, {"ship": "B", "name": "A"}]
    job = job_for(campaign([{"design": MORRIGAN, "names": ["A", "B"]}], {"changes": swap}))
    assert ([ship.title for ship in job.ships], hurt(job), told(job)) == (["B", "A"], {"B": 1}, [])


def test_the_lost_ship_is_the_same_after_it_is_named():
    job = job_for(campaign(three(names=["A", "B", "C"]), {"lost": ["Morrigan 2"]}))
    assert [(ship.shown_number, ship.title) for ship in job.ships] == [(1, "A"), (3, "C")]


@pytest.mark.parametrize("word", ["Morrigan 1", 1, "1st", "Morrigan 1 (1st)"])
def test_nothing_said_of_a_lost_ship_falls_on_a_sister(word):
    job = job_for(campaign(three(), {"lost": ["Morrigan 1"]}, hit(word)))
    (finding,) = job.findings
    assert (hurt(job), finding.severity) == ({}, "error")
    assert "was lost in an earlier game, at game-2.yaml:3" in finding.message


def test_reinforcements_of_the_same_class_take_no_earlier_ships_name_number_or_position():
    second = {"lost": ["Morrigan 3"], "ships": three(count=2)}
    job = job_for(campaign(three(), second, hit("Morrigan 4", "5th")))
    assert [ship.shown_number for ship in job.ships] == [1, 2, 4, 5]
    assert (hurt(job), told(job)) == ({"Morrigan 4": 1, "Morrigan 5": 2}, [])

    second["ships"] = [{"design": MORRIGAN, "names": ["New", "Newer"]}]
    assert hurt(job_for(campaign(three(), second, hit("Morrigan 4")))) == {"New": 1}


def test_twins_are_two_ships_and_their_shared_title_names_neither():
    twins = [{**SKIFF, "class": "Skiff"}] * 2
    job = job_for(campaign(twins, hit("Skiff (2nd)")))
    assert [bool(ship.damage) for ship in job.ships] == [False, True]
    assert told(job_for(campaign(twins, hit("Skiff")))) == ["error not-in-base"]


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        (three(names=["Banshee"]), "Banshee"),
        (three(name="Picket"), "Picket 1"),
        ([CORVETTE, *three()], "Morrigan 1"),
    ],
    ids=["named", "its line named", "a line put before it"],
)
def test_a_name_with_a_position_survives_a_change_to_either(lines, title):
    job = job_for(campaign(lines, hit("Morrigan 1 (1st)")))
    assert hurt(job) == {title: 1}
    assert set(told(job)) <= {"note renamed-ship"}


@pytest.mark.parametrize(("count", "title"), [(1, "Dart"), (3, "Dart 1")])
@pytest.mark.parametrize("word", ["Morrigan 1 (1st)", "Banshee (1st)"])
def test_a_ship_found_by_her_position_alone_is_warned_of(word, count, title):
    """She may have been renamed, or her line taken out so that another has her position."""
    job = job_for(campaign([{**SKIFF, "class": "Dart", "count": count}], hit(word)))
    assert (hurt(job), told(job)) == ({title: 1}, ["warning unsure-ship"])


def test_a_ships_own_name_holds_when_its_sisters_change_places():
    lines = [{"design": MORRIGAN, "names": ["Deimos", "Phobos"]}]
    assert hurt(job_for(campaign(lines, hit("Phobos (1st)")))) == {"Phobos": 1}


@pytest.mark.parametrize(
    ("words", "side", "wanted", "findings"),
    [
        pytest.param([5, 3], 0, {"Morrigan 3": 1, "Morrigan 2": 2}, 0, id="the scenario's"),
        pytest.param([2, 3], 0, {"Morrigan 2": 1, "Morrigan 3": 2}, 2, id="the lone fleet's"),
        pytest.param([1], 0, {"Morrigan 1": 1}, 0, id="the same in both"),
        pytest.param([3], 0, {"Morrigan 2": 1}, 1, id="either, on the odd side"),
        pytest.param([2], 1, {"Morrigan 1": 1}, 1, id="either, on the even side"),
        pytest.param(["2nd"], 1, {"Morrigan 2": 1}, 0, id="a position"),
    ],
)
def test_numbers_in_a_scenario(words, side, wanted, findings):
    fleets = [[CORVETTE]]
    fleets.insert(side, campaign(three(), hit(*words)))
    job = job_for(scenario(*fleets))
    assert (hurt(job), told(job)) == (wanted, ["warning unsure-ship"] * findings)


def test_a_number_that_the_first_game_gives_is_the_same_on_any_side():
    job = job_for(scenario([CORVETTE], campaign(three(number=1), hit(2))))
    assert (hurt(job), told(job)) == ({"Morrigan 2": 1}, [])
    assert [ship.shown_number for ship in job.ships] == [1, 1, 2, 3]
    assert len({ship.number for ship in job.ships}) == 4


def test_a_folder_of_games_is_checked_with_each_fleets_own_numbers():
    campaign(three(), hit(1))
    job = job_for(".")
    assert (hurt(job), told(job)) == ({"Morrigan 1": 1}, [])


@pytest.mark.parametrize(
    ("names", "printed"), [(["B", "Fear"], "Fear"), (["Fear", "Fear"], "Fear (2nd)")]
)
def test_a_name_on_the_after_action_page_means_its_ship_on_any_side(names, printed):
    first = campaign([{"design": MORRIGAN, "names": names}])
    page = text_of(pack_of(job_for(scenario([CORVETTE], first)), ["after-action"], side=1))
    assert f"4 {printed} fit withdrew lost Hull boxes" in page
    change = f"{{ship: {printed}, damage: {{Hull boxes: 1}}}}"
    write("game-2.yaml", f"based_on: {first}\nchanges: [{change}]")

    for source in ("game-2.yaml", scenario([CORVETTE], "game-2.yaml")):
        job = job_for(source)
        assert [bool(ship.damage) for ship in job.ships[-2:]] == [False, True]


def random_lines(chance):
    """The same ships for the same seed, but for their names."""
    lines, names = [], iter(chance.sample(range(100), 20))
    for design, count in ((MORRIGAN, 3), (CORVETTE, 1), (MORRIGAN, 1), (CORVETTE, 2)):
        own = [f"Star{next(names)}" for _ in range(chance.randint(0, count))]
        lines.append({"design": design, "count": count} | ({"names": own} if own else {}))
    return lines


@pytest.mark.parametrize("seed", range(25))
def test_what_a_ship_is_known_as_means_that_ship_under_new_names_and_on_any_side(seed):
    chance = random.Random(seed)
    before = random_lines(chance)
    after = [
        line | {"names": [f"Moon{at}{n}" for n in range(chance.randint(1, line["count"]))]}
        if chance.random() < 0.6
        else line
        for at, line in enumerate(before)
    ]
    at = chance.randrange(7)
    word = job_for(campaign(before)).ships[at].line.known_as
    last = campaign(after, hit(word))

    for source in (last, scenario([CORVETTE], last)):
        job = job_for(source)
        assert [bool(ship.damage) for ship in job.ships[-7:]] == [n == at for n in range(7)]
        assert set(told(job)) <= {"warning unsure-ship" if "Star" in word else "note renamed-ship"}
        assert len({ship.number for ship in job.ships}) == len(job.ships)


def test_a_refit_that_names_another_design_is_warned_of():
    refit = {"ship": "Ann", "refit": {"based_on": MORRIGAN}}

    job = job_for(campaign([{"design": CORVETTE, "name": "Ann"}], {"changes": [refit]}))

    assert [each.code for each in job.findings] == ["no-effect"]


def test_two_games_of_a_fleet_with_no_name_are_compared():
    last = campaign([{"design": CORVETTE, "name": "Ann"}], hit("Ann"))

    (changed,) = differences(job_for("game-1.yaml"), job_for(last))

    assert changed.differences == (("ship Ann, hull boxes lost", None, 1),)
