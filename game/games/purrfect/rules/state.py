"""Where every card is. Only the rules and a searching bot ever hold a state."""

from msgspec import Struct
from msgspec.structs import replace

from game.games.purrfect.rules.abilities import Abilities, abilities_of, stars_of
from game.games.purrfect.rules.payment import Cost, price_list
from game.games.purrfect.rules.setup import ROW_SLOTS, Setup
from game.games.purrfect.rules.view import Ending, Phase, RunningEffect


class Album(Struct, frozen=True):
    """A player's Snapshots, with all that follows from owning them."""

    cards: tuple[str, ...]
    stars: int
    abilities: Abilities
    costs: dict[str, Cost]


def album_of(setup: Setup, seat: int, cards: tuple[str, ...]) -> Album:
    abilities = abilities_of(setup.deck, cards)
    stars = setup.head_start_of(seat) + stars_of(setup.deck, cards)
    return Album(cards, stars, abilities, price_list(setup.deck, abilities))


class State(Struct, kw_only=True):
    """The top of a pile is its last card."""

    setup: Setup
    deck: list[str]
    snapshot_deck: list[str]
    spaces: list[str | None]
    row: list[str | None]
    hands: list[list[str]]
    albums: list[Album]
    discard: list[str] = []
    chain: list[str] = []
    effects: list[RunningEffect] = []
    phase: Phase = Phase.DEAL
    step: Phase = Phase.TAKE  # the part of the turn that the effects interrupt
    actor: int = 0
    turn: int = 0
    holder: int = 0
    figure: int | None = None
    round: int = 0
    last_snapshot_round: int = 0
    over: bool = False
    winners: tuple[int, ...] = ()
    ending: Ending | None = None


def start(setup: Setup) -> State:
    setup.check()
    return State(
        setup=setup,
        deck=setup.essentials(),
        snapshot_deck=setup.snapshots(),
        spaces=[None] * setup.space_count(),
        row=[None] * ROW_SLOTS,
        hands=[[] for _ in range(setup.seats)],
        albums=[album_of(setup, seat, ()) for seat in range(setup.seats)],
    )


def copy(state: State) -> State:
    return replace(
        state,
        deck=state.deck.copy(),
        snapshot_deck=state.snapshot_deck.copy(),
        spaces=state.spaces.copy(),
        row=state.row.copy(),
        hands=[hand.copy() for hand in state.hands],
        albums=state.albums.copy(),
        discard=state.discard.copy(),
        chain=state.chain.copy(),
        effects=state.effects.copy(),
    )
