"""What a match gives to an album: the Snapshots that a player took."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.games.purrfect.content.likenesses import photo_key
from game.games.purrfect.rules.events import SnapshotTaken
from game.games.purrfect.rules.setup import Setup
from game.host.playable import Keepsakes
from game.storage.family import Find


def _taken(setup: Setup, history: Sequence[Event], seat: int) -> Iterator[Find]:
    for event in history:
        if isinstance(event, SnapshotTaken) and event.seat == seat:
            card, photo = setup.deck.snapshot(event.card), photo_key(setup.deck, event.card)
            yield Find(card.id, card.name, "" if photo == f"photos/{card.id}" else photo)


KEEPSAKES = Keepsakes(kind="photos", found=_taken)
