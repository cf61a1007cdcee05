"""What can be wrong with the layout of the scene on top."""

from itertools import combinations

from game.games.purrfect.scene.keys import (
    SeatMat,
    SpaceCard,
)
from game.games.purrfect.scene.mats import Score
from game.shell.bar import Bubble, Prompt
from game.table import theme
from game.table.widgets import Token
from game.text.plain import undirected
from scripts.gallery import LONG_NAMES

# Sixteen of the widest letters may be cut short with an ellipsis.
MAY_BE_CUT = LONG_NAMES[-1]
# Small print on a small card may stay small, but may not be shrunk further than this.
MOST_SHRUNK = 0.68
RUN_OFF_THE_SCREEN = ("biscuits", "cocoa", "crayons")


def faults_in(writing, look, unit, where):
    text, high = undirected(writing.text), writing.pixels / unit
    if text == MAY_BE_CUT:
        return
    if writing.cut:
        yield f"{text!r} is cut in {where}"
    is_squeezed = writing.share < MOST_SHRUNK and text not in LONG_NAMES
    least = 26 if isinstance(look, Prompt | Bubble | Score) else 20 * is_squeezed
    if high < least - 1 / unit:
        yield f"{text!r} is {high:.0f} high in {where}"
    if sum(run.text.count("?") for row in writing.rows for run in row) > text.count("?"):
        yield f"{text!r} has a letter that no font has"


def faults(game, painted):
    sprites, table = game.app.kit.sprites, game.top.table
    places = [piece.place for piece in table.pieces.placed.values() if piece.place.opacity]
    for place in places:
        box = place.footprint
        if box.kept_inside(sprites.area.inset(-1)) != box and place.key not in RUN_OFF_THE_SCREEN:
            yield f"{place.key} is clipped"
        job = place.look, sprites.size_of(place.box)
        if job not in painted and not place.look.opaque and not place.wash:
            painted.add(job)
            for writing in sprites.paint(*job).writings:
                yield from faults_in(writing, place.look, sprites.unit, place.key)
    live = [piece for piece in table.pieces.touchable() if piece.place.grip.acts]
    for piece in live:
        if min(piece.place.box.width, piece.place.box.height) < theme.SMALLEST_TARGET - 0.5:
            yield f"{piece.place.key} is too small to touch"
        if table.pieces.at(table.pieces.spot_on(piece)) is not piece:
            yield f"{piece.place.key} cannot be reached"
        if (
            isinstance(piece.place.look, Token)
            and piece.place.footprint.bottom > sprites.area.bottom - 20
        ):
            yield f"{piece.place.key} is on the bottom edge"
    apart = [
        place
        for place in places
        if isinstance(place.look, Token | Prompt | Bubble)
        or isinstance(place.key, SeatMat | SpaceCard)
        or place.key == "board"
    ]
    floor = max((place.z for place in places if place.blocks), default=0)
    for first, second in combinations([place for place in apart if place.z >= floor], 2):
        keys = first.key, second.key
        on_the_board = "board" in keys and SpaceCard in map(type, keys)
        if first.footprint.inset(0.5).overlaps(second.footprint) and not on_the_board:
            yield f"{first.key} overlaps {second.key}"


def written_on(game):
    """All the words of the scene on top."""
    sprites, places = game.app.kit.sprites, game.top.lay_out(game.top.area)
    shown = (each for each in places if each.opacity and not (each.look.opaque or each.wash))
    painted = (sprites.paint(each.look, sprites.size_of(each.box)) for each in shown)
    return {undirected(writing.text) for canvas in painted for writing in canvas.writings}
