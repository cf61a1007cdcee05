"""What goes into every package, besides the code."""

import re
import sys
import sysconfig
from pathlib import Path
from string import Template

import uharfbuzz as hb

from game import __version__, paths
from game.content.licences import licences

ROOT = Path(__file__).resolve().parent.parent.parent
NAME = paths.APP_NAME
_FOLDERS = ("assets/art", "assets/decks", "assets/languages", "assets/sound", "levels")
# The national sets of everyday Chinese and Japanese letters.
_EVERYDAY = ("gb2312", "shift_jis")


def shipped_files() -> dict[str, Path]:
    """By their names inside the package."""
    files = (file for folder in _FOLDERS for file in sorted((ROOT / folder).rglob("*")))
    return {file.relative_to(ROOT).as_posix(): file for file in files if file.is_file()}


def shipped_fonts(scratch: Path) -> dict[str, Path]:
    """By their names inside the package. Whole, the Chinese one would add 9 MB to a download."""
    fonts = paths.font_files()
    name = next(name for name in fonts if "CJK" in name)
    face, wanted = hb.Face(hb.Blob.from_file_path(fonts[name])), hb.SubsetInput()
    letters = "".join(map(chr, face.unicodes))
    for encoding in _EVERYDAY:
        wanted.unicode_set.update({*map(ord, letters.encode(encoding, "ignore").decode(encoding))})
    for file in paths.languages().rglob("*.po"):
        wanted.unicode_set.update({*map(ord, file.read_text(encoding="utf-8"))})
    fonts[name] = scratch / fonts[name].name
    fonts[name].write_bytes(hb.subset(face, wanted).blob.data)
    return fonts


def filled_in(recipe: str, **values: object) -> str:
    template = Template((ROOT / "build" / recipe).read_text(encoding="utf-8"))
    return template.safe_substitute(version=__version__, **values)


def write_icon(path: Path, side: int = 256) -> None:
    from PIL import Image

    path.parent.mkdir(parents=True, exist_ok=True)
    icon = Image.open(paths.assets() / "art" / "app" / "icon.webp")
    icon.resize((side, side), Image.Resampling.LANCZOS).save(path)


def prepare(scratch: Path) -> None:
    write_icon(scratch / "icon.ico")
    write_icon(scratch / "icon.icns", 1024)
    numbers = tuple(int(part) for part in [*re.findall(r"\d+", __version__)[:3], "0"])
    texts = {
        "version.txt": filled_in("windows/version.txt", numbers=numbers),
        "licences.txt": "\n\n".join([filled_in("notices.txt"), licences(), *_other_licences()]),
        "files.txt": "\n".join([*shipped_files(), "assets/licences.txt"]),
    }
    for name, text in texts.items():
        (scratch / name).write_text(text, encoding="utf-8")


def _other_licences() -> list[str]:
    """Python's, and those of the native libraries that come with it and with pygame-ce."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(file for home in homes for file in sorted(home.glob("LICENSE*.txt")))
    files = {"Python": python}
    files |= {file.stem: file for file in sorted((ROOT / "build" / "licences").glob("*.txt"))}
    return [f"== {name} ==\n{file.read_text('utf-8', 'replace')}" for name, file in files.items()]
