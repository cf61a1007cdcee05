"""Who may know what: a seat's view, and where undo must stop."""

from msgspec.structs import replace

from game.core.events import Event, Privy
from game.core.rules import own_seat
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Hands, Setup
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Player, View

_SHOW_NOTHING_NEW = frozenset(
    {
        ev.FigurePlaced, ev.CardTaken, ev.ActionTaken, ev.ActionDiscarded, ev.EffectBegan,
        ev.EffectEnded, ev.CardNapped, ev.CardSalvaged, ev.SnapshotOffered, ev.SnapshotTaken,
        ev.SnapshotPassed, ev.Declined,
    }
)  # fmt: skip
# In these a card leaves a hand, or the screen goes to someone who then sees their own.
_SHOW_A_HAND = frozenset({ev.CardPaid, ev.CardLent, ev.PlayerAsked, ev.TurnPassed, ev.RoundBegan})


def privy(setup: Setup, seat: int | None) -> Privy:
    return range(setup.seats) if setup.hands is Hands.OPEN else own_seat(setup, seat)


def unveiled(setup: Setup) -> Setup:
    return replace(setup, hands=Hands.OPEN)


def view(state: State, seat: int | None) -> View:
    setup, shown = state.setup, privy(state.setup, seat)
    players = tuple(
        Player(
            hand=tuple(hand) if owner in shown else None,
            hand_count=len(hand),
            snapshots=album.cards,
            stars=album.stars,
            head_start=setup.head_start_of(owner),
        )
        for owner, (hand, album) in enumerate(zip(state.hands, state.albums, strict=True))
    )
    return View(
        seat=seat,
        phase=state.phase,
        actor=state.actor,
        turn=state.turn,
        holder=state.holder,
        figure=state.figure,
        spaces=tuple(state.spaces),
        row=tuple(state.row),
        deck_count=len(state.deck),
        snapshot_deck_count=len(state.snapshot_deck),
        discard=tuple(state.discard),
        chain=tuple(state.chain),
        effects=tuple(state.effects),
        players=players,
        round=state.round,
        target=setup.target,
        winners=state.winners,
        ending=state.ending,
    )


def can_undo(setup: Setup, event: Event) -> bool:
    kind = type(event)
    return kind in _SHOW_NOTHING_NEW or (setup.hands is Hands.OPEN and kind in _SHOW_A_HAND)
