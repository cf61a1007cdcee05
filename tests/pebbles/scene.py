"""Pebbles on the table."""

from functools import partial

from game.core.seats import Seat
from game.host.opening import Terms
from game.shell.bar_room import below_bar
from game.shell.menus.history import Told
from game.shell.menus.matches import Thumbnail
from game.shell.menus.rulebook import Page
from game.shell.people import Portrait
from game.shell.playing.bot_hand import gesture
from game.shell.playing.moments import Moment
from game.shell.playing.presenter import Presenter
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.playing.scenery import spots_of
from game.shell.scenes import Scenes
from game.table.drawing.looks import Backdrop, Label, Picture
from game.table.geometry import Frame
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.table.widgets import button
from tests.pebbles.rules import Draw, Pass, PebbleDrawn

PEBBLE = "items/jewel"


class PebblesPresenter(Presenter):
    def first_viewer(self):
        return self.host.people[0] if len(self.host.people) == 1 else None

    def pieces(self, area):
        board, view = self.scene.board, self.view
        self.spots = spots_of(board, Frame.fitting(board.width, board.height, below_bar(area)))
        yield Place("table", Backdrop("materials/wood"), area, Layer.BACKDROP, fixed=True)
        for seat, person in enumerate(self.scene.people):
            face, hand = self.spots["place"][seat].rows(2)
            yield Place(Portrait(seat), person.face, face.fit(1, 1), grip=Grip(idle=True))
            for index, cell in enumerate(hand.grid(view.counts[seat], 120, 120)):
                look = Label(str(view.hand[index]), 90) if seat == view.seat else Picture(PEBBLE)
                yield Place(("pebble", seat, index), look, cell, origin="bag")
        for kind, icon, command in (("bag", PEBBLE, Draw()), ("pass", "done", Pass())):
            tap = None if view.winners else partial(self.scene.play, command)
            name, box = self.words(f"pebbles.{kind}"), self.spots[kind][0]
            yield button(
                kind, box, icon, tap, name, labelled=True, seat=view.actor, meaning=command
            )

    def choreograph(self, beats):
        return [Moment(view, event, 0.3) for event, view in beats[1:]]

    def asking(self):
        view = self.view
        return (
            Asking("over", PEBBLE) if view.winners else Asking("draw-or-pass", PEBBLE, view.actor)
        )

    def reminder(self, ghost):
        return gesture(ghost, *self.table.gesture_for(Draw()))

    def place_of(self, seat):
        return self.spots["place"][seat].centre

    def told(self):
        draws = (each for each in self.match.history(None) if isinstance(each, PebbleDrawn))
        return [Told(self.scene.people[each.seat].face, PEBBLE, "") for each in draws]

    def pages(self):
        return [Page("pebbles", (PEBBLE,))]

    def results(self):
        title, scores = self.words("prompt.over"), [(each, "") for each in self.scene.people]
        return ResultsSheet(
            self.stage, self.host,
            title=title, spoken=title, mascot=PEBBLE, scores=scores, story=Picture(PEBBLE),
        )  # fmt: skip


BOT = Seat(bot="easy")
SCENES = Scenes(
    presenter=PebblesPresenter,
    thumbnail=lambda stage, board, view: Thumbnail("materials/wood", (PEBBLE,), str(view.round)),
    lesson=lambda seats, options: Terms(seats, {}),
    visit=lambda people, visit, random: Terms([Seat()] * people + [BOT] * (people < 3), {}),
)
