"""A player's own picture, as a picture viewer shows it: upright, and in its true colours."""

import io
import mmap
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import BadFile
from game.files.disk import KB, check_size

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff")
# Phones save these too, but no reader for them is packaged.
OTHER_SUFFIXES = (".heic", ".heif", ".avif", ".dng")
MAX_BYTES = 32 * KB * KB
MAX_SIDE = 20_000
# A JPEG can be shrunk while it is decoded. Any other picture is first held whole.
MAX_JPEG_PIXELS, MAX_PIXELS = 65_000_000, 25_000_000
SAVE_AS = "save it as a PNG or JPEG file"

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
# More than a board takes of a 4K screen.
_KEPT_SIDE = 2000
# As much as a card's photo takes of it.
_CARD_SIDE = 720
# A picture for every card of the largest deck, and some boards.
_MOST_REMEMBERED = 448
_END_OF_JPEG = b"\xff\xd9"
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)

Size = tuple[int, int]


def picture_size(path: Path) -> Size:
    """Its size when upright. Decodes all of it, to find any damage. Raises `BadFile`."""
    return _checked_size(path, *_version(path))


def glance_at(path: Path) -> int:
    """Counts its pixels, and finds a file that is too large or cut short, without decoding a photo.

    Raises `BadFile`.
    """
    with _opened(path) as image:
        if image.format == "PNG" and image.tile:
            image.verify()
        elif image.format not in ("JPEG", "MPO") or not _reaches_its_end(image):
            picture_size(path)
        return image.width * image.height


def read_picture(path: Path, for_a_card: bool = False) -> tuple[bytes, Size] | None:
    """Its pixels as RGBA, made smaller if it is large; None if it cannot be used."""
    from PIL import Image

    with suppress(BadFile):
        if not for_a_card:
            with _opened(path) as image:
                shown = _as_shown(image, _KEPT_SIDE)
                return shown.tobytes(), shown.size
        if small := _small_copy(path, *_version(path)):
            shown = Image.open(io.BytesIO(small)).convert("RGBA")
            return shown.tobytes(), shown.size
    return None


def _version(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        raise BadFile(path, "", "there is no such file") from None
    return status.st_size, status.st_mtime_ns


def _reaches_its_end(jpeg: "ImageFile") -> bool:
    """Opening has read past the header, whose thumbnail has an end of its own."""
    assert jpeg.fp
    with mmap.mmap(jpeg.fp.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.rfind(_END_OF_JPEG, jpeg.fp.tell()) >= 0


@lru_cache(maxsize=_MOST_REMEMBERED)
def _small_copy(path: Path, *version: int) -> bytes | None:
    """Without its empty margins. It is kept compressed, as a deck may have hundreds."""
    with suppress(BadFile), _opened(path) as image:
        shown, small = _as_shown(image, _CARD_SIDE), io.BytesIO()
        if drawn := shown.getbbox():
            shown = shown.crop(drawn)
            if shown.getchannel("A").getextrema() == (255, 255):
                shown.convert("RGB").save(small, "JPEG", quality=90, subsampling=0, comment="")
            else:
                shown.save(small, "WEBP", quality=90, method=0)
        return small.getvalue()
    return None


@lru_cache(maxsize=_MOST_REMEMBERED)
def _checked_size(path: Path, *version: int) -> Size:
    with _opened(path) as image:
        width, height = image.size
        # Pillow turns a TIFF by itself.
        turned = image.format != "TIFF" and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
        _as_shown(image, 64)
        return (height, width) if turned else (width, height)


@contextmanager
def _opened(path: Path) -> Iterator["ImageFile"]:
    from PIL import Image, UnidentifiedImageError  # late, since most starts need none

    check_size(path, MAX_BYTES)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as file,
            Image.open(file, formats=_FORMATS) as image,
        ):
            most = MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS
            if image.width * image.height > most or max(image.size) > MAX_SIDE:
                raise _too_large(path, f"it is {image.width} by {image.height} pixels")
            yield image
    except Image.DecompressionBombError:
        raise _too_large(path, "it has too many pixels") from None
    except UnidentifiedImageError:
        raise BadFile(path, "", f"this is no picture that the game can read; {SAVE_AS}") from None
    except (OSError, ValueError, TypeError, SyntaxError, EOFError, struct.error) as error:
        raise BadFile(path, "", f"the picture is damaged ({str(error)[:100]})") from None


def _too_large(path: Path, fact: str) -> BadFile:
    limits = f"{MAX_JPEG_PIXELS // 10**6} million pixels for a JPEG, {MAX_PIXELS // 10**6} million"
    cause = f"{fact}, and the limit is {limits} for any other, and {MAX_SIDE} a side"
    return BadFile(path, "", f"{cause}; save a smaller copy")


def _as_shown(image: "Image", side: int) -> "Image":
    from PIL import ImageCms, ImageOps

    profile = image.info.get("icc_profile")
    image.draft(None, (side, side))
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    elif image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((side, side))
    image.getexif()
    image.info.pop("exif", None)  # or Pillow would write it again, and fail on a camera's odd tags
    ImageOps.exif_transpose(image, in_place=True)
    if profile:
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError):  # a viewer too shows a picture whose profile is bad
            screen = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode=mode)
                or image
            )
    return image.convert("RGBA")
