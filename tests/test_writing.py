import pytest

from shipsheet._writing import file_stem, free_paths, write_files


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../A/B", "a-b"), ("CON", "con-ship"), ("???", "ship"), ("Żółw II", "żółw-ii")],
)
def test_a_name_becomes_a_plain_file_name(name, stem):
    assert file_stem(name) == stem


def test_no_file_takes_anothers_place(tmp_path):
    (tmp_path / "a.yaml").touch()
    paths = free_paths(tmp_path, ["A", "a", "A 2", "b"], ".yaml")
    assert [path.name for path in paths] == ["a-2.yaml", "a-3.yaml", "a-2-2.yaml", "b.yaml"]


def test_if_one_file_cannot_be_written_none_is(tmp_path):
    first = tmp_path / "first"
    first.write_text("earlier")
    with pytest.raises(OSError, match="second"):
        write_files({first: b"new", first / "second": b"new"})
    assert first.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [first]


def test_a_link_that_loops_is_a_plain_failure_to_write(tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    with pytest.raises(OSError, match="loop"):
        write_files({loop: b"new"})


def test_a_name_that_the_locale_cannot_spell_is_an_error_that_says_so(tmp_path):
    with pytest.raises(OSError, match="no such letters"):
        write_files({tmp_path / "\ud800.yaml": b"", tmp_path / "other.yaml": b""})

    assert list(tmp_path.iterdir()) == []
