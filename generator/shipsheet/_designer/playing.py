"""Play: the open document's tablet sheets, for the page to show in place."""

from shipsheet._designer.answers import Answer
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.option_arguments import preview_setup
from shipsheet._designer.workspace import Workspace
from shipsheet._jobs.tablet import tablet_in_place
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._typeset.theme import using


@one_at_a_time
def sheets_to_play(workspace: Workspace, opened: OpenDocument, arguments: Arguments) -> Answer:
    """A ship that breaks the rules is marked as not legal. Fleets are saved at the folder's top."""
    job, setup = opened.job, preview_setup(arguments, workspace.store)
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if not job.ships:
        raise DesignerError("there is no ship here to play with")
    with using(setup.theme):
        return {"html": tablet_in_place(job.ships, setup, workspace.store.folder)}
