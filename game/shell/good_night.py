"""What a table asks before it offers a way on."""

from game.shell.stage import Stage


def is_the_last_game(stage: Stage) -> bool:
    """A kiosk may share a family's settings, but not its bedtime."""
    return stage.last_game.is_called and not stage.go.is_public
