"""Cut a drawing whose groups are marked as parts into an image for each, and a rig."""

import io
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import resvg_py
from PIL import Image

INK = (74, 46, 42)
RIG = "rig.json"
_NUMBERS = ("pivot", "sway", "drift")


def is_puppet(drawing: Path) -> bool:
    return b"data-part=" in drawing.read_bytes()


def render(svg: str, folder: Path, zoom: int = 1) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=svg, resources_dir=str(folder), skip_system_fonts=True, zoom=zoom
    )
    pixels = np.array(Image.open(io.BytesIO(bytes(png))).convert("RGBA"))
    # Scaling mixes in the colour of clear pixels; ink there leaves no halo round an outline.
    pixels[pixels[..., 3] == 0, :3] = INK
    return Image.fromarray(pixels)


def bake_puppet(drawing: Path, folder: Path, digest: str) -> None:
    """All lengths in the rig are in the units of the drawing's view box."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    root = ElementTree.parse(drawing).getroot()
    groups = root.findall(".//*[@data-part]")
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    for side in ("width", "height"):
        root.set(side, str(float(root.attrib[side]) * float(root.get("data-enlarge", 1))))
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    parts = []
    for group in groups:
        for each in groups:
            each.set("display", "inline" if each is group else "none")
        name = group.attrib["data-part"]
        picture = render(ElementTree.tostring(root, "unicode"), drawing.parent)
        edges = picture.getbbox()
        if edges is None:
            raise SystemExit(f"{drawing}: the part {name!r} is empty")
        picture.crop(edges).save(folder / f"{name}.webp", lossless=True, exact=True, method=2)
        numbers = {
            key: [float(number) for number in group.attrib[f"data-{key}"].split()]
            for key in _NUMBERS
            if f"data-{key}" in group.attrib
        }
        in_units = [round(edge * width / picture.width, 2) for edge in edges]
        parts.append({"name": name, "on": group.get("data-on", ""), "edges": in_units, **numbers})
    rig = {"digest": digest, "width": width, "height": height, "parts": parts}
    (folder / RIG).write_text(json.dumps(rig) + "\n", "utf-8")
