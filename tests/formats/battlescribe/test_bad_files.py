"""Each bad file gets one located error, and none can exhaust the machine."""

import random
import zipfile

import pytest

from shipsheet._jobs.loading import Request, load_job
from support.gothic import (
    armament,
    catalogue,
    entry,
    force,
    group,
    link,
    needed,
    roster,
    saved,
    selection,
    shared,
    system,
    unit,
    zipped,
)

GOOD = roster(force(selection("Barge", unit(), armament("Lance"))))


def chain(length, width, limit):
    """Each shared entry links to the next, `width` times over."""
    steps = (shared(entry(f"E{n}", *[link(f"E{n + 1}", *limit)] * width)) for n in range(length))
    return (*steps, shared(entry(f"E{length}", armament("Lance"))))


def barge(*children):
    return entry("Barge", unit(), *children)


BAD = {
    "empty": (lambda: "", "unreadable-file"),
    "not XML": (lambda: "name: Barge", "bad-syntax"),
    "cut short": (lambda: GOOD[:200], "bad-syntax"),
    "other XML": (lambda: "<html/>", "not-a-fleet"),
    "other game": (lambda: roster(game="abc"), "not-a-fleet"),
    "game system": (system, "not-a-fleet"),
    "no ships": (lambda: roster(force(selection("Admiral"))), "not-a-fleet"),
    "number": (lambda: roster(force(selection("A", unit(), number="two"))), "bad-number"),
    "entities": (
        lambda: f'<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>{GOOD}',
        "bad-syntax",
    ),
    "outside entity": (lambda: f'<!DOCTYPE r [<!ENTITY a SYSTEM "a.txt">]>{GOOD}', "bad-syntax"),
    "nesting": (lambda: "<a>" * 10_000, "over-limit"),
    "tags": (lambda: f"<a>{'<b/>' * 400_000}</a>", "over-limit"),
    "zip bomb": (lambda: zipped({"a.ros": b" " * 20_000_001}), "over-limit"),
    "zip of many": (lambda: zipped({f"{n}": "" for n in range(101)}), "over-limit"),
    "zip of two": (lambda: zipped({"a.ros": GOOD, "b.ros": GOOD}), "unreadable-file"),
    "zip of none": (lambda: zipped({}), "unreadable-file"),
    "zip cut short": (lambda: zipped({"a.ros": GOOD})[:-30], "unreadable-file"),
    "bzip2": (lambda: zipped({"a.ros": GOOD}, zipfile.ZIP_BZIP2), "unreadable-file"),
    "copies": (lambda: roster(force(selection("A", unit(), number=10**9))), "over-limit"),
    "options": (
        lambda: roster(force(selection("A", unit(), selection("B", number=10**9)))),
        "over-limit",
    ),
    "least": (lambda: catalogue(barge(entry("B", needed(10**8)))), "over-limit"),
    "link blow-up": (
        lambda: catalogue(barge(link("E0", needed())), *chain(30, 3, [needed()])),
        "over-limit",
    ),
    "long chain": (
        lambda: catalogue(barge(link("E0", needed())), *chain(200, 1, [needed()])),
        "over-limit",
    ),
}


def findings(path):
    return load_job(Request([str(path)])).findings


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_gets_one_error(fault, tmp_path):
    content, code = BAD[fault]

    assert [each.code for each in findings(saved(tmp_path, "a.ros", content()))] == [code]


def test_broken_xml_is_located(tmp_path):
    [finding] = findings(saved(tmp_path, "a.cat", "<a>\n  <b>\n  </c>"))

    assert (finding.line, finding.column) == (3, 5)
    assert "mismatched tag" in finding.message


def test_a_game_system_named_as_a_source_says_what_to_name(tmp_path):
    [finding] = findings(saved(tmp_path, "a.gst", system()))

    assert "name a catalogue" in finding.message


def test_optional_links_that_multiply_are_not_explored(tmp_path):
    text = catalogue(link("E0"), barge(link("E0")), *chain(30, 3, []))

    assert findings(saved(tmp_path, "a.cat", text)) == []


def test_damage_anywhere_never_ends_in_a_traceback(tmp_path):
    choice = group("Prow", needed(), entry("A", armament("Lance")), link("B"))
    text = catalogue(barge(choice), shared(entry("B", armament("Gunz", strength="D6"))))
    chance, refused = random.Random(1), 0
    for whole in (text.encode(), zipped({"a.cat": text})):
        for _ in range(150):
            data = bytearray(whole)
            data[chance.randrange(len(data))] = chance.choice(b'\x00\xff9x"- ')
            job = load_job(Request([str(saved(tmp_path, "a.cat", bytes(data)))]))
            assert job.ships or job.findings
            refused += not job.whole
    assert 0 < refused < 300
