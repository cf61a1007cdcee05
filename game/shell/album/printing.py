"""A page of an album as a picture file, to be printed."""

import io
import unicodedata
from functools import partial
from pathlib import Path

import pygame

from game.files.disk import reason, replace_file
from game.shell.album.pages import PAGE
from game.shell.errands import Afterwards
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.canvas import Look

# At so many dots to the inch it fills the width of a sheet of A4.
_SIZE, _DOTS = (round(2 * PAGE[0]), round(2 * PAGE[1])), 200
_LONGEST_NAME = 24


def file_name(member: Member, page: int) -> str:
    """Of a name only the letters and digits are used, and the key tells namesakes apart."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in member.name)
    name = "-".join("".join(kept)[:_LONGEST_NAME].split())
    return "-".join(filter(None, ("album", name, member.key[:4], f"page-{page}.png")))


def save_for_printing(stage: Stage, member: Member, page: int, look: Look) -> None:
    """Saving a page again replaces its picture, so a child's tapping cannot fill the disk."""
    path = stage.folders.prints / file_name(member, page)
    stage.errands.run(path, partial(_save, stage, look, path))


def _save(stage: Stage, look: Look, path: Path) -> Afterwards:
    from PIL import Image  # its import is no part of the start

    sheet, data = pygame.Surface(_SIZE), io.BytesIO()
    sheet.fill(theme.WHITE)
    sheet.blit(stage.kit.sprites.paint(look, _SIZE).surface)
    picture = Image.frombytes("RGB", _SIZE, pygame.image.tobytes(sheet, "RGB"))
    picture.save(data, "PNG", compress_level=1, dpi=(_DOTS, _DOTS))
    try:
        replace_file(path, data.getvalue())
    except OSError as error:
        return partial(_say_why_not, stage, path, reason(error))
    return partial(_say_where, stage, path)


def _say_why_not(stage: Stage, path: Path, cause: str) -> None:
    stage.notices.show(stage.words("notice.not-printed", file=path, cause=cause), 15)


def _say_where(stage: Stage, path: Path) -> None:
    stage.kit.sound.play("shutter", 0.5)
    stage.notices.show(stage.words("notice.printed", file=path), 15)
