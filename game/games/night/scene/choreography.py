"""How long each event is given, and with what flourish."""

from collections.abc import Iterator, Sequence

from game.games.night.rules import events as ev
from game.games.night.rules.view import View
from game.games.night.scene.layout import DUSK_SECONDS
from game.host.live_match import Beat
from game.shell.playing.moments import Moment


def choreograph(beats: Sequence[Beat[View]]) -> Iterator[Moment[View]]:
    for event, view in beats[1:]:
        match event:
            case ev.ShelfPlaced():
                yield Moment(view, event, 0.1, sound="tile-drop")
            case ev.PileMixed():
                yield Moment(view, event, 0.5, sound="riffle")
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
                yield Moment(view, event, 0.6, "saved", "saved")
            case ev.ToyStolen():
                yield Moment(view, event, 0.65, "snatch", "snatch")
                yield Moment(view, None, 0.3)
            case ev.GameEnded():
                yield Moment(view, event, sound="win" if event.winners else "lose")
