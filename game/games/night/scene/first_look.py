"""The first look, which must not end by accident with toys unseen."""

from game.games.night.rules.toys import Position
from game.games.night.rules.view import Phase, View
from game.games.night.scene.looking import Looking
from game.games.night.scene.town import hidden_in

# Nobody can tell where worn masks are looking, so each hidden shelf is given this long.
WORN_SECONDS_A_SHELF = 1.5


def is_first_look(view: View) -> bool:
    return view.phase is Phase.LOOK and not view.day


class FirstLook:
    def __init__(self, looking: Looking) -> None:
        self._looking = looking
        self.worn_for = 0.0
        self._has_asked = False

    def unseen(self, view: View) -> set[Position]:
        hidden = hidden_in(view) if is_first_look(view) else set()
        worn_long_enough = self.worn_for >= WORN_SECONDS_A_SHELF * len(hidden)
        return set() if worn_long_enough else hidden - self._looking.seen

    def asks_once_more(self, view: View) -> bool:
        """True for the first try at ending it too soon, and never again."""
        asks = bool(self.unseen(view)) and not self._has_asked
        self._has_asked |= asks
        return asks
