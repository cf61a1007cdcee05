"""A hand turns the board over, and a real match is dealt onto it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.maps import builtin_board
from game.core.board import SCENERY
from game.core.seats import Seat
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules.view import View
from game.games.purrfect.scene.arrangement import arrange
from game.games.purrfect.scene.board_face import BoardFace
from game.games.purrfect.scene.keys import CAT_FIGURE, SpaceCard
from game.games.purrfect.scene.layout import Spread
from game.games.purrfect.scene.show.story import MUSIC, Story
from game.host.opening import new_match
from game.shell.people import people_of
from game.shell.playing.moments import Moment
from game.shell.show.act import Act, Slot, close_up
from game.shell.unboxing import BOARD
from game.table import theme
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place

_TURNING, _FALLING, _DEALING, _CAT_HOPS = range(4)
_TABLE = Box.at(0, 0, theme.DESIGN_LONG, theme.DESIGN_SHORT)


class BoardTurns(Act):
    music, caption = MUSIC, "board"
    steps = (3.0, 0.6, 1.2, 1.5)

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        stage, random, seats = slot.stage, slot.random, [Seat()] * 2
        under, over = random.sample(MAPS.ours, 2)
        self._first = BoardFace(builtin_board(MAPS, over))
        options = {"side": under, "little": True}
        match = new_match(stage.games, MAPS.game, seats, random.randrange(10**9), options)
        match.play(random.choice(match.legal()))
        view, arranged = match.view(None), arrange(match.board, _TABLE, len(seats), False, False)
        assert isinstance(view, View)
        people = people_of(seats, stage)
        self._real = Spread(_TABLE, match.board, arranged, story.faces, people, Moment(view)).places

    def at(self, step: int, room: Box) -> Iterator[Place]:
        into = Box(*room.centre, min(1080, room.width - 40), min(918, room.height - 50))
        real = close_up(self._real.values(), self._real[BOARD].box, into)
        for place in real:
            if place.key == BOARD:
                turns = Grip(self.advance, other_side=place.look) if step == _TURNING else None
                look = self._first if turns else place.look
                yield replace(place, look=look, side=look, thickness=14, grip=turns)
            elif isinstance(place.key, SpaceCard) and step >= _DEALING:
                deck = place.box.centred((room.x, self.area.top - place.box.height))
                yield replace(place, start=deck, delay=0.07 * place.key.space)
            elif isinstance(place.key, tuple) and place.key[0] == SCENERY and step >= _DEALING:
                yield place
            elif place.key == CAT_FIGURE and step == _CAT_HOPS:
                box = place.box.scaled(1.7)
                start = box.centred((room.left, room.bottom))
                yield replace(place, box=box, start=start, mood=Mood.DELIGHTED)

    def cue(self) -> None:
        if self.step == _TURNING:
            board = self.table.pieces.placed[BOARD].place.box.inset(70, 0)
            held, far = (board.right, board.y + 60), (board.x - board.width / 4, board.y + 60)
            self.hand.perform(self.hand.drag(held, [far], 560), (board.right, board.bottom))
        elif self.step == _DEALING:
            self.table.play("riffle")
        elif self.step == _CAT_HOPS:
            self.table.play("meow")
