"""The actions that move files about, and those that say which files a move would touch."""

from pathlib import Path

from shipsheet._designer import file_changes, home_page
from shipsheet._designer.answers import Answer
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.deleted_files import deleted_files
from shipsheet._designer.references import (
    all_used_by,
    all_users_of,
    deleted_users_of,
    following,
    names,
    relinked,
)
from shipsheet._designer.store import EVERY_SUFFIX
from shipsheet._designer.workspace import Workspace
from shipsheet._reading.encodings import encode_like
from shipsheet._reading.findings import InputError
from shipsheet._rules.layers import names_a_file


def _file(workspace: Workspace, arguments: Arguments, key: str = "file") -> Path:
    return workspace.store.path(arguments.text(key), EVERY_SUFFIX)


def users(workspace: Workspace, arguments: Arguments) -> Answer:
    """All that uses the file: the folder's files, deleted ones, and the given `unsaved` work."""
    store, path = workspace.store, _file(workspace, arguments)
    found = all_users_of(store, path)
    works = [(each.text("title", ""), each.editor_text()) for each in arguments.each("unsaved")]
    return {
        "files": [store.name(each) for each in found.naming],
        "gathering": [store.name(each) for each in found.gathering],
        "indirect": [store.name(each) for each in found.indirect],
        "deleted": [{"id": each.id, "file": each.name} for each in deleted_users_of(store, path)],
        "unsaved": [
            work.file or title or "Untitled"
            for title, work in works
            if names(work.text.encode(), store.path(work.file), path)
        ],
        "was_deleted": any(each.name == store.name(path) for each in deleted_files(store.folder)),
    }


def troubled_users(workspace: Workspace, arguments: Arguments) -> Answer:
    """Those of the folder's files that use the file, and have errors or are unsure of a ship."""
    store = workspace.store
    paths = all_users_of(store, _file(workspace, arguments)).all
    troubles = {store.name(each): home_page.troubles_of(workspace, each) for each in paths}
    return {
        "with_errors": [name for name, each in troubles.items() if each.has_errors],
        "unsure": [name for name, each in troubles.items() if each.is_unsure_of_a_ship],
    }


def uses(workspace: Workspace, arguments: Arguments) -> Answer:
    """The folder's files that the text names, and those that they name in turn."""
    store, editor = workspace.store, arguments.editor_text()
    return {"files": all_used_by(store, editor.text.encode(), store.path(editor.file))}


def relink(workspace: Workspace, arguments: Arguments) -> Answer:
    """The texts that a file has had in the editor, as they must be once another has moved."""
    path = workspace.store.path(arguments.text("file", ""))
    old, new = (_file(workspace, arguments, end) for end in ("from", "to"))

    def after_move(text: str) -> str:
        if not names(text.encode(), path, old):
            return text
        try:
            return relinked(text.encode(), path, following(old, new)).decode()
        except InputError:
            return text  # the form shows that it names a missing file

    return {"texts": [after_move(text) for text in arguments.texts("texts") or []]}


def new_name(workspace: Workspace, arguments: Arguments) -> Answer:
    """What `rename` would call the file."""
    store, name, exact = workspace.store, arguments.text("name"), arguments.flag("exact")
    new = file_changes.new_path(store, _file(workspace, arguments), name, exact)
    return {"file": store.name(new)}


def rename(workspace: Workspace, arguments: Arguments) -> Answer:
    path, name = _file(workspace, arguments), arguments.text("name")
    return file_changes.rename(workspace.store, path, name, arguments.flag("exact"))


def repoint(workspace: Workspace, arguments: Arguments) -> Answer:
    old, new = (_file(workspace, arguments, end) for end in ("from", "to"))
    file_changes.repoint(workspace.store, old, new, arguments.texts("users") or [])
    return {}


def duplicate(workspace: Workspace, arguments: Arguments) -> Answer:
    """The copy has the text that is given, or else the file's own."""
    store, path = workspace.store, _file(workspace, arguments)
    data = store.read_bytes(path)
    if arguments.text("text", ""):
        data = encode_like(arguments.editor_text().text, data)
    return {"file": file_changes.duplicate(store, path, data)}


def delete(workspace: Workspace, arguments: Arguments) -> Answer:
    return {"id": file_changes.delete(workspace.store, _file(workspace, arguments))}


def restore(workspace: Workspace, arguments: Arguments) -> Answer:
    store = workspace.store
    restored = file_changes.restore(store, arguments.text("id"))
    path = store.path(restored["file"], EVERY_SUFFIX)
    has_errors = names_a_file(path.name) and home_page.troubles_of(workspace, path).has_errors
    return {**restored, "has_errors": has_errors}


def forget(workspace: Workspace, arguments: Arguments) -> Answer:
    file_changes.forget(workspace.store, arguments.text("id"))
    return {}
