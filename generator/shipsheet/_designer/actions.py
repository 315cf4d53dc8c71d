"""All that the page may ask for, by name."""

from collections.abc import Callable, Mapping

from shipsheet._designer import home_page, importing, starting_values
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.downloads import Download, printed, symbol_picture
from shipsheet._designer.editing import FormEdit, edited
from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.offers import fleet_line, offers_for
from shipsheet._designer.open_document import open_document
from shipsheet._designer.view import view_of
from shipsheet._designer.workspace import Workspace
from shipsheet._drawing.paper import paper_named, paper_names
from shipsheet._formats.registry import SUFFIXES
from shipsheet._measure import UNITS
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError
from shipsheet._rules.layers import built_in_ids
from shipsheet._writing import cannot_write

Answer = Mapping[str, object] | Download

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
    }


def _open(workspace: Workspace, arguments: Arguments) -> Answer:
    text, version = workspace.store.read(arguments.text("file"))
    return {"text": text, "version": version}


def _new(workspace: Workspace, arguments: Arguments) -> Answer:
    """The text of a built-in's copy, of a rule set's new ship, or else of a new fleet."""
    if name := arguments.text("built_in", ""):
        return {"text": starting_values.copy_of_built_in(name)}
    if not (name := arguments.text("ruleset", "")):
        return {"text": starting_values.NEW_FLEET}
    store = workspace.store
    with workspace.job() as job:
        game = job.library.named(name if name in built_in_ids() else str(store.path(name)))
        return {"text": starting_values.new_ship(game, store.folder)}


def _view(workspace: Workspace, arguments: Arguments) -> Answer:
    editor, edits = arguments.editor_text(), arguments.edits()
    return view_of(workspace, editor, edits, arguments.page_setup())


def _offers(workspace: Workspace, arguments: Arguments) -> Answer:
    with open_document(workspace, arguments.editor_text()) as opened:
        return {"offers": offers_for(workspace, opened, arguments.path())}


def _add_to_fleet(workspace: Workspace, arguments: Arguments) -> Answer:
    editor = arguments.editor_text()
    with open_document(workspace, editor) as fleet:
        ship = workspace.store.path(arguments.text("ship"))
        line = fleet_line(ship, arguments.text("pick", ""), fleet)
        return {"text": edited(editor.text, fleet, FormEdit("add", ("ships",), line))}


def _save(workspace: Workspace, arguments: Arguments) -> Answer:
    """With no version, the text is saved as a new file beside the named one."""
    store, editor, version = workspace.store, arguments.editor_text(), arguments.text("version", "")
    if editor.file and version:
        return store.save(editor.file, editor.text, version)._asdict()
    folder = store.path(editor.file).parent
    return store.create(folder, arguments.text("title", ""), editor.text.encode())._asdict()


def _import(workspace: Workspace, arguments: Arguments) -> Answer:
    """The ships in one of the folder's files, or else in dropped files."""
    if name := arguments.text("file", ""):
        path = workspace.store.path(name, SUFFIXES)
        return importing.ships_in(workspace, path, workspace.store.read_bytes(path))._asdict()
    return importing.dropped_ships(workspace, arguments.dropped_files())._asdict()


def _download(workspace: Workspace, arguments: Arguments) -> Answer:
    with open_document(workspace, arguments.editor_text()) as opened:
        return printed(opened, arguments.text("what"), arguments.page_setup())


def _symbol(_: Workspace, arguments: Arguments) -> Answer:
    return symbol_picture(arguments.text("name"), arguments.text("mark", ""))


ACTIONS: Mapping[str, Callable[[Workspace, Arguments], Answer]] = {
    "settings": _settings,
    "files": lambda workspace, _: {"files": home_page.folder_cards(workspace)},
    "built-ins": lambda *_: {"built_ins": home_page.built_in_cards()},
    "rule-sets": lambda workspace, _: {"rule_sets": home_page.rule_set_cards(workspace)},
    "open": _open,
    "new": _new,
    "view": _view,
    "offers": _offers,
    "enlist": _add_to_fleet,
    "save": _save,
    "import": _import,
    "download": _download,
    "symbol": _symbol,
}
