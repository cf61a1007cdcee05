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
    command: Command
    purpose: Purpose
    card: str = ""


def hint(situation: Situation[Setup, View]) -> Hint:
    random = Random(len(situation.history))
    state = imagine(situation, random)
    command = planner.choose(state, situation.legal, random)
    match command:
        case do.TakeSnapshot():
            return Hint(command, "stars", state.row[command.slot] or "")
        case do.TakeCard():
            return _for_card(state, command, state.spaces[command.space] or "")
        case do.Salvage():
            return _for_card(state, command, command.card)
        case do.PlaceFigure():
            near = [state.spaces[space] for space in state.setup.links[command.paw]]
            best = max(near, key=planner.Planner(state).card)
            return Hint(command, "reaches", best) if best else Hint(command, "good")
        case do.DrawCard():
            return Hint(command, "luck")
        case do.Lend():
            return Hint(command, "spare", command.card)
    return Hint(command, "good")


def _for_card(state: State, command: Command, card: str) -> Hint:
    deck = state.setup.deck
    if card in deck.actions:
        return Hint(command, "action", card)
    hand, costs = state.hands[state.actor], state.albums[state.actor].costs
    nearer = [
        (lacking, -deck.snapshot(snapshot).stars, snapshot)
        for snapshot in filter(None, state.row)
        if (lacking := missing(costs[snapshot], [*hand, card])) < missing(costs[snapshot], hand)
    ]
    if not nearer:
        return Hint(command, "good")
    lacking, _, snapshot = min(nearer)
    return Hint(command, "helps" if lacking else "finishes", snapshot)
