"""A photo or a toy taken out of the album. It comes alive, and can be hung in a frame."""

from collections.abc import Iterator
from functools import partial

from game.shell.album.contents import Thing
from game.shell.album.frames import hangings
from game.shell.album.prints import (
    FRAME,
    PRINT,
    Print,
    Scenery,
    animal_of,
    beside,
    toy_in,
    window_of,
)  # fmt: skip
from game.shell.bar import Prompt
from game.shell.bar_room import below_bar
from game.shell.people import person_of
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.storage.family import FRAMES, Member
from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_LIVELY_SECONDS, _HOP_SECONDS, _FLIGHT_SECONDS = 4.0, 0.5, 0.5
_WIDEST = 880.0


class CloseUp(SideTable):
    def __init__(self, stage: Stage, member: Member, thing: Thing, start: Box) -> None:
        super().__init__(stage)
        self._member, self._thing, self._start = member, thing, start
        self._animal = animal_of(person_of(member, stage))
        # It flies here as a still picture. Then its clock runs, and a touch winds it back.
        self._clock, self._hint = -_FLIGHT_SECONDS, "close-up"

    @property
    def busy(self) -> bool:
        return super().busy or self._clock < 0

    def speak(self) -> None:
        self._stage.say(self._thing.name, self.prompt().text)

    def later_places(self) -> Iterator[Place]:
        return self._alive(self._rooms(self.area)[0])

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        if before < _LIVELY_SECONDS and before // _HOP_SECONDS != self._clock // _HOP_SECONDS:
            self.refresh()

    def prompt(self) -> Prompt:
        return Prompt(self._words(f"album.{self._hint}"), "icons/hang")

    def contents(self, area: Box) -> Iterator[Place]:
        stage, (photo, frames) = self._stage, self._rooms(area)
        grip = Grip(self._wake, speech=(self._thing.name,), repeats=True)
        yield Place(
            "photo", Print(self._thing, self._animal), photo, rise=7, grip=grip, material="card",
            start=photo.centred(self._start.centre).scaled(self._start.width / photo.width),
        )  # fmt: skip
        if self._clock >= 0:
            yield from self._alive(photo)
        cells = frames.grid(FRAMES, 290, 290, 12)
        wall = list(hangings(stage))
        owners = [each.member and each.member.key for each in wall]
        is_up = (self._member.key, self._thing) in zip(
            owners, (each.thing for each in wall), strict=True
        )
        # Only an empty frame invites, or failing that the child's own.
        inviting = [] if is_up else [None] if None in owners else [self._member.key]
        for number, (hanging, cell) in enumerate(zip(wall, cells, strict=True)):
            grip = Grip(partial(self._hang, number), speech=(stage.words("button.hang"),))
            yield Place(
                ("frame", number), hanging.look, cell.fit(*FRAME), rise=5, grip=grip,
                glow=theme.GLOW if owners[number] in inviting else None,
                side=hanging.look, material="tile",
            )  # fmt: skip

    def _rooms(self, area: Box) -> tuple[Box, Box]:
        room = below_bar(area).inset(30, 30)
        if area.width > area.height:
            photo, frames = Box(*room.centre, 1400, min(room.height, 920)).cut_left(1040, 40)
        else:
            photo, frames = Box(*room.centre, room.width, 1300).cut_top(920, 60)
        return Box(*photo.centre, _WIDEST, photo.height).fit(*PRINT), frames

    def _alive(self, photo: Box) -> Iterator[Place]:
        thing, window, z = self._thing, window_of(photo), Layer.PIECES + 1
        lively = self._clock < _LIVELY_SECONDS
        place = partial(
            Place, fixed=True, fade_in=0, mood=Mood.DELIGHTED if lively else Mood.CONTENT
        )
        if not thing.is_a_toy and self.table.kit.sprites.art.rig(thing.picture):
            yield place("picture", Puppet(thing.picture, guest=self._animal), window, z)
        else:
            yield place("picture", Scenery(thing), window, z)
            yield place("animal", self._animal, beside(window, thing), z + 2)
        if thing.is_a_toy:
            step = (
                int(self._clock / _HOP_SECONDS) % 2 * 2 - 1
                if lively and not self.table.kit.calm
                else 0
            )
            box = toy_in(window).moved(0.04 * window.width * step, 0)
            yield Place(
                "toy", Picture(thing.picture), box, z + 1, 9 * step, hops=True, start=box, fade_in=0
            )
        yield place("border", Print(thing, None), photo, z + 3)

    def _wake(self) -> None:
        self._clock = min(self._clock, 0.0)
        self.table.play("poke")
        self.table.burst("icons/sparkle", self.table.pieces.placed["photo"].position, 7, 700, 56)
        self.refresh()

    def _hang(self, number: int) -> None:
        self._stage.family.hang(self._member, number, self._thing.game, self._thing.id)
        self._hint = "hung"
        self.table.burst("icons/heart", self.table.pieces.placed["frame", number].position, 6)
        self._stage.say(self._stage.words("album.hung"))
        self.refresh()
