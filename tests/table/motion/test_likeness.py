"""What a frame shows while the painter is at work."""

import threading
import time
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from game.shell.stack import Scene
from game.table.drawing.canvas import Look
from game.table.drawing.painter import Need, Painter
from game.table.geometry import Box
from game.table.motion import likeness
from game.table.motion.place import Place

RED, BLUE = (200, 0, 0), (0, 0, 200)


class Plain(Look, frozen=True):
    colour: tuple

    def paint(self, canvas):
        canvas.surface.fill(self.colour)


class Pieces(Scene):
    def __init__(self, game, *places):
        super().__init__(game.app.kit)
        self.game, self.places = game, places

    def lay_out(self, area):
        return self.places

    def become(self, *places):
        self.places = places
        self.refresh()

    def frames(self, count):
        for _ in range(count):
            self.game.app.frame(1 / 30)

    def finish(self):
        for _ in range(40):
            self.frames(1)
            self.table.kit.sprites.painter.order(tuple, Need.AHEAD).result()

    def colour_at(self, x, y=300):
        return self.game.app.window.surface.get_at((x // 2, y // 2))[:3]

    @contextmanager
    def painter_held_up(self):
        go_on = threading.Event()
        self.table.kit.sprites.painter.order(go_on.wait, Need.NOW)
        try:
            yield
        finally:
            go_on.set()


def square(key, colour, x, **more):
    return Place(key, Plain(colour), Box.square(x, 300, 200), **more)


@pytest.fixture
def table(launch):
    game = launch(paints_in_background=True)
    scene = Pieces(game, square("card", RED, 300))
    game.stack.show(scene)
    scene.finish()
    return scene


def test_a_piece_travels_on_in_its_last_picture_until_the_new_one_is_painted(table):
    with table.painter_held_up():
        table.become(square("card", BLUE, 900))
        table.frames(40)
        assert table.colour_at(900) == RED != table.colour_at(300)
    table.finish()
    assert table.colour_at(900) == BLUE


def test_nothing_leaves_before_what_takes_its_place_is_painted(table):
    with table.painter_held_up():
        table.become(square("page", BLUE, 300, fixed=True, fade_in=0))
        table.frames(40)
        assert table.colour_at(300)[0] > 150
    table.finish()
    assert table.colour_at(300) == BLUE


def test_a_piece_does_not_make_its_entrance_unseen(table):
    with table.painter_held_up():
        table.become(*table.places, square("new", BLUE, 1500, start=Box.square(700, 300, 200)))
        table.frames(40)
        assert table.table.pieces.placed["new"].position[0] < 900
    table.finish()
    assert table.colour_at(1500) == BLUE


def test_after_settling_no_old_picture_stands_in_since_it_may_be_a_secret(table):
    with table.painter_held_up():
        table.become(square("card", BLUE, 300))
        table.frames(2)
        table.table.pieces.settle()
        table.frames(1)
        assert table.colour_at(300) != RED


def test_a_whole_new_picture_comes_at_once_and_without_gaps(table):
    with table.painter_held_up():
        table.places = square("card", RED, 900), square("other", BLUE, 1300)
        table.game.stack.lay_out_again(at_once=True)
        table.frames(5)
        assert table.colour_at(300) == RED != table.colour_at(900)
    table.finish()
    assert (table.colour_at(900), table.colour_at(1300)) == (RED, BLUE)


def test_a_scene_that_is_not_on_the_screen_yet_gets_neither_input_nor_time(table):
    got = []
    table.update = table.handle = got.append
    with table.painter_held_up():
        table.places = [square("other", BLUE, 1300)]
        table.game.stack.lay_out_again(at_once=True)
        table.frames(2)
        table.game.mouse.click((1300, 300))
        assert got == []
    table.finish()
    assert got


def test_the_back_of_a_turning_piece_is_painted_before_it_comes_round(table):
    table.become(square("card", BLUE, 300, side="back"))
    table.frames(1)
    sprites = table.table.kit.sprites
    sprites.painter.order(tuple, Need.AHEAD).result()
    assert table.colour_at(300)[0] > 150 and sprites.has_face(Plain(BLUE), (100, 100))


def test_when_time_for_posing_runs_out_the_pieces_take_turns(table, monkeypatch):
    row = [square(number, RED, 300 + 400 * number) for number in range(4)]
    table.become(*row)
    table.finish()
    posed, sprites = [], table.table.kit.sprites
    monkeypatch.setattr(sprites, "begin_frame", lambda _: sprites.painter.begin_frame(1e-9))
    monkeypatch.setattr(likeness, "_LONGEST_IN_ONE_POSE", 60)
    pieces = table.table.pieces.placed
    before = {key: piece.items[0].what for key, piece in pieces.items()}
    table.become(*(replace(place, angle=10 * (place.key + 3)) for place in row))
    pieces = table.table.pieces.placed
    for _ in range(4):
        table.frames(1)
        now = {key: piece.items[0].what for key, piece in pieces.items()}
        posed += [key for key in now if now[key] is not before[key]]
        before = now
    assert sorted(posed) == [0, 1, 2, 3]
    monkeypatch.setattr(likeness, "_LONGEST_IN_ONE_POSE", 0)
    table.frames(1)
    assert sum(piece.items[0].what is not before[key] for key, piece in pieces.items()) >= 3


def test_a_fault_in_the_painter_is_raised_in_a_frame(table):
    table.become(square("card", "no colour", 300))
    with pytest.raises(ValueError, match="color"):
        table.finish()


def test_what_a_scene_has_painted_ahead_is_kept_however_much_else_is_painted(table):
    later = Place("night", Plain(BLUE), table.area)
    scene = Pieces(table.game, *table.places)
    scene.later_places = lambda: [later]
    table.game.stack.show(scene)
    scene.finish()
    sprites = scene.table.kit.sprites
    for shade in range(20):
        sprites.face(Plain((shade, 1, 1)), sprites.size)
    assert sprites.has_face(later.look, sprites.size)
    assert not sprites.has_face(Plain((0, 1, 1)), sprites.size)
    table.game.stack.show(table)
    table.finish()
    assert not sprites.has_face(later.look, sprites.size)


def test_the_painter_does_first_what_is_most_needed():
    painter, done, go_on = Painter(True), [], threading.Event()
    painter.order(go_on.wait, Need.NOW)
    jobs = [painter.order(lambda n=need: done.append(n), need) for need in reversed(Need)]
    go_on.set()
    jobs[0].result()
    painter.close()
    assert done == list(Need)


def test_slow_frames_leave_the_painter_a_turn_while_it_is_awaited(table):
    class Clock:
        slept = 0.0
        monotonic = staticmethod(lambda: 0.1)

        def sleep(self, seconds):
            self.slept = seconds

    clock, app = Clock(), table.game.app
    while app.kit.sprites.painter.busy:
        time.sleep(0.01)
    app.pace.wait_at_full_speed(0.0, clock)
    assert clock.slept == 0
    with table.painter_held_up():
        app.pace.wait_at_full_speed(0.0, clock)
    assert clock.slept == 0.05


@pytest.mark.parametrize("leads_back", [True, False])
def test_a_hidden_scene_keeps_its_pictures_only_if_there_is_a_way_back(table, leads_back):
    over, sprites = Pieces(table.game), table.table.kit.sprites
    over.fills_the_screen, over.leads_back = True, leads_back
    table.game.stack.push(over)
    over.finish()
    for shade in range(20):
        sprites.face(Plain((shade, 1, 1)), sprites.size)
    assert sprites.has_face(Plain(RED), (100, 100)) == leads_back
