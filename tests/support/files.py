"""Ship files to change in tests, and writing them to disk."""

from pathlib import Path

from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text("utf-8")


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1
