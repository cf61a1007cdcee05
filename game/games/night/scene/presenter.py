"""Night Sight on the table: it lays out the parts, and passes time and moves on to them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules import events as ev
from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import STORES, TILES_A_DAY, TOYS, Position
from game.games.night.rules.view import Phase, View
from game.games.night.scene import cast, masks, story
from game.games.night.scene.asking import asking_of
from game.games.night.scene.choreography import choreograph
from game.games.night.scene.first_look import FirstLook, is_first_look
from game.games.night.scene.gags import gags_of
from game.games.night.scene.handling import handled
from game.games.night.scene.hunt import Hunt
from game.games.night.scene.introduction import Introduction
from game.games.night.scene.keys import THIEF, ToyTile
from game.games.night.scene.lighting import lay_out_lights, spotlight
from game.games.night.scene.look_timer import LookTimer
from game.games.night.scene.looking import Looking
from game.games.night.scene.looks import ThiefTile
from game.games.night.scene.pile import Pile
from game.games.night.scene.results import results_of
from game.games.night.scene.shelves import Printing, lay_out_shelves
from game.games.night.scene.sight import Sight
from game.games.night.scene.slider import Slider, rail_in
from game.games.night.scene.teammates import lay_out_thoughts
from game.games.night.scene.theatre import is_last_chance, lay_out_theatre, theatre_of
from game.games.night.scene.tiles import heap_in, lay_out_days, lay_out_tiles
from game.games.night.scene.tour import Tour
from game.games.night.scene.town import Town, shelves_in
from game.host.live_match import Beat
from game.shell.bar import Control
from game.shell.bar_room import between_controls, second_row
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.playing.bot_hand import gesture
from game.shell.playing.moments import Moment
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.seating import SeatRoom, seat_room
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Place
from game.table.widgets import button

_ICONS = ("mask-on", "mask-off", "sparkle")
_BUBBLE = (860.0, 108.0)


class NightPresenter(Presenter[Setup, View]):
    pictures = ("tiles/back", "theatre/question", *(f"icons/{icon}" for icon in _ICONS))

    def __init__(self, scene: Playing[Setup, View]) -> None:
        super().__init__(scene)
        looks = (each for each in self.match.history(None) if isinstance(each, ev.LookBegan))
        self._toys = next(looks).toys
        self._tile_count = TILES_A_DAY * len(self.match.setup.positions())
        self.pile, self.looking = Pile(self._tile_count), Looking(self.table)
        self.hunt, self.timer = Hunt(scene, self.looking), LookTimer(scene)
        self.slider, self.sight = Slider(scene, self._slid), Sight(scene, self.looking, self.hunt)
        self._introduction = Introduction(scene, self.looking)
        self._first_look = FirstLook(self.looking)

    @property
    def _printing(self) -> Printing:
        return Printing(self._toys, self.match.seed, self.sight.real_depth)

    @property
    def unseen(self) -> set[Position]:
        return self._first_look.unseen(self.view)

    def pieces(self, area: Box) -> Iterator[Place]:
        scene, view = self.scene, self.view
        self.town = town = Town(area, scene.board)
        # Under a menu no mask works: a timed look would otherwise last for ever.
        working = view.masks_work and not scene.is_covered
        look_at = partial(self.sight.look_at, town) if working and scene.a_person_decides else None
        blocking, rail = self._blocking(), rail_in(town.one("button"), area)
        yield from lay_out_theatre(town, view, self._printing.positions)
        yield from lay_out_lights(town, view, blocking.store)
        yield from lay_out_shelves(
            town, scene.moments.now, self._printing, working, look_at, self.words.name("shelf")
        )
        yield from cast.lay_out_cast(town, view, scene.people, blocking)
        tiles = lay_out_tiles(town, scene.moments.now, self.pile)
        yield from handled(tiles, scene, town, blocking, self.hunt.asked)
        yield lay_out_days(town, view, self._tile_count)
        yield from self.sight.lay_out(town, working, self.unseen)
        yield from self.slider.lay_out(rail, area, view.masks_work and not self.unseen)
        yield from self.timer.lay_out(rail)
        if view.phase is Phase.NIGHT and view.drawn and not scene.policy.watched:
            yield button(
                "settle", Box.square(*town.one("tray").centre, 84), "sparkle",
                partial(scene.play, do.SettleRest()), self.words("button.settle"),
                z=cast.SPOTLIT_Z, seat=view.actor, meaning=do.SettleRest(),
            )  # fmt: skip
        if view.phase is Phase.PLACE and scene.a_person_decides and scene.moments.caught_up:
            yield from lay_out_thoughts(town, self.host.situation(), scene.people)

    def speaker(self) -> SeatRoom | None:
        """The day's drawer speaks, unless something else has the top of the screen."""
        area, view = self.town.area, self.view
        if second_row(area) or self.scene.policy.has_a_bar:
            return None
        figure, room = self.town.on_roof(view.heroes[view.actor]), between_controls(area, 2, 4)
        room = Box.between(196, 4, room.right, max(4 + _BUBBLE[1], figure.top - 6))
        bubble = Box(figure.x, room.bottom - _BUBBLE[1] / 2, *_BUBBLE).kept_inside(room)
        if bubble.bottom > 2 * _BUBBLE[1] + self.town.frame.box.top:
            return None  # on this map it would lie over the street
        return seat_room(area)._replace(bubble=bubble, rug=figure)

    def first_places(self) -> Iterable[Place]:
        """Opened by day, a match may need its tiles' faces and its night at once."""
        by_day = self.view.phase in (Phase.DRAW, Phase.PLACE)
        return self.later_places() if by_day else ()

    def later_places(self) -> Iterator[Place]:
        town, printing = self.town, self._printing
        yield from (Place(toy, ThiefTile(toy), town.in_tray(0), rise=3) for toy in TOYS)
        yield Place("night", theatre_of(town, "night", printing.positions), town.area)
        yield from masks.every_mask(town)
        yield from (place for store in STORES for place in spotlight(town, self.view, store))
        for at in printing.positions if printing.real_depth else ():
            for by_night in (False, True):
                yield Place(at, printing.tile(*at, False, by_night), town.shelf(*at))

    def choreograph(self, beats: Sequence[Beat[View]]) -> Iterable[Moment[View]]:
        return choreograph(beats)

    def asking(self) -> Asking:
        scene = self.scene
        return self._introduction.asking or asking_of(
            scene.moments.now,
            self.sight.masks,
            self.hunt,
            not self.unseen,
            scene.people[self.view.actor].is_bot,
            self.stage.go.is_public,
        )

    def controls(self) -> list[Control]:
        view, worn = self.view, self.sight.wearing and self.view.masks_work
        if self.sight.masks == "real":
            return []
        toggle = self.toggle_wearing if view.masks_work else None
        name, icon = ("lift-masks", "mask-off") if worn else ("wear-masks", "mask-on")
        wear = Control(name, icon, toggle, worn)
        touring = is_first_look(view) and view.masks_work and not self.match.setup.look_seconds
        return [Control("tour", "clear-foil", self._tour), wear] if touring else [wear]

    def pages(self) -> Sequence[Page]:
        return story.PAGES

    def toggle_wearing(self) -> None:
        self.sight.wearing = not self.sight.wearing
        self.table.play("foil-on" if self.sight.wearing else "foil-off")
        self.scene.refresh()

    def wear_masks(self) -> None:
        self.sight.wearing = True

    def before_move(self, command: Command) -> None:
        if command in self.match.legal():
            self._start_afresh()
        if isinstance(command, do.MasksOff):
            self.timer.spent = 0.0

    def before_undo(self) -> None:
        self._start_afresh()

    def refused(self, reason: str) -> None:
        if reason == "was-stolen":
            self.table.nudge(THIEF)
            self.table.burst("icons/sparkle", self.town.one("rack").centre, 8)

    def update(self, seconds: float) -> None:
        view, unseen = self.view, self.unseen
        self._first_look.worn_for += seconds * (self.sight.masks != "held" and view.masks_work)
        looked = self.looking.step(seconds, self.town, shelves_in(view))
        if self._stir_the_pile() or looked or unseen != self.unseen:
            self.scene.refresh()
        self._introduction.update(seconds, self.town, self.sight.masks == "held")
        for part in (self.slider, self.timer, self.hunt):
            part.update(seconds)

    def reminder(self, ghost: Ghost) -> Script | None:
        view, town, legal = self.view, self.town, self.match.legal()
        waiting = [tile for tile in view.drawn if tile.store is None]
        wanted = sorted(self.unseen) or self.hunt.to_search()
        if self._introduction.asking or self.hunt.holds_its_breath:
            return None
        if wanted and self.sight.masks == "held":
            store = wanted[0][0]
            if store in self.looking.in_use or self.hunt.is_in_plain_view():
                unseen = (at for at in wanted if at not in self.looking.seen)
                return ghost.tap(town.shelf(*next(unseen, wanted[0])).centre)
            return self.peek(ghost, store)
        if self.unseen:
            return None
        if view.phase is Phase.PLACE and waiting:
            # Past every store and back, so that it favours none.
            start = self.table.pieces.placed[ToyTile(waiting[0].handle)].position
            path = [*(step.centre for step in town.spots["doorstep"]), start]
            return ghost.drag(start, path, 1300)
        move = legal[len(legal) // 2] if view.phase is Phase.DRAW else legal[0]
        found = self.table.gesture_for(move)
        return gesture(ghost, *found) if found else None

    def peek(self, ghost: Ghost, store: int) -> Script:
        shelves = [at for at in shelves_in(self.view) if at[0] == store]
        return masks.peek(ghost, self.town, store, shelves)

    def tune(self, view: View) -> str:
        if view.phase is Phase.OVER:
            return "daytime" if view.winners else "shelf"
        if is_last_chance(view) or len(view.rack) == view.rack_size:
            return "last-chance"
        return "daytime" if view.phase in (Phase.DRAW, Phase.PLACE) else "night-sight"

    def react(self, moment: Moment[View]) -> None:
        match moment.event:
            case None if moment.sound == "foiled":
                self.table.play("grumble")
            case ev.TileDrawn():
                self.stage.say_with_caption(self.words.name(moment.event.toy))
            case ev.ToyProtected(store=store, shelf=shelf, spot=spot):
                self.table.burst(
                    "icons/star", self.town.picture(store, shelf, spot).centre, 10, 560
                )
                self.table.play(cast.call_of(store), self.town.spots["hero"][store].centre)
                self.scene.chat(self.words("prompt.saved"))
            case ev.ToyStolen():
                self.table.play("snicker")
                if is_last_chance(moment.view):
                    self.table.play("alarm")
            case None if moment.flourish == "loaded":
                self.scene.chat(self.words("prompt.stolen"))
            case ev.GameEnded() if moment.event.winners:
                for front in self.town.spots["store"]:
                    self.table.burst("icons/star", front.centre, 12, 900, 48)

    def place_of(self, seat: int) -> Point:
        return self.town.spots["store"][self.view.heroes[seat]].centre

    def told(self) -> list[Told]:
        return list(story.tell(self.match.history(None), self.scene.people, self.words))

    def results(self) -> ResultsSheet:
        return results_of(self.scene)

    def _blocking(self) -> cast.Blocking:
        town, view, hunt = self.town, self.view, self.hunt
        gags = gags_of(self.match.seed, view.day, len(view.saved), len(view.rack))
        if tile := hunt.asked:
            return cast.creeping(town, view, gags, tile.store or 0, hunt.way, hunt.steps)
        return (
            cast.settling(town, self.scene.moments.now, gags)
            or self._introduction.blocking(town)
            or cast.at_rest(town, view)
        )

    def _slid(self, command: Command) -> None:
        if not (self.scene.a_person_decides and self._first_look.asks_once_more(self.view)):
            self.scene.play(command)
            return
        self._introduction.end()
        self.scene.refuse("look-first")
        for store in STORES:
            if position := min((at for at in self.unseen if at[0] == store), default=None):
                self.sight.look_at(self.town, position)

    def _start_afresh(self) -> None:
        self.slider.notch = 0
        self.hunt.forget()
        self._introduction.end()

    def _stir_the_pile(self) -> bool:
        stirred = False
        for hold in self.table.hands.holds.values():
            if hold.dragged:
                others = (each for each in self.view.pile if ToyTile(each) != hold.piece.place.key)
                heap = heap_in(self.town, self.view)
                stirred |= self.pile.stir(heap, others, hold.piece.position)
        return stirred

    def _tour(self) -> None:
        view = self.view
        tiles = [
            [
                self._printing.tile(store, shelf, tile.face_up, True) if tile else None
                for shelf, tile in enumerate(row)
            ]
            for store, row in enumerate(view.shelves)
        ]
        self._introduction.end()
        self.stage.stack.push(Tour(self.stage, self.town, view, tiles, self.looking.seen.add))
