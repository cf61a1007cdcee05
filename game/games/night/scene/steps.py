"""Each player's step on the ladder. Guests share one, in the settings."""

from collections.abc import Sequence

from game.core.seats import Seat
from game.games.night.scene.ladder import LADDER
from game.shell.family.party import members_among
from game.shell.stage import Stage


def step_of(stage: Stage, seats: Sequence[Seat]) -> int:
    """A team plays on the step of its least practised player."""
    steps = (member.step for member in members_among(stage, seats))
    return min(len(LADDER) - 1, min(steps, default=stage.settings.night_level))


def take_step(stage: Stage, seats: Sequence[Seat], step: int) -> None:
    """One who has come down the ladder to play with a smaller child keeps their own step."""
    members, was = members_among(stage, seats), step_of(stage, seats)
    for member in members:
        stage.family.change(member, step=step if member.step <= was else max(step, member.step))
    if not members:
        stage.change(night_level=step)
