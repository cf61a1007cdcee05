"""The tests' one way into a match's private parts: to rig a table, or to know the truth."""

# ruff: noqa: SLF001


def state_of(match):
    return match._state


def put_state(match, state):
    match._state = state


def last_command(match):
    return match._steps[-1].command
