"""A good move for a person, and what it is for."""

from random import Random
from typing import Literal, NamedTuple

from game.core.bots import Situation
from game.core.events import Command
from game.games.purrfect.bots import planner
from game.games.purrfect.bots.imagining import imagine
from game.games.purrfect.bots.values import missing
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import View

Purpose = Literal["finishes", "helps", "reaches", "stars", "action", "luck", "spare", "good"]


class Hint(NamedTuple):
    """`slot` is of the Snapshot that it works toward. `then` is what a paw print is for."""

    command: Command
    purpose: Purpose
    card: str = ""
    slot: int | None = None
    then: Command | None = None


def hint(situation: Situation[Setup, View], followed: Hint | None = None) -> Hint:
    """`followed` is the last hint, if the last move was the one that it advised."""
    random = Random(len(situation.history))
    state = imagine(situation, random)
    promised = [each for each in situation.legal if followed and _was_promised(each, followed)]
    command = planner.choose(state, promised or situation.legal, random)
    match command:
        case do.TakeSnapshot():
            return Hint(command, "stars", state.row[command.slot] or "", command.slot)
        case do.TakeCard():
            return _for_card(state, command, state.spaces[command.space] or "")
        case do.Salvage():
            return _for_card(state, command, command.card)
        case do.PlaceFigure():
            rate = planner.Planner(state).card
            near = [space for space in state.setup.links[command.paw] if state.spaces[space]]
            if near:
                take = do.TakeCard(max(near, key=lambda space: rate(state.spaces[space])))
                card = state.spaces[take.space] or ""
                return Hint(command, "reaches", card, _for_card(state, take, card).slot, take)
        case do.AskPlayer():
            asks = [each for each in situation.legal if isinstance(each, do.AskPlayer)]
            return Hint(max(asks, key=lambda ask: _can_spare(situation, ask.seat)), "good")
        case do.DrawCard():
            return Hint(command, "luck")
        case do.Lend():
            return Hint(command, "spare", command.card)
    return Hint(command, "good")


def _was_promised(command: Command, followed: Hint) -> bool:
    if isinstance(command, do.TakeSnapshot):
        return followed.purpose == "finishes" and command.slot == followed.slot
    return command == followed.then


def _can_spare(situation: Situation[Setup, View], seat: int) -> tuple[bool, bool, int]:
    """A robot first, and last a child who was given a head start. Otherwise the leader."""
    player = situation.view.players[seat]
    return situation.levels[seat] is not None, not player.head_start, player.stars


def _for_card(state: State, command: Command, card: str) -> Hint:
    deck = state.setup.deck
    if card in deck.actions:
        return Hint(command, "action", card)
    hand, costs = state.hands[state.actor], state.albums[state.actor].costs
    nearer = [
        (lacking, -deck.snapshot(snapshot).stars, snapshot, slot)
        for slot, snapshot in enumerate(state.row)
        if snapshot
        and (lacking := missing(costs[snapshot], [*hand, card])) < missing(costs[snapshot], hand)
    ]
    if not nearer:
        return Hint(command, "good")
    lacking, _, snapshot, slot = min(nearer)
    return Hint(command, "helps" if lacking else "finishes", snapshot, slot)
