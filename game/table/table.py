"""A table: a scene's pieces, with the hands, focus rings and zoom that go over them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.compositor import Item
from game.table.drawing.looks import Picture, Ring
from game.table.drawing.painter import Need
from game.table.drawing.sprites import Sprites
from game.table.geometry import Box, Point
from game.table.input.focus import Focus
from game.table.input.ghost import Ghost
from game.table.input.hands import Hands, Manners
from game.table.input.inputs import Cancel, Input, Move, Pointer, Press, Push, Typed, Verb
from game.table.motion.life import Life
from game.table.motion.piece import Piece
from game.table.motion.pieces import Pieces
from game.table.motion.place import Key, Place
from game.table.motion.portrayal import Painting, warm
from game.table.motion.sparks import Sparks
from game.table.pointing_out import PointingOut, clear_of
from game.table.sound.player import Sound
from game.table.theme import Colour, Layer

_HAND_SIDE = 132.0
_TICKLE_SECONDS, _POINTER_HOLDS_EYES = 1.1, 2.5
# Where the fingertip is in the picture of a hand, from its centre, in shares of its side.
_FINGERTIP = (-0.235, -0.42)
_SOUNDS = {
    ("card", "lift"): "card-lift", ("card", "drop"): "card-drop", ("card", "flip"): "card-flip",
    ("tile", "lift"): "tile-lift", ("tile", "drop"): "tile-drop", ("tile", "flip"): "tile-flip",
    ("wood", "lift"): "hop", ("wood", "drop"): "wood-knock", ("board", "flip"): "board-flip",
    ("foil", "lift"): "foil-lift", ("foil", "drop"): "card-drop", ("star", "drop"): "star",
}  # fmt: skip
_PLAIN_SOUNDS = {"press": "button", "poke": "poke"}
_FOCUS_COLOURS = (theme.WHITE, theme.SKY, theme.LEAF, theme.PINK, theme.LILAC)


@dataclass
class Kit:
    """What every table shares."""

    sprites: Sprites
    sound: Sound
    manners: Manners = field(default_factory=Manners)
    calm: bool = False
    speed: float = 1.0
    # Called with the words for a piece that is zoomed (True) or only focused (False).
    name_aloud: Callable[[tuple[str, ...], bool], object] = lambda words, zoomed: None
    # The keyboard and the pads in use, which get a focus on each new table.
    steering: list[Pointer] = field(default_factory=list)


class Hand(Look, frozen=True):
    pressing: bool
    cuff: Colour | None

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(128)
        canvas.picture("icons/hand-press" if self.pressing else "icons/hand-point")
        if self.cuff:
            canvas.plate(Box.square(100, 102, 42), 21, self.cuff, 3.5)
            canvas.picture("icons/robot", Box.square(100, 101, 30))


class Table:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.pieces = Pieces(self._hear)
        self.hands = Hands(self.pieces, kit.manners, self._hear)
        self.foci: dict[Pointer, Focus] = {}
        self._ghosts: dict[int, Ghost] = {}
        self.sparks = Sparks()
        self.extras: list[Place] = []
        self.life = Life()
        self.pointing_out = PointingOut(self.hands)
        self.painted_ahead: dict[str, Painting] = {}
        self._pointer: Point | None = None
        self._zoomed: Piece | None = None
        self._zoom_box = Box(0, 0, 0, 0)
        # While the sound of a touch could tell a secret, nothing here is heard or named.
        self.is_silent: Callable[[], bool] = lambda: False

    @property
    def busy(self) -> bool:
        ghosts = any(ghost.busy for ghost in self._ghosts.values())
        steering = any(focus.busy for focus in self.foci.values())
        return ghosts or steering or bool(self.sparks) or self.pieces.moving

    def show(self, places: Iterable[Place]) -> None:
        self.hands.area = self.kit.sprites.area
        self.pieces.arrange(places)
        self.hands.recheck()
        self.pointing_out.look_again()
        for focus in self.foci.values():
            focus.recheck()

    def paint_ahead(self, group: str, places: Iterable[Place], need: Need = Need.AHEAD) -> Painting:
        """Their pictures are kept until that group is painted again, or the table is put away."""
        self.painted_ahead[group] = warm(places, self.kit.sprites, need)
        return self.painted_ahead[group]

    def drop_pictures(self) -> None:
        self.pieces.drop_pictures()
        self.painted_ahead = {}

    def handle(self, event: Input) -> bool:
        """Whether the table had a use for it."""
        if not isinstance(event, Cancel):
            self.life.untouched = 0.0
        if isinstance(event, Press | Move):
            self._pointer = event.point
        if isinstance(event, Typed):
            return False
        if isinstance(event, Push):
            return self._push(event)
        if isinstance(event, Cancel):
            for pointer, focus in list(self.foci.items()):
                focus.let_go()
                if pointer == event.pointer:
                    self._drop_focus(pointer)
        elif isinstance(event, Press) and event.pointer.kind in ("mouse", "touch"):
            for pointer in [each for each in self.foci if each.kind == "keys"]:
                self._drop_focus(pointer)
        return self.hands.handle(event)

    def take_up_steering(self) -> None:
        for pointer in self.kit.steering:
            self._focus(pointer).recheck()

    def step(self, seconds: float) -> None:
        for ghost in list(self._ghosts.values()):
            ghost.step(seconds)
        for focus in list(self.foci.values()):
            focus.step(seconds)
        self.hands.step()
        self.pointing_out.step(seconds)
        extras = list(self._lay_out_extras())
        if extras != self.extras:
            self.extras = extras
            self.pieces.arrange(extras, "extras")
        self.pieces.step(seconds * self.kit.speed, self.kit.calm)
        self.sparks.step(seconds)
        if puppets := self.pieces.puppets:
            kit = self.kit
            self.life.step(
                seconds, puppets, self._watched(), calm=kit.calm, voice=kit.sound.talking
            )

    def items(self) -> list[Item]:
        items = self.pieces.items(self.kit.sprites)
        return items + self.sparks.items(self.kit.sprites) if self.sparks else items

    def ghost(self, number: int) -> Ghost:
        if number not in self._ghosts:
            self._ghosts[number] = Ghost(number, self.handle)
        return self._ghosts[number]

    def stop_ghosts(self) -> None:
        for ghost in self._ghosts.values():
            ghost.stop()

    def gesture_for(self, meaning: Hashable) -> tuple[Point, Point | None] | None:
        """Where to press, and where to let go if it is a drag."""
        piece = self.piece_for(meaning)
        if piece is None or piece.place.grip is None:
            return None
        ends = (
            (each.mark or each.box).centre
            for each in piece.place.grip.targets
            if each.meaning == meaning
        )
        return self.pieces.spot_on(piece), next(ends, None)

    def piece_for(self, meaning: Hashable) -> Piece | None:
        """One that is dragged, before one that is tapped."""
        grips = [(piece, grip) for piece in self.pieces.touchable() if (grip := piece.place.grip)]
        dragged = (piece for piece, grip in grips for to in grip.targets if to.meaning == meaning)
        tapped = (piece for piece, grip in grips if grip.meaning == meaning)
        return next(dragged, None) or next(tapped, None)

    def nudge(self, key: Key) -> None:
        if piece := self.pieces.placed.get(key):
            self._wobble(piece)

    def burst(
        self, picture: str, at: Point, count: int, force: float = 420, side: float = 36
    ) -> None:
        if not self.kit.calm:
            self.sparks.burst(Picture(picture), at, count, force, side)

    def play(self, sound: str, at: Point | None = None) -> None:
        if not self.is_silent():
            self.kit.sound.play(sound, at[0] / self.kit.sprites.area.width if at else 0.5)

    def _watched(self) -> Point | None:
        """What the puppets' eyes follow: the piece in hand or in the air, or else the pointer."""
        piece = next(iter(self.hands.in_hand()), None) or self.pieces.flying
        if piece:
            self.life.untouched = 0.0
            return piece.position
        return self._pointer if self.life.untouched < _POINTER_HOLDS_EYES else None

    def _push(self, push: Push) -> bool:
        if push.pointer in self.foci:
            return self.foci[push.pointer].push(push)
        if not push.down or push.verb in (Verb.BACK, Verb.MENU, Verb.UNDO, Verb.ERASE, Verb.OTHER):
            return False
        self._focus(push.pointer).recheck()  # the first push only shows where the focus is
        return True

    def _focus(self, pointer: Pointer) -> Focus:
        if pointer not in self.kit.steering:
            self.kit.steering.append(pointer)
        if pointer not in self.foci:
            self.foci[pointer] = Focus(pointer, self.pieces, self.hands, self._focused)
        return self.foci[pointer]

    def _drop_focus(self, pointer: Pointer) -> None:
        del self.foci[pointer]
        self.hands.handle(Cancel(pointer))
        if pointer in self.kit.steering:
            self.kit.steering.remove(pointer)

    def _focused(self, piece: Piece) -> None:
        if piece.place.grip and not self.is_silent():
            self.kit.name_aloud(piece.place.grip.speech, False)

    def _hear(self, piece: Piece, contact: str) -> None:
        if contact in ("poke", "shake"):
            self._wobble(piece)
        sound = _SOUNDS.get((piece.place.material, contact)) or _PLAIN_SOUNDS.get(contact)
        if contact == "poke":
            piece.tickled_until = self.life.clock + _TICKLE_SECONDS
            sound = (piece.place.grip and piece.place.grip.call) or sound
        if sound:
            self.play(sound, piece.position)

    def _wobble(self, piece: Piece) -> None:
        if not self.kit.calm and not piece.place.foil:
            piece.wobble.speed = 230.0 * min(1.0, 200 / piece.place.box.width)
            piece.wake()

    def _lay_out_extras(self) -> Iterator[Place]:
        for piece in self.hands.in_hand():
            for target in piece.place.grip.targets if piece.place.grip else ():
                if target.glows:
                    box = (target.mark or target.box).inset(-7)
                    ring = Ring(theme.GLOW, box.width if target.mark else 40)
                    z = max(piece.place.z, Layer.AIR - 1)
                    yield Place(("halo", box), ring, box, z, fixed=True)
        for index, focus in enumerate(self.foci.values()):
            if focus.stop and not focus.steered:
                look = Ring(_FOCUS_COLOURS[index % len(_FOCUS_COLOURS)])
                box = focus.stop.box.inset(-14 - 5 * index)
                yield Place(("focus", index), look, box, Layer.ZOOM - 1)
        yield from self.pointing_out.places
        yield from self._zoom()
        for number, ghost in self._ghosts.items():
            if ghost.busy:
                x, y = (ghost.point[axis] - _FINGERTIP[axis] * _HAND_SIDE for axis in (0, 1))
                hand, box = Hand(ghost.pressing, ghost.colour), Box.square(x, y, _HAND_SIDE)
                yield Place(("hand", number), hand, box, Layer.HANDS, rise=9, fixed=True)

    def _zoom(self) -> Iterator[Place]:
        piece, before = self.hands.zoomed(), self._zoomed
        self._zoomed = piece
        grip = piece.place.grip if piece else None
        if piece and grip and grip.zoom:
            if piece is not before:
                if not self.is_silent():
                    self.kit.name_aloud(grip.speech, True)
                wanted = [each.place.box for each in self.pieces.touchable() if each.place.glow]
                wanted += [place.box for place in self.pointing_out.places]
                area = self.kit.sprites.area
                self._zoom_box = clear_of(grip.zoom_size, wanted, piece.place.box, area)
            box = self._zoom_box
            yield Place(("zoom", grip.zoom), grip.zoom, box, Layer.ZOOM, rise=14, fade_out=0.05)
