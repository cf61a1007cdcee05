"""The folder of a player's map or deck, and the files in it that the map or deck may name."""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from game.core.errors import BadFile
from game.files import pictures
from game.files.disk import is_inside


def folder_of(file: Path) -> Path:
    return Path(os.path.abspath(file)).parent


def is_picture(name: str) -> bool:
    return name.lower().endswith(pictures.SUFFIXES + pictures.OTHER_SUFFIXES)


def may_be_read(picture: str, folders: Iterable[Path]) -> bool:
    """For a picture that a journal names, which could be any file."""
    file = Path(picture)
    return file.is_absolute() and is_picture(picture) and any(is_inside(file, f) for f in folders)


class OwnFolder:
    """Every file that a map or deck leads to is found through here, so none lies outside."""

    def __init__(self, file: Path, kind: str) -> None:
        self.file, self._kind = file, kind
        self.folder = folder_of(file)

    def find(self, source: str, place: str, named_by: Path | None = None) -> Path:
        """The file that is called `source`, here or in the file `named_by`."""
        written, kind = PureWindowsPath(source.strip()), self._kind
        start = named_by.parent if named_by else self.folder
        file = Path(os.path.normpath(start.joinpath(*written.parts)))
        if not written.anchor and file.is_relative_to(self.folder):
            file = self._however_spelt(file)
        if written.anchor or not is_inside(file, self.folder):
            cause = f"{source[:200]!r} lies outside the {kind}'s folder; move it beside the {kind}"
            raise BadFile(self.file, place, cause)
        if not os.path.isfile(file):
            raise BadFile(self.file, place, f"the file {source[:200]!r} is missing")
        return file

    def find_picture(self, source: str, place: str) -> Path:
        if not source.strip().lower().endswith(pictures.SUFFIXES):
            cause = f"{source[:100]!r} is no picture that the game can read; {pictures.SAVE_AS}"
            raise BadFile(self.file, place, cause)
        file = self.find(source, place)
        if str(file) != str(file).encode(errors="replace").decode():
            raise BadFile(file, "", "a name in its path is not UTF-8; rename that folder")
        return file

    def _however_spelt(self, file: Path) -> Path:
        """`cat.jpg` finds `Cat.JPG` on Windows and macOS, so it must on Linux too."""
        if file == self.folder or os.path.lexists(file):
            return file
        found = self.folder
        for name in file.relative_to(self.folder).parts:
            try:
                like = [each for each in os.listdir(found) if _folded(each) == _folded(name)]
            except (OSError, ValueError):
                return file
            found /= like[0] if len(like) == 1 else name
        return found


def _folded(name: str) -> str:
    """macOS also keeps accents apart from their letters, and puts odd spaces in names."""
    return unicodedata.normalize("NFKC", name).lower()
