"""The tests' one way into a match's private parts: to rig a table, or to know the truth."""

# ruff: noqa: SLF001

from copy import deepcopy


def state_of(match):
    return match._state


def put_state(match, state):
    match._state = state


def last_command(match):
    return match._steps[-1].command


def go_on_from_here(match):
    """The moves to come are acted out from the rigged state, and not from the deal."""
    rigged, moves = deepcopy(match._state), match.moves

    def state_after(move):
        state = deepcopy(rigged)
        for step in match._steps[moves + 1 : move + 1]:
            for event in step.events:
                match._evolve[type(event)](state, event)
        return state

    match._state_after = state_after
