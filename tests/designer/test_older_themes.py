OLD = "log_turns: 6\ntype: {title: 30}\n"
SHIP = "based_on: expanse/corvette\n"


def test_an_open_theme_shows_the_note_on_a_retired_key(designer):
    view = designer.ask("view", text=OLD)

    assert view["kind"] == "theme"
    assert [(each["line"], each["severity"], each["code"]) for each in view["findings"]] == [
        (2, "note", "retired-key")
    ]


def test_a_download_in_that_theme_comes_with_the_note(designer):
    designer.put(old=OLD)

    made = designer.ask("download", text=SHIP, what="sheet", theme="old.yaml")

    (note,) = made.notes
    assert note.startswith("old.yaml, line 2: type.title no longer does anything")
    assert made.data.startswith(b"%PDF")
