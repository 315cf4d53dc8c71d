"""The tables under a record sheet: those of the ship's own weapons and systems."""

from collections.abc import Iterator
from functools import partial

from shipsheet._content.card import Paragraph, Topic
from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.tracks import track_topics
from shipsheet._content.full_thrust.weapon_table import WeaponTables
from shipsheet._content.shared_tables import joined_topics
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.attacks import PIERCINGS, SCREEN, screen_of
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.weapons import WeaponMode, modes_of
from shipsheet._wording import capitalised


def tables_of(design: FullThrustShip, measure: Measure) -> tuple[Topic, ...]:
    rules, order = design.rules, design.catalogue.order
    tables, missiles = WeaponTables(design.catalogue, rules, measure, True), missile_content(rules)
    parts = sorted(
        design.parts, key=lambda p: (GROUPS.index(p.kind.group), order[p.id], p.mass.value)
    )
    topics: list[Topic] = []
    weapons: list[WeaponMode] = []
    for part in parts:
        if (
            part.kind.fire
            or part.kind.point_defence
            or part.kind.effect
            or part.kind.checks != "usual"
        ):
            make = partial(_item_topics, part, tables, design, measure)
            topics += part.kind.remembered(("topics", measure), part.variables, make)
            weapons += modes_of(part, rules)
    if rules.sensors and design.military_sensors:
        reach = Paragraph(
            f"**Military sensors** reach {measure.length(rules.sensors.reach(True))}."
        )
        topics.append(Topic("Other systems", (reach,)))
    topics += (
        *missiles.sheet_topics(design, measure),
        *track_topics(each.rules for each in design.tracks),
        *tables.point_defence(weapons),
        *tables.dice(weapons),
    )
    return joined_topics(topics)


def _item_topics(
    part: Item, tables: WeaponTables, design: FullThrustShip, measure: Measure
) -> list[Topic]:
    kind, effect = part.kind, wording.effect_text(part, design.rules, measure)
    modes = [mode for mode in modes_of(part, design.rules) if mode.shots]
    if kind.group == "craft":
        return [
            Topic(
                capitalised(kind.plural_name), tuple(_craft(part, modes, effect, design, measure))
            )
        ]
    if modes and kind.group != "point-defence":
        return [tables.topic(modes, effect)]
    words = Paragraph(f"**{capitalised(kind.name)}:** {wording.sentences(effect)}")
    return [Topic("Other systems", (words,))] if effect else []


def _craft(
    part: Item, modes: list[WeaponMode], effect: str, design: FullThrustShip, measure: Measure
) -> Iterator[Paragraph]:
    yield Paragraph(f"**{capitalised(part.label)}:** {wording.sentences(effect)}")
    for mode in modes:
        bands = wording.bands_text(mode, measure)
        more = wording.rules_text(mode, design.catalogue, measure)
        usual = (mode.attack.piercing, screen_of(mode.attack)) == (PIERCINGS["P"], SCREEN)
        special = wording.note_of(mode, measure) or mode.fire.stopped_as
        if (
            usual and not special and len(dice := mode.hit_dice) == 1
        ):  # most craft share these words
            yield Paragraph(f"**{capitalised(wording.die_title(dice[0]))}:** {more}")
            more = ""
        yield Paragraph(f"**{capitalised(mode.label)} at a ship:** {bands} {more}".strip())
