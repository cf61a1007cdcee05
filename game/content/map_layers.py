"""A Tiled map's layers: what each inherits from its groups, and what the game cannot draw."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core.errors import BadFile

MAX_COORDINATE = 1e6
_EXPORT = "to show it, use File > Export As Image in Tiled, and add that as an image layer"
_IN_THE_PICTURE = "make that change in the picture itself"
# Each attribute with its usual values, what it is called, and the way out.
_EFFECTS = {
    "tintcolor": (("#ffffff", "#ffffffff"), "tint", _IN_THE_PICTURE),
    "mode": (("normal",), "blend mode", _IN_THE_PICTURE),
    "repeatx": (("0",), "repeat", _IN_THE_PICTURE),
    "repeaty": (("0",), "repeat", _IN_THE_PICTURE),
    "parallaxx": (("1",), "parallax", "set the factor to 1 to see where things will lie"),
    "parallaxy": (("1",), "parallax", "set the factor to 1 to see where things will lie"),
}


class Layer(NamedTuple):
    """`x`, `y` and `opacity` include those of its groups. A hidden layer has no opacity."""

    node: Element
    x: float = 0.0
    y: float = 0.0
    opacity: float = 1.0

    @property
    def place(self) -> str:
        return f"layer {self.node.get('name', '')[:100]!r}"


def number(node: Element, key: str, file: Path, place: str, most: float = MAX_COORDINATE) -> float:
    try:
        value = float(node.get(key, "0"))
    except ValueError:
        value = math.nan
    if not abs(value) <= most:
        cause = f"its {key} must be a number of at most {most:.0f}, not {node.attrib[key][:40]!r}"
        raise BadFile(file, place, cause)
    return value


def opacity_of(node: Element, file: Path, place: str) -> float:
    if node.get("visible", "").strip().lower() in ("0", "false"):
        return 0.0
    return min(1.0, max(0.0, number(node, "opacity", file, place))) if node.get("opacity") else 1.0


def layers_in(group: Layer, file: Path) -> Iterator[Layer]:
    """From the bottom up, groups included."""
    for node in group.node:
        if node.tag in ("group", "objectgroup", "imagelayer", "layer"):
            place = Layer(node).place
            # Older versions of Tiled move an image layer by its x and y.
            old = node.tag == "imagelayer" and not (node.get("offsetx") or node.get("offsety"))
            x, y = (number(node, axis if old else f"offset{axis}", file, place) for axis in "xy")
            opacity = group.opacity * opacity_of(node, file, place)
            layer = Layer(node, group.x + x, group.y + y, opacity)
            yield layer
            yield from layers_in(layer, file)


def remarks_on(layer: Layer) -> Iterator[str]:
    node = layer.node
    if node.tag == "layer":
        if _is_painted(node):
            yield f"{layer.place}: tiles are not drawn; {_EXPORT}"
        return
    for key, (usual, name, way_out) in _EFFECTS.items():
        if node.get(key, usual[0]).lower() not in usual:
            yield f"{layer.place}: its {name} is left out; {way_out}"
    if node.find("image[@trans]") is not None:
        yield f"{layer.place}: its transparent colour is left out; {_IN_THE_PICTURE}"
    if node.find("image/data") is not None:
        yield f"{layer.place}: a picture inside the map is not drawn; give the layer a file"


def not_drawn(place: str) -> str:
    return f"{place}: it has no class, and is not drawn; {_EXPORT}"


def _is_painted(layer: Element) -> bool:
    """Packed tiles are taken to be painted, without unpacking them."""
    cells = "".join(text for data in layer.iter("data") for text in data.itertext())
    return bool(re.search("[^0A=,\\s]", cells)) or layer.find(".//tile[@gid]") is not None
