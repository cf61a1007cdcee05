"""The pictures on a board: where they lie, and which of them may be read."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game import paths
from game.content.map_folder import MapFolder
from game.content.map_layers import Layer
from game.content.map_plan import MapPlan
from game.content.own_folder import is_picture, may_be_read
from game.content.tiled import Drawing
from game.core.board import MAX_PRINTS, MAX_SIDE, SCENERY, Board, Print, Spot
from game.core.errors import BadFile
from game.core.wording import did_you_mean
from game.files import pictures
from game.files.fields import plain_word

# A picture whose shape differs from the board's by more than this would look squashed.
_MOST_STRETCH = 1.2


def with_pictures(board: Board, drawing: Drawing, folder: MapFolder, remarks: list[str]) -> Board:
    """The visible image layers where Tiled shows them, or else the property `picture`."""
    named, layers = drawing.properties.get("picture", ("",))[0], drawing.image_layers
    if not board.picture:
        if layers or named:
            remarks.append("this game draws its own ground, so the map's picture is left out")
        return board
    if not layers:
        if named and not is_picture(named):
            return replace(board, picture=_ours(named, folder))
        return _filled(board, *_picture(named, "picture", folder)) if named else board
    prints, edge = [_print(layers[0], folder)], board.one("board")
    for layer in layers[1:MAX_PRINTS]:
        try:
            prints.append(_print(layer, folder))
        except BadFile as error:  # often a sketch that was traced, and is kept elsewhere
            remarks.append(f"{layer.place} is left out: {Path(error.path).name}: {error.cause}")
    if layers[MAX_PRINTS:]:
        remarks.append(f"only the lowest {MAX_PRINTS} image layers are drawn; merge the others")
    first = prints[0]
    on_the_map = min(first.width, board.width) * min(first.height, board.height)
    unmoved = (first.x, first.y) == (first.width / 2, first.height / 2)
    if len(prints) == 1 and unmoved and on_the_map < first.width * first.height / 2:
        remarks.append(f"{layers[0].place} is far larger than the map, and is fitted to the board")
        return _filled(board, Path(first.picture), (first.width, first.height))
    if len(prints) == 1 and first.width * first.height < edge.width * edge.height / 4:
        way_out = "to fill the board with it, name it in the map's property 'picture' instead"
        remarks.append(f"{layers[0].place} covers little of the board; {way_out}")
    if any(max(each.width / edge.width, each.height / edge.height) > 1.05 for each in prints):
        remarks.append("only what lies on the board is drawn; to show more, make the board larger")
    fills = prints == [_over(edge, first.picture)] and not edge.angle
    return replace(board, picture=first.picture, prints=() if fills else tuple(prints))


def with_trusted_pictures(board: Board, plan: MapPlan, folders: Iterable[Path]) -> Board:
    """For a board from a journal, which could name any file: keeps only art that is ours,
    or a picture that is still whole, and in one of `folders`."""
    ours, folders = art_keys(SCENERY), list(folders)
    spots = (s for s in board.spots if s.kind != SCENERY or f"{SCENERY}/{s.name}" in ours)
    board = replace(board, spots=tuple(spots))
    if board.picture in art_keys("boards") or _is_trusted(board.picture, folders):
        prints = (each for each in board.prints if _is_trusted(each.picture, folders))
        return replace(board, prints=tuple(prints))
    return replace(board, picture=plan.picture, prints=())


@cache
def art_keys(folder: str) -> tuple[str, ...]:
    images = (paths.assets() / "art" / folder).glob("*.webp")
    return tuple(sorted(f"{folder}/{image.stem}" for image in images))


def _is_trusted(name: str, folders: list[Path]) -> bool:
    if may_be_read(name, folders):
        with suppress(BadFile):
            return bool(pictures.picture_size(Path(name)))
    return False


def _ours(source: str, folder: MapFolder) -> str:
    ours = art_keys("boards")
    if plain_word(source) not in ours:
        cause = f"{source[:100]!r} is no PNG, JPEG or WebP file, and no picture of the game's"
        raise BadFile(folder.file, "picture", cause + did_you_mean(source, ours))
    return plain_word(source)


def _picture(source: str, place: str, folder: MapFolder) -> tuple[Path, pictures.Size]:
    file = folder.find_picture(source, place)
    return file, pictures.picture_size(file)


def _print(layer: Layer, folder: MapFolder) -> Print:
    source = layer.node.findall("image")[0].attrib["source"]
    file, (width, height) = _picture(source, layer.place, folder)
    if max(abs(layer.x), abs(layer.y)) > 2 * MAX_SIDE:
        raise BadFile(folder.file, layer.place, "it lies far outside the map; move it back")
    x, y = layer.x + width / 2, layer.y + height / 2
    return Print(str(file), x, y, float(width), float(height), opacity=round(layer.opacity, 3))


def _over(edge: Spot, picture: str) -> Print:
    return Print(picture, edge.x, edge.y, edge.width, edge.height, edge.angle)


def _filled(board: Board, file: Path, size: tuple[float, float]) -> Board:
    """A photo of another shape is shown whole, over a blurred copy that fills the board."""
    edge, board = board.one("board"), replace(board, picture=str(file))
    scales = edge.width / size[0], edge.height / size[1]
    if max(scales) <= _MOST_STRETCH * min(scales):
        return board
    ground = _over(edge, str(file))
    whole = replace(ground, width=size[0] * min(scales), height=size[1] * min(scales))
    return replace(board, prints=(replace(ground, blurred=True), whole))
