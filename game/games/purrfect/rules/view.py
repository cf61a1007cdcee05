"""All that one seat can see of a match."""

from enum import StrEnum

from msgspec import Struct

from game.games.purrfect.rules.cards import EffectKind


class Phase(StrEnum):
    """What the actor must decide. DEAL and DRAW pass without a decision."""

    DEAL = "deal"
    PLACE = "place"
    TAKE = "take"
    SNAPSHOT = "snapshot"
    NAP = "nap"
    ASK = "ask"
    LEND = "lend"
    DRAW = "draw"
    TAKE_ANY = "take-any"
    SWAP = "swap"
    SALVAGE = "salvage"
    OVER = "over"


class Ending(StrEnum):
    STARS = "stars"
    NO_SNAPSHOTS = "no-snapshots"
    NOBODY_CAN_PAY = "nobody-can-pay"
    STALLED = "stalled"


class RunningEffect(Struct, frozen=True, gc=False):
    """The effect of `card`, an Action or a Snapshot, with `left` picks to go."""

    card: str
    kind: EffectKind
    left: int


class Player(Struct, frozen=True):
    """`hand` is None when it is secret from the viewer. `stars` includes the head start."""

    hand: tuple[str, ...] | None
    hand_count: int
    snapshots: tuple[str, ...]
    stars: int
    head_start: int


class View(Struct, frozen=True):
    seat: int | None  # None for an onlooker
    phase: Phase
    actor: int  # who decides: the seat whose turn it is, or a lender
    turn: int
    holder: int
    figure: int | None  # a paw print, or None while the holder has it
    spaces: tuple[str | None, ...]
    row: tuple[str | None, ...]
    deck_count: int
    snapshot_deck_count: int
    discard: tuple[str, ...]  # the top card is last
    chain: tuple[str, ...]  # the Actions being played, oldest first
    effects: tuple[RunningEffect, ...]  # each interrupted by the next
    players: tuple[Player, ...]
    round: int
    target: int
    winners: tuple[int, ...]
    ending: Ending | None

    @property
    def effect(self) -> RunningEffect | None:
        """The effect that is asking."""
        return self.effects[-1] if self.effects else None
