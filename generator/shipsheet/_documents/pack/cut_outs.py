"""The pages that are cut up: sealed orders, counters, markers, templates, rulers and the map."""

from collections.abc import Collection, Iterator

from shipsheet._content.battle import Battle
from shipsheet._content.pack_parts import CUT_OUTS
from shipsheet._documents.pack.counters import counters
from shipsheet._documents.pack.frame import cutting_frame, mm_per_mu
from shipsheet._documents.pack.markers import markers
from shipsheet._documents.pack.rulers import rulers
from shipsheet._documents.pack.sealed_orders import SEALED_ORDERS, sealed_orders
from shipsheet._documents.pack.sections import PackSection, titled
from shipsheet._documents.pack.sharing import evened
from shipsheet._documents.pack.strategic_map import map_pieces, strategic_map
from shipsheet._documents.pack.templates import templates
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._typeset.page import flow_pages, in_columns
from shipsheet._typeset.theme import ink


def cut_outs(
    battle: Battle,
    parts: Collection[str],
    paper: Paper,
    measure: Measure,
    single_markers: bool = False,
) -> Iterator[PackSection]:
    title = "Cut-outs" if any(part in parts for part in CUT_OUTS) else SEALED_ORDERS
    frame = cutting_frame(battle, title, paper, measure)
    room, colour = frame.room, ink(battle.colour)
    secrets = sealed_orders(battle.forces, room) if "briefing" in parts else []
    strips = list(secrets)
    if "counters" in parts:
        strips += counters(battle.forces, room.width, mm_per_mu(measure), colour)
        strips += markers(battle.forces, room.width, colour, single_markers)
    if "rulers" in parts:
        strips += rulers(battle, room.width, measure, colour)
    loose = list(templates(battle, room, measure, colour, strips)) if "templates" in parts else []
    for_map = list(map_pieces(battle, room, measure, colour, loose)) if "map" in parts else []
    pages = [in_columns(frame, [each]) for each in evened([*strips, *loose, *for_map], room.height)]
    advice = "One side, 100%; has sealed orders" if secrets else "One side, 100%; card is best"
    yield titled(title, advice, pages, is_to_scale=True)
    if "map" in parts:
        frame = cutting_frame(battle, "Strategic map", paper, measure)
        pages = flow_pages(frame, strategic_map(battle, frame.room, measure))
        yield titled("Strategic map", "If you want it; one side, 100%", pages, is_to_scale=True)
