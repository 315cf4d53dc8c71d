"""Expected prices are worked by hand from Continuum's tables, for a ship of mass 100."""

import json

import pytest

from support.ftlibship import HULL, arcs, bare, faults_of, job_from, ship_from
from support.ships import run, ships_in, values_of

BARE = (30, 160)  # the mass and points of the hull alone


def cost_of(**keys):
    values = values_of(ship_from(bare(**keys)))
    return values["mass_used"] - BARE[0], values["points"] - BARE[1]


def one(name, **keys):
    return {"name": name, **keys}


def gun(name, size, number, **keys):
    return one(name, **{"class": size}, **arcs("F", number), **keys)


@pytest.mark.parametrize(
    ("entry", "cost"),
    [
        (one("drive", thrust=4), (20, 40)),
        (one("drive", thrust=4, advanced=True), (20, 60)),
        (one("ftl"), (10, 20)),
        (one("ftl", advanced=True), (10, 30)),
        (one("ftl", transferMass=50), (20, 40)),
        (one("fireControl"), (1, 4)),
        (one("fireControl", advanced=True), (1, 5)),
        (one("adfc"), (2, 8)),
        (one("adfc", advanced=True), (2, 10)),
        (one("sensors"), (2, 8)),
        (one("sensors", advanced=True), (4, 16)),
        (one("screen", level=2), (10, 30)),
        (one("screen", advanced=True), (8, 32)),
        (one("screen", area=True), (20, 70)),
        (one("screen", area=True, advanced=True, level=2), (60, 210)),
        (one("ecm"), (1, 3)),
        (one("ecm", area=True), (2, 6)),
        (one("stealthField"), (5, 30)),
        (one("holofield"), (10, 50)),
        (one("cloakDevice"), (1, 50)),
        (one("cloakField"), (1, 100)),
        (one("reflex"), (10, 60)),
        (one("decoy"), (2, 8)),
        (one("decoy", type="capital"), (4, 16)),
        (one("suicide"), (1, 5)),
        (one("mineSweeper"), (5, 15)),
        (one("mineLayer"), (4, 10)),
        (one("mineLayer", capacity=5), (7, 16)),
        (one("ortillery"), (3, 9)),
        (one("marines"), (0, 5)),
        (one("damageControl"), (0, 5)),
        (one("hangar", id="h"), (9, 27)),
        (one("hangar", id="h", critRules=True), (9, 18)),
        (one("hangar", id="h", isRack=True), (6, 6)),
        (one("gunboatRack", id="r"), (18, 0)),
        (one("launchTube", catapult=True), (3, 10)),
        (one("magazine", capacity=3, modifier="er"), (9, 27)),
        (one("magazine", modifier="twostage"), (8, 24)),
        (one("boardingTorpedoMagazine", capacity=4), (4, 12)),
        (one("bay", type="cargo", capacity=7), (7, 0)),
        (one("bay", type="passenger", capacity=9), (3, 0)),
        (one("bay", type="passenger", capacity=9, ratio=1), (9, 0)),
        (one("bay", type="troop", capacity=9), (3, 0)),
        (one("bay", type="cargo", capacity=3, ratio=2 / 3), (2, 0)),
        (one("bay", type="boat", capacity=5), (8, 0)),
        (one("bay", type="tender", capacity=10), (15, 45)),
    ],
    ids=str,
)
def test_each_system_has_its_price(entry, cost):
    assert cost_of(systems=[entry]) == cost


@pytest.mark.parametrize(
    ("entry", "item", "cost"),
    [
        (one("pds"), "pds", (1, 3)),
        (one("scatterGun"), "scattergun", (1, 5)),
        (one("grapeshot"), "grapeshot", (1, 4)),
        (one("spinalNova"), "nova-cannon", (20, 60)),
        (one("spinalWave"), "wave-gun", (12, 36)),
        (one("spinalBeam", range="short"), "spinal-beam", (8, 32)),
        (one("spinalPlasma", range="medium"), "spinal-plasma", (16, 64)),
        (one("spinalSingularity", range="long"), "spinal-singularity", (32, 160)),
        (one("ads", **arcs("F", 3)), "ads", (2, 6)),
        (one("submunition", **arcs("FP", 3)), "submunition", (1, 3)),
        (one("pulser", **arcs("F", 6), range="undefined"), "pulser", (4, 20)),
        (gun("beam", 4, 2), "beam", (10, 30)),
        (one("beam", **{"class": 2}, **arcs("FS", 2)), "beam", (1, 3)),
        (gun("emp", 2, 3), "emp", (2, 6)),
        (gun("plasmaCannon", 2, 6), "plasma-cannon", (6, 18)),
        (gun("phaser", 1, 3), "phaser", (1, 5)),
        (gun("transporter", 3, 1), "transporter", (4, 12)),
        (gun("needle", 2, 3), "needle-beam", (8, 24)),
        (gun("graser", 3, 1), "graser", (8, 24)),
        (gun("graser", 2, 1, heavy=True, highIntensity=True), "heavy-graser", (9, 36)),
        (one("gatling", **arcs("F", 3)), "gatling", (3, 12)),
        (one("particle", **arcs("F", 1)), "twin-particle-array", (2, 8)),
        (one("meson", **arcs("F", 6)), "meson-projector", (4, 16)),
        (one("fusion", **arcs("F", 2), mode="flare"), "fusion-array", (4, 12)),
        (one("torpedoPulse", **arcs("F", 2), modifier="long"), "pulse-torpedo", (10, 30)),
        (gun("kgun", 4, 1, modifier="short"), "k-gun", (4, 16)),
        (gun("gravitic", 3, 2), "gravitic-gun", (5, 15)),
        (gun("pbl", 2, 3), "plasma-bolt-launcher", (10, 30)),
        (one("mkp", arc="A"), "mkp", (1, 4)),
        (one("amt"), "antimatter-missile", (2, 10)),
        (one("rocketPod"), "rocket-pod", (1, 3)),
        (one("missile"), "heavy-missile", (2, 6)),
        (one("missile", modifier="twostage"), "heavy-missile", (4, 12)),
        (one("salvo", modifier="er"), "salvo-rack", (5, 15)),
    ],
    ids=str,
)
def test_each_weapon_is_the_right_item(entry, item, cost):
    assert ship_from(bare(weapons=[entry])).design.has(item) == 1
    assert cost_of(weapons=[entry]) == cost


def test_craft_have_their_prices():
    assert cost_of(fighters=[{"type": "multiRole", "mods": ["heavy", "longRange"]}]) == (0, 54)
    boats = [{"type": "kGun"}, {"type": "kGun"}, {"type": "plasmaBomber"}]
    squadron = {"boats": boats, "mods": ["ftl"], "protection": "screened", "ecm": 1}
    assert cost_of(gunboatSquadrons=[squadron]) == (0, 12 + 12 + 15 + 6 + 12 + 9)


def test_the_hull_has_its_options():
    assert cost_of(armour=[[3, 0], [2, 1]]) == (6, 6 + 8 + 6)
    hull = HULL | {"rows": 3, "stealth": "1", "streamlining": "full"}
    assert cost_of(hull=hull) == (10, 30 + 60 + 20)
    assert cost_of(flawed=True) == (0, -32)
    assert values_of(ship_from(bare(civilian=True)))["crew_factors"] == 2


def test_a_launch_tube_makes_hangars_lighter():
    assert cost_of(systems=[one("hangar", id="h"), one("launchTube")]) == (9, 27)


def test_arcs_run_clockwise_from_the_left_one():
    ship = ship_from(bare(weapons=[one("beam", **{"class": 3}, **arcs("AP", 3))]))
    assert next(ship.design.givers("beam")).arcs == {"AP", "FP", "F"}


def with_turret(ids, number=1):
    turret = one("turret", **arcs("FP", 3), weapons=ids)
    return {"systems": [turret], "weapons": [gun("beam", 3, number, id="a")]}


def test_a_turret_holds_the_weapons_that_it_names():
    assert cost_of(**with_turret(["a"])) == (4 + 1, 12 + 3)
    assert faults_of(bare(**with_turret(["a"]))) == []


LAUNCHER = one("salvoLauncher", **arcs("FP", 3), magazine="m")
HANGAR, GROUP = one("hangar", id="h"), {"type": "standard", "hangar": "h"}
FTL_BOATS = {"boats": [{"type": "beam"}], "mods": ["ftl"], "rack": "r"}


@pytest.mark.parametrize(
    ("keys", "code", "words", "line"),
    [
        ({"systems": [one("warpCore")]}, "unknown-system", "'warpCore'", "warpCore"),
        ({"weapons": [one("scaterGun")]}, "unknown-system", "mean 'scatterGun'", "scaterGun"),
        ({"extras": [7]}, "unknown-system", "extras", "7"),
        ({"fighters": [{"type": "stealth"}]}, "bad-value", "type cannot be", '"stealth"'),
        (
            {"weapons": [gun("beam", 2, 1)]},
            "bad-arcs",
            "3 or 6 arcs, and this one has 1",
            "numArcs",
        ),
        ({"weapons": [gun("beam", 1, 7)]}, "bad-arcs", "from 1 to 6", "numArcs"),
        ({"weapons": [gun("graser", 4, 1, heavy=True)]}, "bad-class", "1 to 3", "class"),
        ({"weapons": [{"class": 1}]}, "missing-field", "'name'", "{"),
        ({"weapons": [3]}, "bad-value", "an entry of weapons", "3"),
        ({"hull": 12}, "bad-value", "hull", "hull"),
        ({"mass": "heavy"}, "mass-range", "whole number", "mass"),
        ({"systems": [one("drive", thrust=2)] * 2}, "design-limit", "one main drive", "drive"),
        ({"ordnance": [LAUNCHER]}, "magazine-link", "'m'", "magazine"),
        ({"systems": [one("magazine", id="m")]}, "magazine-link", "feeds nothing", "magazine"),
        ({"fighters": [GROUP]}, "fighter-space", "'h'", "hangar"),
        ({"systems": [HANGAR], "fighters": [GROUP] * 2}, "fighter-space", "taken", '"hangar":'),
        ({"systems": [HANGAR, HANGAR]}, "duplicate-id", "'h'", '"id"'),
        (
            {"systems": [one("gunboatRack", id="r")], "gunboatSquadrons": [FTL_BOATS]},
            "gunboat-space",
            "cannot carry",
            '"rack"',
        ),
        (with_turret(["b"]), "turret-mount", "no weapon has the id 'b'", '"b"'),
        (with_turret(["a", "a"]), "turret-mount", "in a turret already", '"a"'),
        (with_turret([]), "turret-mount", "empty", "turret"),
        (with_turret(["a"], 3), "not-carried-over", "1 arc, not 3", "numArcs"),
        ({"systems": [one("ftl", advnced=True)]}, "not-carried-over", "mean 'advanced'", "advnced"),
        ({"silhouette": "<symbol/>"}, "not-carried-over", "silhouette", "silhouette"),
        ({"notes": "word " * 500}, "not-carried-over", "cut at 2,000", "notes"),
    ],
)
def test_one_fault_gets_one_message_at_its_line(keys, code, words, line):
    (found,) = faults_of(bare(**keys))
    assert (found.code, words in found.message) == (code, True), found
    assert line in json.dumps(bare(**keys), indent=1).splitlines()[found.line - 1]


def test_a_ship_with_an_unknown_system_is_never_printed():
    assert not job_from(bare(systems=[one("warpCore")])).printable(force=True)


def test_ids_that_differ_only_in_case_stay_apart():
    magazines = [one("magazine", id=id) for id in ("m", "M")]
    launchers = [LAUNCHER | {"magazine": id} for id in "mmMM"]
    assert faults_of(bare(systems=magazines, ordnance=launchers)) == []


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("", "unreadable-file", (1, 1), "empty"),
        ('{"mass": 5,\n "hull": {"points": 1,}\n}', "bad-syntax", (2, 22), "comma"),
        ('{"mass": 5\n "hull": 1}', "bad-syntax", (2, 2), "a comma"),
        ("{mass: 5}", "bad-syntax", (1, 2), "double quotes"),
        ('{"ships": [\n{"mass": 5}\n', "bad-syntax", (2, 12), "stops short"),
        ('{"name": "Plo', "bad-syntax", (1, 10), "closing quote"),
        ('{\n// old\n"mass": 5}', "bad-syntax", (2, 1), "no comments"),
        ("```json\n{}\n```", "bad-syntax", (1, 1), "backticks"),
        ('{"name": {"x": 1}, "mass": 9, "hull": {"points": 9}}', "bad-value", (1, 10), "text"),
        ("{}\n{}", "bad-syntax", (2, 1), "one list"),
        ('{"hull": {"points": 1},\n"mass": 5,\n"mass": 6}', "duplicate-key", (3, 1), "2 and 3"),
        ('{"hull": {"points": 1}, "mass": 5, "mass": 6}', "duplicate-key", (1, 36), "this line"),
        ("[" * 100_000, "over-limit", (1, 51), "50 levels"),
        ("[" * 60 + "]" * 60, "over-limit", (1, 51), "50 levels"),
        ('{"version": "1.0"}', "not-a-ship", (1, 1), "none of them"),
        ("[\n 7]", "not-a-ship", (2, 2), "'7'"),
        ('{"ships": []}', "not-a-ship", (1, 1), "no ship"),
        ('{"hull": {"points": 1}, "mass": NaN}', "mass-range", (1, 33), "NaN"),
        ('{"hull": {"points": 1}, "mass": 1e999}', "mass-range", (1, 33), "1e999"),
        ('{"hull": {"points": 1}, "mass": ' + "9" * 5000 + "}", "over-limit", (1, 33), "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_one_located_message(text, code, place, words):
    (found,) = job_from(text).findings
    assert (found.code, (found.line, found.column)) == (code, place)
    assert words in found.message


def test_fleets_and_lists_give_their_ships_in_order():
    fleet = {"name": "Home", "ships": [bare(name="007"), bare(name="")]}
    job = job_from([fleet, bare(name='Żółw "II"')])
    assert [ship.name for ship in job.ships] == ["007", "ship 2", 'Żółw "II"']
    assert {ship.game.rules.id for ship in job.ships} == {"continuum"}


def test_a_folder_passes_over_a_schema(tmp_path, capsys):
    (tmp_path / "plover.json").write_text(json.dumps(bare()), "utf-16")
    (tmp_path / "keys.json").write_text('{"$schema": "http://json-schema.org/schema#"}')
    assert [ship.name for ship in ships_in(tmp_path)] == ["Plover"]
    assert "is a JSON Schema" in run(capsys, "check", tmp_path / "keys.json").out


def test_import_writes_short_yaml(tmp_path, capsys):
    ship = bare(
        armour=[[4, 0]],
        systems=[
            *(one("drive", thrust=4), one("ftl"), one("screen"), one("screen")),
            *(one("hangar", id=id) for id in ("x7_Q", "p-2k")),
            one("magazine", id="m", capacity=2),
            one("fireControl"),
        ],
        weapons=[gun("beam", 1, 6)],
        ordnance=[LAUNCHER],
        fighters=[{"type": "standard", "hangar": id, "mods": []} for id in ("x7_Q", "p-2k")],
    ) | {"mass": 100, "points": 374, "hull": HULL | {"points": 29}}
    (tmp_path / "fleet.json").write_text(json.dumps({"name": "Home", "ships": [ship]}))
    assert run(capsys, "import", tmp_path / "fleet.json", "-o", tmp_path).status == 0
    assert (tmp_path / "plover.yaml").read_text().splitlines() == [
        *("ruleset: continuum", "name: Plover", "mass: 100", "hull: 29", "armour: 4"),
        *("thrust: 4", "ftl: true", "screen: 2", "systems:"),
        "  - {type: beam, class: 1, arcs: all}",
        "  - {type: salvo-launcher, salvos: 2}",
        "  - {type: hangar, count: 2}",
        "  - fire-control",
        "  - {type: fighters, count: 2}",
        *("stated: {points: 374}", "", "# From the fleet 'Home'."),
    ]


def test_a_plain_missile_is_the_one_that_the_rule_set_has():
    ship = ship_from(bare(ordnance=[one("missile")]), ruleset="fleet-book")
    assert ship.design.has("mt-missile") == 1
