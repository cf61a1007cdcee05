"""Reads a Tiled map's objects with pytmx.

pytmx overlooks templates, layer offsets and `class=`, fails on much else that Tiled can save,
and follows any path. So it is handed a tidied map: one layer of whole, plain objects.
"""

import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.map_folder import MapFolder
from game.content.map_layers import (
    MAX_COORDINATE,
    Layer,
    layers_in,
    not_drawn,
    number,
    opacity_of,
    remarks_on,
)
from game.core.board import MAX_SPOTS, SCENERY, Spot, turned
from game.core.errors import BadFile
from game.files.fields import plain_word

_FLIP_BITS = 0xF0000000
# Where a tile object's x, y lies in its rectangle, by its tileset's alignment.
_ORIGINS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}

Point = tuple[float, float]
Properties = dict[str, tuple[str, ...]]


class MapObject(NamedTuple):
    id: int
    spot: Spot
    properties: Properties


class Drawing(NamedTuple):
    """What a map shows, before any game gives it meaning.

    `hides` says whether an object was left out, and `remarks` name what the game cannot draw.
    """

    width: float
    height: float
    infinite: bool
    properties: Properties
    objects: list[MapObject]
    image_layers: list[Layer]
    hides: bool
    remarks: list[str]


def read_drawing(folder: MapFolder, with_hidden: bool = False) -> Drawing:
    """`with_hidden` brings in the hidden objects, apart from scenery."""
    root = folder.xml(folder.file, "map")
    if plain_word(root.get("orientation", "orthogonal")) != "orthogonal":
        cause = "the map must be orthogonal; change that under Map > Map Properties"
        raise BadFile(folder.file, "orientation", cause)
    layers = list(layers_in(Layer(root), folder.file))
    shown = [layer for layer in layers if layer.opacity]
    tidier = _Tidier(folder, root, with_hidden)
    for layer in layers:
        tidier.add_objects(layer)
    tiled_map = _pytmx().TiledMap().parse_xml(tidier.tidied)
    objects = [
        MapObject(found.id, _spot(found, corner), properties)
        for found, (corner, properties) in zip(tiled_map.objects, tidier.extras, strict=True)
    ]
    return Drawing(
        width=float(tiled_map.width * tiled_map.tilewidth),
        height=float(tiled_map.height * tiled_map.tileheight),
        infinite=root.get("infinite", "").strip() == "1",
        properties=_properties(root),
        objects=objects,
        image_layers=[each for each in shown if _has_a_picture(each.node)],
        hides=tidier.hides,
        remarks=[remark for layer in shown for remark in remarks_on(layer)] + tidier.remarks,
    )


def _has_a_picture(layer: Element) -> bool:
    return layer.tag == "imagelayer" and any(
        each.get("source") for each in layer.findall("image")[:1]
    )


def _pytmx() -> Any:
    # Imported late, and quietly: it imports pygame, which would print a banner.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    return pytmx


def _spot(found: Any, corner: Point) -> Spot:
    """Tiled turns an object about its x, y. `corner` is its top left, seen from there."""
    x, y = turned(corner[0] + found.width / 2, corner[1] + found.height / 2, found.rotation)
    return Spot(
        name=found.name.strip(),
        kind=plain_word(found.type),
        x=round(found.x + x, 2),
        y=round(found.y + y, 2),
        width=round(found.width, 2),
        height=round(found.height, 2),
        angle=round(math.remainder(found.rotation, 360), 2),
    )


def _properties(node: Element) -> Properties:
    """As text, whatever their type: pytmx refuses custom classes and names such as `width`."""
    return {
        plain_word(found.get("name", "")): tuple(_values(found)) or ("",)
        for found in node.iterfind("properties/property")
    }


def _values(node: Element) -> Iterator[str]:
    """A list or a class gives all that it holds. A reference gives `#` and the object's id."""
    if parts := [*node.iterfind("item"), *node.iterfind("properties/property")]:
        yield from (value for part in parts for value in _values(part))
        return
    value = (node.get("value") or node.text or "").strip()
    if node.get("type") != "object":
        yield value
    elif value != "0":
        yield f"#{value}"


def _place_of(node: Element) -> str:
    return f"object {(node.get('name') or node.get('id', ''))[:100]!r}"


def _class_of(node: Element) -> str:
    return (node.get("type") or node.get("class") or "").strip()


class _Tidier:
    """Builds `tidied` for pytmx, and for each of its objects the `extras` that pytmx lacks."""

    def __init__(self, folder: MapFolder, root: Element, with_hidden: bool) -> None:
        self._folder, self._root, self._with_hidden = folder, root, with_hidden
        self.extras: list[tuple[Point, Properties]] = []
        self.hides = False
        self.remarks: list[str] = []
        sizes = ("width", "height", "tilewidth", "tileheight")
        self.tidied = Element("map", {k: str(int(self._number(root, k, "map"))) for k in sizes})
        self._objects = SubElement(self.tidied, "objectgroup", name="objects")

    def add_objects(self, layer: Layer) -> None:
        nodes = layer.node.findall("object")
        if nodes and not (layer.opacity or self._with_hidden):
            self.hides = True
            return
        if layer.node.get("draworder") != "index":
            nodes.sort(key=lambda node: self._number(node, "y", _place_of(node)))
        for node in nodes:
            self._add(node, layer)
            if len(self._objects) > MAX_SPOTS:
                raise BadFile(self._folder.file, "", f"a map holds at most {MAX_SPOTS} objects")

    def _add(self, node: Element, layer: Layer) -> None:
        """An object takes what it does not say itself from its template, then from its tile."""
        place = _place_of(node)
        sources, tile_owner, owner_file = [node], self._root, None
        if "template" in node.attrib:
            file = self._folder.find(node.attrib["template"], place)
            template = self._folder.xml(file, "template")
            sources[:0] = template.findall("object")[:1]
            if "gid" not in node.attrib:
                tile_owner, owner_file = template, file
        merged = Element("object", {k: v for source in sources for k, v in source.items()})
        opacity = layer.opacity * opacity_of(merged, self._folder.file, place)
        if not (opacity or self._with_hidden):
            self.hides = True
            return
        x, y, width, height, rotation = (
            self._number(merged, key, place) for key in ("x", "y", "width", "height", "rotation")
        )
        corner, gid = (0.0, 0.0), int(self._number(merged, "gid", place, 2**32))
        if gid:
            tileset, tile = self._tile(tile_owner, owner_file, gid & ~_FLIP_BITS, place)
            sources.insert(0, tile)
            corner, width, height = self._tile_frame(tileset, tile, width, height, place)
        kind = next(filter(None, map(_class_of, reversed(sources))), "")
        shapes = {child.tag for source in sources for child in source}
        if plain_word(kind) == SCENERY and not opacity:
            return
        if kind and shapes & {"polygon", "polyline"}:
            cause = "this is a polygon; draw it as a rectangle, an ellipse or a tile"
            raise BadFile(self._folder.file, place, cause)
        if not kind and opacity and (gid or "text" in shapes):
            self.remarks.append(not_drawn(place))
        if plain_word(kind) == SCENERY and (gid & _FLIP_BITS or opacity < 1):
            self.remarks.append(f"{place}: scenery is never flipped or faint; it can be turned")
        self.extras.append((corner, {k: v for s in sources for k, v in _properties(s).items()}))
        attributes = {
            "id": int(self._number(node, "id", place)),
            "name": merged.get("name", ""),
            "type": kind,
            "x": x + layer.x,
            "y": y + layer.y,
            "width": width,
            "height": height,
            "rotation": rotation,
        }
        SubElement(self._objects, "object", {key: str(value) for key, value in attributes.items()})

    def _tile_frame(
        self, tileset: Element, tile: Element, width: float, height: float, place: str
    ) -> tuple[Point, float, float]:
        """A tile object's top left, seen from its x, y, and its size."""
        sized = [tile, *tile.findall("image")]
        natural = [
            next(filter(None, (self._number(each, side, place) for each in sized)), 0.0)
            or self._number(tileset, f"tile{side}", place)
            for side in ("width", "height")
        ]
        width, height = width or natural[0], height or natural[1]
        alignment = plain_word(tileset.get("objectalignment", ""))
        across, down = _ORIGINS.get(alignment, _ORIGINS["bottomleft"])
        for offset in tileset.findall("tileoffset")[:1] if all(natural) else ():
            across -= self._number(offset, "x", place) / natural[0]
            down -= self._number(offset, "y", place) / natural[1]
        return (-across * width, -down * height), width, height

    def _tile(
        self, owner: Element, owner_file: Path | None, gid: int, place: str
    ) -> tuple[Element, Element]:
        """A tile's tileset, and what the tileset says of that tile."""
        tilesets = {int(self._number(n, "firstgid", place)): n for n in owner.findall("tileset")}
        first = max((first for first in tilesets if first <= gid), default=None)
        if first is None:
            raise BadFile(self._folder.file, place, "its tile is in none of the tilesets")
        tileset = tilesets[first]
        if "source" in tileset.attrib:
            file = self._folder.find(tileset.attrib["source"], place, owner_file)
            tileset = self._folder.xml(file, "tileset")
        tile = tileset.find(f"tile[@id='{gid - first}']")
        return tileset, Element("tile") if tile is None else tile

    def _number(self, node: Element, key: str, place: str, most: float = MAX_COORDINATE) -> float:
        return number(node, key, self._folder.file, place, most)
