"""The tables of odds. The game has no ranges, so they go by the target's size and armour."""

from collections.abc import Iterator, Sequence

from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.warp_ships.design import Attack, Design, every_attack
from shipsheet._rules.warp_ships.figures import LAUNCHER, severities_of, sizes_of, systems_of
from shipsheet._rules.warp_ships.odds import chance_of_rolls, chance_to_reach, severity_chances
from shipsheet._rules.warp_ships.wording import SPECIAL, damage_text, rolls_text, scale_text
from shipsheet._wording import signed


def odds_tables(figures: ParsedRecord, designs: Sequence[Design]) -> list[OddsTable]:
    attacks = _attacks_of(figures, designs)
    aimed = (attack for attack in attacks if attack.kind != LAUNCHER and attack.damage)
    scales = sorted({attack.scale for attack in aimed if attack.scale is not None})
    damage = (_damage(alike, figures) for alike in _by_roll(attacks))
    skills = (
        _to_hit(scales, figures),
        _totals(figures),
        _shooting_missiles(scales, figures),
        _luring_missiles(figures),
    )
    tables = [
        *(_with_wild_die_note(table, figures) for table in damage),
        _special([attack for attack in attacks if not attack.damage]),
        _effects(figures),
        _systems(figures),
        *(_with_wild_die_note(table, figures) for table in skills),
    ]
    return [table for table in tables if table.rows]


def _with_wild_die_note(table: OddsTable, figures: ParsedRecord) -> OddsTable:
    wild = "With the wild die." if figures["wild_die"] else "Without the wild die."
    return table._replace(note=f"{table.note} {wild}")


def _attacks_of(figures: ParsedRecord, designs: Sequence[Design]) -> list[Attack]:
    found = [attack for design in designs for attack in design.usable_attacks]
    attacks = []
    for attack in every_attack(figures):
        if designs:
            attacks += [each for each in found if each.id == attack.id]
        elif attack.damage and attack.scale is None:  # it differs with the ship that carries it
            attacks += [attack._replace(scale=size["scale"]) for size in figures["sizes"].values()]
        else:
            attacks.append(attack)
    return list(dict.fromkeys(attacks))


def _by_roll(attacks: Sequence[Attack]) -> list[list[Attack]]:
    """Those with the same damage and Scale have the same odds, and share a table."""
    alike: dict[object, list[Attack]] = {}
    for attack in attacks:
        if attack.damage:
            alike.setdefault((attack.damage, attack.scale), []).append(attack)
    return list(alike.values())


def _damage(alike: Sequence[Attack], figures: ParsedRecord) -> OddsTable:
    attack = alike[0]
    severities = severities_of(figures)
    multiples = [severity["times"] for severity in severities.values()]
    bodies = [armour["body"] for armour in figures["armor"].values()]
    rows = []
    for id, size in sizes_of(figures).items():
        if roll := attack.roll_against(size["scale"]):
            by_body = (severity_chances(roll, b, multiples, figures["wild_die"]) for b in bodies)
            cells = (Cell(chance=chance) for chances in by_body for chance in chances[1:])
            rows.append(OddsRow((id,), (Cell(str(roll)), *cells)))
    armours = "; ".join(f"{a['name'].lower()}, Body {a['body']}" for a in figures["armor"].values())
    names = ", ".join(each.name for each in alike)
    return OddsTable(
        "damage",
        f"{damage_text(attack.damage)} at Scale {scale_text(attack.scale)}: {names}",
        ("Size",),
        (Cell("Roll"), *(Cell(f"Body {body} {name}") for body in bodies for name in severities)),
        tuple(rows),
        note=f"For each hit; what is left over does no harm. Targets: {armours}.",
        shared_by=tuple((f"damage-{each.id.lower()}", each.name) for each in alike),
    )


def _skill_table(
    id: str,
    title: str,
    heads: tuple[str, ...],
    rows: list[OddsRow],
    note: str,
    figures: ParsedRecord,
) -> OddsTable:
    columns = (Cell("Needs"), *(Cell(str(skill)) for skill in figures["tables"]["skills"]))
    return OddsTable(id, title, heads, columns, tuple(rows), note=note)


def _skill_row(labels: tuple[str, ...], needed: int, figures: ParsedRecord) -> OddsRow:
    skills = figures["tables"]["skills"]
    chances = (Cell(chance=chance_to_reach(skill, needed, figures["wild_die"])) for skill in skills)
    return OddsRow(labels, (Cell(f"{needed}+" if needed > 1 else "any"), *chances))


def _to_hit(scales: list[int], figures: ParsedRecord) -> OddsTable:
    defence = figures["attack"]["defence"]
    rows = [
        _skill_row((f"Scale {signed(scale)}", id), defence + scale - size["scale"], figures)
        for scale in scales
        for id, size in sizes_of(figures).items()
    ]
    title, note = "Hitting a ship that is not evading", f"By Gunnery, against Defence {defence}."
    return _skill_table("to-hit", title, ("Weapon", "Size"), rows, note, figures)


def _totals(figures: ParsedRecord) -> OddsTable:
    rows = [_skill_row((str(total),), total, figures) for total in figures["tables"]["totals"]]
    note = "By Gunnery. The total to reach is Defence + weapon's Scale − target's Scale."
    table = _skill_table("evading", "Hitting a ship that evades", ("Total",), rows, note, figures)
    # The label is already the roll needed.
    bare = tuple(row._replace(cells=row.cells[1:]) for row in rows)
    return table._replace(columns=table.columns[1:], rows=bare)


def _shooting_missiles(scales: list[int], figures: ParsedRecord) -> OddsTable:
    rows = [
        _skill_row(
            (f"Scale {signed(scale)}", missile["name"]),
            missile["agility"] + scale - missile["scale"],
            figures,
        )
        for scale in scales
        for missile in figures["missiles"].values()
    ]
    heads, note = ("Weapon", "Missile"), "By Gunnery, against the missile's Agility."
    return _skill_table("shooting-missiles", "Shooting a missile", heads, rows, note, figures)


def _luring_missiles(figures: ParsedRecord) -> OddsTable:
    rows = [
        _skill_row((missile["name"],), missile["eccm"] + 1, figures)
        for missile in figures["missiles"].values()
        if missile["eccm"] is not None
    ]
    note = "By Gunnery for a decoy, or Computer for ECM. The roll must beat the missile's ECCM."
    return _skill_table("decoys", "Luring a missile away", ("Missile",), rows, note, figures)


def _special(attacks: list[Attack]) -> OddsTable:
    names = dict.fromkeys(attack.name for attack in attacks)
    rows = tuple(OddsRow((name,), (Cell(SPECIAL),)) for name in names)
    note = "The rules give these no dice, so they have no odds."
    return OddsTable("special", "Special damage", ("Weapon",), (Cell("Damage"),), rows, note=note)


def _effects(figures: ParsedRecord) -> OddsTable:
    names = {
        "mnv": f"MNV −{figures['mnv_lost']}D",
        "system": "Random system",
        "structure": "Next structural level",
    }
    rows = tuple(
        OddsRow((name,), (Cell(rolls_text(faces)), Cell(chance=chance_of_rolls(faces, 1))))
        for id, name in names.items()
        for faces in [figures["effects"][id]]
    )
    columns = (Cell("1D"), Cell("Chance"))
    return OddsTable("effects", "Effect of a damaging hit", ("Effect",), columns, rows)


def _systems(figures: ParsedRecord) -> OddsTable:
    columns = (Cell(f"{figures['system_dice']}D"), Cell("Chance"), Cell("Each damaging hit"))
    return OddsTable("systems", "Random system", ("System",), columns, tuple(_system_rows(figures)))


def _system_rows(figures: ParsedRecord) -> Iterator[OddsRow]:
    of_any = chance_of_rolls(figures["effects"]["system"], 1)
    for system in systems_of(figures).values():
        chance = chance_of_rolls(system["rolls"], figures["system_dice"])
        chances = (Cell(chance=chance), Cell(chance=chance * of_any))
        yield OddsRow((system["name"],), (Cell(rolls_text(system["rolls"])), *chances))
