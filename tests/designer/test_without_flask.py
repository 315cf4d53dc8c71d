"""The designer's logic needs no web server, no Pango and no threads, so a browser can run it."""

import subprocess
import sys

from support.ships import ROOT

SCRIPT = """
import sys, threading
from pathlib import Path

sys.path.insert(0, sys.argv[1])
sys.modules.update(dict.fromkeys(["flask", "werkzeug", "waitress", "pypdfium2"]))
threading.Thread.start = None

from shipsheet._designer.actions import perform
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace

workspace = Workspace(FileStore(Path()))

def ask(action, **arguments):
    return perform(workspace, action, arguments)

text = ask("new", built_in="expanse/corvette")["text"]
file = ask("save", text=text, title="Mine")["file"]
assert ask("open", file=file)["text"] == ask("import", file=file)["ships"][0]["text"] == text
assert ask("offers", text=text, path=["systems"])["offers"]
fleet = ask("enlist", text=ask("new")["text"], ship=file)["text"]
assert "<svg" in ask("view", text=fleet)["sheets"][0]
for what in ("sheet", "cards", "ranges", "pack"):
    assert ask("download", text=fleet, what=what).data.startswith(b"%PDF")
assert b"<svg" in ask("symbol", name="beam").data
assert b"<svg" in ask("portrait", file=file).data
for action in ("settings", "files", "built-ins", "rule-sets"):
    assert any(ask(action).values())
"""


def test_the_designer_runs_where_flask_cannot_be_imported(tmp_path):
    command = [sys.executable, "-c", SCRIPT, ROOT / "generator"]

    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert result.returncode == 0, result.stderr
