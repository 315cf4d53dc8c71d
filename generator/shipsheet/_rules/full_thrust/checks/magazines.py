"""Checks that each launcher has one magazine, and that each magazine feeds something."""

from collections.abc import Iterator

from shipsheet._reading.findings import Finding, error
from shipsheet._reading.words import suggestion
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item
from shipsheet._wording import listed


def check_links(design: FullThrustShip) -> Iterator[Finding]:
    items = [item for item in design.items if item.id not in design.catalogue.banned]
    launchers = [item for item in items if item.kind.magazine]
    faults = [fault for launcher in launchers for fault in _check_launcher(launcher, design)]
    yield from faults
    if faults:  # an idle magazine is then most likely the one that was meant
        return
    fed = {
        (each.kind.magazine, each.entry["magazine"]) for each in launchers if each.entry["magazine"]
    }
    for item in items:
        if item.id in design.catalogue.magazines and (item.id, item.entry.get("id")) not in fed:
            id = item.entry.get("id")
            way = f"write `magazine: {id}`" if id else "give it an `id`, and put that in `magazine`"
            message = f"this {item.kind.name} feeds nothing; {way} on a launcher"
            found = error(item.place, "magazine-link", message)
            yield found if id else found._replace(absent_key="id")
        elif item.id in design.catalogue.magazines and item.number > 1:
            message = (
                "a launcher draws on one magazine; make this one larger instead of giving a count"
            )
            yield error(item.entry.place("count"), "magazine-link", message)


def _check_launcher(launcher: Item, design: FullThrustShip) -> Iterator[Finding]:
    kind, named = launcher.kind.magazine or "", launcher.entry["magazine"]
    shared = [item.entry["id"] for item in design.items if item.id == kind and item.entry["id"]]
    options = design.catalogue[kind].options
    loads = [
        as_key(name)
        for name, option in options.items()
        if option.default is None and not option.optional
    ]
    own = listed((f"`{name}`" for name in loads), "and")
    if named and launcher.magazine:
        message = f"a launcher has one magazine; give {own} or `magazine`, not both"
        yield error(launcher.entry.place("magazine"), "magazine-link", message)
    elif named and named not in shared:
        advice = suggestion(named, shared) if shared else f"list a {kind} with that id"
        message = f"there is no {kind} with the id {named!r}; {advice}"
        yield error(launcher.entry.place("magazine"), "magazine-link", message)
    elif not (named or (launcher.magazine and all(map(launcher.entry.given, loads)))):
        message = f"this launcher has nothing to fire; give {own}, or `magazine` with a {kind}'s id"
        lacking = next((name for name in loads if not launcher.entry.given(name)), "magazine")
        yield error(launcher.place, "magazine-link", message)._replace(absent_key=lacking)
