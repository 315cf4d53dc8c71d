"""All that the page may ask for, by name."""

from collections.abc import Callable, Mapping
from itertools import count

from shipsheet._designer import (
    adding_files,
    downloads,
    file_actions,
    file_changes,
    home_page,
    importing,
    picture_files,
    playing,
    sharing,
    starting_values,
)
from shipsheet._designer.answers import Answer, Download
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.design_offers import line_for, takes
from shipsheet._designer.download_menu import download_menu
from shipsheet._designer.editing import FormEdit, edited
from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.offers import offers_for
from shipsheet._designer.open_document import EditorText, OpenDocument, open_document
from shipsheet._designer.option_arguments import preview_setup
from shipsheet._designer.pictures import portrait_picture, symbol_picture
from shipsheet._designer.portable import portable_or_as_it_is
from shipsheet._designer.store import EVERY_SUFFIX, version_of
from shipsheet._designer.view import view_of
from shipsheet._designer.workspace import Workspace
from shipsheet._designer.zips import MOST_BYTES, zipped
from shipsheet._drawing.paper import paper_named, paper_names
from shipsheet._formats import registry
from shipsheet._layouts import settings_in
from shipsheet._measure import UNITS
from shipsheet._reading import limits
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Node
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.layers import SUFFIXES, built_in_ids
from shipsheet._writing import cannot_write, file_stem

_MOST_MESSAGES = 5


def perform(workspace: Workspace, action: str, arguments: object) -> Answer:
    """Carries out one of `ACTIONS`. Whatever the user can put right is a `DesignerError`."""
    if action not in ACTIONS:
        raise DesignerError(f"there is no action {action!r}", ErrorCause.NOT_FOUND)
    cause = ErrorCause.BAD_REQUEST
    try:
        return ACTIONS[action](workspace, Arguments(arguments))
    except DesignerError as fault:
        message, cause = str(fault), fault.cause
    except InputError as fault:
        message = "\n".join(
            f"{finding.file}:{finding.line}: {finding.message}" if finding.file else finding.message
            for finding in fault.findings[:_MOST_MESSAGES]
        )
    except OSError as fault:
        message = cannot_write(fault)
    raise DesignerError(workspace.store.with_short_paths(message), cause)


def _settings(workspace: Workspace, _: Arguments) -> Answer:
    return {
        "folder": str(workspace.store.folder),
        "papers": paper_names(),
        "paper": paper_named(None).name,
        "units": list(UNITS),
        "file_bytes": limits.FILE_BYTES,
        "file_size": limits.FILE_SIZE,
        "suffixes": importing.DROPPABLE,
        "own_suffixes": (*SUFFIXES, ".css", ".zip"),
        "zip_bytes": MOST_BYTES,
        "letter_countries": settings_in("paper.yaml")["letter-countries"],
    }


def _watch(workspace: Workspace, arguments: Arguments) -> Answer:
    """A stamp that changes with any file, and the named file's version; none if it is gone."""
    store, name = workspace.store, arguments.text("file", "")
    data = store.bytes_if_any(store.path(name)) if name else None
    return {"stamp": store.stamp(), "version": None if data is None else version_of(data)}


def _new(workspace: Workspace, arguments: Arguments) -> Answer:
    """The text of a built-in's copy, a variant, a rule set's new ship, a scenario or a fleet."""
    kind = arguments.text("kind", "fleet")
    if name := arguments.text("built_in", ""):
        return {"text": starting_values.copy_of_built_in(name)}
    if name := arguments.text("based_on", ""):
        pick, title = arguments.text("pick", ""), arguments.text("title", "")
        return {"text": starting_values.based_on(name, pick, kind, title)}
    if not (name := arguments.text("ruleset", "")):
        return {
            "text": starting_values.NEW_SCENARIO
            if kind == "scenario"
            else starting_values.NEW_FLEET
        }
    store = workspace.store
    with workspace.job() as job:
        game = job.library.named(name if name in built_in_ids() else str(store.path(name)))
        return {"text": starting_values.new_ship(game, store.folder)}


def _view(workspace: Workspace, arguments: Arguments) -> Answer:
    editor, setup = arguments.editor_text(), preview_setup(arguments, workspace.store)
    return view_of(workspace, editor, arguments.edits(), setup, arguments.number("marking"))


def _of_document(
    answer: Callable[[Workspace, OpenDocument, Arguments], Answer],
) -> Callable[[Workspace, Arguments], Answer]:
    """An action on the text that the page has open."""

    def action(workspace: Workspace, arguments: Arguments) -> Answer:
        with open_document(workspace, arguments.editor_text()) as opened:
            return answer(workspace, opened, arguments)

    return action


def _offers(workspace: Workspace, opened: OpenDocument, arguments: Arguments) -> Answer:
    return {"offers": offers_for(workspace, opened, arguments.path(), arguments.text("search", ""))}


def _line_for_ship(workspace: Workspace, fleet: OpenDocument, arguments: Arguments) -> Node:
    source = path_between(fleet.path.parent, workspace.store.path(arguments.text("ship")))
    return line_for(source, arguments.text("pick", ""))


def _add_to_fleet(workspace: Workspace, fleet: OpenDocument, arguments: Arguments) -> Answer:
    edit = FormEdit("add", ("ships",), flow(_line_for_ship(workspace, fleet, arguments)))
    return {"text": edited(arguments.text("text"), fleet, edit)}


def _fleets_for(workspace: Workspace, arguments: Arguments) -> Answer:
    """The folder's fleets that are under the same rules as one of its ships."""
    fleets = []
    for card in (each for each in home_page.folder_cards(workspace) if each["kind"] == "fleet"):
        editor = EditorText(
            card["file"], workspace.store.read(card["file"])["text"], card["document"]
        )
        with open_document(workspace, editor) as fleet:
            fleets += [card] * takes(workspace, fleet, _line_for_ship(workspace, fleet, arguments))
    return {"fleets": fleets}


def _save(workspace: Workspace, arguments: Arguments) -> Answer:
    """With no version, the text is saved as a new file. A file that is there is never replaced."""
    store, editor, version = workspace.store, arguments.editor_text(), arguments.text("version", "")
    if editor.file and version and arguments.flag("keep_old"):
        return file_changes.replace(store, editor.file, editor.text, version)._asdict()
    if editor.file and version:
        return store.save(editor.file, editor.text, version)._asdict()
    ending = arguments.one_of("ending", ("\n", "\r\n"))
    title, restore = arguments.text("title", ""), arguments.flag("restore")
    saved = store.save_new(editor.file, title, editor.text, ending, restore)
    usual = store.name(store.path(saved.file).with_stem(file_stem(title)))
    return {**saved._asdict(), "usual_name": usual}


def _import(workspace: Workspace, arguments: Arguments) -> Answer:
    """The ships in one of the folder's files, or else in dropped files."""
    ruleset = arguments.text("ruleset", "")
    if name := arguments.text("file", ""):
        path = workspace.store.path(name, registry.SUFFIXES)
        return importing.ships_in(workspace, [(path, workspace.store.read_bytes(path))], ruleset)
    return importing.dropped_ships(workspace, arguments.dropped_files(), ruleset)


def _save_ships(workspace: Workspace, arguments: Arguments) -> Answer:
    ships = [
        importing.ImportedShip(
            each.text("title"), each.editor_text().text, each.text("line_keys", "")
        )
        for each in arguments.each("ships")
    ]
    fleet, keys = arguments.text("fleet", ""), arguments.text("fleet_keys", "")
    return importing.save_ships(workspace.store, ships, fleet, keys)


def _add_files(workspace: Workspace, arguments: Arguments) -> Answer:
    answers = {each.text("name"): each.text("answer") for each in arguments.each("answers")}
    return adding_files.add_files(workspace.store, arguments.dropped_files(), answers)


def _add_picture(workspace: Workspace, arguments: Arguments) -> Answer:
    store, files = workspace.store, arguments.dropped_files()
    if len(files) != 1:
        raise DesignerError("drop one picture at a time")
    return {
        "name": adding_files.add_picture(store, store.path(arguments.text("file", "")), *files[0])
    }


def _portrait(workspace: Workspace, arguments: Arguments) -> Answer:
    """Of a built-in, of a saved file, or of the text that is given; or a `picture` file itself."""
    if name := arguments.text("picture", ""):
        return picture_files.thumbnail(workspace.store, name)
    if name := arguments.text("built_in", ""):
        editor = EditorText("", starting_values.copy_of_built_in(name))
    elif arguments.text("text", ""):
        editor = arguments.editor_text()
    else:
        name = arguments.text("file")
        editor = EditorText(name, workspace.store.read(name)["text"], arguments.number("document"))
    with open_document(workspace, editor) as opened:
        return portrait_picture(opened, arguments.text("style", ""))


def _zip(workspace: Workspace, arguments: Arguments) -> Answer:
    """Unsaved work is in it too, each beside its file."""
    store = workspace.store
    files = {store.name(path): store.read_bytes(path) for path in store.files(EVERY_SUFFIX)}
    for work in arguments.each("unsaved"):
        editor = work.editor_text()
        path = store.path(editor.file or f"{file_stem(work.text('title', ''))}.yaml")
        names = (store.name(path.with_stem(f"{path.stem}-unsaved-{n}")) for n in count(1))
        files[next(name for name in names if name not in files)] = editor.text.encode()
    shared = (portable_or_as_it_is(store, store.folder / name, files[name]) for name in files)
    return Download("ships.zip", zipped(zip(files, shared, strict=True)))


ACTIONS: Mapping[str, Callable[[Workspace, Arguments], Answer]] = {
    "settings": _settings,
    "watch": _watch,
    "files": lambda w, _: home_page.folder_listing(w),
    "built-ins": lambda w, _: home_page.built_in_lists(w),
    "rule-sets": lambda w, _: {"rule_sets": home_page.rule_set_cards(w)},
    "open": lambda w, a: w.store.read(a.text("file")),
    "new": _new,
    "view": _view,
    "offers": _of_document(_offers),
    "fleets-for": _fleets_for,
    "enlist": _of_document(_add_to_fleet),
    "save": _save,
    "import": _import,
    "save-ships": _save_ships,
    "add-files": _add_files,
    "add-picture": _add_picture,
    "pictures": picture_files.pictures_for,
    "erase-picture": picture_files.erase_picture,
    "users": file_actions.users,
    "troubled-users": file_actions.troubled_users,
    "uses": file_actions.uses,
    "relink": file_actions.relink,
    "new-name": file_actions.new_name,
    "rename": file_actions.rename,
    "repoint": file_actions.repoint,
    "duplicate": file_actions.duplicate,
    "delete": file_actions.delete,
    "restore": file_actions.restore,
    "forget": file_actions.forget,
    "share": _of_document(lambda w, opened, _: sharing.code_of(w.store, opened)),
    "receive": lambda _, a: {"text": sharing.text_in(a.text("code"))},
    "download-menu": _of_document(lambda w, opened, _: download_menu(w, opened)),
    "download": _of_document(downloads.made),
    "play": _of_document(playing.sheets_to_play),
    "zip": _zip,
    "symbol": lambda _, a: symbol_picture(a.text("name"), a.text("mark", "")),
    "portrait": _portrait,
}
