"""Turns a Tiled map into a `Board` that can be played."""

import math
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.map_folder import MapFolder
from game.content.map_pictures import art_keys, with_pictures
from game.content.map_plan import MapPlan, Plans, Touching
from game.content.map_room import headroom, hidden_place, with_room
from game.content.tiled import Drawing, MapObject, read_drawing
from game.core.board import SCENERY, Board, Spot
from game.core.errors import BadFile
from game.core.seats import storable
from game.core.wording import did_you_mean, nearest
from game.files.fields import plain_word

_MARGIN = 8.0


class Reading(NamedTuple):
    """`files` are the pictures, templates and tilesets that the map needs beside it. `remarks`
    name what will not look as it does in Tiled."""

    board: Board
    files: list[Path]
    remarks: list[str]


@cache
def builtin_board(plan: MapPlan, name: str) -> Board:
    return read_map(plan.folder / f"{name}.tmx", {plan.game: plan}).board


def read_map(path: Path, plans: Plans) -> Reading:
    """Raises `BadFile`. What Tiled hides is left out, unless the map needs it."""
    folder = MapFolder(path)
    drawing = read_drawing(folder)
    try:
        board, drawing = _board(drawing, plans, path)
    except BadFile as error:
        if not drawing.hides:
            raise
        try:
            board, drawing = _board(read_drawing(folder, with_hidden=True), plans, path)
        except BadFile:
            cause = f"{error.cause} (what is hidden in Tiled is left out)"
            raise BadFile(error.path, error.place, cause) from None
        why = BadFile("", error.place, error.cause)
        drawing.remarks.append(f"its hidden objects are used, since without them: {why}")
    remarks = [*drawing.remarks, *_remarks_on(board, plans[board.game])]
    board = with_pictures(board, drawing, folder, remarks)
    return Reading(board, folder.named, list(dict.fromkeys(remarks)))


def _board(drawing: Drawing, plans: Plans, path: Path) -> tuple[Board, Drawing]:
    plan = _plan(drawing, plans, path)
    drawing = _within_bounds(drawing, plan)
    objects = _objects(drawing, plan, path)
    board = Board(
        name=storable(path.stem),
        game=plan.game,
        width=drawing.width,
        height=drawing.height,
        picture=plan.picture,
        spots=tuple(replace(found.spot, name=storable(found.spot.name)) for found in objects),
        links=_links(objects, plan.touching, path) if plan.touching else (),
    )
    if fault := plan.fault(board):
        raise BadFile(path, *fault)
    if hidden := hidden_place(board, plan.room):
        under, over = hidden
        cause = f"it is hidden by the {over.place}; move them apart"
        cause = "part of it lies outside the map; move it in" if under is over else cause
        raise BadFile(path, under.place, cause)
    return board, drawing


def _within_bounds(drawing: Drawing, plan: MapPlan) -> Drawing:
    """Tiled shows no edge on an infinite map, so its edge goes round what is drawn."""
    spots = [found.spot for found in drawing.objects if found.spot.kind]
    inside = (0 <= spot.x <= drawing.width and 0 <= spot.y <= drawing.height for spot in spots)
    if not drawing.infinite or all(inside):
        return drawing
    lefts, tops, rights, bottoms = zip(*map(_edges, spots), strict=True)
    left, top = min(lefts) - _MARGIN, min(tops) - _MARGIN
    width, height = max(rights) + _MARGIN - left, max(bottoms) + _MARGIN - top
    above = round(headroom(plan.room, width, height))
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


def _remarks_on(board: Board, plan: MapPlan) -> Iterator[str]:
    for spot, drawn in zip(board.spots, with_room(board, plan.room).spots, strict=True):
        place = spot.place
        if spot.angle and spot.kind not in (*plan.can_turn, SCENERY):
            yield f"{place}: it is drawn upright; set its rotation to 0 to see where it will lie"
        if (drawn.width, drawn.height) != (spot.width, spot.height):
            size = f"{drawn.width:.0f} by {drawn.height:.0f}"
            yield f"{place}: it could not be used at its size, and is drawn {size}; resize it"
        if drawn.y != spot.y:
            yield f"{place}: the prompt would cover it, so it is drawn lower; move it down"


def _plan(drawing: Drawing, plans: Plans, path: Path) -> MapPlan:
    """That of the game which the map names, or else of the one that most of its objects suit."""
    game = plain_word(drawing.properties.get("game", ("",))[0])
    if not game:
        kinds = [found.spot.kind for found in drawing.objects]
        return max(plans.values(), key=lambda plan: sum(kind in plan.classes for kind in kinds))
    if game not in plans:
        cause = f"there is no game {game[:100]!r}{nearest(game, plans)}"
        raise BadFile(path, "property 'game'", cause)
    return plans[game]


def _objects(drawing: Drawing, plan: MapPlan, path: Path) -> list[MapObject]:
    """In the order of their names, so that moving or restacking one changes no index.

    Scenery stays in the order in which it is painted. An object with no class is a note.
    """
    kinds = list(plan.classes)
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


def _links(objects: list[MapObject], touching: Touching, path: Path) -> tuple[tuple[int, ...], ...]:
    spots = [found for found in objects if found.spot.kind == touching.of]
    names = [found.spot.name for found in spots]
    indexes = {f"#{found.id}": index for index, found in enumerate(spots)}
    indexes |= {name: index for index, name in enumerate(names)}
    links = []
    for toucher in (found for found in objects if found.spot.kind == touching.by):
        place = toucher.spot.place
        if "touches" not in toucher.properties:
            misspelt = [
                key for key in list(toucher.properties)[:20] if did_you_mean(key, ["touches"])
            ]
            hint = f"; is {misspelt[0][:100]!r} meant to be 'touches'?" if misspelt else ""
            cause = f"it needs a property 'touches' that lists {touching.of}s{hint}"
            raise BadFile(path, place, cause)
        written = {
            name
            for value in toucher.properties["touches"]
            for name in ([value] if plain_word(value) in indexes else re.split(r"[,;\n]", value))
        }
        touched = {plain_word(name) for name in written} - {""}
        if unknown := min(touched - indexes.keys(), default=None):
            cause = f"it touches {unknown[:100]!r}, which is no {touching.of}"
            raise BadFile(path, place, cause + did_you_mean(unknown, names))
        links.append(tuple(sorted({indexes[name] for name in touched})))
    return tuple(links)
