"""The folder's pictures can be listed, shown, used again and deleted."""

from support.art import svg
from support.files import ARES, write
from support.ships import CASES

BADGE = svg('<circle cx="25" cy="25" r="10" fill="#123456"/><script>hello()</script>').decode()


def test_pictures_are_listed_by_the_names_that_a_file_would_give_them(designer):
    write(designer.folder / "art" / "badge.svg", BADGE)
    write(designer.folder / "mars" / "ares.yaml", ARES)

    (card,) = designer.ask("pictures", file="mars/ares.yaml")["pictures"]

    assert (card["file"], card["name"]) == ("art/badge.svg", "../art/badge.svg")
    assert card["bytes"] == len(BADGE)
    assert [each["file"] for each in designer.ask("files")["pictures"]] == ["art/badge.svg"]


def test_a_thumbnail_is_our_own_drawing_of_the_file(designer):
    write(designer.folder / "badge.svg", BADGE)
    (designer.folder / "ship.png").write_bytes((CASES / "faults/pictures/ship.gif").read_bytes())

    drawn = designer.ask("portrait", picture="badge.svg").data

    assert b"#123456" in drawn and b"hello" not in drawn
    assert "ship.png is a GIF" in str(designer.refusal("portrait", picture="ship.png"))


def test_only_a_picture_can_be_erased_and_no_copy_stays(designer):
    write(designer.folder / "badge.svg", BADGE)
    designer.put(ares=ARES + "emblem: badge.svg\n")
    assert designer.ask("users", file="badge.svg")["files"] == ["ares.yaml"]

    designer.ask("erase-picture", file="badge.svg")

    assert designer.refusal("erase-picture", file="ares.yaml")
    assert [path.name for path in designer.folder.rglob("*")] == ["ares.yaml"]
