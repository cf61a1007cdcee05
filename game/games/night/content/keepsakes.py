"""What a match gives to an album: every toy that the team saved."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.games.night.rules.events import ToyProtected
from game.games.night.rules.setup import Setup
from game.host.playable import Keepsakes
from game.storage.family import Find


def _saved(setup: Setup, history: Sequence[Event], seat: int) -> Iterator[Find]:
    return (Find(event.toy) for event in history if isinstance(event, ToyProtected))


KEEPSAKES = Keepsakes(kind="toys", found=_saved)
