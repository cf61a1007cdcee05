"""Close up: a hand drags the cards that a photo needs to the player's rug."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.games.purrfect.content.maps import CARD
from game.games.purrfect.rules.cards import Kind
from game.games.purrfect.scene.cards import face_down, face_up
from game.games.purrfect.scene.show.story import MUSIC, Story
from game.shell.seating import FIGURE, lay_rug
from game.shell.show.act import Act, Slot
from game.table import theme
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place, Target
from game.table.theme import Layer

_FACE_DOWN, _FACE_UP, _FIRST_DRAG = range(3)
_DRAGS, _IN_A_ROW = 2, 3


class CardsDragged(Act):
    music, caption = MUSIC, "deal"
    steps = (0.4, 0.7, *[3.0] * _DRAGS, 1.1)

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        self._story, cards, random = story, story.faces.cards, slot.random
        # A Friend comes first, since it leaps out of its card when it is lifted.
        wanted = sorted(story.snapshot.needs, key=lambda card: cards[card].kind is not Kind.FRIEND)
        self._cards = [*wanted[:_DRAGS], *random.sample(list(cards), _IN_A_ROW - _DRAGS)]
        self._order = random.sample(range(_IN_A_ROW), _IN_A_ROW)

    def at(self, step: int, room: Box) -> Iterator[Place]:
        story, taken = self._story, max(0, step - _FIRST_DRAG)
        row, seat = room.inset(24, 20).cut_top(room.height * 0.46)
        spaces = row.grid(_IN_A_ROW, *Box(0, 0, *CARD).scaled(2.7).size, 30)
        side = self.toward_the_invitation
        rug = Box.square(seat.x - side * 250, seat.y + 10, 470)
        yield lay_rug("rug", story.colour, rug)
        figure = Box(rug.x, rug.y - 30, *FIGURE).scaled(2.8)
        mood = Mood.DELIGHTED if taken else Mood.EAGER
        yield Place("animal", story.animal, figure, Layer.PIECES + 1, rise=11, mood=mood)
        for index, card in enumerate(self._cards):
            key, space = ("card", index), spaces[self._order[index]]
            held = space.centred((seat.x + side * (130 + 170 * index), seat.y + 20))
            face, z = story.faces.cards[card], Layer.PIECES + 2 + index
            if step == _FACE_DOWN:
                yield face_down(key, space, "essential", z)
            elif index < min(taken, _DRAGS):
                yield face_up(key, held, card, face, story.faces, z, side * (12 * index - 5))
            else:
                place = face_up(key, space, card, face, story.faces, z, askew(card, index))
                grip = Grip(targets=(Target(held, self.advance, key, glows=False),))
                yield replace(
                    place, grip=grip, glow=theme.GLOW if index == taken < _DRAGS else None
                )

    def cue(self) -> None:
        index = self.step - _FIRST_DRAG
        if index > 0:
            self.table.burst("icons/heart", self.where("animal"), 5, 760, 70)
        if 0 <= index < _DRAGS and (found := self.table.gesture_for(("card", index))):
            (x, y), (to_x, to_y) = found[0], found[1] or found[0]
            # By its foot, so that the hand hides nothing, and with a swing on the way.
            path = [(self.room.x - self.toward_the_invitation * 120, y + 260), (to_x, to_y + 130)]
            start = self.hand.point if index else (x + 200, y + 400)
            self.hand.perform(self.hand.drag((x, y + 130), path, 620), start)
