"""Playing with masks of real red foil."""

from game.shell.directors.demo import Demo
from game.shell.playing.match_scene import MatchScene
from game.shell.stage import Stage


def real_depth(stage: Stage) -> int:
    """How deep the toys are printed for real foil, or 0 when the masks are on the screen.

    Ask at each laying out: a demo's table is known as one only once it is on the stage.
    """
    # Whoever walks up to a kiosk or a demo has no mask.
    if stage.go.is_public or _shows_a_demo(stage):
        return 0
    return stage.settings.mask_depth if stage.real_masks_for_now or stage.settings.real_masks else 0


def choose_masks(stage: Stage, real: bool) -> None:
    """A choice at set-up is remembered, and replaces that of the command line."""
    stage.real_masks_for_now = False
    stage.change(real_masks=real)


def _shows_a_demo(stage: Stage) -> bool:
    return any(
        isinstance(scene, MatchScene) and isinstance(scene.policy, Demo)
        for scene in stage.stack.scenes
    )
