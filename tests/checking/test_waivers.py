import pytest

from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.files import ARES, changed, write
from support.ships import job_of, ship_of, ships_in

PLAIN = changed(ARES, "stated: {points: 155, pds: 3}\n", "")
HEAVY = PLAIN + "  - breaching-pod\n"  # 37 mass in a hull of 36; a `waive` after it is on line 17


def outcome(text):
    return [(found.code, found.severity) for found in job_of(text).findings]


def test_a_waived_error_lets_the_ship_print_and_is_owned_up_to_on_its_sheet():
    assert outcome(HEAVY) == [("over-mass", "error")]
    ship = ship_of(HEAVY + "waive: {Over Mass: A campaign prize}")
    sheet = sheet_of(ship, 1, Measure())
    assert ship.legal
    assert not sheet.banner
    assert "Waived, over-mass: A campaign prize" in repr(sheet)


def test_a_waiver_covers_one_code_on_one_ship():
    text = HEAVY + "stated: {pds: 9}\nwaive: {over-mass: A prize}\n---\n" + HEAVY
    assert outcome(text) == [
        ("over-mass", "note"),
        ("stated-mismatch", "error"),
        ("over-mass", "error"),
    ]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("low-hull", "has no low-hull finding"),
        ("low-hul", "did you mean 'low-hull'?"),
        ("over-limit", "not a check that a ship can waive"),
        ("unused-waiver", "not a check that a ship can waive"),
    ],
)
def test_an_unused_waiver_is_a_warning_at_its_code(code, words):
    (found,) = job_of(f"{PLAIN}waive: {{{code}: Agreed}}").findings
    assert (found.code, found.severity) == ("unused-waiver", "warning")
    assert (found.line, found.column) == (16, 9)
    assert words in found.message


@pytest.mark.parametrize("waive", ["{over-mass: }", "{over-mass: ''}", "[over-mass]", "over-mass"])
def test_a_waiver_needs_a_reason(waive):
    job = job_of(f"{HEAVY}waive: {waive}")
    assert not job.whole
    assert "a reason" in job.findings[-1].message


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("breaching-pod", "warp-core", "unknown-system"),
        ("stealth", "stelth", "unknown-field"),
        ("arcs: F}", "arcs: Z}", "bad-arcs"),
        ("mass: 36", "mass: 10001", "over-limit"),
        ("ecm: 1", "ecm: 1\necm: 2", "duplicate-key"),
    ],
)
def test_what_leaves_a_ship_unread_cannot_be_waived(old, new, code):
    job = job_of(f"{changed(PLAIN, old, new)}waive: {{{code}: Please}}")
    assert not job.printable(force=True)
    assert [(f.code, f.severity) for f in job.findings] == [
        (code, "error"),
        ("unused-waiver", "note"),
    ]


def test_a_fleets_copy_keeps_its_designs_waiver_and_a_variant_does_not(folder):
    write("prize.yaml", HEAVY + "waive: {over-mass: A prize}")
    fleet = write("fleet.yaml", "ships: [prize.yaml, {based_on: prize.yaml, name: Other}]")
    assert [ship.legal for ship in ships_in(fleet)] == [True, False]
