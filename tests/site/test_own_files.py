"""A build touches only what the last build wrote."""

import re

import pytest

from shipsheet._site import own_files
from shipsheet._site.contents import SiteError
from shipsheet._site.licences import licences
from shipsheet._site.own_files import LIST, write_site
from support.files import write
from support.released_site import write_released_site

THEIRS = {
    "CNAME": b"club",
    "pyodide-0.26.4/pyodide.js": b"another program's",
    "build-0123456789ab/app.js": b"another program's",
    "pyodide-314.0.8/numpy.whl": b"added by the club",
}


def build(letter):
    return {
        f"build-{letter * 12}/static/main.js": letter.encode(),
        f"build-{letter * 12}/library.zip": letter.encode(),
        "pyodide-314.0.8/pyodide.mjs": b"Python",
        "licences.txt": f"Licences\n{letter}\n".encode(),
        "service-worker.js": f"// {letter}\n".encode(),
        "index.html": f"<html data-site>\n{letter}\n".encode(),
    }


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(folder, files):
    for name, data in files.items():
        write(folder / name, data)


def test_a_build_replaces_the_last_one_and_nothing_else(tmp_path):
    put(tmp_path, THEIRS)
    write_site(build("a"), tmp_path)
    write_site(build("b"), tmp_path)
    notes = {"build-bbbbbbbbbbbb/notes.txt": b"the club's"}
    put(tmp_path, notes)

    assert write_site(build("c"), tmp_path) == []

    assert files_in(tmp_path) == THEIRS | notes | build("c")
    assert not (tmp_path / "build-aaaaaaaaaaaa").exists()


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize(
    "name",
    ["service-worker.js", "licences.txt", "index.html", "pyodide-314.0.8/pyodide.mjs", LIST],
)
def test_a_file_of_the_users_in_the_way_is_refused_before_anything_is_written(
    tmp_path, name, earlier
):
    if earlier:
        write_site(build("a"), tmp_path)
    write(tmp_path / name, "the club's")
    before = files_in(tmp_path)

    with pytest.raises(SiteError, match=re.escape(name)):
        write_site(build("b"), tmp_path)

    assert files_in(tmp_path) == before
    assert (tmp_path / name).read_text() == "the club's"


@pytest.mark.parametrize("kind", ["file", "folder", "link to a folder", "link to nothing"])
def test_so_is_a_link_or_a_file_in_a_folders_place(tmp_path, kind):
    (www := tmp_path / "www").mkdir()
    (tmp_path / "other").mkdir()
    {
        "file": lambda: write(www / "pyodide-314.0.8", "a file"),
        "folder": (www / "licences.txt").mkdir,
        "link to a folder": lambda: (www / "pyodide-314.0.8").symlink_to(tmp_path / "other"),
        "link to nothing": lambda: (www / "licences.txt").symlink_to(tmp_path / "new.txt"),
    }[kind]()
    before = sorted(tmp_path.rglob("*"))

    with pytest.raises(SiteError, match="nothing was written"):
        write_site(build("a"), www)

    assert sorted(tmp_path.rglob("*")) == before


def test_the_users_own_copy_of_the_same_python_is_used_and_never_removed(tmp_path):
    write(tmp_path / "pyodide-314.0.8/pyodide.mjs", "Python")
    write_site(build("a"), tmp_path)

    write_site({"index.html": b"<html data-site>"}, tmp_path)

    assert sorted(files_in(tmp_path)) == ["index.html", "pyodide-314.0.8/pyodide.mjs"]


def test_an_old_file_that_the_user_has_changed_stays_and_is_named(tmp_path):
    write_site(build("a"), tmp_path)
    changed = {"build-aaaaaaaaaaaa/static/main.js": b"the club's"}
    put(tmp_path, changed)

    assert write_site(build("b"), tmp_path) == list(changed)

    assert files_in(tmp_path) == changed | build("b")


def test_line_ends_that_git_has_changed_are_no_clash(tmp_path):
    write_site(build("a"), tmp_path)
    for name in ("index.html", "licences.txt", LIST):
        write(tmp_path / name, (tmp_path / name).read_bytes().replace(b"\n", b"\r\n"))

    write_site(build("b"), tmp_path)

    assert files_in(tmp_path) == build("b")


def test_a_list_cannot_name_a_file_outside_the_site(tmp_path):
    kept = write(tmp_path / "kept.mjs", "Python")
    write_site(build("a"), www := tmp_path / "www")
    write(www / LIST, (www / LIST).read_text().replace("pyodide-314.0.8/pyodide", "../kept"))

    write_site(build("b"), www)

    assert kept.exists()


def test_the_next_build_clears_up_after_one_that_was_cut_short(tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    write_site(build("a"), tmp_path)
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(own_files, "_remove", interrupted)
        write_site(build("b"), tmp_path)

    write_site(build("c"), tmp_path)

    assert files_in(tmp_path) == build("c")


@pytest.mark.parametrize("listed_before", [False, True])
def test_a_site_that_the_release_built_is_updated_in_place(tmp_path, listed_before):
    if listed_before:
        write_site(build("a"), tmp_path)
    write_released_site(tmp_path)
    (old,) = tmp_path.glob("build-*/lists.json")
    theirs = THEIRS | {f"{old.parent.name}/static/club.css": b"the club's"}
    put(tmp_path, theirs)

    write_site(build("b"), tmp_path)

    assert files_in(tmp_path) == theirs | build("b")


@pytest.mark.parametrize("name", ["service-worker.js", "licences.txt"])
def test_a_file_that_the_user_replaced_in_a_released_site_is_the_only_clash(tmp_path, name):
    write_released_site(tmp_path)
    write(tmp_path / "pyodide-314.0.8/pyodide.mjs", "Python")
    write(tmp_path / name, "the club's")

    with pytest.raises(SiteError, match=f"would replace {name} in"):
        write_site(build("b"), tmp_path)
    (tmp_path / name).unlink()
    write_site(build("b"), tmp_path)

    assert [path.name for path in tmp_path.glob("build-*")] == ["build-bbbbbbbbbbbb"]


@pytest.mark.parametrize(
    "notice",
    [
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved",
        "Thai Open Source Software Center",  # expat
        "Meta Platforms",  # zstd
        "Julian R Seward",  # bzip2
        "Mozilla Public License Version 2.0",
    ],
)
def test_the_licences_have_the_notices_of_what_is_inside_python(notice):
    assert notice in licences()
