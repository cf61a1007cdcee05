"""Playing with masks of real red foil."""

from game.shell.stage import Stage


def real_depth(stage: Stage) -> int:
    """How deep the toys are printed for real foil, or 0 when the masks are on the screen."""
    return 0
