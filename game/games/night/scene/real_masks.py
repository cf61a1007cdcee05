"""Playing with masks of real red foil."""

from game.shell.stage import Stage


def real_depth(stage: Stage) -> int:
    """How deep the toys are printed for real foil, or 0 when the masks are on the screen."""
    # Whoever walks up to a kiosk has a mask only if its operator says so.
    are_real = stage.real_masks_for_now or (stage.settings.real_masks and not stage.go.is_public)
    return stage.settings.mask_depth if are_real else 0


def choose_masks(stage: Stage, real: bool) -> None:
    """A choice at set-up is remembered, and replaces that of the command line."""
    stage.real_masks_for_now = False
    stage.change(real_masks=real)
