"""The licences of all that the game is made with."""

import re

from game import paths

DEPENDENCIES = (
    "pygame-ce", "pytmx", "numpy", "msgspec", "pillow", "tomli", "tomli-w", "platformdirs",
    "fontpkg-nunito", "fontpkg-baloo-2", "noto-cjk-sans-jp-bold",
    "uharfbuzz", "python-bidi", "unicode-segmentation-rs", "polib",
)  # fmt: skip
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl|^ofl", re.IGNORECASE)


def licences() -> str:
    """A package carries them in one file; an install by pip has them beside each library."""
    packed = paths.assets() / "licences.txt"
    if packed.is_file():
        return packed.read_text(encoding="utf-8")
    return "\n\n".join(map(licence_of, DEPENDENCIES))


def licence_of(name: str) -> str:
    from importlib import metadata  # its import is no part of the start

    library = metadata.distribution(name)
    stated = next(
        (
            library.metadata[key]
            for key in ("License-Expression", "License")
            if key in library.metadata
        ),
        "",
    )
    files = [file for file in library.files or () if _LICENCE_FILE.search(file.name)]
    texts = (
        file.read_binary().decode(errors="replace") for file in files if ".py" not in file.suffix
    )
    heading = f"== {name} {library.version} ==\n{stated.partition(chr(10))[0]}"
    return "\n\n".join([heading, *dict.fromkeys(texts)])
