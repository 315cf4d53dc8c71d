"""From a rule set's name to a game that is ready to use."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from shipsheet._reading.findings import Finding, InputError, Place, error
from shipsheet._reading.nodes import Pairs, Scalar, is_empty
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.game import Game
from shipsheet._rules.layers import (
    COMMON,
    Layer,
    built_in_ids,
    find_layers,
    layers_in_place,
    names_a_file,
)
from shipsheet._rules.rules_check import check_rules
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.ship import missing_ruleset

T = TypeVar("T")
Layers = tuple[Layer, ...]

_BUILT_IN: dict[Hashable, Game[Any]] = {}  # these cannot change while the program runs


class Library:
    """The rule sets of one job. Users' rules files are read once, and afresh by the next job."""

    def __init__(
        self,
        ruleset: str | None = None,
        house_rules: str | None = None,
        check_pages: Callable[[Game[Any]], Iterable[Finding]] = lambda _game: (),
    ) -> None:
        """`ruleset` is for ships that name none. `check_pages` adds to the check of house rules."""
        self._check_pages = check_pages
        self._default = ruleset
        self._house_rules = house_rules
        self._made: dict[Hashable, Any] = {}

    def named(self, name: str, rulings: Mapping[str, str] | None = None) -> Game[Any]:
        """The game of a rule set, as it is named on the command line."""
        return self.game(self._layers(name, Path(), Place(name)), rulings)

    def for_ship(self, node: Pairs, folder: Path, usual: str | None = None) -> Game[Any]:
        """The game that a ship is built for. `usual` is the rule set of its file's format."""
        name = node.get("ruleset")
        fallback = self._default or usual or self._house_rules
        if isinstance(name, Pairs):
            own_layers = self._once((flow(name), name.place), lambda: layers_in_place(name))
            layers = self._with_house_rules(own_layers, name.place)
        elif isinstance(name, Scalar) and not is_empty(name):
            layers = self._layers(name.text, folder, name.place)
        elif fallback:
            layers = self._layers(fallback, Path(), Place(fallback))
        else:
            raise missing_ruleset(node, built_in_ids())
        form = self.game(layers).rules.rulings_form
        own = node.get("rulings")
        # Mistakes in the ship's own rulings are reported with the rest of the ship.
        chosen = form.read(own, "rulings", []) if isinstance(own, Pairs) else {}
        return self.game(layers, {k: v for k, v in chosen.items() if v})

    def game(self, layers: Layers, rulings: Mapping[str, str] | None = None) -> Game[Any]:
        key = (layers, tuple(sorted((rulings or {}).items())))
        if all(layer.built_in for layer in layers):
            if key not in _BUILT_IN:
                _BUILT_IN[key] = make_game(layers, rulings)
            return _BUILT_IN[key]
        return self._once(key, lambda: self._checked_game(layers, rulings))

    def checked(self, layers: Layers) -> Game[Any]:
        """The game of a rules file, with all its data checked, even if it is one of ours."""
        key = ("checked", layers[-1].path)
        return self._once(key, lambda: self._checked_game(self._with_house_rules(layers)))

    def forget_faults(self) -> None:
        """Forgets errors, so that the next job reports them at the lines where they then are."""
        kept = list(self._made.items())
        self._made = {key: made for key, made in kept if not isinstance(made, InputError)}

    def _checked_game(self, layers: Layers, rulings: Mapping[str, str] | None = None) -> Game[Any]:
        """A game with all its data read and checked now, not just when a ship needs it."""
        game = make_game(layers, rulings)
        if findings := check_rules(game) or sorted(set(self._check_pages(game))):
            raise InputError(*findings)
        return game

    def _layers(self, name: str, folder: Path, place: Place) -> Layers:
        if fold(name) in built_in_ids() or names_a_file(name):
            layers = self._once((name, folder), lambda: find_layers(name, folder, place))
        else:  # not remembered, so that each file that names it is told
            layers = find_layers(name, folder, place)
        return self._with_house_rules(layers, place)

    def _with_house_rules(self, layers: Layers, place: Place | None = None) -> Layers:
        if not (house_name := self._house_rules):
            return layers
        house = self._once(house_name, lambda: find_layers(house_name, Path(), Place(house_name)))
        have = {layer.path.resolve() for layer in layers}
        extra = tuple(layer for layer in house if layer.path.resolve() not in have)
        if any(layer.built_in for layer in extra):
            base = next(layer for layer in reversed(house) if layer.built_in)
            own = base is house[-1]
            what = "is a rule set of its own" if own else f"holds house rules for {base.id}"
            message = (
                f"{house_name} {what}, so it cannot be laid over "
                f"{layers[-1].id}; leave out --rules for this ship"
            )
            raise InputError(error(place or layers[-1].node.place, "bad-rules", message))
        return (*layers, *extra)

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        made: T | InputError | None = self._made.get(key)
        if made is None:
            try:
                made = make()
            except InputError as fault:
                made = fault
            self._made[key] = made
        if isinstance(made, InputError):
            raise InputError(*made.findings)
        return made


def make_game(layers: Layers, rulings: Mapping[str, str] | None = None) -> Game[Any]:
    rules = RuleSet(layers, rulings)
    folder = Path(__file__).parent / rules.family.replace("-", "_")
    if layers[0].id != COMMON or not (
        folder.name.isidentifier() and rules.family and folder.is_dir()
    ):
        message = f"these rules need `extends:` with one of {', '.join(built_in_ids())}"
        raise InputError(error(layers[-1].node.place, "bad-rules", message))
    game: Game[Any] = import_module(f"shipsheet._rules.{folder.name}.game").GAME(rules)
    return game
