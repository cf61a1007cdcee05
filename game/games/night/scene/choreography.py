"""How long each event is given, and with what flourish. Any touch skips to the end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.games.night.rules import events as ev
from game.games.night.rules.toys import STORES
from game.games.night.rules.view import View
from game.games.night.scene.theatre import DUSK_SECONDS
from game.host.live_match import Beat
from game.shell.playing.moments import Moment

WHEEL_STEPS = 6


def choreograph(beats: Sequence[Beat[View]]) -> Iterator[Moment[View]]:
    for (_, before), (event, view) in pairwise(beats):
        match event:
            case ev.ShelvesMixed():
                for stir in (1, 2, 3):
                    yield Moment(view, event, 0.3, "mix", "riffle", stir)
            case ev.ShelfPlaced():
                yield Moment(view, event, 0.14, sound="tile-drop")
            case ev.PileMixed():
                for stir in (1, 2):
                    yield Moment(view, event, 0.3, "stir", "riffle", stir)
            case ev.DayBegan():
                yield Moment(view, event, sound="dawn")
            case ev.NightFell():
                yield Moment(view, event, DUSK_SECONDS, "dusk", "dusk")
                yield Moment(view, None, sound="foil-on")
            case ev.LookBegan() if not view.day:
                yield Moment(view, event, sound="dusk")
            case ev.TileDrawn():
                yield Moment(view, event)
            case ev.ToyProtected():
                yield Moment(view, None, 0.25, "leap", "leap")
                yield Moment(view, None, 0.55, "leap", "foiled")
                yield Moment(view, event, 0.9, "land", "saved")
            case ev.ToyStolen():
                store = next(tile.store or 0 for tile in before.drawn if tile.handle == event.tile)
                yield from _theft(view, event, store)
            case ev.GameEnded():
                yield Moment(view, event, sound="win" if event.winners else "lose")


def _theft(view: View, event: ev.ToyStolen, store: int) -> Iterator[Moment[View]]:
    """A moment's `count` holds both the store that he set out from and his steps since."""
    yield Moment(view, event, 0.8, "snatch", "snatch", store)
    for step in range(1, WHEEL_STEPS + 1):
        sound = "wheels" if step == 1 else ""
        yield Moment(view, None, 0.17, "wheel", sound, step * len(STORES) + store)
    yield Moment(view, None, 0.45, "loaded")
