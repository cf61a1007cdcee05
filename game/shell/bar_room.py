"""The room that the bar takes, and the room that it leaves."""

from game.table.geometry import Box

# The key of the prompt's piece.
PROMPT = "prompt"
BUTTON, GAP = 78.0, 10.0
CONTROLS_HEIGHT, _WIDEST = 96.0, 1400.0


def second_row(area: Box) -> float:
    """On a screen that stands on its side, the prompt gets a row of its own."""
    return BUTTON + GAP if area.height > area.width else 0.0


def below_bar(area: Box) -> Box:
    return Box.between(area.left, CONTROLS_HEIGHT + second_row(area), area.right, area.bottom)


def between_controls(area: Box, left: int, right: int) -> Box:
    if second_row(area):
        return Box.at(12, 9 + second_row(area), area.width - 24, BUTTON)
    step = BUTTON + GAP
    room = Box.between(12 + left * step, 9, area.right - 12 - right * step, 9 + BUTTON)
    return Box(area.x, room.y, min(_WIDEST, room.width), room.height).kept_inside(room)
