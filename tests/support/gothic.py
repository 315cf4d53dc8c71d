"""Gothic profiles, and small made-up BattleScribe files."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from support.ships import ship_of

GAME_ID = "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176"
UNIT = {
    "type": "Cruiser",
    "hits": 8,
    "speed": "20cm",
    "turns": "45°",
    "shields": 2,
    "armour": "5+",
    "turrets": 2,
}


def weapon(name, range="30cm", strength=4, arc="Front", **more):
    return {"name": name, "range": range, "strength": strength, "arc": arc, **more}


def profile(*weapons, **changes):
    ship = {"ruleset": "gothic", "name": "Test", **UNIT, "weapons": list(weapons), **changes}
    return {key: value for key, value in ship.items() if value is not None}


def converted(*weapons, **changes):
    return ship_of(profile(*weapons, **changes))


def codes(ship):
    return [finding.code for finding in ship.findings]


_WRAPPERS = {"selectionEntry": "selectionEntries", "category": "categories"}


def element(tag, *children, **attributes):
    """A tag and its XML. Children go into their plural wrappers, one to a line."""
    lists = {}
    for child, xml in children:
        lists.setdefault(_WRAPPERS.get(child, f"{child}s"), []).append(xml)
    inside = "".join(f"\n<{name}>\n{''.join(items)}</{name}>" for name, items in lists.items())
    said = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return tag, f"<{tag}{said}>{inside}</{tag}>\n"


def stat_line(kind, name, values, *more, **attributes):
    cells = (
        (
            "characteristic",
            f'<characteristic name="{key}" typeId="{key}">{escape(str(text))}</characteristic>\n',
        )
        for key, text in values.items()
    )
    return element("profile", *cells, *more, name=name, typeName=kind, **attributes)


def unit(*modifiers, **changes):
    values = {key.capitalize(): value for key, value in {**UNIT, **changes}.items()}
    return stat_line("Unit", "Profile", values, *modifiers)


def armament(name, range="30cm", strength=4, arc="Front", *modifiers, **attributes):
    values = {"Range/Speed": range, "Firepower/Str": strength, "Fire Arc": arc}
    return stat_line("Armament", name, values, *modifiers, **attributes)


def cost(points):
    return element("cost", name="pts", value=points)


def needed(least=1, scope="parent"):
    return element("constraint", type="min", value=least, scope=scope, field="selections")


def allowed(most):
    return element("constraint", type="max", value=most, scope="parent", field="selections")


def modifier(type, field, value, *conditions):
    return element("modifier", *conditions, type=type, field=field, value=value)


def condition(child, type="atLeast", value=1, scope="Barge", tag="condition", **more):
    return element(
        tag, type=type, value=value, field="selections", scope=scope, childId=child, **more
    )


def for_each(child, **more):
    return condition(child, tag="repeat", repeats=1, **more)


def entry(name, *children, **attributes):
    return element("selectionEntry", *children, **{"name": name, "id": name, **attributes})


def group(name, *children, **attributes):
    return element("selectionEntryGroup", *children, **{"name": name, "id": name, **attributes})


def link(target, *children, **attributes):
    return element("entryLink", *children, name=target, targetId=target, **attributes)


def info(target, type="profile"):
    return element("infoLink", name=target, targetId=target, type=type)


def shared(child):
    tag, xml = child
    wrapper = {"selectionEntry": "sharedSelectionEntrie"}.get(
        tag, f"shared{tag[0].upper()}{tag[1:]}"
    )
    return wrapper, xml


def catalogue(*children, name="Imperial Reserve", game=GAME_ID, **attributes):
    xmlns = "http://www.battlescribe.net/schema/catalogueSchema"
    return element("catalogue", *children, name=name, gameSystemId=game, xmlns=xmlns, **attributes)[
        1
    ]


def system(*children, id=GAME_ID, revision=1):
    return element("gameSystem", *children, id=id, revision=revision)[1]


def selection(name, *children, number=1, **attributes):
    return element("selection", *children, name=name, number=number, **attributes)


def force(*children, faction="Imperial Reserve", **attributes):
    return element("force", *children, catalogueName=faction, **attributes)


def roster(*forces, game=GAME_ID):
    return element("roster", *forces, name="Patrol", gameSystemId=game)[1]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def weapon_names(ship):
    return [line["name"] for line in ship.entry["weapons"]]
