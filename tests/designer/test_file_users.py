"""Which files use which, and how that stands after a file has moved."""

from support.files import ARES, write
from support.ships import ships_in


def test_users_are_found_through_other_files_and_round_a_circle(designer):
    designer.put(ares=ARES, refit="based_on: ares.yaml\n", patrol="ships: [refit.yaml, next.yaml]")
    designer.put(next="based_on: patrol.yaml\n", apart="ships: [expanse/ares-vallis]")
    work = [{"title": "Picket", "text": "ships: [ares.yaml]"}, {"text": "notes: ares.yaml"}]

    users = designer.ask("users", file="ares.yaml", unsaved=work)

    assert (users["files"], users["indirect"]) == (["refit.yaml"], ["patrol.yaml", "next.yaml"])
    assert users["unsaved"] == ["Picket"]
    used = designer.ask("uses", file="next.yaml", text=designer.text("next.yaml"))["files"]
    assert used == ["ares.yaml", "patrol.yaml", "refit.yaml"]


def test_a_deleted_fleet_in_another_folder_follows_a_rename(designer):
    designer.put(ares=ARES)
    write(designer.folder / "games" / "raid.yaml", "ships:\n  - ../ares.yaml  # ours\n")
    id = designer.ask("delete", file="games/raid.yaml")["id"]

    designer.ask("rename", file="ares.yaml", name="bee")

    assert not designer.ask("restore", id=id)["has_errors"]
    assert designer.text("games/raid.yaml") == 'ships:\n  - "../bee.yaml"  # ours\n'


def test_a_file_that_names_itself_still_does_after_a_rename(designer):
    variant = "---\nbased_on: two.yaml\npick: Ares Vallis\nname: Twin\n"
    designer.put(two=ARES + variant)

    designer.ask("rename", file="two.yaml", name="pair")

    assert designer.text("pair.yaml") == ARES + variant.replace("two", "pair")


def test_a_deleted_file_keeps_its_name_until_it_is_deleted_for_good(designer):
    designer.put(ares=ARES, patrol="ships: [ares.yaml]")
    other = {"title": "Ares", "text": ARES.replace("Ares Vallis", "Impostor")}
    id = designer.ask("delete", file="ares.yaml")["id"]

    assert designer.ask("save", **other)["file"] == "ares-2.yaml"
    designer.ask("restore", id=id)
    assert ships_in(designer.folder / "patrol.yaml")[0].title == "Ares Vallis"
    designer.ask("forget", id=designer.ask("delete", file="ares.yaml")["id"])
    assert designer.ask("save", **other)["file"] == "ares.yaml"


def test_a_fleet_that_is_brought_back_without_its_ship_is_said_to_have_errors(designer):
    designer.put(ares=ARES, patrol="ships: [ares.yaml]")
    id = designer.ask("delete", file="patrol.yaml")["id"]
    designer.ask("delete", file="ares.yaml")

    assert designer.ask("restore", id=id)["has_errors"]


def test_a_fleet_that_names_a_folder_or_a_wildcard_is_a_user(designer):
    write(designer.folder / "escorts" / "ares.yaml", ARES)
    designer.put(whole="ships: [escorts]", some="ships: [{design: escorts/a*.yaml}]")
    designer.put(none="ships: [escorts/b*.yaml]", raid="sides: [{fleet: whole.yaml}]")

    users = designer.ask("users", file="escorts/ares.yaml")

    assert (users["gathering"], users["indirect"]) == (["some.yaml", "whole.yaml"], ["raid.yaml"])
    used = designer.ask("uses", text=designer.text("raid.yaml"))["files"]
    assert used == ["escorts/ares.yaml", "whole.yaml"]
