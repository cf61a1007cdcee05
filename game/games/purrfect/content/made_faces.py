"""Faces for cards that have no picture, pasted together from `assets/art/made`.

A face is picked by a number. The lengths of its lists of shapes share no factor, so neighbouring
numbers differ in every part, and no two of a deck's 200 have the same shapes.
"""

from collections.abc import Sequence
from typing import TypeVar

from game.content.map_pictures import art_keys
from game.core.collage import Collage, Cutting, Pasted

T = TypeVar("T")
PHOTO_SHAPE = 4 / 3

_BODIES = ("round", "square", "woolly", "pear", "octopus")
_EARS = ("long", "horns", "round", "feelers", "pointed", "antlers", "crest")
_FACES = ("muzzle", "goggles", "whiskers", "beak", "mask", "snout")
_THINGS = (
    "jar", "hat", "shirt", "apple", "mug", "sweet", "house", "mitten", "bell", "bag", "shell",
    "flask", "book", "watering-can", "cushion",
)  # fmt: skip
_MARKS = (
    "star", "fish", "heart", "moon", "note", "flower", "tree", "bone", "drop", "smile", "crown",
    "leaf", "dots", "bow",
)  # fmt: skip
_CATS = ("happy", "sit")
_BACKDROPS = ("meadow", "peach-room", "night", "mint-room", "snow", "stage", "sky", "lilac-room")
_DYES = (
    (255, 159, 76), (124, 200, 236), (255, 216, 77), (191, 163, 236), (140, 207, 106),
    (255, 179, 196), (143, 214, 189), (240, 112, 104), (255, 250, 240), (217, 165, 102),
    (140, 160, 236),
)  # fmt: skip


def creature(number: int) -> Collage:
    dye = _pick(_DYES, number)
    ears = Cutting(f"made/ears-{_pick(_EARS, number)}", dye=dye)
    body = Cutting(f"made/body-{_pick(_BODIES, number)}", dye=dye)
    return Collage((ears, body, Cutting(f"made/face-{_pick(_FACES, number)}")))


def thing(number: int) -> Collage:
    shape = Cutting(f"made/thing-{_pick(_THINGS, number)}", dye=_pick(_DYES, number))
    return Collage((shape, Cutting(f"made/mark-{_pick(_MARKS, number)}", 0.5, 0.6, 0.4, 0.4)))


def cat_with_a_thing(number: int) -> Collage:
    cat = Cutting(f"cat/{_pick(_CATS, number)}", 0.36, 0.38, 0.74, 0.74)
    return Collage((cat, Cutting(thing(number), 0.66, 0.66, 0.68, 0.68)))


def backdrop(number: int) -> str:
    return f"made/scene-{_pick(_BACKDROPS, number)}"


def scene(number: int, sitters: Sequence[Pasted]) -> Collage:
    """The sitters pose with our cat, beside a toy that tells like scenes apart."""
    figures = [f"cat/{_pick(_CATS, number // 2)}", *sitters]
    if len(figures) <= 2:
        toy, rows = (0.84, 0.77, 0.42), _row(figures, 0.96, 0.74, 0.58)
    else:
        behind = len(figures) // 2
        back, front = figures[:behind], figures[behind:]
        toy, rows = (
            (0.83, 0.75, 0.44),
            [*_row(back, 0.77, 0.66, 0.54), *_row(front, 0.99, 0.96, 0.42)],
        )
    prop = _standing(_pick(art_keys("toys"), number), *toy)
    return Collage((Cutting(backdrop(number)), prop, *rows), PHOTO_SHAPE)


def _row(figures: Sequence[Pasted], foot: float, width: float, tallest: float) -> list[Cutting]:
    step = width / len(figures)
    height = min(tallest, 1.15 * step * PHOTO_SHAPE)
    return [
        _standing(figure, 0.02 + step * (index + 0.5), foot, height)
        for index, figure in enumerate(figures)
    ]


def _standing(picture: Pasted, x: float, foot: float, height: float) -> Cutting:
    box = x, foot - height / 2, height / PHOTO_SHAPE, height
    x, y, width, height = (round(share, 3) for share in box)
    return Cutting(picture, x, y, width, height)


def _pick(choices: Sequence[T], number: int) -> T:
    return choices[number % len(choices)]
