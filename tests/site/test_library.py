"""A site publishes the files that load as ours, with what they need and no secret."""

import pytest
from PIL import Image

import shipsheet
from shipsheet._reading.photos import plain_photo
from shipsheet._site import publishing
from shipsheet._site.library import club_library
from support.files import ARES, write
from support.private_art import DRAWINGS, PRIVATE, photo
from support.ships import CASES, run

BADGE = DRAWINGS["inkscape"]
SIDES = "sides:\n  - {fleet: [expanse/corvette], name: Red, %s}\n  - fleet: [expanse/morrigan]\n"
RAID = SIDES % "secret: Ambush"
OPEN_GAME = SIDES % "setup: Anywhere"


@pytest.fixture
def publish(tmp_path):
    """Also shows that each published file loads, from what was published alone."""

    def library_of(files, with_secrets=False):
        for name, content in files.items():
            write(tmp_path / "club" / name, content)
        library = club_library(tmp_path / "club", tmp_path / "club" / "site", with_secrets)
        for name, data in library.files.items():
            write(tmp_path / "visitor" / name, data)
        again = club_library(tmp_path / "visitor", tmp_path / "www", with_secrets)
        assert again.files.keys() == library.files.keys()
        return library

    return library_of


def test_it_has_the_clubs_files_and_what_they_need_and_says_why_it_has_no_other(publish):
    library = publish(
        {
            "ships/ares.yaml": ARES + "picture: ../art/ares.svg\n",
            "ships/too-heavy.yaml": ARES.replace("mass: 36", "mass: 10"),
            "ships/typo.yaml": ARES + "phone: 555-0100\n",
            "ships/far.yaml": ARES + "picture: ../../badge.svg\n",
            "club.yaml": "extends: expanse\n",
            "ink.yaml": "portraits: false\n",
            "paints.yaml": "colours: [red, green]\n",
            "art/ares.svg": BADGE,
            "art/holiday.png": "",
            "package.json": '{"token": "secret"}',
            "mkdocs.yml": "site_name: Club\n",
            "minutes.docx": "",
            "members.yaml": "name: A. Member\nphone: 555-0100\nfaction: mcrn\nclass: junior\n",
            "ci.yaml": "extends: base.yaml\nservices: {db: {}}\n",
            "base.yaml": "note: not for visitors\n",
            "drivers.cat": b"0\x82\x01",
            ".github/secret.yaml": ARES,
            "site/old.yaml": ARES,
        }
    )

    left_out = library.contents.left_out
    ours = ["art/ares.svg", "club.yaml", "ink.yaml", "ships/ares.yaml", "ships/too-heavy.yaml"]
    assert list(library.files) == list(library.contents.published) == ours
    assert len(left_out) == 11
    assert left_out["mkdocs.yml"].startswith("is not a ship")
    assert left_out["ships/typo.yaml"].startswith("does not load [unknown-field]")
    assert "outside the folder" in left_out["ships/far.yaml"]
    assert left_out["art/holiday.png"] == "is used by nothing that is published"
    assert "555" not in str(left_out)


def test_a_file_that_is_only_mentioned_or_only_searched_is_not_needed(publish):
    library = publish(
        {
            "game.yaml": OPEN_GAME + "briefing: members.yaml\n",
            "members.yaml": "phone: 555-0100\n",
            "fleet.yaml": "ruleset: expanse\nships: [{design: yard, pick: Ares Vallis}]\n",
            "yard/ares.yaml": ARES.replace("ruleset: expanse\n", ""),
            "yard/bills.yaml": "owed: 20\n",
        }
    )

    assert list(library.files) == ["fleet.yaml", "game.yaml", "yard/ares.yaml"]


def test_house_rules_bring_their_sections_and_emblems_but_no_stray_section(publish):
    library = publish(
        {
            "a.yaml": ARES.replace("ruleset: expanse", "ruleset: club/rules.yaml"),
            "club/rules.yaml": "extends: expanse\nfactions: factions.yaml\n",
            "club/factions.yaml": "factions: {mcrn: {emblem: badge.svg}}\n",
            "club/badge.svg": BADGE,
            "club/shopping.yaml": "items: [milk]\n",
        }
    )

    assert list(library.contents.left_out) == ["club/shopping.yaml"]


def test_other_programs_ships_are_published_but_not_another_games_system(publish):
    library = publish(
        {
            "fleet.cat": (CASES / "faults" / "new-recruit.cat").read_bytes(),
            "red.json": (CASES / "faults" / "two-rosters" / "red.json").read_bytes(),
            "other.gst": '<gameSystem id="another-game" name="Other"/>',
        }
    )

    assert list(library.files) == ["fleet.cat", "red.json"]


@pytest.mark.parametrize(
    "text",
    [
        RAID,
        SIDES % "Secret: [First, Ambush]",
        SIDES % "<<: {secret: Ambush}",
        SIDES % "secrets: Ambush",
        SIDES % "secret: '', secret: Ambush",
        RAID.encode("utf-16"),
    ],
)
def test_sealed_orders_are_held_back_with_each_file_that_needs_them(publish, text):
    in_one_file = f"{ARES}---\n{text}" if isinstance(text, str) else text
    library = publish(
        {
            "raid.yaml": text,
            "all.yaml": in_one_file,
            "fleet.yaml": "ships: [{design: all.yaml, pick: Ares Vallis}]\n",
        }
    )

    assert library.files == {}
    assert "sealed orders; --with-secrets" in library.contents.left_out["raid.yaml"]


def test_what_only_a_sealed_scenario_uses_stays_back_and_its_open_fleet_is_pointed_out(publish):
    hidden = "{fleet: [{design: {based_on: expanse/anubis, picture: a.svg}}], secret: Ambush}"
    files = {
        "raid.yaml": f"sides: [{hidden}, {{fleet: blue.yaml}}]\n",
        "blue.yaml": "ships: [expanse/morrigan]\n",
        "a.svg": BADGE,
    }

    assert publish(files).contents.published == {
        "blue.yaml": "used by raid.yaml, which has sealed orders"
    }
    assert sorted(publish(files, with_secrets=True).files) == sorted(files)


def test_comments_that_may_hold_a_secret_need_the_flag_too(publish):
    prose = "briefing: | # Ambush\n  # One\n  Two # three\n# Ambush\nname: 'No. #1' # Ambush\n"
    files = {
        "game.yaml": SIDES % "secret: ''" + "    # secret: Ambush\n" + prose,
        "fleet.yaml": "# Ambush on turn 2\r\nships: [expanse/anubis] # Ambush\r\n",
        "ares.yaml": f"# Her secret orders:\n# Ambush\n\n{ARES}\n# As built\n",
    }

    published = publish(files).files

    kept = "briefing: |\n  # One\n  Two # three\nname: 'No. #1'\n"
    assert published["game.yaml"].decode() == SIDES % "secret: ''" + kept
    assert published["fleet.yaml"] == b"ships: [expanse/anubis]\r\n"
    assert published["ares.yaml"].decode() == f"\n{ARES}\n# As built\n"
    with_secrets = publish(files, with_secrets=True).files
    assert {name: data.decode() for name, data in with_secrets.items()} == files


def test_pictures_and_paths_say_nothing_of_their_owner(publish, tmp_path):
    inline = BADGE.partition("?>")[2].replace("\n", " ").replace("a-member's", "a-member")
    club = tmp_path / "club"
    library = publish(
        {
            "a.yaml": f"{ARES}picture: {club}/art/a.jpg\nemblem: ../club/art/a.svg\n",
            "b.yaml": f"# $schema=/home/a-member/ship.json\n{ARES}emblem: '{inline}'\n",
            "c.yaml": f"{ARES}picture: &both {club}/art/a.svg\nemblem: *both\n",
            "art/a.jpg": photo(orientation=6),
            "art/a.svg": BADGE,
        }
    )

    assert library.contents.left_out == {}
    everything = b"".join(library.files.values())
    assert [word for word in (*PRIVATE, bytes(tmp_path), b"club/") if word in everything] == []
    assert plain_photo(library.files["art/a.jpg"]).width == 16


def test_photos_are_made_fit_for_a_browser(publish, tmp_path):
    write(tmp_path / "club" / "ares.yaml", ARES + "picture: ares.png\n")
    Image.new("P", (30, 10)).save(tmp_path / "club" / "ares.png")

    assert plain_photo(publish({}).files["ares.png"]).width == 30


def test_neither_a_hidden_file_nor_a_link_that_leads_out_is_published(publish, tmp_path):
    write(tmp_path / "club" / "b.yaml", ARES)
    (tmp_path / "club" / "out.yaml").symlink_to(write(tmp_path / "mine.yaml", ARES))

    library = publish({"a.yaml": "based_on: .drafts/a.yaml\n", ".drafts/a.yaml": ARES})

    assert library.contents.left_out == {
        "a.yaml": "needs a.yaml, which is hidden",
        "out.yaml": "leads out of the folder",
    }


@pytest.fixture
def club(tmp_path, monkeypatch):
    """A site of nothing but its library, which is quick to build."""
    monkeypatch.setattr(publishing, "site_files", lambda library, *_: dict(library))
    monkeypatch.chdir(tmp_path)
    for name, text in {"ares.yaml": ARES, "raid.yaml": RAID}.items():
        write(f"club/{name}", text)
    return tmp_path


def test_the_command_lists_both_and_takes_published_orders_down_again(club, capsys):
    command = ["site", "club", "-o", "www", "--runtime", "pyodide"]
    assert "raid.yaml  with its sealed orders" in run(capsys, *command, "--with-secrets").err
    assert (club / "www" / "raid.yaml").read_text() == RAID

    status, _, said = run(capsys, *command)

    assert (status, (club / "www" / "raid.yaml").exists()) == (0, False)
    assert said.splitlines()[:4] == [
        "Published 1 file, which every visitor can read:",
        "  ares.yaml",
        "Left out 1 file:",
        "  raid.yaml  has sealed orders; --with-secrets publishes it",
    ]


def test_the_api_has_the_same_default_and_refusals(club):
    assert list(shipsheet.build_site("club", output="a", runtime="p").left_out) == ["raid.yaml"]
    assert not shipsheet.build_site("club", output="b", runtime="p", with_secrets=True).left_out
    write("c/index.html", "Our club")
    with pytest.raises(ValueError, match="another index"):
        shipsheet.build_site("club", output="c", runtime="p")
