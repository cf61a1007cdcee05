"""A mask sweeps the shelves, the thief is foiled, and the company takes its bow."""

from collections.abc import Iterable, Iterator

from game.core.seats import PORTRAITS
from game.games.night.rules.toys import STORES, TOYS
from game.games.night.scene.ending import won
from game.games.night.scene.ending.cast import HERO, THIEF, Cast, standing
from game.games.night.scene.ending.theatre import Theatre, lay_out_theatre
from game.games.night.scene.looks import MASK, VISOR, Mask
from game.games.night.scene.masks import visor_foil
from game.games.night.scene.show.shop import MUSIC, InTheShop, Story
from game.shell.show.act import Act, Slot, close_up
from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_TOY = 256.0


class MaskSweeps(InTheShop):
    caption = "look"
    steps = (5.4, 1.8)

    def at(self, step: int, room: Box) -> Iterator[Place]:
        story = self.story
        yield from self.stocked()
        feet = min(room.right - 190, self.front.right + 40), room.bottom - 50
        hero, mood = standing(feet, HERO, 2.6), Mood.DELIGHTED if step else Mood.CONTENT
        yield Place("hero", self.hero, hero, rise=8, mood=mood)
        yield Place(
            "mask", Mask(story.hero), self._mask_over(0).moved(-160, -40), Layer.FOIL, rise=7,
            grip=Grip(roams=1.0), foil=visor_foil(self.stage.settings.clear_foil), material="foil",
        )  # fmt: skip
        if step:
            hidden = self.shelves[story.shelf].columns(3)[story.spot]
            found = Box.square(hero.x, hero.top - 0.62 * _TOY, 1.3 * _TOY)
            yield Place(
                "toy", Picture(f"big-toys/{story.toy}"), found, Layer.FOIL + 70, rise=7,
                glow=theme.GLOW, start=hidden.fit(1, 1), hops=True,
            )  # fmt: skip

    def cue(self) -> None:
        if self.step:
            self.table.play("saved")
            self.stage.say(self.stage.words.name(self.story.toy))
            self.table.burst("icons/sparkle", self.where("toy"), 10, 900, 80)
            return
        mask = self.table.pieces.placed["mask"].place.box
        rim = 0.3 * mask.width, 0.42 * mask.height  # where the hand is clear of the visor
        stops = [(0, 0), (0, 110), (1, -110), (1, 0), (2, 110), (2, 0), (self.story.shelf, 0)]
        path = [
            self._mask_over(shelf).moved(rim[0] + aside, rim[1]).centre for shelf, aside in stops
        ]
        start = mask.moved(*rim).centre
        self.hand.perform(self.hand.drag(start, path, 290), start)

    def _mask_over(self, shelf: int) -> Box:
        tile = self.shelves[shelf]
        box = Box(*tile.centre, *MASK).scaled(1.08 * tile.width / VISOR.width / MASK[0])
        return box.moved(0, (0.5 - VISOR.y) * box.height)


class ThiefFoiled(InTheShop):
    caption = "thief"
    _TIPTOES = 6
    steps = (0.5, *[0.42] * _TIPTOES, 0.5, 0.3, 2.6)
    _GRABS, _LEAPS, _FOILED = range(_TIPTOES + 1, _TIPTOES + 4)

    def at(self, step: int, room: Box) -> Iterator[Place]:
        story, floor, side = self.story, room.bottom - 50, -self.toward_the_invitation
        yield from self.stocked()
        way = min(1.0, step / self._TIPTOES)
        x = room.x + side * ((room.width / 2 - 250) * (1 - way) + 230 * way)
        thief, foiled = standing((x, floor), THIEF, 2.9), step == self._FOILED
        if step <= self._TIPTOES:
            thief = thief.moved(0, -36 * (step % 2))
        mood = Mood.CAUGHT_OUT if step >= self._LEAPS else Mood.CONTENT
        look = Puppet("thief/bold", punched=True)
        yield Place("thief", look, thief, Layer.PIECES + 2, rise=8, mood=mood)
        if step <= self._TIPTOES:
            disguise = Picture(story.gags.disguise)
            yield Place("disguise", disguise, thief, Layer.PIECES + 3)
        elif foiled:
            mishap, above = Picture(story.gags.mishap), thief.moved(0, -500)
            yield Place("mishap", mishap, thief, Layer.PIECES + 3, start=above)
        hero = standing((room.x - side * 250, floor), HERO, 2.9)
        if step >= self._LEAPS:
            yield Place(
                "hero", self.hero, hero, Layer.PIECES + 4, rise=8,
                hops=True, start=hero.moved(-side * 300, -300), mood=Mood.DELIGHTED,
            )  # fmt: skip
        toy = Box.square(room.x - side * 130, floor - _TOY / 2, _TOY)
        if foiled:
            toy = toy.centred((hero.x, hero.top - 0.4 * _TOY))
        yield Place(
            "toy", Picture(f"toys/{story.toy}"), toy, Layer.PIECES + 5, rise=7, hops=True,
            glow=theme.GLOW,
        )  # fmt: skip

    def cue(self) -> None:
        sounds = {self._GRABS: "breath", self._LEAPS: "leap", self._FOILED: "foiled"}
        self.table.play(sounds.get(self.step, "tiptoe"))
        if self.step == self._FOILED:
            self.table.burst("icons/star", self.where("toy"), 12, 1000, 80)


class Bow(Act):
    """The game's own ending, from the parade to the thief's present."""

    music = MUSIC
    _BEAT, _FROM, _TO, _PACE = 1 / 15, 2.0, 10.0, 1.3
    steps = [_BEAT] * round((_TO - _FROM) / _PACE / _BEAT)

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        animals = (f"figures/{each}" for each in slot.random.sample(PORTRAITS, 2))
        saved = tuple(dict.fromkeys((story.toy, *slot.random.sample(TOYS, 9))))
        self._cast = Cast(True, saved, (), 3, dict(zip(STORES, animals, strict=False)))

    def at(self, step: int, room: Box) -> Iterator[Place]:
        theatre, clock = Theatre.on(self.area), self._moment(step)
        house = lay_out_theatre(theatre, True, self.stage.words("demo.over"))
        return close_up(
            [*house, *won.play(theatre, self._cast, clock)], theatre.box, room.inset(24)
        )

    def rehearsed(self) -> Iterable[int]:
        return 0, len(self.steps) // 2 + 1, len(self.steps) - 1

    def cue(self) -> None:
        if not self.step:
            self.table.play("win")
            self.stage.say(self.stage.words("demo.over"))
        for cue in won.CUES:
            if self._moment(self.step - 1) < cue.seconds <= self._moment(self.step):
                self.table.play(cue.sound)
                for key in cue.at:
                    self.table.burst(cue.burst, self.where(key), 9, 860, 72)

    def _moment(self, step: int) -> float:
        return self._FROM + step * self._BEAT * self._PACE
