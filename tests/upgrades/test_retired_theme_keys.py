"""A stored theme still loads, and each key that no longer does anything gets one note."""

import pytest

import shipsheet
from shipsheet._layouts import settings_in
from shipsheet._typeset.retired_keys import RETIRED_KEYS
from support.files import write
from support.ships import ROOT, run

OLD = "type:\n  title: 30\n  table: 9\nlengths: {portrait: 40}\n"
NOTES = [("old.yaml", 2, 3, "note", "retired-key"), ("old.yaml", 4, 11, "note", "retired-key")]


@pytest.fixture(autouse=True)
def _old_theme(folder):
    write("old.yaml", OLD)


def sheet(theme):
    return shipsheet.render_sheets(shipsheet.load("expanse/corvette"), theme=theme)


def test_the_rest_of_the_theme_means_what_it_meant():
    assert sheet("old.yaml") == sheet(write("new.yaml", "type: {table: 9}")) != sheet(None)


def test_a_check_has_a_note_at_each_key():
    findings = shipsheet.check("old.yaml")

    assert [finding[:5] for finding in findings] == NOTES
    assert findings[0].message.startswith("type.title no longer does anything")
    assert findings[1].message.startswith("lengths.portrait no longer does anything")


def test_the_notes_do_not_fail_a_strict_check(capsys):
    done = run(capsys, "check", "--strict", "old.yaml")

    assert done.status == 0
    assert "Checked 1 theme: 0 errors, 0 warnings, 2 notes." in done.err


def test_a_mistake_beside_them_is_still_an_error():
    write("old.yaml", "type: {title: huge, body: 99}\n")

    assert sorted(each.severity for each in shipsheet.check("old.yaml")) == ["error", "note"]


@pytest.mark.parametrize("text", ["type: 5\nfilled: true", "lengths: [portrait]"])
def test_a_section_of_the_wrong_shape_is_one_error(text):
    assert [each.severity for each in shipsheet.check(write("bad.yaml", text))] == ["error"]


@pytest.mark.parametrize("command", ["print", "cards", "ranges"])
def test_a_command_gives_each_note_once(capsys, command):
    done = run(capsys, command, "expanse/corvette", "--theme", "old.yaml")

    assert done.status == 0
    assert done.err.splitlines() == [str(each) for each in shipsheet.check("old.yaml")]


def test_the_api_logs_each_note_once(caplog):
    sheet("old.yaml")

    assert caplog.messages == [str(each) for each in shipsheet.check("old.yaml")]


def test_a_theme_is_no_ship_to_print(capsys):
    assert "there is no ship here" in run(capsys, "print", "old.yaml").err


@pytest.mark.parametrize("retired", RETIRED_KEYS, ids=lambda each: each.key)
def test_a_retired_key_has_left_our_theme_and_has_its_upgrade_step(retired):
    assert retired.key not in settings_in("theme.yaml")[retired.section]
    assert f"`{retired.section}.{retired.key}`" in (ROOT / "CHANGELOG.md").read_text("utf-8")
