"""What the actor can choose from."""

from collections.abc import Callable

from game.core.events import Command
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.cards import EffectKind
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Phase

OPTIONAL_PHASES = frozenset({Phase.SNAPSHOT, Phase.NAP, Phase.SWAP, Phase.SALVAGE})


def legal(state: State) -> list[Command]:
    commands = choices(state)
    if state.phase in OPTIONAL_PHASES:
        commands.append(do.Decline())
    return commands


def choices(state: State) -> list[Command]:
    """All that is legal but declining."""
    return _CHOICES[state.phase](state)


def within_reach(state: State) -> tuple[int, ...]:
    """The spaces from which the seat whose turn it is may take, empty ones too."""
    if state.figure is None:
        return ()
    if state.albums[state.turn].abilities.long_reach:
        return state.setup.long_reach(state.figure)
    return state.setup.links[state.figure]


def can_draw(state: State) -> bool:
    return bool(state.deck or state.discard)


def can_afford_any(state: State, seat: int) -> bool:
    hand, costs = state.hands[seat], state.albums[seat].costs
    for card in state.row:  # noqa: SIM110 (a generator would cost the rules 3% of their speed)
        if card and costs[card].suggest(hand):
            return True
    return False


def wanted_for_salvage(state: State) -> frozenset[str]:
    deck = state.setup.deck
    return deck.items if state.effects[-1].kind is EffectKind.SALVAGE_ITEM else deck.friends


def _paw_prints(state: State) -> list[Command]:
    return [do.PlaceFigure(paw) for paw in range(len(state.setup.links))]


def _takes(state: State) -> list[Command]:
    spaces = state.spaces
    takes: list[Command] = [do.TakeCard(space) for space in within_reach(state) if spaces[space]]
    if can_draw(state):
        takes.append(do.DrawCard())
    return takes


def _snapshots(state: State) -> list[Command]:
    hand, costs = state.hands[state.turn], state.albums[state.turn].costs
    return [
        do.TakeSnapshot(slot, payment)
        for slot, card in enumerate(state.row)
        if card and (payment := costs[card].suggest(hand))
    ]


def _naps(state: State) -> list[Command]:
    return [do.NapCard(space) for space, card in enumerate(state.spaces) if card]


def _takes_from_anywhere(state: State) -> list[Command]:
    return [do.TakeCard(space) for space, card in enumerate(state.spaces) if card]


def _lenders(state: State) -> list[Command]:
    hands = enumerate(state.hands)
    return [do.AskPlayer(seat) for seat, hand in hands if hand and seat != state.turn]


def _loans(state: State) -> list[Command]:
    return [do.Lend(card) for card in dict.fromkeys(state.hands[state.actor])]


def _swaps(state: State) -> list[Command]:
    return [
        do.SwapSnapshot(seat, index)
        for seat, album in enumerate(state.albums)
        if seat != state.turn
        for index in range(len(album.cards))
    ]


def _salvages(state: State) -> list[Command]:
    wanted = wanted_for_salvage(state)
    return [do.Salvage(card) for card in dict.fromkeys(state.discard) if card in wanted]


def _nothing(state: State) -> list[Command]:
    return []


_CHOICES: dict[Phase, Callable[[State], list[Command]]] = {
    Phase.DEAL: _nothing,
    Phase.PLACE: _paw_prints,
    Phase.TAKE: _takes,
    Phase.SNAPSHOT: _snapshots,
    Phase.NAP: _naps,
    Phase.ASK: _lenders,
    Phase.LEND: _loans,
    Phase.DRAW: _nothing,
    Phase.TAKE_ANY: _takes_from_anywhere,
    Phase.SWAP: _swaps,
    Phase.SALVAGE: _salvages,
    Phase.OVER: _nothing,
}
