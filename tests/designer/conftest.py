"""The designer over a folder of the test's own, with no server."""

import json

import pytest

from shipsheet._designer.actions import perform
from shipsheet._designer.answers import Download
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from support.designer import as_dropped
from support.files import write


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

    def offers(self, text, path=("systems",), **arguments):
        offers = self.ask("offers", text=text, path=path, **arguments)["offers"]
        return {each["title"]: each for each in offers}

    def drop(self, files, **answers):
        answers = [{"name": f"{stem}.yaml", "answer": word} for stem, word in answers.items()]
        return self.ask("add-files", files=as_dropped(files), answers=answers)

    def put(self, **texts):
        for stem, text in texts.items():
            write(self.folder / f"{stem}.yaml", text)

    def text(self, name):
        return (self.folder / name).read_text("utf-8")


@pytest.fixture
def designer(tmp_path):
    folder = tmp_path / "My Fleets"
    folder.mkdir()
    return Designer(folder)
