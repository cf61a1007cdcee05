"""Mashes every kind of input, resizes the window and steals its focus.

Blind mashing seldom gets far into a game, so now and then it also makes a proper move.
"""

from random import Random

import pygame

from game.table.geometry import Point
from scripts.driver import Driver, post

_KEYS = (
    pygame.K_ESCAPE, pygame.K_F4, pygame.K_F11, pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB,
    pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_z, pygame.K_BACKSPACE,
    pygame.K_7, pygame.K_LALT,
)  # fmt: skip
_SIZES = ((480, 270), (400, 300), (270, 480))


class Monkey:
    def __init__(self, game: Driver, random: Random, resizes: float = 0.002) -> None:
        self.game, self._random, self._resizes = game, random, resizes
        self.inputs = 0

    def act(self) -> None:
        """A few inputs, and then a frame."""
        random = self._random
        for _ in range(random.randint(1, 4)):
            random.choice((self._mouse, self._finger, self._finger, self._key, self._pad))()
        luck = random.random()
        if luck < self._resizes:
            self.game.app.window.resize(random.choice(_SIZES))
        elif luck < 0.02:
            self._post(
                random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED))
            )
        elif luck < 0.03 and self.game.stage.go.is_public:
            self._post(pygame.QUIT)
        elif luck < 0.3:
            self._follow_a_glow()
        self.game.frame(0.1)

    def _post(self, kind: int, **fields: object) -> None:
        self.inputs += 1
        post(kind, **fields)

    def _somewhere(self) -> Point:
        """As shares of the window: mostly on something that can be touched."""
        random, pieces = self._random, self.game.top.table.pieces.touchable()
        if pieces and random.random() < 0.4:
            return self.game.shares(random.choice(pieces).position)
        return random.uniform(-0.05, 1.05), random.uniform(-0.05, 1.05)

    def _mouse(self) -> None:
        (x, y), (width, height) = self._somewhere(), self.game.app.window.surface.get_size()
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
        self._post(
            self._random.choice(kinds),
            pos=(x * width, y * height),
            button=self._random.choice((1, 1, 3, 2, 4)),
        )

    def _finger(self) -> None:
        (x, y), finger = self._somewhere(), self._random.randrange(5)
        tap = (pygame.FINGERDOWN, pygame.FINGERUP)
        for kind in self._random.choice((tap, tap[:1], tap[1:], (pygame.FINGERMOTION,))):
            self._post(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def _key(self) -> None:
        key, held = (
            self._random.choice(_KEYS),
            self._random.choice((0, pygame.KMOD_LALT, pygame.KMOD_LCTRL)),
        )
        self._post(pygame.KEYDOWN, key=key, mod=held)
        self._post(pygame.TEXTINPUT, text=self._random.choice("a{7\0é猫 "))
        if self._random.random() < 0.95:
            self._post(pygame.KEYUP, key=key, mod=held)

    def _pad(self) -> None:
        random = self._random
        pad, luck = random.randrange(3), random.random()
        if luck < 0.05:
            self._post(pygame.JOYDEVICEREMOVED, instance_id=pad)
        elif luck < 0.4:
            self._post(
                pygame.JOYAXISMOTION,
                instance_id=pad,
                axis=random.randrange(4),
                value=random.choice((-1, 0, 0, 1)),
            )
        else:
            button = random.randrange(15)
            self._post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
            self._post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def _follow_a_glow(self) -> None:
        pieces = self.game.top.table.pieces
        glowing = [piece for piece in pieces.touchable() if piece.place.glow]
        if glowing:
            piece = self._random.choice(glowing)
            start, targets = (
                pieces.spot_on(piece),
                piece.place.grip.targets if piece.place.grip else (),
            )
            end = self._random.choice(targets).box.centre if targets else start
            for kind, point in ((pygame.FINGERDOWN, start), (pygame.FINGERUP, end)):
                x, y = self.game.shares(point)
                self._post(kind, touch_id=1, finger_id=9, x=x, y=y)
