"""A picture that is pasted together when it is drawn. Its key spells it out, so it is drawn
wherever the key of a baked picture is."""

from functools import lru_cache

import msgspec
from msgspec import Struct


class Cutting(Struct, frozen=True, array_like=True):
    """One picture of a collage. Its middle and its size are shares of the collage's."""

    picture: "Pasted"
    x: float = 0.5
    y: float = 0.5
    width: float = 1.0
    height: float = 1.0
    # For a drawing in greys.
    dye: tuple[int, int, int] | None = None


class Collage(Struct, frozen=True, tag=True):
    """From the back to the front. `shape` is its width over its height."""

    cuttings: tuple[Cutting, ...]
    shape: float = 1.0


class OwnPicture(Struct, frozen=True, tag=True):
    """A player's file, and what is shown if it cannot be read.

    With a `backdrop` a photo fills the frame, and a see-through drawing stands before the backdrop.
    Without one a photo is a print with a border, and a drawing is just itself.
    """

    file: str
    otherwise: "Pasted"
    backdrop: str = ""
    shape: float = 1.0


# A string is the key of a baked picture.
Pasted = str | Collage | OwnPicture


def key_of(picture: Pasted) -> str:
    return picture if isinstance(picture, str) else msgspec.json.encode(picture).decode()


def is_pasted(key: str) -> bool:
    return key.startswith("{")


@lru_cache(maxsize=256)
def spelt_by(key: str) -> Collage | OwnPicture:
    picture: Collage | OwnPicture = msgspec.json.decode(key, type=Collage | OwnPicture)
    return picture
