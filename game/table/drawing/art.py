"""Baked pictures, loaded on demand and scaled down."""

from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame
from pygame import Surface

from game.core.collage import is_pasted, spelt_by
from game.table.drawing.cache import SurfaceCache
from game.table.drawing.fitting import fitted
from game.table.drawing.head_start import decoded
from game.table.drawing.pasting import Paster
from game.table.drawing.rig import Rig
from game.table.drawing.surfaces import Size, blank, twin

# Gives a file's pixels as RGBA: for a card if the flag is set, or else for a board.
ReadOwn = Callable[[Path, bool], tuple[bytes, Size] | None]
# Pictures larger than this are backdrops: painted once, and not worth keeping.
_KEEP_PIXELS = 600_000
_SOURCE_BYTES = 8 << 20
# A copy this much larger than what is wanted scales down as sharply as the source.
_LARGE_ENOUGH = 1.3
# A smaller collage is scaled down from this height, so that its parts stay in their places.
_LEAST_PASTED = 96


class Art:
    """A key is `group/name` in the art folder, a collage, or the path of a player's image."""

    def __init__(self, folder: Path, read_own: ReadOwn) -> None:
        self._folder, self._read_own = folder, read_own
        self._sources = SurfaceCache(_SOURCE_BYTES)
        self.copies = SurfaceCache(_SOURCE_BYTES)
        self._largest_copy: dict[str, tuple[str, Size, str]] = {}
        self._rigs: dict[str, Rig | None] = {}
        self._keys = frozenset(map(_key_of, folder.glob("*/*.webp")))
        self._halves = {_key_of(file): _size_of(file) for file in folder.glob("halves/*/*.webp")}

    def has(self, key: str) -> bool:
        return key in self._keys

    def first(self, *keys: str) -> str:
        """The first of these that has a picture; the last is the stand-in."""
        return next((key for key in keys if key in self._keys), keys[-1])

    def rig(self, key: str) -> Rig | None:
        """Its parts are the pictures `puppets/KEY/PART`."""
        if key not in self._rigs:
            file = self._folder / "puppets" / key / "rig.json"
            is_puppet = not is_pasted(key) and file.exists()
            found = msgspec.json.decode(file.read_bytes(), type=Rig) if is_puppet else None
            self._rigs[key] = found
        return self._rigs[key]

    def scaled(self, key: str, size: Size, fit: str = "stretch") -> Surface:
        """`fit` is `stretch`, `inside` (all of it shows) or `cover` (its edges are cut)."""
        if 4 * size[0] * size[1] > self.copies.budget // 9:
            return fitted(self._source(key, size, fit), size, fit)
        return self.copies.get(
            (key, size, fit), lambda: self._make_copy(key, size, fit).convert(blank((1, 1)))
        )

    def own(self, file: str) -> Surface:
        """A player's picture may be gone or damaged by now; the game goes on without it."""
        return self._read(file, for_a_card=False) or blank((16, 16))

    def read_ahead(self, file: str) -> None:
        """The first reading of a card's picture is the slow one."""
        self._read_own(Path(file), True)

    def _read(self, file: str, for_a_card: bool = True) -> Surface | None:
        found = self._read_own(Path(file), for_a_card)
        return pygame.image.frombytes(*found, "RGBA").convert(blank((1, 1))) if found else None

    def _make_copy(self, key: str, size: Size, fit: str) -> Surface:
        known = self._largest_copy.get(key)
        larger = self.copies.peek(known)
        if known and larger and known[2] == fit != "cover":
            spare = min(known[1][0] / size[0], known[1][1] / size[1])
            if spare >= _LARGE_ENOUGH:
                return fitted(twin(larger), size, fit)
        if not larger or larger.width < size[0]:
            self._largest_copy[key] = key, size, fit
        return fitted(self._source(key, size, fit), size, fit)

    def _source(self, key: str, size: Size, fit: str) -> Surface:
        if is_pasted(key):
            return self._pasted(key, size, fit)
        half = self._halves.get(key)
        if (
            half
            and (min if fit == "inside" else max)(size[0] / half[0], size[1] / half[1]) <= 1.005
        ):
            key = f"halves/{key}"
        source = self._sources.peek(key) or self._load(key)
        if source.width * source.height <= _KEEP_PIXELS:
            self._sources.get(key, lambda: source)
        return source

    def _pasted(self, key: str, size: Size, fit: str) -> Surface:
        picture = spelt_by(key)
        height = (min if fit == "inside" else max)(size[0] / picture.shape, size[1])
        height = max(_LEAST_PASTED, height)
        whole = round(height * picture.shape), round(height)
        return Paster(self.scaled, self._read).paste(picture, whole)

    def _load(self, key: str) -> Surface:
        if Path(key).is_absolute():
            return self.own(key)
        return decoded(self._folder / f"{key}.webp")


def _key_of(file: Path) -> str:
    return f"{file.parent.name}/{file.stem}"


def _size_of(file: Path) -> Size:
    """From the header of an extended WebP file, as all of ours are."""
    with file.open("rb") as image:
        header = image.read(30)
    return int.from_bytes(header[24:27], "little") + 1, int.from_bytes(header[27:], "little") + 1
