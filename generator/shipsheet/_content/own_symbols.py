"""A club's own symbols, put in place of the names on a sheet or in a pack."""

from typing import Any, TypeVar

from shipsheet._content.pack_items import Marker
from shipsheet._content.sheet import Icon
from shipsheet._content.walking import rebuilt
from shipsheet._rules.game import Game

T = TypeVar("T")


def with_own_symbols(content: T, game: Game[Any]) -> T:
    def walk(part: Any) -> Any:
        if isinstance(part, Icon | Marker):
            own = game.own_symbols.get(part.symbol)
            return part._replace(symbol=own[0]) if own else part
        return rebuilt(part, walk) if isinstance(part, tuple) else part

    result: T = walk(content) if game.own_symbols else content
    return result
