"""The tables of odds. They go by the target's size and armour; the conversion gives no bands."""

from collections.abc import Iterator, Mapping, Sequence

from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._rules.warp_ships.design import WarpAttack, WarpShip, every_attack
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.odds import (
    chance_of_rolls,
    chance_to_reach,
    chances_of_system,
    severities_of,
)
from shipsheet._rules.warp_ships.rules_data import LAUNCHER, WarpMissile, WarpRules
from shipsheet._rules.warp_ships.wording import SPECIAL, damage_text, rolls_text, scale_text
from shipsheet._wording import percent, signed


def odds_tables(
    rules: WarpRules, designs: Sequence[WarpShip], targets: Sequence[WarpShip]
) -> list[OddsTable]:
    """With `targets`, only their sizes, armour and missiles are fired at."""
    attacks = _attacks_of(rules, designs)
    aimed = (attack for attack in attacks if attack.kind != LAUNCHER and attack.damage)
    scales = sorted({attack.scale for attack in aimed if attack.scale is not None})
    sizes = {id: size.scale for id, size in rules.sizes_in_order.items()}
    missiles = list(rules.missiles.values())
    damage = [_damage(alike, rules) for alike in _by_roll(attacks)]
    if targets:
        sizes = _sizes_of(targets, rules)
        missiles = [
            each for id, each in rules.missiles.items() if any(id in t.missiles for t in targets)
        ]
        damage = [_damage_to(targets, attacks, rules)]
    skills = (
        _to_hit(scales, sizes, rules),
        _totals(rules),
        _shooting_missiles(scales, missiles, rules),
        _luring_missiles(missiles, rules),
    )
    tables = [
        *(_with_wild_die_note(table, rules) for table in damage),
        _special([attack for attack in attacks if not attack.damage]),
        _effects(rules),
        _systems(rules),
        *(_with_wild_die_note(table, rules) for table in skills),
    ]
    return [table for table in tables if table.rows]


def _with_wild_die_note(table: OddsTable, rules: WarpRules) -> OddsTable:
    wild = "With the wild die." if rules.wild_die else "Without the wild die."
    return table._replace(note=f"{table.note} {wild}")


def _attacks_of(rules: WarpRules, designs: Sequence[WarpShip]) -> list[WarpAttack]:
    found = [attack for design in designs for attack in design.usable_attacks]
    attacks = []
    for attack in every_attack(rules):
        if designs:
            attacks += [each for each in found if each.id == attack.id]
        elif attack.damage and attack.scale is None:  # it differs with the ship that carries it
            attacks += [attack._replace(scale=size.scale) for size in rules.sizes.values()]
        else:
            attacks.append(attack)
    return list(dict.fromkeys(attacks))


def _by_roll(attacks: Sequence[WarpAttack]) -> list[list[WarpAttack]]:
    """Those with the same damage and Scale have the same odds, and share a table."""
    alike: dict[object, list[WarpAttack]] = {}
    for attack in attacks:
        if attack.damage:
            alike.setdefault((attack.damage, attack.scale), []).append(attack)
    return list(alike.values())


def _damage(alike: Sequence[WarpAttack], rules: WarpRules) -> OddsTable:
    attack = alike[0]
    severities = rules.severities_in_order
    bodies = [armour.body for armour in rules.armor.values()]
    rows = []
    for id, size in rules.sizes_in_order.items():
        if roll := attack.roll_against(size.scale):
            by_body = (severities_of(roll, body, rules) for body in bodies)
            cells = (Cell(chance=chance) for chances in by_body for chance in chances.values())
            rows.append(OddsRow((id,), (Cell(str(roll)), *cells)))
    armours = "; ".join(f"{a.name.lower()}, Body {a.body}" for a in rules.armor.values())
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


def _sizes_of(targets: Sequence[WarpShip], rules: WarpRules) -> dict[str, int]:
    """Each Scale that they have, under the name of its size."""
    names = {size.scale: id for id, size in rules.sizes_in_order.items()}
    scales = sorted({target.scale for target in targets})
    return {names.get(scale, f"Scale {signed(scale)}"): scale for scale in scales}


def _damage_to(
    targets: Sequence[WarpShip], attacks: Sequence[WarpAttack], rules: WarpRules
) -> OddsTable:
    """One table for all the weapons, with a column for each kind of target."""
    kinds = [
        (id, scale, body)
        for id, scale in _sizes_of(targets, rules).items()
        for body in dict.fromkeys(each.armour.body for each in targets if each.scale == scale)
    ]

    def cell(attack: WarpAttack, scale: int, body: DieCode) -> Cell | None:
        if not (roll := attack.roll_against(scale)):
            return None
        chances = severities_of(roll, body, rules).values()
        return Cell(f"{roll}: {' / '.join(map(percent, chances))}")

    rows = (
        OddsRow(
            (", ".join(each.name for each in alike),),
            tuple(cell(alike[0], scale, body) for _, scale, body in kinds),
        )
        for alike in _by_roll(attacks)
    )
    columns = tuple(Cell(f"Size {id}, Body {body}") for id, _, body in kinds)
    note = (
        f"The roll, and the chances of each result: {' / '.join(rules.severities_in_order)}. "
        "What is left over does no harm."
    )
    return OddsTable("damage", "Damage of a hit", ("Weapon",), columns, tuple(rows), note=note)


def _skill_table(
    id: str, title: str, heads: tuple[str, ...], rows: list[OddsRow], note: str, rules: WarpRules
) -> OddsTable:
    columns = (Cell("Needs"), *(Cell(str(skill)) for skill in rules.tables.skills))
    return OddsTable(id, title, heads, columns, tuple(rows), note=note)


def _skill_row(labels: tuple[str, ...], needed: int, rules: WarpRules) -> OddsRow:
    skills = rules.tables.skills
    chances = (Cell(chance=chance_to_reach(skill, needed, rules.wild_die)) for skill in skills)
    return OddsRow(labels, (Cell(f"{needed}+" if needed > 1 else "any"), *chances))


def _to_hit(scales: list[int], sizes: Mapping[str, int], rules: WarpRules) -> OddsTable:
    defence = rules.attack.defence
    rows = [
        _skill_row((f"Scale {signed(scale)}", id), defence + scale - size, rules)
        for scale in scales
        for id, size in sizes.items()
    ]
    title, note = "Hitting a ship that is not evading", f"By Gunnery, against Defence {defence}."
    return _skill_table("to-hit", title, ("Weapon", "Size"), rows, note, rules)


def _totals(rules: WarpRules) -> OddsTable:
    rows = [_skill_row((str(total),), total, rules) for total in rules.tables.totals]
    note = "By Gunnery. The total to reach is Defence + weapon's Scale − target's Scale."
    table = _skill_table("evading", "Hitting a ship that evades", ("Total",), rows, note, rules)
    # The label is already the roll needed.
    bare = tuple(row._replace(cells=row.cells[1:]) for row in rows)
    return table._replace(columns=table.columns[1:], rows=bare)


def _shooting_missiles(
    scales: list[int], missiles: Sequence[WarpMissile], rules: WarpRules
) -> OddsTable:
    rows = [
        _skill_row(
            (f"Scale {signed(scale)}", missile.name), missile.agility + scale - missile.scale, rules
        )
        for scale in scales
        for missile in missiles
    ]
    heads, note = ("Weapon", "Missile"), "By Gunnery, against the missile's Agility."
    return _skill_table("shooting-missiles", "Shooting a missile", heads, rows, note, rules)


def _luring_missiles(missiles: Sequence[WarpMissile], rules: WarpRules) -> OddsTable:
    rows = [
        _skill_row((missile.name,), missile.eccm + 1, rules)
        for missile in missiles
        if missile.eccm is not None
    ]
    note = "By Gunnery for a decoy, or Computer for ECM. The roll must beat the missile's ECCM."
    return _skill_table("decoys", "Luring a missile away", ("Missile",), rows, note, rules)


def _special(attacks: list[WarpAttack]) -> OddsTable:
    names = dict.fromkeys(attack.name for attack in attacks)
    rows = tuple(OddsRow((name,), (Cell(SPECIAL),)) for name in names)
    note = "The rules give these no dice, so they have no odds."
    return OddsTable("special", "Special damage", ("Weapon",), (Cell("Damage"),), rows, note=note)


def _effects(rules: WarpRules) -> OddsTable:
    names = {
        "mnv": f"MNV −{rules.mnv_lost}D",
        "system": "Random system",
        "structure": "Next structural level",
    }
    rows = tuple(
        OddsRow((name,), (Cell(rolls_text(faces)), Cell(chance=chance_of_rolls(faces, 1))))
        for id, name in names.items()
        for faces in [rules.effects.parsed[id]]
    )
    columns = (Cell("1D"), Cell("Chance"))
    return OddsTable("effects", "Effect of a damaging hit", ("Effect",), columns, rows)


def _systems(rules: WarpRules) -> OddsTable:
    columns = (Cell(f"{rules.system_dice}D"), Cell("Chance"), Cell("Each damaging hit"))
    return OddsTable("systems", "Random system", ("System",), columns, tuple(_system_rows(rules)))


def _system_rows(rules: WarpRules) -> Iterator[OddsRow]:
    for system in rules.systems_in_order.values():
        chances = (Cell(chance=chance) for chance in chances_of_system(system, rules))
        yield OddsRow((system.name,), (Cell(rolls_text(system.rolls)), *chances))
