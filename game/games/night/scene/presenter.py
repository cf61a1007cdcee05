"""Night Sight on the table: whether the masks are worn or held, and what the team is asked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules import events as ev
from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import HEROES, SHELVES, TILES_A_DAY, TOYS
from game.games.night.rules.view import Phase, View
from game.games.night.scene import layout, masks, story
from game.games.night.scene.big_button import BigButton
from game.games.night.scene.choreography import choreograph
from game.games.night.scene.gestures import grips
from game.games.night.scene.keys import THIEF, Hero, HeroMask, ToyTile
from game.games.night.scene.layout import Town
from game.games.night.scene.looks import VISOR, ThiefTile
from game.games.night.scene.results import results_of
from game.games.night.scene.teammates import lay_out_thoughts
from game.games.night.scene.tour import Tour
from game.host.live_match import Beat
from game.shell.bar import Control
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.playing.bot_hand import FIRST_SPARE_GHOST, gesture
from game.shell.playing.moments import Moment
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Place

_ICONS = ("sun", "moon", "mask-on", "mask-off", "hurry", "hourglass", "close")
_PLAYABLE_RISE = 35


class NightPresenter(Presenter[Setup, View]):
    music = "night-sight"
    pictures = ("tiles/back", "stores/owl-day", *(f"icons/{icon}" for icon in _ICONS))

    def __init__(self, scene: Playing[Setup, View]) -> None:
        super().__init__(scene)
        self.wearing = False
        # Whether the team wears the masks when night falls, or only holds them.
        self.likes_wearing = True
        self._has_peeked = False
        self._shown_off_on: int | None = None
        # What the first look showed. It is for painting the shelf tiles, and for nothing else.
        looks = (each for each in self.match.history(None) if isinstance(each, ev.LookBegan))
        self._printed = next(looks).toys
        self._tile_count = sum(len(toys) for shelves in self._printed for toys in shelves)
        self.big_button = BigButton(scene)

    def pieces(self, area: Box) -> Iterator[Place]:
        view = self.view
        self.town = town = Town(area, self.scene.board)
        yield from layout.lay_out_street(town, view, self.scene.people)
        yield from layout.lay_out_shelves(town, view, self._printed, self.match.seed)
        yield from self._tiles(town, view)
        # Under a menu no mask works: a timed look would otherwise last for ever.
        working = view.masks_work and not self.scene.is_covered
        worn = working and self.wearing and self.scene.moments.now.flourish != "dusk"
        clear, name = self.stage.settings.clear_foil, self.words.name("mask")
        if not (working and self.wearing):
            glowing = not self._has_peeked and self.scene.a_person_decides
            refuse = partial(self.scene.refuse, "not-by-day")
            yield from masks.lay_out_masks(town, working, clear, glowing, name, refuse)
        yield from masks.lay_out_worn_mask(area, HEROES[view.heroes[view.actor]], worn, clear)
        yield from self.big_button.lay_out(town.one("button"), self._has_peeked or self.wearing)
        if (
            view.phase is Phase.PLACE
            and self.scene.a_person_decides
            and self.scene.moments.caught_up
        ):
            yield from lay_out_thoughts(town, self.host.situation(), self.scene.people)

    def first_places(self) -> Iterable[Place]:
        """Opened by day, a match may need its tiles' faces and its night at once."""
        by_day = self.view.phase in (Phase.DRAW, Phase.PLACE)
        return self.later_places() if by_day else ()

    def later_places(self) -> Iterator[Place]:
        town = self.town
        tile = town.one("tray").columns(3, 4)[0].fit(1, 1)
        yield from (Place(toy, ThiefTile(toy), tile, rise=3) for toy in TOYS)
        yield Place("night", town.street("night"), town.area)
        yield from masks.every_mask(town)
        yield from (
            Place(pose, Picture(pose), town.one("thief").scaled(1.6))
            for pose in ("thief/grab", "thief/sulk")
        )

    def choreograph(self, beats: Sequence[Beat[View]]) -> Iterable[Moment[View]]:
        return choreograph(beats)

    def asking(self) -> Asking:
        view = self.view
        if self.big_button.pending:
            return Asking(f"{self.big_button.pending.name}-soon", "icons/hourglass")
        match view.phase:
            case Phase.LOOK if not view.masks_work:
                return Asking("filling", "stores/cat-day")
            case Phase.LOOK:
                return Asking(
                    "quick-look" if view.day else "worn-look" if self.wearing else "first-look",
                    "icons/mask-on",
                )
            case Phase.DRAW:
                return Asking(
                    "their-turn" if self.scene.people[view.actor].is_bot else "turn-tiles",
                    "tiles/back",
                    view.actor,
                )
            case Phase.PLACE if all(tile.store is not None for tile in view.drawn):
                return Asking("ready", "icons/mask-on")
            case Phase.PLACE:
                return Asking(
                    "which-shelf" if view.exact_shelf else "which-store", "stores/owl-day"
                )
            case Phase.NIGHT:
                return Asking("hunt", "icons/moon")
        return Asking(
            "won" if view.winners else "lost", "icons/crown" if view.winners else "thief/sneak"
        )

    def controls(self) -> list[Control]:
        view = self.view
        worn = self.wearing and view.masks_work
        toggle, icon = (
            self.toggle_wearing if view.masks_work else None,
            "mask-off" if worn else "mask-on",
        )
        wear = Control("lift-masks" if worn else "wear-masks", icon, toggle, worn)
        touring = (
            view.phase is Phase.LOOK
            and view.masks_work
            and not view.day
            and not self.match.setup.look_seconds
        )
        return [Control("tour", "clear-foil", self._tour), wear] if touring else [wear]

    def pages(self) -> Sequence[Page]:
        return story.PAGES

    def toggle_wearing(self) -> None:
        self.wearing = self.likes_wearing = not self.wearing
        self.table.play("foil-on" if self.wearing else "foil-off")
        self.scene.refresh()

    def wear_masks(self) -> None:
        self.wearing = True

    def before_move(self, command: Command) -> None:
        self.big_button.moved(command)
        if isinstance(command, do.MasksOn | do.MasksOff):
            self.wearing = isinstance(command, do.MasksOn) and self.likes_wearing

    def before_undo(self) -> None:
        self.big_button.pending = None

    def covered(self) -> None:
        self.big_button.pending = None

    def refused(self, reason: str) -> None:
        if reason == "was-stolen":
            self.table.nudge(THIEF)
            self.table.burst("icons/sparkle", self.town.one("rack").centre, 8)

    def shows_off(self) -> bool:
        """At each look, every hero's hand carries its mask over the shelves."""
        view, people = self.view, self.scene.people
        ghosts = [self.table.ghost(FIRST_SPARE_GHOST + seat) for seat in range(len(people))]
        if view.phase is Phase.LOOK and view.masks_work and self._shown_off_on != view.day:
            self._shown_off_on, self.wearing = view.day, False
            self.scene.refresh()
            for seat, (ghost, store) in enumerate(zip(ghosts, view.heroes, strict=True)):
                ghost.colour, ghost.speed = people[seat].colour, 1 - 0.14 * seat
                ghost.perform(self.peek(ghost, store), self.place_of(seat))
        return any(ghost.busy for ghost in ghosts)

    def update(self, seconds: float) -> None:
        self.big_button.update(seconds)
        if not self._has_peeked and any(piece.place.foil for piece in self.table.hands.in_hand()):
            self._has_peeked = True
            self.scene.refresh()

    def is_waiting(self) -> bool:
        return self.big_button.pending is not None

    def reminder(self, ghost: Ghost) -> Script | None:
        view, town, legal = self.view, self.town, self.match.legal()
        waiting = [tile for tile in view.drawn if tile.store is None]
        if view.phase is Phase.LOOK and not (self._has_peeked or self.wearing):
            return self.peek(ghost, view.heroes[view.actor])
        if view.phase is Phase.PLACE and waiting:
            # Past every store and back, so that it favours none.
            start = self.table.pieces.placed[ToyTile(waiting[0].handle)].position
            return ghost.drag(
                start, [*(step.centre for step in town.spots["doorstep"]), start], 1300
            )
        found = self.table.gesture_for(
            legal[len(legal) // 2] if view.phase is Phase.DRAW else legal[0]
        )
        return gesture(ghost, *found) if found else None

    def peek(self, ghost: Ghost, store: int, speed: float = 380) -> Script:
        """Carries a store's mask down over its shelves, and puts it back."""
        home = self.table.pieces.placed[HeroMask(store)].place.box
        held = (0.3 * home.width, 0.42 * home.height)  # by the rim, clear of the visor
        size = masks.held_size(self.town, store)
        across, down = held[0] * size, (held[1] - (VISOR.y - 0.5) * home.height) * size
        shelves = [
            self.town.shelf(store, shelf) for shelf in SHELVES if self.view.shelves[store][shelf]
        ]
        start = home.moved(*held).centre
        lingering = [box.moved(across, down).centre for box in shelves for _ in range(3)]
        return ghost.drag(start, [*lingering, start], speed)

    def react(self, moment: Moment[View]) -> None:
        match moment.event:
            case ev.TileDrawn():
                self.stage.say_with_caption(self.words.name(moment.event.toy))
            case ev.ToyProtected(store=store, shelf=shelf, spot=spot):
                self.table.burst("icons/sparkle", self.town.picture(store, shelf, spot).centre, 6)
                self.table.nudge(Hero(store))
            case ev.GameEnded() if moment.event.winners:
                for front in self.town.spots["store"]:
                    self.table.burst("icons/star", front.centre, 12, 900, 48)

    def place_of(self, seat: int) -> Point:
        view = self.view
        return self.town.spots["store"][view.heroes[seat]].centre

    def told(self) -> list[Told]:
        return list(story.tell(self.match.history(None), self.scene.people, self.words))

    def results(self) -> ResultsSheet:
        return results_of(self.scene)

    def _tiles(self, town: Town, view: View) -> Iterator[Place]:
        by_handle = (
            {}
            if self.scene.policy.watched
            else grips(town, view, self.scene.play, self.scene.refuse, self.words.name)
        )
        waiting = {
            tile.handle for tile in view.drawn if tile.store is None or view.phase is Phase.NIGHT
        }
        wanted = set(view.pile[-TILES_A_DAY:]) if view.phase is Phase.DRAW else waiting
        for place in layout.lay_out_tiles(town, self.scene.moments.now, self._tile_count):
            if isinstance(place.key, ToyTile):
                handle = place.key.handle
                grip = by_handle.get(handle)
                if grip and grip.idle:
                    grip = replace(grip, tap=partial(self.stage.say_with_caption, *grip.speech))
                # On a crowded map, what is to be played lies over all else.
                place = replace(
                    place,
                    z=place.z + _PLAYABLE_RISE * (handle in wanted),
                    grip=grip,
                    glow=theme.GLOW if handle in wanted and self.scene.a_person_decides else None,
                )
            yield place

    def _tour(self) -> None:
        view = self.view
        tiles = [
            [
                layout.shelf_tile(self._printed, store, shelf, tile.face_up, self.match.seed)
                if tile
                else None
                for shelf, tile in enumerate(row)
            ]
            for store, row in enumerate(view.shelves)
        ]
        self._has_peeked = True
        self.stage.stack.push(Tour(self.stage, self.town, view, tiles))
