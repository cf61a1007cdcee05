"""Who may know what: a seat's view, its version of each event, and where undo must stop."""

from game.core.rules import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Hands, Setup
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Player, View

_REVEALS = frozenset(
    {
        ev.DeckShuffled,
        ev.SnapshotsShuffled,
        ev.DiscardReshuffled,
        ev.CardDealt,
        ev.SnapshotDealt,
        ev.CardDrawn,
        ev.ActionDrawn,
        ev.GameEnded,
    }
)
# A card leaves a secret hand, or the screen goes to someone who then sees their own.
_REVEALS_WITH_SECRET_HANDS = _REVEALS | {
    ev.CardPaid,
    ev.CardLent,
    ev.PlayerAsked,
    ev.TurnPassed,
    ev.RoundBegan,
}
SECRET_EVENTS: frozenset[type[Event]] = frozenset(
    {ev.DeckShuffled, ev.SnapshotsShuffled, ev.DiscardReshuffled, ev.CardDrawn, ev.CardLent}
)


def view(state: State, seat: int | None) -> View:
    setup = state.setup
    players = tuple(
        Player(
            hand=tuple(hand) if setup.shows_hand(owner, seat) else None,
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


def as_seen(setup: Setup, event: Event, seat: int | None) -> Event:
    match event:
        case ev.Shuffle():
            return type(event)(order=())
        case ev.CardDrawn() if not setup.shows_hand(event.seat, seat):
            return ev.CardDrawn(event.seat, None)
        case ev.CardLent() if seat != event.lender and not setup.shows_hand(event.seat, seat):
            return ev.CardLent(event.seat, event.lender, None)
    return event


def seals(setup: Setup, event: Event) -> bool:
    return type(event) in (_REVEALS if setup.hands is Hands.OPEN else _REVEALS_WITH_SECRET_HANDS)
