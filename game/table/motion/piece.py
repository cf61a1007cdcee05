"""One piece in motion toward its place."""

import math
from copy import copy

from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.compositor import Item
from game.table.drawing.rig import Pose
from game.table.geometry import Box, Point, turn
from game.table.motion.acting import Mood
from game.table.motion.place import Place
from game.table.motion.spring import Spring
from game.table.theme import Layer

_LANDING_DISTANCE = 14.0
_TAKE_OFF_DISTANCE = 170.0
_HEAVY_WIDTH = 300
_HOP_HEIGHT = 120.0
_BIRTH_SCALE = 0.72
_SLOWEST_FLIP_WIDTH = 700


class Piece:
    def __init__(self, place: Place, serial: int) -> None:
        self.place = place
        # Of two pieces at one height, the younger lies on top.
        self.serial = serial
        self.order = place.z, serial
        self.x = Spring(place.box.x, theme.TRAVEL, 0.3)
        self.y = Spring(place.box.y, theme.TRAVEL, 0.3)
        # Its size as a multiple of its place's.
        self.scale = Spring(1.0, theme.GROW, 0.004)
        self.angle = Spring(place.angle, theme.GROW, 0.2)
        self.lift = Spring(0.0, theme.LIFT, 0.02)
        self.lean = Spring(0.0, theme.SWAY, 0.03)
        self.wobble = Spring(0.0, theme.WOBBLE, 0.3)
        self.hop = Spring(0.0, theme.LIFT, 0.5)
        self.opacity = place.opacity
        self._fading_to = place.opacity
        self.glow = 1.0 if place.glow else 0.0
        self.glow_colour = place.glow
        # While it turns over: the look that it had, and how far it has turned, from 0 to 1.
        self.old_look: Look | None = None
        self.turned = 0.0
        # 1 if its left edge rises, and -1 if its right edge does.
        self.turn_sign = 1
        # How far a hand has turned it over, from 0 to 1.
        self.peeled = 0.0
        self.pose: Pose | None = None
        # None until the ambient layer has seen it.
        self.mood: Mood | None = None
        self.mood_began = self.tickled_until = 0.0
        self.wait = 0.0
        self.held = self.chosen = self.hovered = self.pressed = False
        self.leaving = False
        self.parked: Point | None = None
        # While it flies it passes over everything up to this height.
        self.flying_over: float | None = None
        self.just_landed = False
        self.moving = True
        # The largest size since it last rested, so that it is never scaled up.
        self.paint_box = place.box
        self.items: list[Item] | None = None

    @property
    def position(self) -> Point:
        return self.x.value, self.y.value

    @property
    def home(self) -> Point:
        return self.parked or self.place.box.centre

    @property
    def z(self) -> float:
        if self.held or self.chosen:
            return max(self.place.z, Layer.AIR) + 60
        if self.flying_over is not None:
            return max(self.place.z, self.flying_over, Layer.AIR) + 30 + self.place.z / 1000
        return self.place.z

    @property
    def box(self) -> Box:
        return self.place.box.centred(self.position).scaled(self.scale.value)

    @property
    def is_fondled(self) -> bool:
        return self.held or self.chosen or (self.hovered and self.place.rider is not None)

    def covers(self, point: Point, margin: float = 0.0) -> bool:
        if self.angle.value:
            point = turn(point, self.position, -self.angle.value)
        return self.box.distance(point) <= margin

    def snapshot(self) -> "Piece":
        """As it is now, for the painter."""
        still = copy(self)
        springs = {name: each for name, each in vars(self).items() if isinstance(each, Spring)}
        vars(still).update((name, each.copy()) for name, each in springs.items())
        return still

    def wake(self) -> None:
        self.moving = True
        self.items = None

    def appear(self) -> None:
        """Fades and grows from nothing."""
        self.opacity = self._fading_to = 0.0
        self.wait = self.place.delay
        if not self.place.fixed:
            self.scale.value = _BIRTH_SCALE

    def start_from(self, box: Box, height: float | None) -> None:
        self.x.value, self.y.value = box.centre
        self.scale.value = box.width / self.place.box.width
        self.wait = self.place.delay
        self.angle.value = squared(self.place.angle)
        self.flying_over = height

    def go_to(self, place: Place) -> None:
        old, self.place = self.place, place
        if place == old:
            return
        if not (self.opacity or place.opacity or self.moving):
            self._jump()  # nobody can see it
            return
        if place.side != old.side and self.opacity > 0:
            if self.old_look is None or self.turned >= 0.5:
                self.turned = 1 - self.turned if self.old_look else 0.0
                self.old_look = old.look
            elif self.old_look == place.look:
                self.old_look, self.turned = old.look, 1 - self.turned
        if place.box != old.box:
            if place.material and math.dist(self.position, place.box.centre) > _TAKE_OFF_DISTANCE:
                self.flying_over = max(old.z, self.flying_over or 0)
            self.scale.value *= old.box.width / place.box.width
            shape = place.box.width / place.box.height
            same_shape = abs(shape * self.paint_box.height / self.paint_box.width - 1) < 0.02
            if place.box.width > self.paint_box.width or not same_shape:
                self.paint_box = place.box
        if not (place.grip and place.grip.roams) or place.box != old.box:
            self.parked = None
        self.glow_colour = place.glow or self.glow_colour
        if place.fixed:
            self._jump()
        if _appearance(old) != _appearance(place) or self.position != self.home:
            self.wake()
        if self.scale.target != self._scale_wanted:
            self.wake()

    def let_fall(self, other_side: Look, over: bool) -> None:
        """From where a hand had turned it, on to its new side or back."""
        turned = 0.5 - math.sin(math.asin(1 - 2 * self.peeled) / 3)
        if over:
            self.turned = turned
        else:
            self.old_look, self.turned, self.turn_sign = other_side, 1 - turned, -self.turn_sign
        self.peeled = 0.0
        self.wake()

    def carry_to(self, point: Point, speed: Point) -> None:
        self.x.value, self.y.value = point
        self.x.speed, self.y.speed = speed
        self.wake()

    def settle(self) -> None:
        """Comes to rest at once."""
        self._jump()
        self.opacity = self._fading_to = self._opacity_wanted
        self.glow = 1.0 if self.place.glow else 0.0
        self.wake()

    def _jump(self) -> None:
        if not self.held:
            self.x.jump(self.home[0])
            self.y.jump(self.home[1])
        self.scale.jump(self._scale_wanted)
        self.angle.jump(self.place.angle)
        for spring in (self.lean, self.wobble, self.hop):
            spring.jump(0.0)
        self.old_look = self.flying_over = None
        self.paint_box = self.place.box
        self.wait = 0.0

    def step(self, seconds: float, calm: bool) -> None:
        self.items = None
        if self.wait > 0:
            self.wait -= seconds
            return
        moving = self._travel(seconds, calm)
        # In the air it hangs straight, which also spares turning its picture in every frame.
        aloft = self.held or self.flying_over is not None
        self.angle.target = squared(self.place.angle) if aloft else self.place.angle
        self.lift.target = self._lift_wanted
        self.scale.target = self._scale_wanted
        for spring in (self.scale, self.angle, self.lift, self.lean, self.wobble, self.hop):
            moving |= spring.step(seconds)
        moving |= self._turn(seconds)
        moving |= self._fade(seconds)
        self.moving = moving
        if not moving:
            self.paint_box = self.place.box

    def _travel(self, seconds: float, calm: bool) -> bool:
        if self.held:
            # The pointer sets the position; the speed dies away when the pointer rests.
            slowing = math.exp(-14 * seconds)
            self.x.speed *= slowing
            self.y.speed *= slowing
            moving = abs(self.x.speed) + abs(self.y.speed) > 20
        else:
            self.x.target, self.y.target = self.home
            moving = self.x.step(seconds) | self.y.step(seconds)
        distance = 0.0 if self.held else math.dist(self.position, self.home)
        if self.flying_over is not None and distance < _LANDING_DISTANCE and not self.held:
            self.flying_over = None
            self.just_landed = True
        sways = moving and not calm and not self.place.foil
        sways &= self.held or (self.flying_over is not None and self.paint_box.width < _HEAVY_WIDTH)
        self.lean.target = max(-1, min(1, self.x.speed / theme.FULL_SWAY_SPEED)) if sways else 0
        hops = self.place.hops and not calm and distance > _LANDING_DISTANCE
        self.hop.target = min(_HOP_HEIGHT, distance * 0.9) if hops else 0.0
        return moving

    @property
    def _scale_wanted(self) -> float:
        roams = self.place.grip.roams if self.place.grip else 0.0
        return roams if roams and (self.held or self.chosen or self.parked) else 1.0

    @property
    def _lift_wanted(self) -> float:
        if self.pressed:
            return -0.8
        if self.held or self.chosen or self.flying_over is not None:
            return 1.0
        return theme.HOVER_LIFT if self.hovered else 0.0

    def _turn(self, seconds: float) -> bool:
        if self.old_look is None:
            return False
        weight = 1 + min(1.0, self.place.box.width / _SLOWEST_FLIP_WIDTH) ** 2
        self.turned += seconds / (theme.FLIP_SECONDS * weight)
        if self.turned >= 1:
            self.old_look, self.turn_sign = None, 1
        return True

    @property
    def _opacity_wanted(self) -> float:
        if self.leaving and self.flying_over is None and self.old_look is None:
            return 0.0
        return self.place.opacity

    def _fade(self, seconds: float) -> bool:
        if not self.place.foil or self.opacity == self._fading_to:  # a foil's fade always finishes
            self._fading_to = self._opacity_wanted
        span = self.place.fade_in if self._fading_to > self.opacity else self.place.fade_out
        self.opacity = _toward(self.opacity, self._fading_to, seconds / span if span else 1.0)
        glow = 1.0 if self.place.glow else 0.0
        self.glow = _toward(self.glow, glow, seconds / theme.FADE_SECONDS)
        wanted = self._opacity_wanted
        return self.opacity != wanted or self._fading_to != wanted or self.glow != glow


def squared(degrees: float) -> float:
    """To the nearest quarter turn."""
    return 90.0 * round(degrees / 90)


def _appearance(place: Place) -> tuple[object, ...]:
    return (
        place.look, place.box, place.z, place.angle, place.rise, place.glow, place.opacity,
        place.side, place.foil, place.wash,
    )  # fmt: skip


def _toward(value: float, target: float, step: float) -> float:
    return min(target, value + step) if target > value else max(target, value - step)
