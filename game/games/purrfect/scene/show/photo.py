"""The photo is taken and comes alive, and its stars win the game."""

from collections.abc import Iterator

from game.games.purrfect.scene.mats import STAR
from game.games.purrfect.scene.show.story import CAST, MUSIC, Story
from game.shell.album.contents import Thing
from game.shell.album.prints import PRINT, Print, window_of
from game.shell.playing.confetti import fallen_confetti
from game.shell.seating import FIGURE, lay_rug, star_spots
from game.shell.show.act import Act, Slot
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Backdrop, Picture, Puppet, Shape
from game.table.drawing.materials import Cloth
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Place
from game.table.theme import Layer

_GATHERING, _POSING, _CLICK, _DEVELOPING, _STARS = range(5)
_PHOTO_WIDTH, _SITTER = 880.0, 256.0


class Haze(Look, frozen=True):
    """Until the shutter clicks, a picture is only its colours."""

    picture: str

    def paint(self, canvas: Canvas) -> None:
        Shape(0.0).paint(canvas)
        colours = canvas.art.scaled(self.picture, (8, 6), "stretch").copy()
        canvas.photo(colours, canvas.box, 0, 0.65, True)


class PhotoTaken(Act):
    music, caption = MUSIC, "snapshot"
    steps = (0.3, 1.7, 0.15, 1.6, 2.4)

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        self._story, face = story, story.faces.snapshots[story.snapshot.id]
        self._thing = Thing("", story.snapshot.id, face.name, face.photo, False)

    def at(self, step: int, room: Box) -> Iterator[Place]:
        story, thing, side = self._story, self._thing, self.toward_the_invitation
        upright = room.height > room.width
        photo = Box(*room.centre, *PRINT).scaled(_PHOTO_WIDTH / PRINT[0])
        photo = photo.moved(0, -130) if upright else photo.moved(side * 130, 0)
        window, z = window_of(photo), Layer.PIECES
        yield Place("cloth", Cloth(), room.inset(26), Layer.FURNITURE, rise=3, fixed=True)
        yield Place("border", Print(thing, None), photo, z + 8, fixed=True)
        yield Place("back", Shape(0.02), photo, z, rise=7, fixed=True)
        if step < _CLICK:
            yield Place("haze", Haze(thing.picture), window, z + 1, fixed=True, fade_out=0)
            yield from self._sitters(step, window, room)
        else:
            living = Puppet(thing.picture, guest=story.animal)
            yield Place("photo", living, window, z + 1, fixed=True, fade_in=0, mood=Mood.DELIGHTED)
        if step == _CLICK and not self.table.kit.calm:
            yield Place(
                "flash", Shape(0.0), window, z + 7, fixed=True, opacity=0.5, fade_in=0, fade_out=0.6
            )
        beside = (photo.x - side * 250, photo.bottom + 150) if upright else (
            photo.x - side * (photo.width / 2 + 150), photo.y + 190,
        )  # fmt: skip
        camera = Box.square(*beside, 330).moved(0, 24 * (step == _CLICK))
        yield Place("camera", Picture("icons/camera"), camera, z + 9, side * 8, rise=7)
        for index in range(story.snapshot.stars if step == _STARS else 0):
            along = 190 * (index + 1) + 80
            star = (
                camera.moved(side * along, 0) if upright else camera.moved(0, -along + 20 * index)
            )
            yield Place(
                ("star", index), STAR, Box.square(*star.centre, 190), z + 10, rise=6, hops=True,
                start=Box.square(*window.centre, 190), delay=0.2 * index, material="star",
            )  # fmt: skip

    def cue(self) -> None:
        sound = {_POSING: "hop", _CLICK: "shutter", _DEVELOPING: "develop"}.get(self.step)
        if sound:
            self.table.play(sound)
        if self.step == _CLICK:
            self.table.burst("icons/sparkle", self.where("camera"), 9, 1000, 90)

    def _sitters(self, step: int, window: Box, room: Box) -> Iterator[Place]:
        story = self._story
        sitters = [Puppet(story.faces.cards[card].picture) for card in story.snapshot.needs]
        sitters.insert(1, story.animal)
        for index, (look, cell) in enumerate(
            zip(sitters, window.inset(20).columns(len(sitters)), strict=True)
        ):
            box = Box.square(cell.x, window.bottom - 170 - 110 * (index % 2), _SITTER)
            box = box.scaled(1.6) if look is story.animal else box
            yield Place(
                ("sitter", index), look, box if step else box.moved(0, 120), Layer.PIECES + 9,
                hops=True, mood=Mood.DELIGHTED if step else Mood.CONTENT, fade_out=0,
            )  # fmt: skip


class Win(Act):
    music, caption = MUSIC, "over"
    steps = (1.1, 1.3, 1.3, 1.5)
    _STARS = 5

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        self._story = story
        self._friends = slot.random.sample(CAST, 4)

    def backdrop(self) -> Look:
        return Backdrop("show/sunburst")

    def at(self, step: int, room: Box) -> Iterator[Place]:
        rug = Box.square(room.x, room.y + 30, 600)
        yield from fallen_confetti(room, Layer.FURNITURE - 1)
        yield lay_rug("rug", self._story.colour, rug)
        for index, spot in enumerate(star_spots(rug.scaled(1.3), self._STARS)):
            yield Place(("star", index), STAR, spot.scaled(1.25), rise=6)
        animal = Puppet(self._story.animal.key, "props/crown" if step else "")
        box, mood = (
            Box(rug.x, rug.y + 20, *FIGURE).scaled(3),
            Mood.DELIGHTED if step else Mood.EAGER,
        )
        yield Place("animal", animal, box, Layer.PIECES + 2, rise=12, mood=mood)
        across = min(510, room.width / 2 - 170)
        for index, friend in enumerate(self._friends):
            side, row = index % 2 * 2 - 1, index // 2
            upright = room.height > room.width
            down = (row * 2 - 1) * 410 + 20 if upright else row * 360 - 110
            box = Box.square(room.x + side * across, room.y + down, 320)
            yield Place(friend, Puppet(friend), box, Layer.PIECES + 3, rise=6, mood=mood)

    def cue(self) -> None:
        if self.step == 1:
            self.table.play("win")
        for picture in ("icons/star", "icons/heart") if self.step else ():
            self.table.burst(picture, self.where("animal"), 8, 1300, 80)
