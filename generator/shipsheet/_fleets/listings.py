"""Reading a line of a fleet's `ships`."""

from contextlib import suppress

from shipsheet._fleets.keys import LISTING, LISTING_KEYS, Listing
from shipsheet._reading.field_types import Report, UnreadableError
from shipsheet._reading.findings import Finding, InputError, error
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs
from shipsheet._reading.words import closest
from shipsheet._wording import plural


def read_listing(node: Node) -> Listing:
    """Raises `InputError` unless all of the line can be read, and it agrees with itself."""
    report: Report = []
    with suppress(UnreadableError):
        listing = LISTING.read(_with_design_key(node), "a fleet's ship", report)
        if not report:
            _check_names(listing)
            _check_damage(listing)
            return listing
    raise InputError(*map(_with_hint, report))


def ship_count(listing: Listing) -> int:
    return listing.count or len(listing.names) or 1


def _with_design_key(node: Node) -> Pairs:
    """A line that has no `design:` is itself the design."""
    if not isinstance(node, Pairs):
        return as_pairs({"design": node}, node.place)
    if "design" in node.pairs:
        return node
    design = node.without(*LISTING_KEYS)
    # A number there is a design's own figure, such as the size of its fighter squadrons.
    if not node.text("squadron").isdecimal():
        design = design.without("squadron")
    if design.pairs.keys() <= {"name", "notes", "pick"} or closest("design", design.pairs):
        return node  # the key is missing or misspelt
    beside = node.without(*design.pairs)
    return Pairs(as_pairs({"design": design}, node.place).pairs | beside.pairs, node.place)


def _with_hint(finding: Finding) -> Finding:
    if finding.code != "unknown-field" or finding.message.endswith("?"):
        return finding
    hint = "to change a design, write `based_on:` in place of `design:`"
    return finding._replace(message=f"{finding.message}; {hint}")


def _check_names(listing: Listing) -> None:
    if listing.name is not None and listing.names:
        raise InputError(error(listing.place("name"), "bad-value", "give name or names, not both"))
    given = listing.node("names")
    if isinstance(given, Scalar) and given.plain and "," in given.text:
        message = f"put names in square brackets, as in [{given.text[:60]}], or one name in quotes"
        raise InputError(error(given.place, "bad-value", message))
    if listing.count and len(listing.names) > listing.count:
        message = (
            f"there are {len(listing.names)} names for {plural(listing.count, 'ship')}; "
            "raise the count, or leave it out"
        )
        raise InputError(error(listing.place("count"), "bad-value", message))


def _check_damage(listing: Listing) -> None:
    if listing.damage is not None and (count := ship_count(listing)) > 1:
        message = f"damage belongs to one ship, not {count}; list the damaged ship by itself"
        raise InputError(error(listing.place("damage"), "bad-damage", message))
