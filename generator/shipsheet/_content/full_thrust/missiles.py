"""What each of the two kinds of missile puts on sheets, cards, tables and rulers."""

from collections.abc import Iterator, Sequence

from shipsheet._content.card import Grid, Paragraph, Part, Topic
from shipsheet._content.full_thrust.guided_tables import guidances, guided_tables, hit_faces
from shipsheet._content.full_thrust.interception import interception_tables
from shipsheet._content.full_thrust.wording import in_words, sentences
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import Lane, Marker, lane
from shipsheet._content.shared_tables import joined_parts
from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.field_types import Mu
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fire_rules import MOST_BANDS
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.missiles import GuidedMissiles, fire_control_kinds, missiles_of
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._wording import capitalised, plural


class MissileContent:
    """Missiles that are placed as markers. Like any weapon, they are told of by their bands."""

    chases = 0  # the turns for which a marker follows its target
    ordnance_has_bands = True
    stealth_is_common = False  # so that every ruler has the bands against it

    def __init__(self, rules: FullThrustRules) -> None:
        self.rules = rules

    def tables(
        self,
        catalogue: Catalogue,
        designs: Sequence[FullThrustShip],
        measure: Measure,
        targets: Sequence[Defences],
    ) -> Iterator[OddsTable]:
        """`targets` are all the ships in the game, where those are known."""
        return interception_tables(catalogue, self.rules, designs, is_whole_game=bool(targets))

    def card_values(self) -> dict[str, object]:
        return {}

    def sheet_figures(self, design: FullThrustShip, measure: Measure) -> Iterator[tuple[str, str]]:
        return iter(())

    def sheet_topics(self, design: FullThrustShip, measure: Measure) -> Iterator[Topic]:
        return iter(())

    def lanes(self, design: FullThrustShip) -> Iterator[Lane]:
        return iter(())

    def guided_attacks(
        self, catalogue: Catalogue, designs: Sequence[FullThrustShip]
    ) -> Iterator[tuple[str, str, Attack]]:
        """For the range-band chart: a name, its variant and the attack."""
        return iter(())

    def roster_title(self, marker: Marker) -> str:
        """The column of the roster that counts such markers."""
        return "Ordnance"


class GuidedMissileContent(MissileContent):
    ordnance_has_bands = False
    stealth_is_common = True

    def __init__(self, missiles: GuidedMissiles) -> None:
        super().__init__(missiles.rules)
        self.missiles, self.guidance = missiles, missiles.guidance
        self.chases = missiles.guidance.turns

    def tables(
        self,
        catalogue: Catalogue,
        designs: Sequence[FullThrustShip],
        measure: Measure,
        targets: Sequence[Defences],
    ) -> Iterator[OddsTable]:
        return guided_tables(self.missiles, catalogue, designs, measure, targets)

    def card_values(self) -> dict[str, object]:
        missiles, levels = self.missiles, self.rules.ecm_levels
        return {
            "flight": Mu(missiles.chase.flight),
            "lock_on": [Mu(end) for end in missiles.lock_on(military_sensors=True)],
            "civilian_lock_on": [Mu(end) for end in missiles.lock_on(military_sensors=False)],
            "ecm_levels": list(levels),
            "missile_hit_rows": [
                [name, *(hit_faces(missiles, misses_on, ecm) for ecm in levels)]
                for name, misses_on in guidances(self.guidance).items()
            ],
            "warhead_damage": ", ".join(
                f"{name} **{warhead.damage}**" for name, warhead in self.rules.warheads.items()
            ),
        }

    def sheet_figures(self, design: FullThrustShip, measure: Measure) -> Iterator[tuple[str, str]]:
        yield "Enemies lock on within", measure.length(self.missiles.locked_at(design))

    def sheet_topics(self, design: FullThrustShip, measure: Measure) -> Iterator[Topic]:
        if not (launchers := [part.kind for part in design.parts if part.kind.warhead]):
            return
        ranges, levels = self.missiles.lock_on(design.military_sensors), self.rules.ecm_levels
        who = "Locks on within" if design.military_sensors else "Civilians, within"
        lock_on = Grid(
            ("Target's stealth", *map(str, range(len(ranges)))),
            ((who, *map(measure.number, ranges)),),
        )
        hits = tuple(
            (f"{name} hits on", *(hit_faces(self.missiles, misses_on, ecm) for ecm in levels))
            for name, misses_on in list(guidances(self.guidance).items())[:2]
        )
        parts: tuple[Part, ...] = (
            lock_on,
            Grid(("Target's ECM", *map(str, levels)), hits),
            *(self._rate(kind, design) for kind in launchers),
        )
        move, turns = measure.length(self.guidance.move), plural(self.guidance.turns, "turn")
        yield Topic("Missiles", joined_parts(parts), f"Fly {move} a turn, for {turns}")

    def _rate(self, kind: ItemType, design: FullThrustShip) -> Paragraph:
        warhead = self.rules.warheads[kind.warhead or ""]
        rate = f"Up to {kind.rate} a turn." if kind.rate else "Any number a turn."
        rate = _heavy_rate(design) if warhead.heavy else rate
        name = "Heavy" if warhead.heavy else capitalised(kind.name.removeprefix("salvo "))
        return Paragraph(f"**{name}:** {warhead.damage} damage. {rate}")

    def lanes(self, design: FullThrustShip) -> Iterator[Lane]:
        if not any(part.kind.warhead for part in design.parts):
            return
        reaches = self.missiles.lock_on(design.military_sensors)
        levels = [(mu, f"stealth {at}" if at else "no stealth") for at, mu in enumerate(reaches)]
        title = "Lock-on" if design.military_sensors else "Civilian lock-on"
        yield lane(title, *(levels if len(set(reaches)) > 1 else [(reaches[0], "any target")]))
        turns = range(1, min(self.guidance.turns, MOST_BANDS) + 1)
        yield lane("Missile", *((self.guidance.move * turn, f"move {turn}") for turn in turns))

    def guided_attacks(
        self, catalogue: Catalogue, designs: Sequence[FullThrustShip]
    ) -> Iterator[tuple[str, str, Attack]]:
        """Every warhead flies alike, so only the ship's sensors matter."""
        fitted = [(part.kind, each.military_sensors) for each in designs for part in each.parts]
        allowed = (
            (catalogue[id], military) for id in catalogue.allowed for military in (True, False)
        )
        warheads = {
            military: kind.warhead
            for kind, military in (fitted if designs else allowed)
            if kind.warhead
        }
        for military in sorted(warheads, reverse=True):
            attack = self.missiles.attack(warheads[military], military)
            yield "Missile", "" if military else "by civilians", attack

    def roster_title(self, marker: Marker) -> str:
        return capitalised(marker.title)


def _heavy_rate(design: FullThrustShip) -> str:
    """For every kind of fire control, since all the ships of a fleet share these words."""
    kinds = fire_control_kinds(design.catalogue)
    rates = (f"{in_words(guides)} per {kind.name}" for kind, guides in kinds)
    return sentences(", ".join(rates))


def missile_content(rules: FullThrustRules) -> MissileContent:
    missiles = missiles_of(rules)
    if isinstance(missiles, GuidedMissiles):
        return GuidedMissileContent(missiles)
    return MissileContent(rules)
