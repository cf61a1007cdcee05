"""Bake assets/drawings/**.svg into assets/art/**.webp, and draw contact sheets.

    python scripts/bake_art.py [GROUP...] [--sheet FILE.png] [--cell PIXELS]

A drawing is baked at its own width and height: the largest size at which a 4K screen shows it.
Each image carries a digest of its sources, so only stale ones are baked again.
"""

import argparse
import hashlib
import io
import math
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.bake_puppets import INK, RIG, bake_puppet, is_puppet, render

ASSETS = Path(__file__).resolve().parent.parent / "assets"
DRAWINGS = ASSETS / "drawings"
ART = ASSETS / "art"
# Lossy noise shows through the foil, so only images that would be larger than this get it.
LOSSLESS_LIMIT = 200_000
# An image of more pixels also gets a half-size copy, which a 1080p screen loads four times faster.
HALVED_ABOVE = 200_000


def digest(drawing: Path) -> bytes:
    """A fingerprint of a drawing and of every drawing that it places."""
    source = drawing.read_bytes().replace(b"\r\n", b"\n")
    placed = re.findall(rb'href="([^"#]+\.svg)"', source)
    parts = b"".join(digest(drawing.parent / name.decode()) for name in placed)
    return hashlib.sha256(source + parts).hexdigest().encode()


def baked_size(drawing: Path) -> tuple[float, float]:
    root = ElementTree.parse(drawing).getroot()
    return float(root.attrib["width"]), float(root.attrib["height"])


def bakes(groups: list[str]) -> Iterator[tuple[Path, Path]]:
    """Each drawing with an image made from it. Drawings in parts/ are only placed by others."""
    for drawing in sorted(DRAWINGS.glob("*/*.svg")):
        group = drawing.parent.name
        if group != "parts" and (not groups or group in groups):
            yield drawing, ART / group / f"{drawing.stem}.webp"
            if math.prod(baked_size(drawing)) > HALVED_ABOVE:
                yield drawing, ART / "halves" / group / f"{drawing.stem}.webp"
            if group == "toys":
                yield drawing, ART / "toy-lines" / f"{drawing.stem}.webp"
                yield drawing, ART / "big-toys" / f"{drawing.stem}.webp"
            if is_puppet(drawing):
                yield drawing, ART / "puppets" / group / drawing.stem / RIG


def is_stale(drawing: Path, image: Path) -> bool:
    return not image.exists() or digest(drawing) not in image.read_bytes()


def line_art(picture: Image.Image) -> Image.Image:
    """The ink of a picture alone, a little bolder: what the foil shows of a toy."""
    pixels = np.asarray(picture, dtype=np.float32)
    distance = np.linalg.norm(pixels[..., :3] - INK, axis=2)
    ink = np.clip((60 - distance) / 30, 0, 1) * pixels[..., 3]
    lines = Image.new("RGBA", picture.size, INK)
    lines.putalpha(Image.fromarray(ink.astype(np.uint8)).filter(ImageFilter.MaxFilter(3)))
    return lines


def bake(drawing: Path, image: Path) -> None:
    if image.name == RIG:
        bake_puppet(drawing, image.parent, digest(drawing).decode())
        return
    zoom = 2 if image.parent.name == "big-toys" else 1
    picture = render(drawing.read_text("utf-8"), drawing.parent, zoom)
    if image.parent.name == "toy-lines":
        picture = line_art(picture)
    if image.parent.parent.name == "halves":
        picture = picture.reduce(2)
    encoded = io.BytesIO()
    picture.save(encoded, "WEBP", lossless=True, exact=True, xmp=digest(drawing), method=2)
    if encoded.tell() > LOSSLESS_LIMIT:
        encoded = io.BytesIO()
        picture.save(encoded, "WEBP", quality=92, exact=True, xmp=digest(drawing))
    image.parent.mkdir(parents=True, exist_ok=True)
    image.write_bytes(encoded.getvalue())


def contact_sheet(images: list[Path], cell: int) -> Image.Image:
    """Every image large and, beside its name, at 48 pixels."""
    columns = min(len(images), max(1, 1800 // cell))
    height = cell + 52
    sheet = Image.new("RGB", (columns * cell, math.ceil(len(images) / columns) * height), "#efe0c4")
    for index, path in enumerate(images):
        left, top = index % columns * cell, index // columns * height
        for size, offset in ((cell - 8, 0), (48, cell)):
            picture = Image.open(path).convert("RGBA")
            picture.thumbnail((size, size), Image.Resampling.LANCZOS)
            sheet.paste(picture, (left + 4, top + offset), picture)
        ImageDraw.Draw(sheet).text((left + 56, top + cell + 16), path.stem, fill=INK)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the drawings into the game's images.")
    parser.add_argument("groups", nargs="*", help="folders of assets/drawings (default: all)")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet here")
    parser.add_argument("--cell", type=int, default=220, help="a picture's size on the sheet")
    arguments = parser.parse_args()
    work = list(bakes(arguments.groups))
    for drawing, image in work:
        if is_stale(drawing, image):
            bake(drawing, image)
            print("baked", image.relative_to(ASSETS))
    if arguments.sheet:
        whole = [image for _, image in work if image.parent.parent == ART]
        contact_sheet(whole, arguments.cell).save(arguments.sheet)


if __name__ == "__main__":
    main()
