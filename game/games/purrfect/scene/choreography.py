"""How long each event is given, and with what flourish."""

import itertools
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.view import View
from game.games.purrfect.scene.set_pieces import (
    DEVELOPING,
    LAST_ROUND,
    POSING,
    STAGED,
    is_last_round,
)
from game.host.live_match import Beat
from game.shell.playing.moments import Moment


def choreograph(beats: Sequence[Beat[View]]) -> Iterator[Moment[View]]:
    paid, announced = 0, is_last_round(beats[0].view) or not is_last_round(beats[-1].view)
    for before, (event, view) in itertools.pairwise(beats):
        match event:
            case ev.DeckShuffled():
                yield from _riffle(view, "essential")
            case ev.SnapshotsShuffled():
                yield from _riffle(view, "snapshot")
            case ev.DiscardReshuffled():
                yield Moment(view, event, 0.6)
                yield from _riffle(view, "essential")
            case ev.CardDealt() | ev.SnapshotDealt():
                yield Moment(view, event, 0.11, sound="card-deal")
            case ev.CardPaid():
                paid += 1
            case ev.ActionDiscarded():
                yield Moment(view, event, 0.14)
            case ev.ActionTaken() | ev.ActionDrawn():
                yield Moment(view, event, 0.85)
            case ev.SnapshotTaken():
                unscored = _with_old_stars(view, before.view)
                yield Moment(unscored, event, 0.55, STAGED, count=paid)
                yield Moment(unscored, event, 0.8, POSING, "hop", paid)
                yield Moment(unscored, event, 0.95, DEVELOPING, "shutter", paid)
                yield Moment(unscored, event, 0.35, sound="develop")
                yield Moment(view, event, 0.8)
            case ev.CardLent() | ev.SnapshotPassed():
                yield Moment(view, event, 0.8)
            case ev.CardTaken() | ev.CardDrawn() | ev.CardSalvaged():
                yield Moment(view, event, 0.4)
            case ev.FigurePlaced():
                yield Moment(view, event, sound="chirrup")
            case ev.CardNapped():
                yield Moment(view, event, 0.25)
            case ev.TurnPassed(seat) | ev.RoundBegan(holder=seat) | ev.PlayerAsked(lender=seat):
                yield Moment(view, event, sound=f"turn-{seat}")
            case ev.GameEnded():
                yield Moment(view, event, sound="win")
        if not announced and is_last_round(view):
            announced = True
            yield Moment(view, None, 2.0, LAST_ROUND, "dawn")


def _riffle(view: View, of: str) -> Iterator[Moment[View]]:
    yield Moment(view, None, 0.28, f"riffle-{of}", "riffle")
    yield Moment(view, None, 0.2)


def _with_old_stars(view: View, before: View) -> View:
    pairs = zip(view.players, before.players, strict=True)
    return replace(view, players=tuple(replace(now, stars=old.stars) for now, old in pairs))
