"""From a job to a hand-out for each of its players."""

from collections.abc import Iterator, Sequence

from shipsheet._content.example import WorkedExample
from shipsheet._content.game_content import content_of
from shipsheet._content.hand_out import HandOut
from shipsheet._content.quick_reference import moving_topics, turn_of
from shipsheet._content.sheet import Sheet
from shipsheet._documents.hand_outs.pages import hand_out_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.battles import Party, battle_of, parties_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import sheets_of, summary_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import COLOUR, using


def make_hand_outs(job: Job, setup: PageSetup, side: int | None = None) -> bytes:
    """The PDF of a job that is `printable`. `side` counts from 0 in `parties_of(job)`."""
    parties = parties_of(job)
    with using(setup.theme):
        hand_outs = [
            each
            for at, party in enumerate(parties)
            if side in (None, at) and party.ships
            for each in _hand_outs(job, parties, at, setup)
        ]
        if not hand_outs:
            place = Place(job.request.sources[0])
            raise InputError(error(place, "unknown-source", "there is no ship here"))
        pages = [
            page for each in hand_outs for page in hand_out_pages(each, setup.paper, setup.measure)
        ]
    return paint_pdf(pages, f"{hand_outs[0].title}: hand-outs", two_sided=True)


def _hand_outs(job: Job, parties: Sequence[Party], at: int, setup: PageSetup) -> Iterator[HandOut]:
    """Ships with no player are one player's, and so are a player's under each rule set."""
    party, measure = parties[at], setup.measure
    battle = battle_of(job, parties, measure, only=at)
    force = battle.forces[at]
    # Another side's colour may come from its ships, which are its secret.
    others = zip(battle.forces, parties, strict=True)
    forces = (
        f if f is force else f._replace(colour=p.given_colour or COLOUR.quiet) for f, p in others
    )
    battle = battle._replace(forces=tuple(forces))
    sheets = sheets_of(party.ships, setup, force.colour if party.fleet else "")
    players: dict[tuple[str, str], list[tuple[CheckedShip, Sheet]]] = {}
    for ship, sheet in zip(party.ships, sheets, strict=True):
        players.setdefault((ship.line.player.casefold(), sheet.footer), []).append((ship, sheet))
    for own in players.values():
        ships = [ship for ship, _ in own]
        game, designs = ships[0].game, [ship.design for ship in ships]
        # The turn must have a place for whatever the enemy may do, and must not tell what that is.
        met = [] if battle.has_strangers else [s.design for s in party.ships if s.game is game]
        yield HandOut(
            ships[0].line.player or party.name,
            job.scenarios[0].name if job.scenarios else party.name,
            battle._replace(footer=own[0][1].footer),
            force,
            tuple(sheet for _, sheet in own),
            summary_of(ships, with_points=True),
            turn_of(game, met, measure),
            moving_topics(game, designs, measure),
            _example(ships, measure),
        )


def _example(ships: Sequence[CheckedShip], measure: Measure) -> WorkedExample | None:
    """With the first ship that can attack as it is now; or else the first is attacked."""
    content = content_of(ships[0].game)
    for ship in (each for each in ships if not each.state.wrecked):
        if example := content.attack_example(ship.state, ship.undamaged().state, measure):
            return example._replace(opening=f"{ship.title} {example.opening}")
    example = content.damage_example(ships[0].undamaged().state, measure)
    return example and example._replace(opening=f"{ships[0].title} {example.opening}")
