"""Turns a Tiled map into a `Board` that can be played."""

import math
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game import paths
from game.content.map_folder import MapFolder
from game.content.map_pictures import PLAIN_PICTURES, art_keys, with_pictures
from game.content.map_room import headroom, hidden_place, with_room
from game.content.tiled import Drawing, MapObject, read_drawing
from game.core.board import SCENERY, SPOT_COUNTS, Board, Spot
from game.core.rules import BadFile
from game.core.seats import storable
from game.core.wording import did_you_mean
from game.files.toml import nearest, plain_word

BUILTIN_BOARDS = ("house", "garden", "street", "street-tall")
_CAN_TURN = ("board", "space", "snapshot", "paw", SCENERY)
_MARGIN = 8.0


class Reading(NamedTuple):
    """`files` are the pictures, templates and tilesets that the map needs beside it. `remarks`
    name what will not look as it does in Tiled."""

    board: Board
    files: list[Path]
    remarks: list[str]


@cache
def builtin_board(name: str) -> Board:
    if name not in BUILTIN_BOARDS:
        raise ValueError(f"a built-in board is one of {', '.join(BUILTIN_BOARDS)}, not {name!r}")
    return read_board(paths.levels() / f"{name}.tmx")


def read_board(path: Path | str) -> Board:
    """A playable board, or `BadFile`."""
    return read_map(Path(path)).board


def read_map(path: Path) -> Reading:
    """What Tiled hides is left out, unless the map cannot be played without it."""
    folder = MapFolder(path)
    drawing = read_drawing(folder)
    try:
        board, drawing = _board(drawing, path)
    except BadFile as error:
        if not drawing.hides:
            raise
        try:
            board, drawing = _board(read_drawing(folder, with_hidden=True), path)
        except BadFile:
            cause = f"{error.cause} (what is hidden in Tiled is left out)"
            raise BadFile(error.path, error.place, cause) from None
        why = BadFile("", error.place, error.cause)
        drawing.remarks.append(f"its hidden objects are used, since without them: {why}")
    remarks = [*drawing.remarks, *_remarks_on(board)]
    board = with_pictures(board, drawing, folder, remarks)
    return Reading(board, folder.named, list(dict.fromkeys(remarks)))


def _board(drawing: Drawing, path: Path) -> tuple[Board, Drawing]:
    game = _game(drawing, path)
    drawing = _within_bounds(drawing, game)
    objects = _objects(drawing, game, path)
    board = Board(
        name=storable(path.stem),
        game=game,
        width=drawing.width,
        height=drawing.height,
        picture=PLAIN_PICTURES[game],
        spots=tuple(replace(found.spot, name=storable(found.spot.name)) for found in objects),
        links=_links(objects, path),
    )
    if board.fault:
        raise BadFile(path, *board.fault)
    if hidden := hidden_place(board):
        under, over = hidden
        cause = f"it is hidden by the {over.kind} {over.name[:100]!r}; move them apart"
        cause = "part of it lies outside the map; move it in" if under is over else cause
        raise BadFile(path, f"{under.kind} {under.name[:100]!r}", cause)
    return board, drawing


def _within_bounds(drawing: Drawing, game: str) -> Drawing:
    """Tiled shows no edge on an infinite map, so its edge goes round what is drawn."""
    spots = [found.spot for found in drawing.objects if found.spot.kind]
    inside = (0 <= spot.x <= drawing.width and 0 <= spot.y <= drawing.height for spot in spots)
    if not drawing.infinite or all(inside):
        return drawing
    lefts, tops, rights, bottoms = zip(*map(_edges, spots), strict=True)
    left, top = min(lefts) - _MARGIN, min(tops) - _MARGIN
    width, height = max(rights) + _MARGIN - left, max(bottoms) + _MARGIN - top
    above = round(headroom(game, width, height))
    across, down = -left, above - top
    return drawing._replace(
        width=round(width, 2),
        height=round(height + above, 2),
        objects=[
            found._replace(spot=_moved(found.spot, across, down)) for found in drawing.objects
        ],
        image_layers=[
            layer._replace(x=layer.x + across, y=layer.y + down) for layer in drawing.image_layers
        ],
    )


def _edges(spot: Spot) -> tuple[float, float, float, float]:
    sin, cos = (abs(part(math.radians(spot.angle))) for part in (math.sin, math.cos))
    across = (spot.width * cos + spot.height * sin) / 2
    down = (spot.width * sin + spot.height * cos) / 2
    return spot.x - across, spot.y - down, spot.x + across, spot.y + down


def _moved(spot: Spot, across: float, down: float) -> Spot:
    return replace(spot, x=round(spot.x + across, 2), y=round(spot.y + down, 2))


def _remarks_on(board: Board) -> Iterator[str]:
    for spot, drawn in zip(board.spots, with_room(board).spots, strict=True):
        place = f"{spot.kind} {spot.name[:100]!r}"
        if spot.angle and spot.kind not in _CAN_TURN:
            yield f"{place}: it is drawn upright; set its rotation to 0 to see where it will lie"
        if (drawn.width, drawn.height) != (spot.width, spot.height):
            size = f"{drawn.width:.0f} by {drawn.height:.0f}"
            yield f"{place}: it could not be used at its size, and is drawn {size}; resize it"
        if drawn.y != spot.y:
            yield f"{place}: the prompt would cover it, so it is drawn lower; move it down"


def _game(drawing: Drawing, path: Path) -> str:
    """The game that the map names, or else the one that most of its objects belong to."""
    game = plain_word(drawing.properties.get("game", ("",))[0])
    if not game:
        kinds = [found.spot.kind for found in drawing.objects]
        return max(SPOT_COUNTS, key=lambda game: sum(kind in SPOT_COUNTS[game] for kind in kinds))
    if game not in SPOT_COUNTS:
        cause = f"there is no game {game[:100]!r}{nearest(game, SPOT_COUNTS)}"
        raise BadFile(path, "property 'game'", cause)
    return game


def _objects(drawing: Drawing, game: str, path: Path) -> list[MapObject]:
    """In the order of their names, so that moving or restacking one changes no index.

    Scenery stays in the order in which it is painted. An object with no class is a note.
    """
    kinds = list(SPOT_COUNTS[game])
    named: dict[tuple[str, str], MapObject] = {}
    scenery = []
    for found in drawing.objects:
        kind = found.spot.kind
        if not kind:
            continue
        name = plain_word(found.spot.name) or f"#{found.id}"
        place = f"object {name[:100]!r}"
        if kind not in kinds:
            raise BadFile(path, place, f"there is no class {kind[:100]!r}{nearest(kind, kinds)}")
        found = found._replace(spot=replace(found.spot, name=name))
        if kind == SCENERY:
            drawings = [key.removeprefix(f"{SCENERY}/") for key in art_keys(SCENERY)]
            if name not in drawings:
                raise BadFile(path, place, f"there is no such scenery{nearest(name, drawings)}")
            scenery.append(found)
        elif named.setdefault((kind, name), found) is not found:
            raise BadFile(path, place, f"another {kind} has this name; give each its own")
    order = sorted(named, key=lambda key: (kinds.index(key[0]), _by_number(key[1])))
    return [named[key] for key in order] + scenery


def _by_number(name: str) -> str:
    """Sorts `space-2` before `space-10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name[:100])


def _links(objects: list[MapObject], path: Path) -> tuple[tuple[int, ...], ...]:
    spaces = [found for found in objects if found.spot.kind == "space"]
    names = [found.spot.name for found in spaces]
    indexes = {f"#{found.id}": index for index, found in enumerate(spaces)}
    indexes |= {name: index for index, name in enumerate(names)}
    links = []
    for paw in (found for found in objects if found.spot.kind == "paw"):
        place = f"paw {paw.spot.name[:100]!r}"
        if "touches" not in paw.properties:
            misspelt = [key for key in list(paw.properties)[:20] if did_you_mean(key, ["touches"])]
            hint = f"; is {misspelt[0][:100]!r} meant to be 'touches'?" if misspelt else ""
            raise BadFile(path, place, f"it needs a property 'touches' that lists spaces{hint}")
        written = {
            name
            for value in paw.properties["touches"]
            for name in ([value] if plain_word(value) in indexes else re.split(r"[,;\n]", value))
        }
        touched = {plain_word(name) for name in written} - {""}
        if unknown := min(touched - indexes.keys(), default=None):
            cause = f"it touches {unknown[:100]!r}, which is no space"
            raise BadFile(path, place, cause + did_you_mean(unknown, names))
        links.append(tuple(sorted({indexes[name] for name in touched})))
    return tuple(links)
