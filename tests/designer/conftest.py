"""The designer over a folder of the test's own, with no server."""

import json

import pytest

from shipsheet._designer.actions import perform
from shipsheet._designer.downloads import Download
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace


class Designer:
    def __init__(self, folder):
        self.folder, self.workspace = folder, Workspace(FileStore(folder))

    def ask(self, action, **arguments):
        """Arguments and answers go through JSON, as they do in every shell."""
        answer = perform(self.workspace, action, json.loads(json.dumps(arguments)))
        return answer if isinstance(answer, Download) else json.loads(json.dumps(answer))

    def refusal(self, action, **arguments):
        with pytest.raises(DesignerError) as raised:
            self.ask(action, **arguments)
        return raised.value

    def edit(self, text, action, path, value=None, **arguments):
        edits = [{"action": action, "path": path, "value": value}]
        return self.ask("view", text=text, edits=edits, **arguments)


@pytest.fixture
def designer(tmp_path):
    folder = tmp_path / "My Fleets"
    folder.mkdir()
    return Designer(folder)
