"""What each event does to the state."""

from game.core.dispatch import Changes
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.cards import EffectKind
from game.games.purrfect.rules.state import State, album_of
from game.games.purrfect.rules.view import Phase, RunningEffect

PHASE_OF_EFFECT = {
    EffectKind.NAP: Phase.NAP,
    EffectKind.BORROW: Phase.ASK,
    EffectKind.DRAW: Phase.DRAW,
    EffectKind.TAKE_ANY: Phase.TAKE_ANY,
    EffectKind.SWAP: Phase.SWAP,
    EffectKind.SALVAGE_ITEM: Phase.SALVAGE,
    EffectKind.SALVAGE_FRIEND: Phase.SALVAGE,
}

changes = Changes[State]()


@changes.on
def deck_shuffled(state: State, event: ev.DeckShuffled) -> None:
    state.deck = list(event.order)


@changes.on
def snapshots_shuffled(state: State, event: ev.SnapshotsShuffled) -> None:
    state.snapshot_deck = list(event.order)


@changes.on
def discard_reshuffled(state: State, event: ev.DiscardReshuffled) -> None:
    state.deck = list(event.order)
    state.discard = []


@changes.on
def first_player_picked(state: State, event: ev.FirstPlayerPicked) -> None:
    state.holder = state.turn = state.actor = event.seat


@changes.on
def card_dealt(state: State, event: ev.CardDealt) -> None:
    state.phase = Phase.DEAL
    state.spaces[event.space] = state.deck.pop()


@changes.on
def snapshot_dealt(state: State, event: ev.SnapshotDealt) -> None:
    state.phase = Phase.DEAL
    state.row[event.slot] = state.snapshot_deck.pop()


@changes.on
def round_began(state: State, event: ev.RoundBegan) -> None:
    state.round = event.round
    state.holder = state.turn = state.actor = event.holder
    state.figure = None
    state.phase = Phase.PLACE


@changes.on
def figure_placed(state: State, event: ev.FigurePlaced) -> None:
    state.figure = event.paw
    state.phase = state.step = Phase.TAKE


@changes.on
def turn_passed(state: State, event: ev.TurnPassed) -> None:
    state.turn = state.actor = event.seat
    state.phase = state.step = Phase.TAKE


@changes.on
def card_taken(state: State, event: ev.CardTaken) -> None:
    state.spaces[event.space] = None
    state.hands[event.seat].append(event.card)
    _count_pick(state)


@changes.on
def card_drawn(state: State, event: ev.CardDrawn) -> None:
    state.hands[event.seat].append(state.deck.pop())
    _count_pick(state)


@changes.on
def action_taken(state: State, event: ev.ActionTaken) -> None:
    state.spaces[event.space] = None
    state.chain.append(event.card)
    _count_pick(state)


@changes.on
def action_drawn(state: State, event: ev.ActionDrawn) -> None:
    state.chain.append(state.deck.pop())
    _count_pick(state)


@changes.on
def action_discarded(state: State, event: ev.ActionDiscarded) -> None:
    state.discard.append(state.chain.pop())


@changes.on
def effect_began(state: State, event: ev.EffectBegan) -> None:
    state.effects.append(RunningEffect(event.card, event.kind, event.amount))
    state.phase = PHASE_OF_EFFECT[event.kind]


@changes.on
def effect_ended(state: State, event: ev.EffectEnded) -> None:
    state.effects.pop()
    state.phase = PHASE_OF_EFFECT[state.effects[-1].kind] if state.effects else state.step


@changes.on
def card_napped(state: State, event: ev.CardNapped) -> None:
    state.spaces[event.space] = None
    state.discard.append(event.card)
    _count_pick(state)


@changes.on
def player_asked(state: State, event: ev.PlayerAsked) -> None:
    state.actor = event.lender
    state.phase = Phase.LEND


@changes.on
def card_lent(state: State, event: ev.CardLent) -> None:
    assert event.card is not None, "only a seat's version of an event hides its card"
    state.hands[event.lender].remove(event.card)
    state.hands[event.seat].append(event.card)
    state.actor = event.seat
    state.phase = Phase.ASK
    _count_pick(state)


@changes.on
def card_salvaged(state: State, event: ev.CardSalvaged) -> None:
    state.hands[event.seat].append(state.discard.pop(event.index))
    _count_pick(state)


@changes.on
def snapshot_offered(state: State, event: ev.SnapshotOffered) -> None:
    state.phase = state.step = Phase.SNAPSHOT


@changes.on
def card_paid(state: State, event: ev.CardPaid) -> None:
    state.hands[event.seat].remove(event.card)
    state.discard.append(event.card)


@changes.on
def snapshot_taken(state: State, event: ev.SnapshotTaken) -> None:
    state.row[event.slot] = None
    state.last_snapshot_round = state.round
    _add_snapshot(state, event.seat, event.card)


@changes.on
def snapshot_passed(state: State, event: ev.SnapshotPassed) -> None:
    cards = state.albums[event.giver].cards
    kept = cards[: event.index] + cards[event.index + 1 :]
    state.albums[event.giver] = album_of(state.setup, event.giver, kept)
    _add_snapshot(state, event.receiver, event.card)
    _drop_picks(state)


@changes.on
def declined(state: State, event: ev.Declined) -> None:
    _drop_picks(state)


@changes.on
def game_ended(state: State, event: ev.GameEnded) -> None:
    state.phase = Phase.OVER
    state.over = True
    state.winners = event.winners
    state.ending = event.ending


def _add_snapshot(state: State, seat: int, card: str) -> None:
    state.albums[seat] = album_of(state.setup, seat, (*state.albums[seat].cards, card))


def _count_pick(state: State) -> None:
    if state.effects:
        effect = state.effects[-1]
        state.effects[-1] = RunningEffect(effect.card, effect.kind, effect.left - 1)


def _drop_picks(state: State) -> None:
    if state.effects:
        effect = state.effects[-1]
        state.effects[-1] = RunningEffect(effect.card, effect.kind, 0)
