"""The red foil: its colours and its shape. `foil_filter` draws it."""

from enum import Enum

from pygame import Rect

# A hidden picture's lines lower the red channel by this much.
DEPTH = 10
# Real foil cannot stretch contrast as ours does, so it needs deeper lines.
REAL_DEPTHS = (45, 60, 80)
_LINE_RED = 255 - DEPTH


class Tint(Enum):
    """What each level of red becomes. The steep last stretch brings out the hidden lines."""

    RED = (
        (0, (24, 0, 8)),
        (110, (122, 14, 26)),
        (_LINE_RED, (176, 30, 40)),
        (255, (255, 138, 116)),
    )
    CLEAR = (
        (0, (236, 240, 250)),
        (110, (196, 204, 222)),
        (_LINE_RED, (156, 166, 192)),
        (255, (16, 20, 44)),
    )


def visor_bands(visor: Rect, radius: int) -> list[Rect]:
    """A rounded visor as five bands. Their steps lie under the mask's rim."""
    low, high = round(radius * 0.2), round(radius * 0.55)
    edges = (0, low, high, visor.height - high, visor.height - low, visor.height)
    insets = (round(radius * 0.38), round(radius * 0.1), 0)
    return [
        Rect(visor.left + inset, visor.top + top, visor.width - 2 * inset, bottom - top)
        for top, bottom, inset in zip(edges, edges[1:], insets + insets[1::-1], strict=False)
    ]
